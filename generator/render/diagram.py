"""The route as a chain of stages, in the order that they open. Lengths are in tenths of a millimetre."""

from dataclasses import dataclass

from generator.render.guide import Guide
from generator.scenario.progress import stages
from generator.scenario.scenario import Door, Room

COLUMNS = 4
ROW = 78
LINE = 28
PADDING = 10
GAP = 68
LANE = 42


@dataclass(frozen=True)
class Stage:
    top: float
    bottom: float
    rooms: list[tuple[Room, float, float]]
    ways_in: list[Door]


@dataclass(frozen=True)
class WayBack:
    door: Door
    x: float
    start: float
    end: float


@dataclass(frozen=True)
class Diagram:
    width: float
    height: float
    box_width: float
    stages: list[Stage]
    ways_back: list[WayBack]


def route_diagram(guide: Guide, millimetres: float) -> Diagram:
    groups = stages(guide.night)
    stage_of = {room: index for index, group in enumerate(groups) for room in group}
    shortcuts = [door for door in guide.shortcuts if stage_of.keys() >= set(door.rooms)]
    width = millimetres * 10
    box_width = width - LANE * len(shortcuts) - 2 * PADDING
    drawn: list[Stage] = []
    for index, group in enumerate(groups):
        top = drawn[-1].bottom + GAP if drawn else 4
        rooms, y = [], top + PADDING
        for start in range(0, len(group), COLUMNS):
            row = [guide.rooms[room] for room in group[start : start + COLUMNS]]
            rooms += [(room, PADDING + at * (box_width - PADDING) / COLUMNS, y) for at, room in enumerate(row)]
            y += ROW + LINE * max(0, *(len(guide.needed_from(room)) - 1 for room in row))
        ways_in = [door for door in guide.locks if max(stage_of.get(room, -1) for room in door.rooms) == index]
        drawn.append(Stage(top, y, rooms, ways_in))
    ways_back = []
    for lane, door in enumerate(sorted(shortcuts, key=lambda door: max(stage_of[room] for room in door.rooms))):
        early, late = (drawn[index] for index in sorted(stage_of[room] for room in door.rooms))
        ways_back.append(
            WayBack(door, box_width + LANE * (lane + 0.9), late.top + 20 + 14 * lane, early.bottom - 16 - 16 * lane)
        )
    return Diagram(width, drawn[-1].bottom + GAP + 10, box_width, drawn, ways_back)
