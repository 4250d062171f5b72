"""What a system hands to the pages."""

from dataclasses import dataclass
from typing import Literal

Box = Literal["well", "down", "dead"]


@dataclass(frozen=True)
class Rule:
    name: str
    text: str


@dataclass(frozen=True)
class StatBlock:
    line: str
    track: str
    boxes: list[Box]
    """Empty, if there would be too many to tick."""
    traits: list[Rule]
    note: str = ""


@dataclass(frozen=True)
class Glance:
    """A character in brief, for the GM."""

    numbers: str
    skills: list[str]
    boxes: list[Box]


@dataclass(frozen=True)
class Grid:
    head: list[str]
    widths: list[int]
    """Shares of the whole."""
    rows: list[list[str]]
    note: str


@dataclass(frozen=True)
class Section:
    title: str
    parts: list[Rule | Grid]


@dataclass(frozen=True)
class Panel:
    """One page of rules."""

    title: str
    columns: list[list[Section]]

    @property
    def parts(self) -> list[Rule | Grid]:
        return [part for column in self.columns for section in column for part in section.parts]


def hit_boxes(hp: int, most: int = 20) -> list[Box]:
    return [] if hp > most else ["down" if box == hp else "well" for box in range(1, hp + 1)]
