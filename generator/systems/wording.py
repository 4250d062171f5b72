"""A system's rules in words: `reference.yaml`, with its slots filled from `rules.yaml`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from generator.model import Model, validate
from generator.rolling.library import document, remembered
from generator.rolling.phrases import Roller
from generator.rolling.words import listed
from generator.systems.printed import Grid, Panel, Rule, Section

Rows = Sequence[Sequence[object]]

_MINUS = re.compile(r"(?<![A-Za-z])-(?=\d)")


def shown(value: object) -> str:
    """A number or dice, with a true minus sign."""
    return _MINUS.sub("−", str(value))


def _flattened(node: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, str):
        yield path.removeprefix("numbers.").lower(), shown(node)
        return
    for key, inner in node.items() if isinstance(node, dict) else enumerate(node, 1):
        yield from _flattened(inner, f"{path}.{key}".lstrip("."))


class Face(Model):
    """A system's look. Its values go into style sheets, and may come from a stranger's house rules."""

    accent: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")
    display: str = Field(pattern=r"^[\w ]+$")
    letters: Literal["uppercase", "none"] = "uppercase"
    isometric: bool = False
    points: dict[str, Annotated[float, Field(ge=7, le=20)]]


class Wording:
    def __init__(self, system: str) -> None:
        self.system = system

    def __getitem__(self, key: str) -> Any:
        return document(f"{self.system}/reference")[key]

    @property
    @remembered
    def face(self) -> Face:
        return validate(Face, self["face"], f"tables/{self.system}/reference.yaml")

    @property
    @remembered
    def _roller(self) -> Roller:
        """Knows each of `numbers` by its name, and anything else by its path, such as `climb.weak`."""
        return Roller(Random(0), dict(_flattened(document(f"{self.system}/rules"), "")))

    def fill(self, text: str, /, **facts: object) -> str:
        return self._roller.knowing({key: shown(value) for key, value in facts.items()}).say(text)

    def phrase(self, key: str, /, **facts: object) -> str:
        return self.fill(self["phrases"][key], **facts)

    def rules(self, entries: Iterable[Mapping[str, str]], /, **facts: object) -> list[Rule]:
        return [Rule(self.fill(entry["name"], **facts), self.fill(entry["text"], **facts)) for entry in entries]

    def traits(self, holder: object, /, **facts: object) -> list[Rule]:
        """Those of `traits` that are named for a field that is set. Each field is a slot."""
        fields = {
            key: listed(value) if isinstance(value, list) else value
            for key in self["traits"]
            if (value := getattr(holder, key))
        }
        return self.rules((self["traits"][key] for key in fields), **(fields | facts))

    def part(self, key: str, rows: Mapping[str, Rows]) -> Rule | Grid:
        """`rows` has the grids that are worked out in code."""
        if key in self["rules"]:
            return self.rules([self["rules"][key]])[0]
        grid = self["grids"][key]
        cells = rows[key] if key in rows else [[self.fill(cell) for cell in row] for row in grid["rows"]]
        return Grid(
            [self.fill(cell) for cell in grid.get("head", [])],
            [int(width) for width in grid["widths"]],
            [[shown(cell) for cell in row] for row in cells],
            self.fill(grid.get("note", "")),
        )

    def panel(self, spec: Mapping[str, Any], rows: Mapping[str, Rows]) -> Panel:
        columns = [
            [Section(title, [self.part(key, rows) for key in keys]) for title, keys in column.items()]
            for column in spec["columns"]
        ]
        return Panel(spec["title"], columns)
