"""A floor for a virtual tabletop: its picture, and the walls, doors, windows and lights of Universal VTT."""

import json
from base64 import b64encode
from dataclasses import dataclass
from math import ceil, hypot, pi
from typing import Any, NamedTuple

from generator.render.maps import FloorMap
from generator.render.walls import Segment, straightened
from generator.scenario.geometry import Edge, Rect, cells_of, rim
from generator.scenario.scenario import Scenario

PIXELS = 100
_MARGIN, _LAMPS_APART = 1, 7
_LAMP, _SAFE_LAMP, _NIGHT = "ffffe9c4", "ffffd9a0", "ff1c2030"


class Portal(NamedTuple):
    edges: list[Edge]
    closed: bool
    """A window is one that is not."""
    secret: bool = False

    @property
    def ends(self) -> Segment:
        return self.edges[0].ends[0], self.edges[-1].ends[1]


@dataclass
class Tabletop:
    map: FloorMap
    frame: Rect
    portals: list[Portal]
    walls: list[Segment]
    """All that block sight, with gaps for the portals."""
    hedges: list[Segment]
    """Those of them that are no masonry, with any secret gap closed."""


def tabletop(night: Scenario, floor: int) -> Tabletop:
    plan = FloorMap(night, floor)
    x, y, width, height = plan.extent
    portals = [
        Portal(door.edge.stretch(door.width), True, door.secret)
        for door in plan.doors
        if door.edge and (door.kind == "door" or door.needs or door.opens_from or door.secret)
    ]
    portals += [Portal(one.edge.stretch(one.length), one.kind == "door") for _, one in plan.openings]
    outdoors = [rect for room in plan.rooms if room.outdoors for rect in room.rects]
    trees = cells_of(plan.terrain.get("trees", []))
    thickets = {edge.ends for edge in rim(outdoors) if edge.outside in trees}
    hidden = {edge.ends for room in plan.rooms if room.hidden for edge in rim(room.rects)}
    hedges = {*plan.walls.get("fence", []), *(thickets | hidden).intersection(plan.walls.get("verge", []))}
    walls = {*plan.walls.get("outer", []), *plan.walls.get("inner", []), *hedges}
    gaps = {edge.ends for portal in portals for edge in portal.edges}
    frame = Rect(x - _MARGIN, y - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN)
    return Tabletop(plan, frame, portals, straightened(sorted(walls - gaps)), sorted(hedges))


def universal_vtt(table: Tabletop, png: bytes) -> bytes:
    def point(x: float, y: float) -> dict[str, float]:
        return {"x": round(x - table.frame.x, 3), "y": round(y - table.frame.y, 3)}

    portals = [
        {
            "position": point((start[0] + end[0]) / 2, (start[1] + end[1]) / 2),
            "bounds": [point(*start), point(*end)],
            "rotation": 0 if start[1] == end[1] else round(pi / 2, 6),
            "closed": portal.closed,
            "freestanding": False,
        }
        for portal in table.portals
        for start, end in [portal.ends]
    ]
    lights = [
        {
            "position": point(x, y),
            "range": reach,
            "intensity": 1,
            "color": _SAFE_LAMP if room.safe else _LAMP,
            "shadows": True,
        }
        for room in table.map.rooms
        if not room.dark
        for x, y, reach in _lamps(room.rects)
    ]
    data: dict[str, Any] = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": table.frame.width, "y": table.frame.height},
            "pixels_per_grid": PIXELS,
        },
        "line_of_sight": [[point(*start), point(*end)] for start, end in table.walls],
        "objects_line_of_sight": [],
        "portals": portals,
        "environment": {"baked_lighting": False, "ambient_light": _NIGHT},
        "lights": lights,
        "image": b64encode(png).decode(),
    }
    return json.dumps(data).encode()


def _lamps(rects: list[Rect]) -> list[tuple[float, float, float]]:
    """Evenly spread, each with the range that reaches its corners. A nook is lit by the room's other lamps."""
    lamps: list[tuple[float, float, float]] = []
    for rect in [rects[0], *(rect for rect in rects[1:] if rect.width * rect.height > 6)]:
        across, down = ceil(rect.width / _LAMPS_APART), ceil(rect.height / _LAMPS_APART)
        width, height = rect.width / across, rect.height / down
        lamps += [
            (rect.x + (column + 0.5) * width, rect.y + (row + 0.5) * height, ceil(hypot(width, height) / 2))
            for column in range(across)
            for row in range(down)
        ]
    return lamps
