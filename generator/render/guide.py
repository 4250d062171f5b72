"""The booklet's cross-references: what is where, and which way each door leads."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.scenario.geometry import OPPOSITE, STEPS, bounds, cells_of
from generator.scenario.scenario import Door, Room, Scenario


@dataclass(frozen=True)
class Exit:
    to: int
    door: Door


class Guide:
    def __init__(self, night: Scenario) -> None:
        self.night = night
        self.rooms = {room.id: room for room in night.rooms}
        self.creatures = {creature.name: creature for creature in night.creatures}
        self.items = {item.id: item for item in night.items}
        self.handouts = {handout.id: handout for handout in night.handouts}
        self.spares = {character.name for character in night.characters if character.spare}
        self.found_in = {thing: room.id for room in night.rooms for thing in room.finds}
        self.anchors = frozenset([*(f"room-{room}" for room in self.rooms), *self.handouts])
        locked = [door for door in night.doors if door.needs or door.opens_from]
        locked.sort(key=lambda door: door.lock.letter if door.lock else "~")
        self.locks = [door for door in locked if not door.opens_from]
        self.shortcuts = [door for door in locked if door.opens_from]

    def name_of(self, thing: str) -> str:
        return self.items[thing].name if thing in self.items else thing.replace("handout-", "Handout ")

    def names_of(self, things: Iterable[str]) -> list[str]:
        return [self.name_of(thing) for thing in things]

    def rooms_with(self, creature: str) -> list[int]:
        return [room.id for room in self.night.rooms if any(foe.name == creature for foe in room.foes)]

    @staticmethod
    def size(room: Room) -> tuple[int, int]:
        """From end to end, whatever its shape."""
        return bounds(room.rects)[2:]

    def is_winding(self, room: Room) -> bool:
        width, height = self.size(room)
        return len(cells_of(room.rects)) < 0.75 * width * height

    def exits(self, room: Room) -> dict[str, list[Exit]]:
        """By side, then `up` and `down`, then those that an edit has put on no wall."""
        exits: dict[str, list[Exit]] = {direction: [] for direction in (*STEPS, "up", "down", "")}
        for door in self.night.doors:
            if room.id in door.entered_from:
                there = self.rooms[door.other(room.id)]
                direction = ""
                if there.floor != room.floor:
                    levels = [self.night.floors[one.floor - 1].level for one in (room, there)]
                    direction = "down" if levels[1] < levels[0] else "up"
                elif door.edge:
                    direction = door.edge.side if door.edge.inside in cells_of(room.rects) else OPPOSITE[door.edge.side]
                exits[direction].append(Exit(there.id, door))
        return {direction: ways for direction, ways in exits.items() if ways}

    def locks_met(self, room: Room) -> list[Door]:
        """A lock is described where the GM will look: with the room behind it, or if on a shaft, the room before."""
        return [door for door in self.locks if room.id == door.rooms[0 if door.area else 1]]

    def odd_ways(self, room: Room) -> list[Door]:
        """Secret doors and drops that can be found from here."""
        doors = [door for door in self.night.doors if door.lock and (door.secret or door.one_way)]
        return [door for door in doors if room.id in door.entered_from and not room.hidden]

    def opens(self, thing: str) -> Door | None:
        return next((door for door in self.locks if thing in door.needs), None)

    def needed_from(self, room: Room) -> list[str]:
        return [thing for thing in room.finds if self.opens(thing) or thing in self.night.goal.needs]

    def moments_of(self, character: str) -> list[tuple[str, int]]:
        return [(one.about, room.id) for room in self.night.rooms for one in room.moments if one.character == character]

    def danger(self, room: int, last_act: bool = False) -> float | None:
        route = self.night.playtest.route if self.night.playtest else []
        return next((point.danger for point in route if (point.room, point.last_act) == (room, last_act)), None)
