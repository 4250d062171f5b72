"""A floor seen from above its south-east corner, with its walls cut down so that the rooms show."""

from dataclasses import dataclass
from math import sqrt

from generator.render.drawing import SQUARE
from generator.render.maps import MM_PER_PT, FloorMap
from generator.render.walls import Segment, Wall
from generator.scenario.scenario import Area, Piece
from generator.scenario.spots import shapes

ACROSS, DOWN = sqrt(3) / 2, 0.5
WALL_HEIGHT, SILL_HEIGHT = 15, 5
# What a foot of furniture is drawn as. It is less than true, like the walls.
A_FOOT = 2.4
_THICKNESS: dict[Wall, float] = {"outer": 0.2, "inner": 0.12}


@dataclass(frozen=True)
class Block:
    """A box, as the paths of the three faces that show."""

    top: str
    south: str
    east: str
    height: float
    piece: Piece | None = None


def point(x: float, y: float, height: float = 0) -> tuple[float, float]:
    return round((x - y) * ACROSS, 1), round((x + y) * DOWN - height, 1)


def _block(area: Area, height: float, piece: Piece | None = None) -> Block:
    x, y, width, depth = (length * SQUARE for length in area)
    right, front = x + width, y + depth

    def face(*corners: tuple[float, float, float]) -> str:
        return "M" + "L".join("{:g} {:g}".format(*point(*corner)) for corner in corners) + "z"

    return Block(
        face((x, y, height), (right, y, height), (right, front, height), (x, front, height)),
        face((x, front, 0), (right, front, 0), (right, front, height), (x, front, height)),
        face((right, y, 0), (right, front, 0), (right, front, height), (right, y, height)),
        height,
        piece,
    )


def _behind(one: Area, other: Area) -> bool:
    """Whether `one` must be drawn first: it is wholly to the north or west, and not wholly to the south or east."""
    (x, y, width, depth), (other_x, other_y, other_width, other_depth) = one, other
    before = x + width <= other_x + 0.21 or y + depth <= other_y + 0.21
    return before and x < other_x + other_width - 0.21 and y < other_y + other_depth - 0.21


class Isometric:
    plane = f"matrix({ACROSS:.4f} {DOWN} {-ACROSS:.4f} {DOWN} 0 0)"
    point = staticmethod(point)

    def __init__(self, plan: FloorMap, width: float, height: float) -> None:
        self.plan = plan
        corners = [
            point(x * SQUARE, y * SQUARE)
            for rect in plan.areas
            for x in (rect.x, rect.right)
            for y in (rect.y, rect.bottom)
        ]
        xs, ys = zip(*corners, strict=True)
        self.box = [
            min(xs) - 8,
            min(ys) - 2 * WALL_HEIGHT,
            max(xs) - min(xs) + 16,
            max(ys) - min(ys) + 2 * WALL_HEIGHT + 8,
        ]
        self.scale: float = min(width / self.box[2], height / self.box[3])
        self.width, self.height = self.box[2] * self.scale, self.box[3] * self.scale

    def points(self, size: float) -> float:
        return round(size * MM_PER_PT / self.scale, 2)

    def blocks(self) -> list[Block]:
        """From the back to the front."""
        windows = {
            edge.ends for _, one in self.plan.openings if one.kind == "window" for edge in one.edge.stretch(one.length)
        }
        things: list[tuple[Area, float, Piece | None]] = [
            (_thickened(segment, thickness), SILL_HEIGHT if segment in windows else WALL_HEIGHT, None)
            for kind, thickness in _THICKNESS.items()
            for segment in self.plan.walls.get(kind, [])
        ]
        things += [
            (piece.area, self.height_of(piece), piece)
            for room in self.plan.rooms
            for piece in room.plan.furniture
            if self.height_of(piece)
        ]
        waiting = sorted(things, key=lambda thing: thing[0][0] + thing[0][1])
        drawn = []
        while waiting:
            ready = (
                at
                for at, thing in enumerate(waiting)
                if not any(_behind(other[0], thing[0]) for other in waiting[at + 1 : at + 90])
            )
            area, height, piece = waiting.pop(next(ready, 0))
            inset = (area[0] + 0.06, area[1] + 0.06, area[2] - 0.12, area[3] - 0.12)
            drawn.append(_block(inset if piece else area, height, piece))
        return drawn

    @staticmethod
    def height_of(piece: Piece) -> float:
        shape = shapes().furniture.get(piece.symbol)
        return A_FOOT * shape.height if shape else 0


def _thickened(segment: Segment, thickness: float) -> Area:
    (x, y), (right, bottom) = segment
    return (x, y - thickness / 2, 1, thickness) if right > x else (x - thickness / 2, y, thickness, bottom - y)
