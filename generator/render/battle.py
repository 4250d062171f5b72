"""One room at an inch to the square, cut into pages."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from string import ascii_uppercase

from generator.render.drawing import SQUARE
from generator.render.maps import FloorMap
from generator.render.paper import Paper
from generator.scenario.geometry import STEPS, Rect, Side
from generator.scenario.scenario import Room, Scenario

INCH = 25.4
# Round the squares, in millimetres: enough for half a wall and the join marks, and then the page's margin.
BLEED, MARGIN, CAPTION = 6, 7, 6


@dataclass(frozen=True)
class Tile:
    room: Room
    map: FloorMap
    squares: Rect
    name: str
    neighbours: dict[Side, str]
    """The names of the tiles that it joins, by side."""
    landscape: bool


def tiles(night: Scenario, room: Room, paper: Paper) -> list[Tile]:
    whole = FloorMap(night, room.floor, public=True, only=room).extent
    ways_round = {landscape: _cut(room, whole, paper.size[:: -1 if landscape else 1]) for landscape in (False, True)}
    landscape = min(ways_round, key=lambda landscape: len(ways_round[landscape]))
    names = {(column, row): f"{ascii_uppercase[row % 26]}{column + 1}" for column, row in ways_round[landscape]}
    found = []
    for (column, row), squares in ways_round[landscape].items():
        plan = FloorMap(night, room.floor, public=True, only=room)
        bleed = BLEED / INCH
        plan.mm, plan.width, plan.height = INCH, squares.width * INCH + 2 * BLEED, squares.height * INCH + 2 * BLEED
        plan.box = [
            length * SQUARE
            for length in (squares.x - bleed, squares.y - bleed, squares.width + 2 * bleed, squares.height + 2 * bleed)
        ]
        beside = {side: (column + east, row + south) for side, (east, south) in STEPS.items()}
        neighbours = {side: names[place] for side, place in beside.items() if place in names}
        found.append(Tile(room, plan, squares, names[column, row], neighbours, landscape))
    return found


def _cut(room: Room, whole: Rect, page: tuple[float, ...]) -> dict[tuple[int, int], Rect]:
    """Into nearly equal parts, by column and row, leaving out those with none of the room in them."""
    most = int((page[0] - 2 * (MARGIN + BLEED)) / INCH), int((page[1] - 2 * (MARGIN + BLEED) - CAPTION) / INCH)
    xs, ys = (
        [start + round(length * part / ceil(length / limit)) for part in range(ceil(length / limit) + 1)]
        for start, length, limit in zip(whole[:2], whole[2:], most, strict=True)
    )
    parts = {
        (column, row): Rect(x, y, right - x, bottom - y)
        for row, (y, bottom) in enumerate(pairwise(ys))
        for column, (x, right) in enumerate(pairwise(xs))
    }
    return {place: part for place, part in parts.items() if any(min(part.overlap(rect)[2:]) > 0 for rect in room.rects)}
