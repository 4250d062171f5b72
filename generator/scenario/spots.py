"""Where a piece of furniture would look right in a room, best first. Everything here is measured in half squares."""

from math import dist
from random import Random

from generator.model import Model, validate
from generator.rolling.library import document, remembered
from generator.scenario.building import Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Rect, Side
from generator.scenario.site_spec import Furnishing

Spots = list[tuple[Rect, Side]]
"""Each with the side that the piece's back is on."""


class Shape(Model):
    size: tuple[int, int]
    gap: int = 0
    height: int = 0
    faced: bool = False


class Shapes(Model):
    furniture: dict[str, Shape]
    marks: dict[str, Shape]


@remembered
def shapes() -> Shapes:
    return validate(Shapes, document("common/furniture"), "tables/common/furniture.yaml")


def _along_wall(room: Rect, side: Side, along: int, out: int) -> list[Rect]:
    if side in ("north", "south"):
        return list(
            Rect(room.x, room.y if side == "north" else room.bottom - out, room.width, out).places_for(along, out)
        )
    return list(Rect(room.x if side == "west" else room.right - out, room.y, out, room.height).places_for(out, along))


class SpotFinder:
    def __init__(self, space: Space, inside: set[Cell], rng: Random) -> None:
        self.space, self.inside, self.rng = space, inside, rng
        self.parts = [rect.scaled(2) for rect in space.rects]
        self.room = self.parts[0]

    def spots(self, furnishing: Furnishing) -> Spots:
        shape, far = shapes().furniture[furnishing.symbol], self.space.far
        front = self.against(self.room, far, *shape.size) if shape.faced else []
        front.sort(key=lambda spot: dist(spot.centre, self.room.centre))
        return [(spot, far) for spot in front] + self.usual_spots(furnishing, shape)

    def usual_spots(self, furnishing: Furnishing, shape: Shape) -> Spots:
        far = self.space.far
        along, out = shape.size
        if furnishing.at == "outer-door" and self.space.outer_doors:
            door = self.space.outer_doors[0].edge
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
