"""What stands between each pair of squares on a floor."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from generator.scenario.geometry import Cell, Edge, Rect, cells_of, rim
from generator.scenario.scenario import Door, Room, Terrain

Wall = Literal["outer", "inner", "rail", "fence", "verge"]
Segment = tuple[Cell, Cell]


def walls_of(
    rooms: Sequence[Room], terrain: Mapping[Terrain, Sequence[Rect]], doors: Iterable[Door], level: int
) -> dict[Wall, set[Segment]]:
    parts: list[tuple[Room | str, Sequence[Rect]]] = [(room, room.rects) for room in rooms]
    parts += [
        (kind, rects) for kind, rects in terrain.items() if kind in ("solid", "void") or (level < 0 and kind == "track")
    ]
    owners = {cell: owner for owner, rects in parts for cell in cells_of(rects)}
    wild = cells_of([*terrain.get("trees", []), *terrain.get("water", [])])
    free = {frozenset(door.rooms) for door in doors if door.kind == "path" and not (door.needs or door.opens_from)}
    walls: dict[Wall, set[Segment]] = defaultdict(set)
    for owner, rects in parts:
        for edge in rim(rects):
            other = owners.get(edge.outside)
            wall = (
                "verge"
                if edge.outside in wild and isinstance(owner, Room) and owner.outdoors
                else _between(owner, other, free)
            )
            walls["rail" if level > 0 and not other and wall != "outer" else wall].add(edge.ends)
    return walls


def _between(one: Room | str, other: Room | str | None, free: set[frozenset[int]]) -> Wall:
    rooms = [side for side in (one, other) if isinstance(side, Room)]
    roofed = [side for side in (one, other) if isinstance(side, str) or (side and not side.outdoors)]
    if "void" in (one, other) and rooms and (rooms[0].passage or rooms[0].outdoors):
        return "rail"
    if "track" in (one, other) and rooms and rooms[0].passage:
        return "verge"
    if roofed:
        return "inner" if len(roofed) == 2 else "outer"
    # A yard or a garden is fenced from the world outside.
    fenced = {room.id for room in rooms} not in free if len(rooms) == 2 else rooms[0].outdoors in ("paving", "grass")
    return "fence" if fenced else "verge"


def without(segments: set[Segment], gaps: Iterable[Edge]) -> list[Segment]:
    return sorted(segments - {edge.ends for edge in gaps})


def straightened(segments: Sequence[Segment]) -> list[Segment]:
    """With each run of them as one."""
    found: dict[tuple[Cell, bool], Cell] = {}
    for start, end in sorted(segments):
        level = start[1] == end[1]
        found[end, level] = found.pop((start, level), start)
    return sorted((start, end) for (end, _), start in found.items())
