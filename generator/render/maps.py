"""What a map of a floor shows, and at what scale. Lengths are in twentieths of a square."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.people.names import without_titles
from generator.render.drawing import SQUARE, strokes
from generator.render.walls import Segment, Wall, walls_of, without
from generator.scenario.furnish import label_lines
from generator.scenario.geometry import OPPOSITE, Edge, Rect, bounds, cells_of, rim
from generator.scenario.scenario import Area, Door, Opening, Room, Scenario

MM_PER_PT = 25.4 / 72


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
    """For each creature, its initial, or two letters if that is taken. The threat has two, lest it pass for a lock."""
    letters: dict[str, str] = {}
    for creature in sorted(night.creatures, key=lambda creature: bool(creature.kind)):
        name = " ".join(without_titles(creature.name))
        # A figure would pass for a room's number.
        name = name if name[:1].isalpha() else (creature.kind or name).capitalize()
        options = [name[:length] for length in ((2, 3) if creature.kind else (1, 2, 3))]
        letters[creature.name] = next((one for one in options if one not in letters.values()), options[-1])
    return letters


def _swinging_into(room: Room, door: Door) -> Door:
    """Its leaf would otherwise be off the edge of a map of that room."""
    if not door.edge or door.edge.inside in cells_of(room.rects):
        return door
    return door.model_copy(update={"edge": Edge(*door.edge.outside, OPPOSITE[door.edge.side])})


class FloorMap:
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
        return [sign for sign, shown in signs.items() if shown] + sorted(marks)

    def quarter(self, room: Room) -> str:
        """Such as `north-west` or `centre`."""
        (x, y), whole = bounds(room.rects).centre, self.extent
        down = ("north", "", "south")[int(3 * (y - whole.y) / whole.height)]
        across = ("west", "", "east")[int(3 * (x - whole.x) / whole.width)]
        return "-".join(filter(None, (down, across))) or "centre"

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
