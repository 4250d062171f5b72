"""A floor, as the shapes that the map templates draw. Lengths are in twentieths of a square."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.render.walls import Segment, Wall, straightened, walls_of, without
from generator.scenario.furnish import label_lines
from generator.scenario.geometry import OPPOSITE, STEPS, Edge, Rect, Side, bounds, cells_of, rim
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
    length: float
    lines: list[str]
    layout: Literal["stacked", "across", "down", "number"]


@dataclass(frozen=True)
class Flight:
    """One way from a shaft on this floor."""

    door: Door
    to: int
    down: bool


def foe_letters(night: Scenario) -> dict[str, str]:
    """For each creature, its initial, or two letters if that is taken. Capitals are left to locks and names."""
    letters: dict[str, str] = {}
    for creature in sorted(night.creatures, key=lambda creature: bool(creature.kind)):
        options = [creature.name.removeprefix("The ")[:length] for length in (1, 2, 3)]
        letters[creature.name] = next((one for one in options if one not in letters.values()), options[-1])
    return letters


def strokes(segments: Iterable[Segment]) -> str:
    return "".join(
        f"M{a[0] * SQUARE} {a[1] * SQUARE}L{b[0] * SQUARE} {b[1] * SQUARE}" for a, b in straightened(list(segments))
    )


def _swinging_into(room: Room, door: Door) -> Door:
    """Its leaf would otherwise be off the edge of a map of that room."""
    if not door.edge or door.edge.inside in cells_of(room.rects):
        return door
    return door.model_copy(update={"edge": Edge(*door.edge.outside, OPPOSITE[door.edge.side])})


class FloorMap:
    square = SQUARE

    def __init__(self, night: Scenario, floor: int, public: bool = False, only: Room | None = None) -> None:
        """A `public` map has nothing secret in it. With `only`, it is of that room alone."""
        self.night, self.floor = night, floor
        rooms = [room for room in night.rooms if room.floor == floor]
        hidden = night.hidden_rooms() - {only and only.id} if public else set()
        self.neighbourhood = [room for room in rooms if room.id not in hidden]
        self.surroundings = dict(night.floors[floor - 1].terrain)
        if "solid" in self.surroundings:
            # Among parts that are shut off, a gap would give a hidden room away.
            masked = [rect for room in rooms if room.id in hidden for rect in room.rects]
            self.surroundings["solid"] = [*self.surroundings["solid"], *masked]
        self.rooms, self.terrain = ([only], {}) if only else (self.neighbourhood, self.surroundings)
        self.here = {room.id for room in self.rooms}
        self.ways = [
            door
            for door in night.doors
            if self.here.intersection(door.rooms)
            if not (public and (door.secret or hidden.intersection(door.rooms) or (door.kind == "drop" and not only)))
        ]
        self.doors = [_swinging_into(only, door) if only else door for door in self.ways if door.edge]
        self.areas = [
            rect for rects in [*(room.rects for room in self.rooms), *self.terrain.values()] for rect in rects
        ]
        self.extent = bounds(self.areas)
        self.fit(1, 1, 1)

    def fit(self, width: float, height: float, largest_square: float) -> "FloorMap":
        """Into so many millimetres."""
        size = self.extent
        limits = {"west": size.x, "north": size.y, "east": size.right - 1, "south": size.bottom - 1}
        doors = [opening.edge for _, opening in self.openings if opening.kind == "door"]
        named = {
            edge.side for edge in doors if (edge.x if edge.side in ("west", "east") else edge.y) == limits[edge.side]
        }
        # Room outside the walls, for the names of outer doors.
        west, north, east, south = (1.1 if side in named else 0.3 for side in limits)
        across, down = size.width + west + east, size.height + north + south
        self.mm = min(largest_square, width / across, height / down)
        """The side of a square on paper."""
        self.width, self.height = across * self.mm, down * self.mm
        self.box = [(size.x - west) * SQUARE, (size.y - north) * SQUARE, across * SQUARE, down * SQUARE]
        return self

    def points(self, size: float) -> float:
        """A type size, which does not shrink with the map."""
        return round(size * MM_PER_PT / self.mm * SQUARE, 2)

    @cached_property
    def openings(self) -> list[tuple[Room, Opening]]:
        return [(room, opening) for room in self.rooms for opening in room.plan.openings]

    @cached_property
    def shafts(self) -> dict[tuple[str, Rect], list[Flight]]:
        """Stairs, lifts, ladders and drops, by kind and place, each with its ways up and then down."""
        levels = {room.id: self.night.floors[room.floor - 1].level for room in self.night.rooms}
        found: dict[tuple[str, Rect], list[Flight]] = {}
        for door in self.ways:
            for end in self.here.intersection(door.rooms):
                if door.area:
                    flight = Flight(door, door.other(end), levels[door.other(end)] < levels[end])
                    found.setdefault((door.kind, door.area.scaled(SQUARE)), []).append(flight)
        return {shaft: sorted(flights, key=lambda flight: flight.down) for shaft, flights in found.items()}

    @cached_property
    def walls(self) -> dict[Wall, list[Segment]]:
        """With gaps for all doors but secret ones."""
        gaps = [edge for door in self.doors if door.edge and not door.secret for edge in door.edge.stretch(door.width)]
        gaps += [edge for _, one in self.openings if one.kind == "door" for edge in one.edge.stretch(one.length)]
        walls = walls_of(self.neighbourhood, self.surroundings, self.ways, self.night.floors[self.floor - 1].level)
        own = {edge.ends for rect in self.areas for edge in rim([rect])}
        return {kind: without(found & own, gaps) for kind, found in walls.items()}

    def wall(self, kind: Wall) -> str:
        return strokes(self.walls.get(kind, []))

    @cached_property
    def grounds(self) -> list[tuple[str, Sequence[Rect]]]:
        """Everything that has a texture."""
        return [*self.terrain.items(), *((room.outdoors, room.rects) for room in self.rooms if room.outdoors)]

    def legend(self) -> list[str]:
        """The signs that this floor has."""
        marks = {mark.symbol for room in self.rooms for mark in room.plan.marks}
        signs = {
            "lock": any(door.needs for door in self.ways),
            "way back": any(door.opens_from for door in self.ways),
            "secret door": any(door.secret for door in self.ways),
            "drop": any(door.kind == "drop" for door in self.ways),
            "dark": any(room.dark for room in self.rooms),
            "shut off": "solid" in self.terrain,
            "open to below": "void" in self.terrain,
            "thicket, no way through": "trees" in self.terrain and any(room.outdoors for room in self.rooms),
            "fence": bool(self.walls.get("fence")),
        }
        return [sign for sign, shown in signs.items() if shown] + sorted(marks & {"hazard", "person"})

    def grid(self) -> str:
        """Each line in as few strokes as it can be."""
        lines = []
        for rect in (rect.scaled(SQUARE) for room in self.rooms for rect in room.rects):
            lines += [f"M{x} {rect.y}V{rect.bottom}" for x in range(rect.x, rect.right + 1, SQUARE)]
            lines += [f"M{rect.x} {y}H{rect.right}" for y in range(rect.y, rect.bottom + 1, SQUARE)]
        return "".join(lines)

    @staticmethod
    def filled(rects: Iterable[Rect]) -> str:
        return "".join(
            f"M{x} {y}h{width}v{height}h{-width}z" for x, y, width, height in (rect.scaled(SQUARE) for rect in rects)
        )

    @staticmethod
    def outlined(rects: Sequence[Rect]) -> str:
        return strokes(edge.ends for edge in rim(rects))

    def scattered(self, rects: Sequence[Rect], one_in: int, jitter: int) -> list[tuple[int, int]]:
        """The corners of some squares, nudged. It only looks random, so that a map always prints the same."""
        clear = cells_of(
            Rect(int(x), int(y), int(width) + 2, int(height) + 2)
            for room in self.rooms
            if room.outdoors and room.plan.label
            for x, y, width, height in [room.plan.label]
        )
        noise = (
            (x, y, (x * 7919 + y * 104729 + x * y * 31) % 997)
            for x, y in sorted(cells_of(rects) - (clear if one_in > 1 else set()), key=lambda cell: cell[::-1])
        )
        spread = 2 * jitter + 1
        return [
            (x * SQUARE + n // 7 % spread - jitter, y * SQUARE + n // 53 % spread - jitter)
            for x, y, n in noise
            if n % one_in == 0
        ]

    @staticmethod
    def middle(edge: Edge, length: int = 1, out: float = 0) -> tuple[float, float]:
        """The middle of a door or window, or a point `out` squares outside it."""
        (x, y), (next_x, next_y) = edge.ends
        east, south = STEPS[edge.side]
        along = length / 2
        return (x + (next_x - x) * along + east * out) * SQUARE, (y + (next_y - y) * along + south * out) * SQUARE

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
        centre = x + width / 2, y + height / 2
        if min(width, height) > SQUARE:
            return Label(*centre, width, label_lines(room.name), "stacked")
        layout: Literal["across", "down", "number"] = (
            "across" if width > height else "down" if height > width else "number"
        )
        return Label(*centre, max(width, height), [room.name], layout)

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
