"""Stage 5. In: a room and its doors. Out: where its furniture, label, marks and creatures stand on the map.

Everything here is measured in half squares.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from random import Random

from generator.scenario.building import Link, Misfit, Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Rect, Side, cells_of, cut_off
from generator.scenario.scenario import Area, Piece, Plan
from generator.scenario.spots import SpotFinder, shapes

_TRIES = 10
_LETTERS_A_HALF_SQUARE = 1.9
_LONGEST_LABEL_LINE = 10
# These can stand in only a few places, so they choose before the label does.
_BEFORE_THE_LABEL = ("outer-door", "centre", "rows")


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


class _Floor:
    def __init__(self, space: Space, links: Sequence[Link], rng: Random) -> None:
        self.space, self.rng = space, rng
        self.parts = [rect.scaled(2) for rect in space.rects]
        self.room = self.parts[0]
        shafts = cells_of(link.area.scaled(2) for link in links if link.area)
        self.inside = cells_of(self.parts) | shafts
        edges = [edge for link in links if link.edge for edge in link.edge.stretch(link.width)]
        edges += [edge for door in space.outer_doors for edge in door.edge.stretch(door.length)]
        self.ways = (_squares(cell for edge in edges for cell in (edge.inside, edge.outside)) & self.inside) | shafts
        self.solid: set[Cell] = set()
        self.drawn = set(self.ways)
        """Where nothing more can be drawn."""
        self.walkway = {(x + east, y + south) for x, y in shafts for east, south in STEPS.values()} & self.inside
        """Where no furniture can stand, so that the rest can be reached."""
        self.pieces: list[Piece] = []

    def plan(self, marks: Sequence[str], foes: int, label_last: bool) -> Plan:
        """What must be there comes first, and the rest of the furniture takes what floor is left."""
        wanted, finder = self.space.kind.furniture, SpotFinder(self.space, self.inside, self.rng)
        spots = [iter(finder.spots(furnishing)) for furnishing in wanted]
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

    def passable(self) -> bool:
        """Whether every door, and the front of every piece, can be walked to."""
        return cut_off(self.inside - self.solid, min(self.ways)).isdisjoint(self.ways | self.walkway)
