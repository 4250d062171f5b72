"""YAML read with every value as text, so that 0417, No and 12:30 stay as typed, and with its line remembered."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from generator.errors import UserError
from generator.rolling.text_files import read_text

MOST_VALUES = 500_000
DEEPEST = 40
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


class PlacedDict(dict[str, Any]):
    places: dict[str, str]


class PlacedList(list[Any]):
    places: dict[int, str]


def place(container: object, key: str | int, default: str) -> str:
    """'FILE, line N' for an entry of something that was read here."""
    return str(getattr(container, "places", {}).get(key, default))


def read_file(path: Path) -> Any:
    return parse(read_text(path), str(path))


def _likely_cause(line: str) -> str:
    causes = {
        "\t": "There is a tab: indent with spaces",
        "\xa0": "There is a no-break space here or on the line above: type the spaces again",
        "```": "Remove the ``` lines",
    }
    usual = 'Check the indentation, and put "quotes" round text that has a colon or starts with a sign'
    return next((cause for sign, cause in causes.items() if sign in line), usual)


def parse(text: str, source: str) -> Any:
    if text.lstrip().startswith("{"):
        # JSON is YAML, except that it can write one character as two escapes.
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        return _Builder(yaml.parse(text, yaml.CBaseLoader), source).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "scanning" in (error.context or "") else error.problem_mark
        index = mark.line if mark else 0
        nearby = "".join(text.split("\n")[max(0, index - 1) : index + 1])
        raise UserError(f"{source}, line {index + 1}: {error.problem}. {_likely_cause(nearby)}.") from None
    except yaml.YAMLError:
        raise UserError(f"{source} is not YAML or JSON text.") from None


class _Builder:
    def __init__(self, events: Iterator[Any], source: str) -> None:
        self.events = events
        self.source = source
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def place(self, event: Any) -> str:
        return f"{self.source}, line {event.start_mark.line + 1}"

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 0)) is not None:
                if found is not None:
                    raise UserError(f"{self.place(event)}: a second document starts here. Remove the --- above it.")
                found = value
        return found

    def value(self, event: Any, depth: int) -> Any:
        before = self.values
        self.values += 1
        if self.values > MOST_VALUES or depth > DEEPEST:
            raise UserError(f"{self.place(event)}: the most is {MOST_VALUES:,} values, nested {DEEPEST} deep.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise UserError(f'{self.place(event)}: put "quotes" round text that starts with *.')
            value, size = self.anchors[event.anchor]
            self.values += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            value = self.mapping(depth) if isinstance(event, yaml.MappingStartEvent) else self.sequence(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def sequence(self, depth: int) -> PlacedList:
        items = PlacedList()
        items.places = {}
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if (item := self.value(event, depth + 1)) is not None:
                items.places[len(items)] = self.place(event)
                items.append(item)
        return items

    def mapping(self, depth: int) -> PlacedDict:
        entries = PlacedDict()
        entries.places = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise UserError(f'{self.place(event)}: put "quotes" round text that starts with {{ or [.')
            if event.value in entries.places:
                raise UserError(f"{self.place(event)}: '{event.value}' is given twice.")
            entries.places[event.value] = self.place(event)
            # A key with nothing after it counts as left out.
            if (value := self.value(next(self.events), depth + 1)) is not None:
                entries[event.value] = value
        return entries
