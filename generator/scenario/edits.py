"""What has been edited in a saved file, and which of its prose that may have outdated."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from generator.people.character import Character
from generator.scenario.as_rolled import check_of
from generator.scenario.geometry import Cell, cells_of
from generator.scenario.references import Path, Problems
from generator.scenario.saved import Pack, Saved
from generator.scenario.scenario import Room, Scenario

S = TypeVar("S", bound=Saved)
_NO_PROSE = {"as_rolled", "options", "house_rules", "playtest", "seed", "forks", "rerolls"}
_NO_PROSE_INSIDE = {"kind", "id", "finds", "needs", "symbol", "icon", "replaces", "stats", "plan"}


def texts_of(part: Character | Room) -> list[str]:
    if isinstance(part, Character):
        return [part.name, part.secret, *(tie.text for tie in part.ties)]
    return [part.text, *part.details, *(moment.text for moment in part.moments), contents_of(part)]


def contents_of(room: Room) -> str:
    """The facts that its prose tells of."""
    foes = [f"{foe.count} {foe.name}" for foe in room.foes]
    return " ".join([str(room.id), *sorted([*foes, *room.finds, *(supply.text for supply in room.supplies)])])


def _people(saved: Saved) -> list[str]:
    cast = [member.name for member in saved.cast] if isinstance(saved, Scenario) else []
    return [character.name for character in getattr(saved, "characters", [])] + cast


def _things(saved: Saved) -> list[str]:
    if not isinstance(saved, Scenario):
        return []
    return [saved.site_name, saved.threat.name, *(one.name for one in saved.rooms), *(one.name for one in saved.items)]


def noted(saved: S) -> S:
    """For what has just been rolled, and so has no edits."""
    texts = [text for character in getattr(saved, "characters", []) for text in texts_of(character)]
    if isinstance(saved, Scenario):
        texts += [saved.title, *(text for room in saved.rooms for text in texts_of(room))]
        saved.as_rolled.codes = [door.code for door in saved.doors if door.code]
    saved.as_rolled.note(texts, [*_people(saved), *(name.lower() for name in _things(saved))])
    return saved


def _prose(node: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(node, str):
        yield path, node
    for key, inner in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key not in _NO_PROSE_INSIDE:
            yield from _prose(inner, (*path, key))


def outdated(saved: Saved) -> Problems:
    if isinstance(saved, Pack | Scenario):
        yield from _old_names(saved)
    if not isinstance(saved, Scenario):
        return
    yield from _lost_references(saved)
    yield from _map_faults(saved)
    if not (rolled := saved.as_rolled.checked()):
        return
    for index, room in enumerate(saved.rooms):
        if check_of(contents_of(room)) not in rolled and rolled.issuperset(map(check_of, [room.text, *room.details])):
            yield (
                ("rooms", index, "text"),
                f"what is in room {room.id} has changed, and its words have not. Edit them, or reroll room:{room.id}.",
            )
    for index, door in enumerate(saved.doors):
        if door.code and door.code not in saved.as_rolled.codes and door.needs:
            papers = " ".join(text for _, text in _prose([handout.model_dump() for handout in saved.handouts]))
            if door.code not in papers:
                sources = " and ".join(door.needs)
                yield ("doors", index, "code"), f"the code is now {door.code}. Check that {sources} still lead to it."


def ignored_sums(saved: Saved, typed: Any) -> Problems:
    """Numbers in a character's `stats` that are worked out from others, and so differ from what the file says."""
    for index, character in enumerate(getattr(saved, "characters", [])):
        for key, value in character.stats.model_dump().items():
            given = typed["characters"][index]["stats"].get(key)
            if type(value) is int and isinstance(given, str) and given.lstrip("-").isdecimal() and int(given) != value:
                yield (
                    ("characters", index, "stats", key),
                    f"`{key}` follows the other numbers, so it prints as {value}.",
                )


def _lost_references(night: Scenario) -> Problems:
    known = {f"room-{room.id}" for room in night.rooms} | {handout.id for handout in night.handouts}
    # In a handout or a room's own words, "room 214" may be a number on a door.
    for path, text in _prose(night.model_dump(mode="json", exclude={*_NO_PROSE, "handouts"})):
        for found in re.finditer(r"(?<=\()(room) (\d+)(?=\))|\b(?:[Ss]ee )(room) (\d+)|\b(Handout) (\d+)", text):
            kind, number = filter(None, found.groups())
            if f"{kind.lower()}-{number}" not in known:
                yield path, f"this speaks of {kind} {number}, and there is none."


def _map_faults(night: Scenario) -> Problems:
    owners: dict[tuple[int, Cell], int] = {}
    for index, room in enumerate(night.rooms):
        others = {owners.setdefault((room.floor, cell), room.id) for cell in cells_of(room.rects)} - {room.id}
        if others:
            yield ("rooms", index, "rects"), f"on the map, room {room.id} lies over room {min(others)}."
    floors = {room.id: room.floor for room in night.rooms}
    for index, door in enumerate(night.doors):
        sides = (door.edge.inside, door.edge.outside) if door.edge else ()
        if sides and {owners.get((floors[door.rooms[0]], cell)) for cell in sides} != set(door.rooms):
            yield ("doors", index, "edge"), f"this edge is not between rooms {door.rooms[0]} and {door.rooms[1]}."


def _old_names(saved: Pack | Scenario) -> Problems:
    """Those of people are saved with their capitals, and are also looked for a word at a time."""
    people = _people(saved)
    current = {*people, *(name.lower() for name in _things(saved))}
    in_use = {word for name in [*people, *_things(saved)] for word in name.split()}
    all_names = "\n".join(current)
    gone = [name for name in saved.as_rolled.names if name not in current and name not in all_names][:200]
    if not gone:
        return
    patterns = [f"(?i:{re.escape(name)})" if name.islower() else re.escape(name) for name in gone]
    words = {word for name in gone if not name.islower() for word in name.split()[-2:] if len(word) > 2} - in_use
    mention = re.compile(rf"(?<!\w)(?:{'|'.join([*patterns, *map(re.escape, sorted(words))])})(?!\w)")
    for path, text in _prose(saved.model_dump(mode="json", exclude=_NO_PROSE)):
        if found := mention.search(text):
            yield path, f"this still says '{found[0]}', which has been renamed or removed."
