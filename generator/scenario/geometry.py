"""Rectangles and walls on the grid. x runs east and y runs south."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple

Cell = tuple[int, int]
Side = Literal["north", "east", "south", "west"]

STEPS: dict[Side, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
_ACROSS: tuple[Side, Side] = ("north", "south")
_DOWN: tuple[Side, Side] = ("west", "east")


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
    def onward(self) -> "Edge":
        """The next along the same wall, to the east or south."""
        return Edge(self.x + (self.side in _ACROSS), self.y + (self.side in _DOWN), self.side)

    def stretch(self, length: int) -> list["Edge"]:
        return [self, *self.onward.stretch(length - 1)] if length else []

    @property
    def ends(self) -> tuple[Cell, Cell]:
        x, y = self.x + (self.side == "east"), self.y + (self.side == "south")
        return (x, y), ((x + 1, y) if self.side in ("north", "south") else (x, y + 1))


def cells_of(rects: Iterable[Rect]) -> set[Cell]:
    return {cell for rect in rects for cell in rect.cells()}


def bounds(rects: Iterable[Rect]) -> Rect:
    xs, ys, rights, bottoms = zip(*((rect.x, rect.y, rect.right, rect.bottom) for rect in rects), strict=True)
    return Rect(min(xs), min(ys), max(rights) - min(xs), max(bottoms) - min(ys))


def rim(rects: Sequence[Rect]) -> list[Edge]:
    """The edges round a shape."""
    inside = cells_of(rects) if len(rects) > 1 else set()
    edges = [
        edge
        for rect in rects
        for edge in (
            *(
                Edge(x, y, side)
                for y, side in zip((rect.y, rect.bottom - 1), _ACROSS, strict=True)
                for x in range(rect.x, rect.right)
            ),
            *(
                Edge(x, y, side)
                for x, side in zip((rect.x, rect.right - 1), _DOWN, strict=True)
                for y in range(rect.y, rect.bottom)
            ),
        )
    ]
    return [edge for edge in edges if edge.outside not in inside]


def runs(edges: Iterable[Edge]) -> list[list[Edge]]:
    """Straight, unbroken stretches of wall, each running east or south."""
    left, found = set(edges), []
    for edge in sorted(left):
        run = []
        while edge in left:
            left.remove(edge)
            run.append(edge)
            edge = edge.onward
        found += [run] if run else []
    return found


def largest_first(cells: set[Cell], xs: Sequence[int], ys: Sequence[int]) -> list[Rect]:
    """Rectangles that cover cells of an uneven grid, whose lines are at `xs` and `ys`."""
    left, rects = set(cells), []
    while left:
        options = []
        for column, row in sorted(left):
            across = len(xs)
            for down in range(next(step for step in count() if (column, row + step) not in left)):
                across = next(step for step in count() if step == across or (column + step, row + down) not in left)
                size = Rect(xs[column], ys[row], xs[column + across] - xs[column], ys[row + down + 1] - ys[row])
                options.append((size.width * size.height, size, Rect(column, row, across, down + 1)))
        _, rect, block = max(options)
        rects.append(rect)
        left.difference_update(block.cells())
    return rects


def cut_off(cells: set[Cell], start: Cell) -> set[Cell]:
    """Those that cannot be walked to."""
    left, queue = cells - {start}, [start]
    while queue:
        x, y = queue.pop()
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell in left:
                left.remove(cell)
                queue.append(cell)
    return left


def joined_up(cells: set[Cell]) -> bool:
    return not cut_off(cells, min(cells))
