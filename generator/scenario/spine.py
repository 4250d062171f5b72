"""One floor: two rows of rooms along a corridor, with a stair bay, and perhaps a room across either end."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

from generator.scenario.building import Space
from generator.scenario.geometry import Rect, Side
from generator.scenario.site_spec import FloorSpec, RoomKind, SiteSpec

CORRIDOR_WIDTH = 2
BAY_WIDTH = 2
STAIRS_LENGTH = 4
LEAST_SHARED_WALL = 3
_BAY = ""


@dataclass
class FloorPlan:
    spaces: dict[str, Space]
    stairs: Rect
    joins: list[tuple[Space, Space]]

    def move(self, east: int, south: int) -> None:
        self.stairs = self.stairs.moved(east, south)
        for space in self.spaces.values():
            space.rects = [rect.moved(east, south) for rect in space.rects]


def try_floor(site: SiteSpec, floor: FloorSpec, level: int, bay_side: Side, rng: Random) -> FloorPlan | None:
    """None if the rows do not come out level, or the rooms lack the neighbours that they need."""
    kinds = site.kinds
    keys = [key for key in floor.rooms if not kinds[key].through]
    rng.shuffle(keys)
    ends: dict[Side, str] = {side: keys.pop() for side in _ENDS if rng.random() < 0.6}
    half = (len(keys) + rng.randint(0, 1)) // 2
    rows: dict[Side, list[str]] = {"north": keys[:half], "south": keys[half:]}
    rows[bay_side].insert(rng.randint(0, len(rows[bay_side])), _BAY)
    widths = _level_widths(list(rows.values()), kinds, rng)
    if widths is None:
        return None

    rects: dict[str, Rect] = {}
    far: dict[str, Side] = {}
    for side, row in rows.items():
        rects |= _row(row, side, widths, kinds, rng)
        far |= dict.fromkeys(row, side)
    length = sum(widths[key] for key in rows["north"])
    for side, key in ends.items():
        flank = 0 if side == "west" else -1
        rects[key] = _end_room(kinds[key], side, length, rects[rows["north"][flank]], rects[rows["south"][flank]], rng)
        far[key] = side
    for key in floor.rooms:
        if parent := kinds[key].through:
            rects[key], far[key] = _behind(kinds[key], rects[parent], far[parent], rng), far[parent]

    bay = rects.pop(_BAY)
    spaces = {key: Space(key, kinds[key], level, [rect], far[key]) for key, rect in rects.items()}
    joins = [(spaces[a], spaces[b]) for a, b in site.joins if {a, b} <= rects.keys() and _adjoin(rects[a], rects[b])]
    apart = any((beside := kinds[key].beside) and not _adjoin(rects[key], rects[beside]) for key in rects)
    if apart or not joins or any(min(a.overlap(b)[2:]) > 0 for a, b in combinations(rects.values(), 2)):
        return None
    corridor = Space(floor.corridor, kinds[floor.corridor], level, [Rect(0, 0, length, CORRIDOR_WIDTH), bay])
    stairs = Rect(bay.x, -STAIRS_LENGTH if bay_side == "north" else CORRIDOR_WIDTH, BAY_WIDTH, STAIRS_LENGTH)
    return FloorPlan({floor.corridor: corridor} | spaces, stairs, joins)


_ENDS: tuple[Side, Side] = ("west", "east")


def _adjoin(one: Rect, other: Rect) -> bool:
    touch = one.overlap(other)
    return min(touch.width, touch.height) == 0 and max(touch.width, touch.height) >= LEAST_SHARED_WALL


def _level_widths(rows: list[list[str]], kinds: dict[str, RoomKind], rng: Random) -> dict[str, int] | None:
    """Widths that make both rows the same length."""
    spans = {key: kinds[key].width if key else (BAY_WIDTH, BAY_WIDTH) for row in rows for key in row}
    shortest = max(sum(spans[key][0] for key in row) for row in rows)
    longest = min(sum(spans[key][1] for key in row) for row in rows)
    if shortest > longest:
        return None
    length = rng.randint(shortest, min(longest, shortest + 2))
    widths = {key: low for key, (low, _) in spans.items()}
    for row in rows:
        room_to_grow = [key for key in row for _ in range(spans[key][1] - spans[key][0])]
        for key in rng.sample(room_to_grow, length - sum(widths[key] for key in row)):
            widths[key] += 1
    return widths


def _row(
    row: list[str], side: Side, widths: dict[str, int], kinds: dict[str, RoomKind], rng: Random
) -> dict[str, Rect]:
    """Rooms keep to one outer wall where their sizes allow, so only the big ones stand out."""
    usual = rng.randint(STAIRS_LENGTH, STAIRS_LENGTH + 2)
    depths = {key: min(max(usual, kinds[key].depth.low), kinds[key].depth.high) for key in row if key}
    if _BAY in row:
        at = row.index(_BAY)
        depths[_BAY] = max(STAIRS_LENGTH, min((depths[key] for key in row[max(0, at - 1) : at + 2] if key), default=0))
    rects, x = {}, 0
    for key in row:
        rects[key] = Rect(x, -depths[key] if side == "north" else CORRIDOR_WIDTH, widths[key], depths[key])
        x += widths[key]
    return rects


def _end_room(kind: RoomKind, side: Side, length: int, north: Rect, south: Rect, rng: Random) -> Rect:
    """Across the corridor's end, in line with an outer wall if it can be."""
    depth = kind.depth.roll(rng)
    spots = [(y, span) for span in range(kind.width.low, kind.width.high + 1) for y in range(CORRIDOR_WIDTH - span, 1)]
    inside = [(y, span) for y, span in spots if y >= north.y and y + span <= south.bottom]
    in_line = [(y, span) for y, span in inside if y == north.y or y + span == south.bottom]
    y, span = rng.choice(in_line or inside or spots)
    return Rect(-depth if side == "west" else length, y, depth, span)


def _behind(kind: RoomKind, parent: Rect, far: Side, rng: Random) -> Rect:
    width, depth = kind.width.roll(rng), kind.depth.roll(rng)
    if far in _ENDS:
        y = rng.choice([parent.y, parent.bottom - width])
        return Rect(parent.x - depth if far == "west" else parent.right, y, depth, width)
    x = rng.choice([parent.x, parent.right - width])
    return Rect(x, parent.y - depth if far == "north" else parent.bottom, width, depth)
