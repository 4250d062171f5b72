"""Rectangles and walls on the grid. x runs east and y runs south."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

Cell = tuple[int, int]
Side = Literal["north", "east", "south", "west"]

STEPS: dict[Side, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def cells(self) -> list[Cell]:
        return [(x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right)]

    def moved(self, east: int, south: int) -> "Rect":
        return Rect(self.x + east, self.y + south, self.width, self.height)

    def scaled(self, factor: int) -> "Rect":
        return Rect(*(length * factor for length in self))

    def overlap(self, other: "Rect") -> "Rect":
        """The common part. Where the two only touch, its width or height is 0; where they are apart, less."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def places_for(self, width: int, height: int) -> Iterator["Rect"]:
        for y in range(self.y, self.bottom - height + 1):
            for x in range(self.x, self.right - width + 1):
                yield Rect(x, y, width, height)

    def walls_touched(self, room: "Rect") -> int:
        return (self.x == room.x) + (self.y == room.y) + (self.right == room.right) + (self.bottom == room.bottom)

    def beyond(self, side: Side) -> "Rect":
        """The strip, one deep, just outside a side."""
        return {
            "north": Rect(self.x, self.y - 1, self.width, 1),
            "south": Rect(self.x, self.bottom, self.width, 1),
            "west": Rect(self.x - 1, self.y, 1, self.height),
            "east": Rect(self.right, self.y, 1, self.height),
        }[side]


class Edge(NamedTuple):
    """One side of one square."""

    x: int
    y: int
    side: Side

    @property
    def inside(self) -> Cell:
        return self.x, self.y

    @property
    def outside(self) -> Cell:
        east, south = STEPS[self.side]
        return self.x + east, self.y + south

    @property
    def ends(self) -> tuple[Cell, Cell]:
        x, y = self.x + (self.side == "east"), self.y + (self.side == "south")
        return (x, y), ((x + 1, y) if self.side in ("north", "south") else (x, y + 1))


def cells_of(rects: Iterable[Rect]) -> set[Cell]:
    return {cell for rect in rects for cell in rect.cells()}


def outline(cells: set[Cell]) -> list[Edge]:
    return [edge for x, y in sorted(cells) for side in STEPS if (edge := Edge(x, y, side)).outside not in cells]


def bounds(rects: Iterable[Rect]) -> Rect:
    xs, ys, rights, bottoms = zip(*((rect.x, rect.y, rect.right, rect.bottom) for rect in rects), strict=True)
    return Rect(min(xs), min(ys), max(rights) - min(xs), max(bottoms) - min(ys))
