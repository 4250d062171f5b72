"""Names and numbers in an edited file that lead nowhere. It is read as typed, so other mistakes do not hide them."""

from collections.abc import Iterator
from typing import Any

from generator.errors import MOST_PROBLEMS, plain_name, suggestion

Path = tuple[str | int, ...]
Problems = Iterator[tuple[Path, str]]

# Where each kind of thing is given its name, and where it is called by it. A star is each entry of a list.
_NAMED_AT = {
    "room": ["rooms.*.id"],
    "item or handout": ["items.*.id", "handouts.*.id"],
    "creature": ["creatures.*.name"],
}
_CALLED_AT = {
    "room": "start exit threat.room threat.signs.* living.room battle_maps.* doors.*.rooms.* doors.*.opens_from "
    "revelations.*.clues.*",
    "item or handout": "goal.needs.* rooms.*.finds.* doors.*.needs.*",
    "creature": "rooms.*.foes.*.name showdown.foes.*.name showdown.in_the_way.*.name wandering.*.foes.*.name "
    "encounters.*.foes.*.name",
    "floor": "rooms.*.floor",
}


def _found(node: Any, steps: list[str], path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Each container that holds a value at the end of these steps, with the path to the value."""
    keys: Any = range(len(node)) if isinstance(node, list) and steps[0] == "*" else ()
    for key in [steps[0]] if isinstance(node, dict) and steps[0] in node else keys:
        if steps[1:]:
            yield from _found(node[key], steps[1:], (*path, key))
        elif isinstance(node[key], str):
            yield (*path, key), node


def _plain(name: str) -> str:
    return plain_name(name).lstrip("0")


def broken_references(data: dict[str, Any]) -> Problems:
    """A name that differs only in its case or separators is mended in `data`."""
    floors = data.get("floors")
    known = {"floor": {str(n): str(n) for n in range(1, len(floors) + 1)} if isinstance(floors, list) else {}}
    for what, patterns in _NAMED_AT.items():
        names = known[what] = {}
        for path, holder in (one for pattern in patterns for one in _found(data, pattern.split("."))):
            if _plain(name := holder[path[-1]]) in names:
                yield path, f"there is another {what} '{name}' in this file."
            names[_plain(name)] = name
    wrong = 0
    for what, places in _CALLED_AT.items():
        for path, holder in (one for pattern in places.split() for one in _found(data, pattern.split("."))):
            name = holder[path[-1]]
            if _plain(name) in known[what]:
                holder[path[-1]] = known[what][_plain(name)]
            elif (wrong := wrong + 1) <= MOST_PROBLEMS and (name.isdecimal() or what not in ("room", "floor")):
                hint = "" if name.isdecimal() else suggestion(name, known[what].values())
                yield path, f"there is no {what} {name if name.isdecimal() else repr(name)} in this file.{hint}"
