"""Stage 5. In: a room and its doors. Out: where its furniture, label, marks and creatures stand on the map.

Everything here is measured in half squares.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from generator.model import Model, validate
from generator.rolling.library import document
from generator.scenario.building import Link, Misfit, Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Rect, Side, cells_of
from generator.scenario.scenario import Area, Piece, Plan
from generator.scenario.site_spec import Furnishing

_TRIES = 25
_LETTERS_A_HALF_SQUARE = 1.9
_LONGEST_LABEL_LINE = 10


class Shape(Model):
    size: tuple[int, int]
    gap: int = 0


class Shapes(Model):
    furniture: dict[str, Shape]
    marks: dict[str, Shape]


@cache
def shapes() -> Shapes:
    return validate(Shapes, document("common/furniture"), "tables/common/furniture.yaml")


def furnish(space: Space, links: Sequence[Link], marks: Sequence[str], foes: int, rng: Random) -> Plan:
    for _ in range(_TRIES):
        try:
            return _Floor(space, links, rng).plan(marks, foes)
        except Misfit:
            continue
    raise Misfit(f"the {space.key} is too small for its furniture")


def _area(rect: Rect) -> Area:
    return rect.x / 2, rect.y / 2, rect.width / 2, rect.height / 2


def _squares(cells: Iterable[Cell]) -> set[Cell]:
    return cells_of(Rect(x, y, 1, 1).scaled(2) for x, y in cells)


class _Floor:
    def __init__(self, space: Space, links: Sequence[Link], rng: Random) -> None:
        self.space, self.rng = space, rng
        self.room = space.rects[0].scaled(2)
        self.inside = set(self.room.cells())
        shafts = cells_of(link.area.scaled(2) for link in links if link.area) & self.inside
        doorways = [cell for link in links if link.edge for cell in (link.edge.inside, link.edge.outside)]
        self.outer_doors = [opening for opening in space.openings if opening.kind == "door"]
        for opening in self.outer_doors:
            (x, y), (next_x, next_y) = opening.edge.ends
            doorways += [
                (opening.edge.x + (next_x - x) * i, opening.edge.y + (next_y - y) * i) for i in range(opening.length)
            ]
        self.ways = (_squares(doorways) & self.inside) | shafts
        self.solid: set[Cell] = set()
        self.drawn = set(self.ways)
        """Where nothing more can be drawn."""
        self.walkway = {(x + east, y + south) for x, y in shafts for east, south in STEPS.values()} & self.inside
        """Where no furniture can stand, so that the rest can be reached."""
        self.pieces: list[Piece] = []

    def plan(self, marks: Sequence[str], foes: int) -> Plan:
        wanted = self.space.kind.furniture
        for furnishing in wanted:
            if furnishing.at != "wall":
                self.add(furnishing)
        label = self.reserve(*self.label_size(), central=True)
        for furnishing in wanted:
            if furnishing.at == "wall":
                self.add(furnishing)
        if not self.passable():
            raise Misfit
        marked = [Piece(symbol=mark, area=_area(self.reserve(*shapes().marks[mark].size))) for mark in marks]
        spots = [_area(self.reserve(2, 2)) for _ in range(foes)]
        return Plan(
            label=_area(label), furniture=self.pieces, marks=marked, foe_spots=spots, openings=self.space.openings
        )

    def label_size(self) -> tuple[int, int]:
        """A number beside the name in a corridor, and over it elsewhere."""
        name = self.space.kind.name
        if self.space.far is None:
            return 3 + round(len(name) / _LETTERS_A_HALF_SQUARE), 2
        lines = name.rsplit(" ", 1) if len(name) > _LONGEST_LABEL_LINE else [name]
        return max(3, round(max(map(len, lines)) / _LETTERS_A_HALF_SQUARE)), 2 + len(lines)

    def reserve(self, width: int, height: int, central: bool = False) -> Rect:
        """Floor for something flat, away from the walls if possible."""
        middle_x, middle_y = self.room.centre
        spread = 0.03 if central else 0.6

        def off_centre(spot: Rect) -> float:
            across, down = (
                abs(spot.centre[0] - middle_x) / self.room.width,
                abs(spot.centre[1] - middle_y) / self.room.height,
            )
            return across + down + spread * self.rng.random()

        for spot in sorted(self.room.places_for(width, height), key=off_centre):
            if self.drawn.isdisjoint(cells := spot.cells()):
                self.drawn.update(cells)
                return spot
        raise Misfit

    def add(self, furnishing: Furnishing) -> None:
        count, placed = furnishing.count.roll(self.rng), 0
        for spot, back in self.spots(furnishing):
            if placed == count:
                break
            cells, front = spot.cells(), spot.beyond(OPPOSITE[back]).cells()
            free = self.walkway.isdisjoint(cells) and self.drawn.isdisjoint(cells)
            if free and self.inside.issuperset(cells + front) and self.solid.isdisjoint(front):
                self.solid.update(cells)
                self.drawn.update(cells)
                self.walkway.update(front)
                self.pieces.append(Piece(symbol=furnishing.symbol, area=_area(spot), back=back))
                placed += 1
        if placed < furnishing.count.low:
            raise Misfit

    def spots(self, furnishing: Furnishing) -> list[tuple[Rect, Side]]:
        shape, far = shapes().furniture[furnishing.symbol], self.space.far or "north"
        along, out = shape.size
        if furnishing.at == "outer-door":
            door = self.outer_doors[0]
            corner = Rect(door.edge.x, door.edge.y, 1, 1).scaled(2)
            offset = corner.x - self.room.x if far in ("north", "south") else corner.y - self.room.y
            east, south = STEPS[OPPOSITE[far]]
            return [(self.along_wall(far, along, out)[offset].moved(2 * east, 2 * south), far)]
        if furnishing.at == "rows":
            step = along + shape.gap
            walls = {side: self.along_wall(side, along, out) for side in (far, OPPOSITE[far])}
            return [(spot, side) for side, wall in walls.items() for spot in wall[(len(wall) - 1) % step // 2 :: step]]
        if furnishing.at == "free":
            size = (along, out) if far in ("north", "south") else (out, along)
            island = Rect(self.room.x + 2, self.room.y + 2, self.room.width - 4, self.room.height - 4)
            spots = [(spot, OPPOSITE[far]) for spot in island.places_for(*size)]
            return self.rng.sample(spots, len(spots))
        # Wall by wall and from a corner, so that like pieces stand together and the gaps stay whole.
        sides = self.rng.sample(list(STEPS), len(STEPS))
        return [
            (spot, side) for side in sides for spot in self.along_wall(side, along, out)[:: self.rng.choice((1, -1))]
        ]

    def along_wall(self, side: Side, along: int, out: int) -> list[Rect]:
        room = self.room
        if side in ("north", "south"):
            return list(
                Rect(room.x, room.y if side == "north" else room.bottom - out, room.width, out).places_for(along, out)
            )
        return list(
            Rect(room.x if side == "west" else room.right - out, room.y, out, room.height).places_for(out, along)
        )

    def passable(self) -> bool:
        """Whether every door, and the front of every piece, can be walked to."""
        unreached = self.inside - self.solid
        queue = [min(self.ways)]
        while queue:
            x, y = queue.pop()
            for cell in ((x + east, y + south) for east, south in STEPS.values()):
                if cell in unreached:
                    unreached.remove(cell)
                    queue.append(cell)
        return unreached.isdisjoint(self.ways | self.walkway)
