"""A floor, as the shapes that the map templates draw. Lengths are in twentieths of a square."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from generator.scenario.geometry import STEPS, Edge, Rect, Side, bounds, cells_of, outline
from generator.scenario.scenario import Area, Door, Opening, Piece, Room, Scenario

SQUARE = 20
MM_PER_PT = 25.4 / 72
_TURNS: dict[Side, int] = {"north": 0, "east": 90, "south": 180, "west": 270}


@dataclass(frozen=True)
class Token:
    x: float
    y: float
    text: str
    boss: bool


@dataclass(frozen=True)
class Label:
    x: float
    y: float
    width: float
    lines: list[str]
    inline: bool


def foe_letters(night: Scenario) -> dict[str, str]:
    """For each creature, its initial, or two letters if that is taken."""
    letters: dict[str, str] = {}
    for creature in sorted(night.creatures, key=lambda creature: bool(creature.kind)):
        options = [creature.name[:length].title() for length in (1, 2, 3)]
        letters[creature.name] = next((one for one in options if one not in letters.values()), options[-1])
    return letters


def _path(edges: Iterable[Edge]) -> str:
    segments = sorted({edge.ends for edge in edges})
    return "".join(f"M{a[0] * SQUARE} {a[1] * SQUARE}L{b[0] * SQUARE} {b[1] * SQUARE}" for a, b in segments)


class FloorMap:
    square = SQUARE

    def __init__(self, night: Scenario, floor: int, width: float, height: float, largest_square: float) -> None:
        """Fitted into `width` by `height` millimetres."""
        self.night, self.floor = night, floor
        self.rooms = [room for room in night.rooms if room.floor == floor]
        self.cells = cells_of(rect for room in self.rooms for rect in room.rects)
        self.extent = bounds(rect for room in self.rooms for rect in room.rects)
        sides = {opening.edge.side for _, opening in self.openings if opening.kind == "door"}
        # Room outside the walls, for the names of outer doors.
        west, north, east, south = (1.1 if side in sides else 0.3 for side in ("west", "north", "east", "south"))
        across, down = self.extent.width + west + east, self.extent.height + north + south
        self.mm = min(largest_square, width / across, height / down)
        """The side of a square on paper."""
        self.width, self.height = across * self.mm, down * self.mm
        self.box = [(self.extent.x - west) * SQUARE, (self.extent.y - north) * SQUARE, across * SQUARE, down * SQUARE]

    def points(self, size: float) -> float:
        """A type size, which does not shrink with the map."""
        return round(size * MM_PER_PT / self.mm * SQUARE, 2)

    @cached_property
    def openings(self) -> list[tuple[Room, Opening]]:
        return [(room, opening) for room in self.rooms for opening in room.plan.openings]

    @cached_property
    def doors(self) -> list[Door]:
        """Those that open through a wall of this floor. The door of a stair is on the floor of its first room."""
        return [door for door in self.night.doors if door.edge and any(room.id == door.rooms[0] for room in self.rooms)]

    @cached_property
    def shafts(self) -> list[tuple[Door, Rect, int]]:
        """Stairs and lifts, each with the room at its other end."""
        here = {room.id for room in self.rooms}
        return [
            (door, door.area.scaled(SQUARE), door.other(end))
            for door in self.night.doors
            for end in door.rooms
            if door.area and end in here
        ]

    def grid(self) -> str:
        """Each line in as few strokes as it can be."""
        strokes = []
        for rect in (rect.scaled(SQUARE) for room in self.rooms for rect in room.rects):
            strokes += [f"M{x} {rect.y}V{rect.bottom}" for x in range(rect.x, rect.right + 1, SQUARE)]
            strokes += [f"M{rect.x} {y}H{rect.right}" for y in range(rect.y, rect.bottom + 1, SQUARE)]
        return "".join(strokes)

    def inner_walls(self) -> str:
        edges = [edge for room in self.rooms for edge in outline(cells_of(room.rects)) if edge.outside in self.cells]
        for door in self.doors:
            if door.area and door.edge:
                edges += [edge for edge in outline(cells_of([door.area])) if edge.side == door.edge.side]
        return _path(edges)

    def outer_walls(self) -> str:
        return _path(outline(self.cells))

    @staticmethod
    def middle(edge: Edge, length: int = 1, out: float = 0) -> tuple[float, float]:
        """The middle of a door or window, or a point `out` squares outside it."""
        (x, y), (next_x, next_y) = edge.ends
        east, south = STEPS[edge.side]
        return (x + (next_x - x) * length / 2 + east * out) * SQUARE, (
            y + (next_y - y) * length / 2 + south * out
        ) * SQUARE

    def on_wall(self, edge: Edge, length: int = 1) -> str:
        """A transform for something drawn on a north wall, about its middle, with the room below."""
        x, y = self.middle(edge, length)
        return f"translate({x:g} {y:g}) rotate({_TURNS[edge.side]})"

    @staticmethod
    def placed(piece: Piece) -> str:
        """A transform for a symbol drawn from 0, 0 with its back to the north."""
        x, y, width, height = (length * SQUARE for length in piece.area)
        along, out = (width, height) if piece.back in ("north", "south") else (height, width)
        middle = f"{x + width / 2:g} {y + height / 2:g}"
        return f"translate({middle}) rotate({_TURNS[piece.back]}) translate({-along / 2:g} {-out / 2:g})"

    @staticmethod
    def label(room: Room) -> Label:
        area: Area = room.plan.label or room.rects[0]
        x, y, width, height = (length * SQUARE for length in area)
        lines = room.name.rsplit(" ", 1) if area[3] >= 2 else [room.name]
        return Label(x + width / 2, y + height / 2, width, lines, inline=area[3] <= 1)

    def tokens(self, room: Room) -> list[Token]:
        """One for each creature, or for each kind if an edit has left too few spots."""
        letters = foe_letters(self.night)
        bosses = {creature.name for creature in self.night.creatures if creature.kind}
        foes = [(foe.name, "") for foe in room.foes for _ in range(foe.count)]
        spots = [(x + width / 2, y + height / 2) for x, y, width, height in room.plan.foe_spots]
        if len(foes) > len(spots):
            foes = [(foe.name, str(foe.count) if foe.count > 1 else "") for foe in room.foes]
            spots += [(room.rects[0].x + 0.7 + index, room.rects[0].y + 0.7) for index in range(len(foes))]
        return [
            Token(x * SQUARE, y * SQUARE, count + letters[name], name in bosses)
            for (name, count), (x, y) in zip(foes, spots, strict=False)
        ]
