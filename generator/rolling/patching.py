"""Laying a GM's YAML over ours. A mapping keeps the keys that she leaves out, and anything else is replaced."""

import re
from collections.abc import Iterator
from typing import Any

from generator.errors import UserError, plain_name
from generator.rolling.yaml_text import PlacedDict, PlacedList, place

MORE = "more_"
LARGEST_NUMBER = 9_999
_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
# Plots and encounters call these by name, so one that is left out stays.
_BY_NAME = "creatures"
_SHAPES = {dict: "names, each with a colon and a value", list: "a list", str: "one value"}


def patched(ours: Any, theirs: Any, where: str) -> Any:
    """Neither is changed. Each value keeps the line that it came from."""
    problems: list[str] = []
    result = _patched(ours, theirs, where, problems)
    if problems:
        raise UserError(*problems)
    return result


def _is_choice(value: Any) -> bool:
    """A weapon may be called a pick or a fork too."""
    return isinstance(value, dict) and (isinstance(value.get("pick"), list) or isinstance(value.get("fork"), str))


def _patched(ours: Any, theirs: Any, where: str, problems: list[str]) -> Any:
    if ours is None or _is_choice(ours) or _is_choice(theirs):
        return theirs
    if isinstance(ours, list) and isinstance(theirs, str):
        theirs = [theirs]
    shape = next(kind for kind in _SHAPES if isinstance(ours, kind))
    if not isinstance(theirs, shape) and not (shape is str and isinstance(theirs, list) and " " not in ours):
        problems.append(f"{where}: this should be {_SHAPES[shape]}. `saferoom tables copy` shows ours.")
    elif isinstance(ours, dict) and isinstance(theirs, dict):
        return _merged(ours, theirs, where, problems)
    elif isinstance(theirs, str) and _NUMBER.fullmatch(theirs) and abs(float(theirs)) > LARGEST_NUMBER:
        problems.append(f"{where}: the largest number is {LARGEST_NUMBER:,}.")
    return theirs


def _merged(ours: dict[str, Any], theirs: dict[str, Any], where: str, problems: list[str]) -> PlacedDict:
    merged = PlacedDict(ours)
    merged.places = dict(getattr(ours, "places", {}))
    spelt = {plain_name(key): key for key in ours}
    for typed, value in theirs.items():
        at, more = place(theirs, typed, where), typed.casefold().startswith(MORE) and typed not in ours
        key = typed[len(MORE) :] if more else typed
        key = key if key in ours else spelt.get(plain_name(key), key)
        own = merged.get(key)
        if key == _BY_NAME and isinstance(own, list) and isinstance(value, list):
            merged[key] = _by_name(own, value, at, problems)
        elif more and not isinstance(own, dict):
            if isinstance(own, str):
                problems.append(f"{at}: `{key}` is one value, so it cannot have more.")
            merged[key] = extended(own or [], value if isinstance(value, list) else [value])
        else:
            merged[key] = _patched(own, value, at, problems)
        merged.places[key] = at
    return merged


def _placed(items: list[Any]) -> Iterator[tuple[str, Any]]:
    return ((place(items, index, ""), item) for index, item in enumerate(items))


def _list_of(pairs: list[tuple[str, Any]]) -> PlacedList:
    items = PlacedList(item for _, item in pairs)
    items.places = {index: where for index, (where, _) in enumerate(pairs) if where}
    return items


def extended(first: list[Any], second: list[Any]) -> PlacedList:
    return _list_of([*_placed(first), *_placed(second)])


def _by_name(ours: list[Any], theirs: list[Any], where: str, problems: list[str]) -> PlacedList:
    entries = {plain_name(item["name"]): (at, item) for at, item in _placed(ours)}
    for at, item in _placed(theirs):
        if not (isinstance(item, dict) and isinstance(item.get("name"), str)):
            problems.append(f"{at or where}: this needs a `name`.")
        elif (name := plain_name(item["name"])) in entries:
            known = entries[name][1]
            entries[name] = at, _merged(known, item, at, problems)
            entries[name][1]["name"] = known["name"]
        else:
            entries[name] = at, item
    return _list_of([*entries.values()])


def changes(ours: Any, theirs: Any) -> Any:
    """The least that gives `theirs` when it is laid over `ours`, in plain lists and dictionaries."""
    if isinstance(theirs, dict):
        known = ours if isinstance(ours, dict) else {}
        return {key: changes(known.get(key), value) for key, value in theirs.items() if value != known.get(key)}
    return [changes(None, item) for item in theirs] if isinstance(theirs, list) else theirs
