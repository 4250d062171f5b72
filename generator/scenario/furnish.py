"""Stage 5. In: a room and its doors. Out: where its furniture, label, marks and creatures stand on the map.

Everything here is measured in half squares.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from random import Random

from generator.model import Model, validate
from generator.rolling.library import document
from generator.scenario.building import Link, Misfit, Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Rect, Side, cells_of
from generator.scenario.scenario import Area, Piece, Plan
from generator.scenario.site_spec import Furnishing

_TRIES = 10
_LETTERS_A_HALF_SQUARE = 1.9
_LONGEST_LABEL_LINE = 10
# These can stand in only a few places, so they choose before the label does.
_BEFORE_THE_LABEL = ("outer-door", "centre", "rows")

Spots = list[tuple[Rect, Side]]


class Shape(Model):
    size: tuple[int, int]
    gap: int = 0
    height: int = 0


class Shapes(Model):
    furniture: dict[str, Shape]
    marks: dict[str, Shape]


@cache
def shapes() -> Shapes:
    return validate(Shapes, document("common/furniture"), "tables/common/furniture.yaml")


def label_lines(name: str) -> list[str]:
    """In two, as evenly as can be, if it is long."""
    words = name.split()
    splits = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
    return (
        min(splits, key=lambda lines: max(map(len, lines)), default=[name])
        if len(name) > _LONGEST_LABEL_LINE
        else [name]
    )


def furnish(space: Space, links: Sequence[Link], marks: Sequence[str], foes: int, rng: Random) -> Plan:
    for attempt in range(_TRIES):
        try:
            return _Floor(space, links, rng).plan(marks, foes, label_last=attempt % 2 == 1)
        except Misfit as misfit:
            last = misfit
    raise Misfit(f"the {space.key} is too small for {last}")


def _area(rect: Rect) -> Area:
    return rect.x / 2, rect.y / 2, rect.width / 2, rect.height / 2


def _squares(cells: Iterable[Cell]) -> set[Cell]:
    return cells_of(Rect(x, y, 1, 1).scaled(2) for x, y in cells)


def _along_wall(room: Rect, side: Side, along: int, out: int) -> list[Rect]:
    if side in ("north", "south"):
        return list(
            Rect(room.x, room.y if side == "north" else room.bottom - out, room.width, out).places_for(along, out)
        )
    return list(Rect(room.x if side == "west" else room.right - out, room.y, out, room.height).places_for(out, along))


class _Floor:
    def __init__(self, space: Space, links: Sequence[Link], rng: Random) -> None:
        self.space, self.rng = space, rng
        self.parts = [rect.scaled(2) for rect in space.rects]
        self.room = self.parts[0]
        shafts = cells_of(link.area.scaled(2) for link in links if link.area)
        self.inside = cells_of(self.parts) | shafts
        self.outer_doors = [opening for opening in space.openings if opening.kind == "door"]
        edges = [edge for link in links if link.edge for edge in link.edge.stretch(link.width)]
        edges += [edge for door in self.outer_doors for edge in door.edge.stretch(door.length)]
        self.ways = (_squares(cell for edge in edges for cell in (edge.inside, edge.outside)) & self.inside) | shafts
        self.solid: set[Cell] = set()
        self.drawn = set(self.ways)
        """Where nothing more can be drawn."""
        self.walkway = {(x + east, y + south) for x, y in shafts for east, south in STEPS.values()} & self.inside
        """Where no furniture can stand, so that the rest can be reached."""
        self.pieces: list[Piece] = []

    def plan(self, marks: Sequence[str], foes: int, label_last: bool) -> Plan:
        """What must be there comes first, and the rest of the furniture takes what floor is left."""
        wanted = self.space.kind.furniture
        spots = [iter(self.spots(furnishing)) for furnishing in wanted]
        counts = [max(furnishing.count.roll(self.rng), furnishing.count.roll(self.rng)) for furnishing in wanted]
        for early in (True, False):
            for furnishing, own in zip(wanted, spots, strict=True):
                if (label_last or furnishing.at in _BEFORE_THE_LABEL) == early and not self.add(
                    furnishing.symbol, own, furnishing.count.low
                ):
                    raise Misfit(f"its {furnishing.symbol}")
            if early:
                label = self.label()
        if not self.passable():
            raise Misfit("a way through")
        marked = [Piece(symbol=mark, area=_area(self.reserve([shapes().marks[mark].size], "a mark"))) for mark in marks]
        places = [_area(self.reserve([(2, 2)], "its creatures")) for _ in range(foes)]
        for furnishing, own, count in zip(wanted, spots, counts, strict=True):
            before = list(self.pieces), set(self.solid), set(self.drawn), set(self.walkway)
            self.add(furnishing.symbol, own, count - furnishing.count.low)
            if len(self.pieces) > len(before[0]) and not self.passable():
                self.pieces, self.solid, self.drawn, self.walkway = before
        return Plan(
            label=_area(label), furniture=self.pieces, marks=marked, foe_spots=places, openings=self.space.openings
        )

    def label(self) -> Rect:
        """The number over the name; in a corridor, beside it, along either wall; and failing those, alone."""
        name = self.space.kind.name
        lines = label_lines(name)
        stacked = max(3, ceil(max(map(len, lines)) / _LETTERS_A_HALF_SQUARE)), 2 + len(lines)
        long = 3 + round(len(name) / _LETTERS_A_HALF_SQUARE)
        sizes = [(long, 2), (2, long), stacked] if min(self.room[2:]) < 6 else [stacked, (long, 2), (2, long)]
        return self.reserve([*sizes, *[(2, 2)] * self.space.leads_on], "its label", spread=0.03)

    def reserve(self, sizes: Sequence[tuple[int, int]], what: str, spread: float = 0.6) -> Rect:
        """Floor for something flat, in the first size that fits, away from the walls if possible."""
        for size in sizes:
            for part in self.parts:
                x, y = part.centre[0] - size[0] / 2, part.centre[1] - size[1] / 2
                places = [
                    (abs(spot.x - x) / part.width + abs(spot.y - y) / part.height + spread * self.rng.random(), spot)
                    for spot in part.places_for(*size)
                    if (spot.x, spot.y) not in self.drawn
                ]
                for _, spot in sorted(places):
                    if self.drawn.isdisjoint(cells := spot.cells()):
                        self.drawn.update(cells)
                        return spot
        raise Misfit(what)

    def add(self, symbol: str, spots: Iterable[tuple[Rect, Side]], count: int) -> bool:
        for spot, back in spots if count else ():
            if (spot.x, spot.y) in self.drawn:
                continue
            cells, front = spot.cells(), spot.beyond(OPPOSITE[back]).cells()
            free = self.walkway.isdisjoint(cells) and self.drawn.isdisjoint(cells)
            if free and self.inside.issuperset(cells + front) and self.solid.isdisjoint(front):
                self.solid.update(cells)
                self.drawn.update(cells)
                self.walkway.update(front)
                self.pieces.append(Piece(symbol=symbol, area=_area(spot), back=back))
                if not (count := count - 1):
                    break
        return not count

    def spots(self, furnishing: Furnishing) -> Spots:
        shape, far = shapes().furniture[furnishing.symbol], self.space.far
        along, out = shape.size
        if furnishing.at == "outer-door" and self.outer_doors:
            door = self.outer_doors[0].edge
            east, south = STEPS[OPPOSITE[far]]
            places = [spot.moved(2 * east, 2 * south) for spot in _along_wall(self.room, far, along, out)]
            return [
                (spot, far)
                for spot in sorted(places, key=lambda spot: abs(spot.x - 2 * door.x) + abs(spot.y - 2 * door.y))
            ]
        long_sides: list[Side] = ["north", "south"] if self.room.width >= self.room.height else ["west", "east"]
        if furnishing.at == "rows":
            step = along + shape.gap
            walls = {
                side: self.against(self.room, side, along, out)
                for side in sorted(long_sides, key=lambda side: side != far)
            }
            pairs = [(spot, side) for side, wall in walls.items() for spot in wall[(len(wall) - 1) % step // 2 :: step]]
            # In facing pairs, if there is room between them.
            return (
                sorted(pairs, key=lambda place: place[0].x if "north" in walls else place[0].y)
                if min(self.room[2:]) > 2 * out + 3
                else pairs
            )
        if furnishing.at == "wall":
            # Wall by wall and from a corner, so that like pieces stand together and the gaps stay whole.
            sides = [(part, side) for part in self.parts for side in STEPS]
            return [
                (spot, side)
                for part, side in self.rng.sample(sides, len(sides))
                for spot in self.against(part, side, along, out)[:: self.rng.choice((1, -1))]
            ]
        if furnishing.at == "grid":
            return [spot for part in self.parts for spot in self.grid(part, shape, OPPOSITE[far])]
        return self.islands(
            shape,
            long_sides[0] if along >= out else ("west" if long_sides[0] == "north" else "north"),
            furnishing.at == "centre",
        )

    def against(self, part: Rect, side: Side, along: int, out: int) -> list[Rect]:
        """Only where there is a wall, and no more of the room, behind."""
        spots = _along_wall(part, side, along, out)
        whole = len(self.parts) == 1 and not self.space.shafts
        return spots if whole else [spot for spot in spots if self.inside.isdisjoint(spot.beyond(side).cells())]

    def grid(self, part: Rect, shape: Shape, back: Side) -> Spots:
        sideways = back in ("west", "east")
        (width, height), gaps = shape.size[:: -1 if sideways else 1], (shape.gap, 1)[:: -1 if sideways else 1]
        xs, ys = (
            range(start + 1 + (length - 2 - size) % (size + gap) // 2, start + length - size, size + gap)
            for start, length, size, gap in zip(part[:2], part[2:], (width, height), gaps, strict=True)
        )
        spots = [Rect(x, y, width, height) for y in ys for x in xs]
        return [
            (spot, back)
            for spot in sorted(
                spots, key=lambda spot: spot.x if sideways else spot.y, reverse=back in ("north", "west")
            )
        ]

    def islands(self, shape: Shape, back: Side, central: bool) -> Spots:
        """Lengthways in the room, clear of its walls."""
        size = shape.size if back == "north" else shape.size[::-1]
        spots = [
            (abs(spot.centre[0] - part.centre[0]) + abs(spot.centre[1] - part.centre[1]) if central else 0, spot)
            for part in self.parts[: 1 if central else None]
            for spot in Rect(part.x + 1, part.y + 1, part.width - 2, part.height - 2).places_for(*size)
        ]
        looseness = self.rng.choice((1, 1, 6))
        return [(spot, back) for _, spot in sorted(spots, key=lambda pair: pair[0] + looseness * self.rng.random())]

    def passable(self) -> bool:
        """Whether every door, and the front of every piece, can be walked to."""
        unreached = self.inside - self.solid
        queue = [min(self.ways)]
        while queue:
            x, y = queue.pop()
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if cell in unreached:
                    unreached.remove(cell)
                    queue.append(cell)
        return unreached.isdisjoint(self.ways | self.walkway)
