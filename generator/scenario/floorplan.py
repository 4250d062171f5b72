"""Stage 2. In: a site. Out: floors that stack, with doors, windows, stairs and a lift."""

from itertools import groupby, pairwise
from math import dist
from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Edge, Rect, Side, bounds, cells_of, outline
from generator.scenario.scenario import Opening
from generator.scenario.site_spec import SiteSpec
from generator.scenario.spine import FloorPlan, try_floor

LIFT_SIZE = 2
OUTER_DOOR_WIDTH = 2
# What a booklet page can show with its labels at full size, in squares.
WIDEST, DEEPEST = 27, 17
_TRIES = 600


def lay_out(site: SiteSpec, rng: Random) -> Building:
    sides: list[Side] = ["north", "south"]
    bay_side = rng.choice(sides)
    plans: list[FloorPlan] = []
    for level in range(1, len(site.floors) + 1):
        plans.append(_floor_under(plans[-1] if plans else None, site, level, bay_side, rng))
    corner = bounds(rect for plan in plans for space in plan.spaces.values() for rect in space.rects)
    for plan in plans:
        plan.move(-corner.x, -corner.y)

    links = []
    for (upper, lower), (top, bottom) in zip(pairwise(plans), pairwise(site.floors), strict=True):
        stairs = upper.stairs
        mouth = Edge(stairs.x, stairs.bottom - 1 if bay_side == "north" else stairs.y, OPPOSITE[bay_side])
        links.append(Link(upper.spaces[top.corridor], lower.spaces[bottom.corridor], "stairs", mouth, stairs))
        head, foot, shaft = rng.choice(_shafts(upper, lower))
        links.append(Link(head, foot, "lift", area=shaft, main=False))
    blocked = cells_of(link.area for link in links if link.area)
    for plan, floor in zip(plans, site.floors, strict=True):
        links += _doors(plan, plan.spaces[floor.corridor], set(blocked), rng)
        if not floor.underground:
            _open_outer_walls(plan, blocked, rng)
    return Building([space for plan in plans for space in plan.spaces.values()], links)


def _floor_under(above: FloorPlan | None, site: SiteSpec, level: int, bay_side: Side, rng: Random) -> FloorPlan:
    for _ in range(_TRIES):
        plan = try_floor(site, site.floors[level - 1], level, bay_side, rng)
        if plan is None or (size := _extent(plan)).width > WIDEST or size.height > DEEPEST:
            continue
        if above is None:
            return plan
        plan.move(above.stairs.x - plan.stairs.x, 0)
        under = _extent(plan).overlap(_extent(above))
        if under.width >= 0.7 * size.width and _shafts(above, plan):
            return plan
    raise Misfit("the floors do not stack")


def _extent(plan: FloorPlan) -> Rect:
    return bounds(rect for space in plan.spaces.values() for rect in space.rects)


def _shafts(upper: FloorPlan, lower: FloorPlan) -> list[tuple[Space, Space, Rect]]:
    """Where a lift would be against a wall on both floors, and in a corner on one."""
    return [
        (head, foot, spot)
        for head in upper.spaces.values()
        if head.plays("shaft")
        for foot in lower.spaces.values()
        if foot.plays("shaft")
        for spot in head.rects[0].overlap(foot.rects[0]).places_for(LIFT_SIZE, LIFT_SIZE)
        if spot.walls_touched(head.rects[0]) * spot.walls_touched(foot.rects[0]) >= 2
    ]


def _doors(plan: FloorPlan, corridor: Space, blocked: set[Cell], rng: Random) -> list[Link]:
    rooms = [space for space in plan.spaces.values() if space is not corridor]
    links = [Link(plan.spaces[room.kind.through] if room.kind.through else corridor, room) for room in rooms]
    links += [Link(one, other, main=False) for one, other in plan.joins]
    for link in links:
        outer = set(link.outer.rects[0].cells())
        wall = [edge for edge in outline(cells_of(link.inner.rects)) if edge.outside in outer]
        free = [edge for edge in wall if blocked.isdisjoint((edge.inside, edge.outside))]
        if not free:
            raise Misfit("a door has no wall")
        # Near a corner, as builders put them, which also leaves the walls whole for furniture.
        # A lock's badge needs a square's clearance from the corner.
        inset = 1 if link.inner.kind.locks or not link.main else 0
        near_corners = (*wall[inset:2], *wall[-2 : len(wall) - inset])
        link.edge = rng.choice([edge for edge in free if edge in near_corners] or free)
        blocked.update((link.edge.inside, link.edge.outside))
    return links


def _open_outer_walls(plan: FloorPlan, blocked: set[Cell], rng: Random) -> None:
    indoors = cells_of(rect for space in plan.spaces.values() for rect in space.rects)
    for space in plan.spaces.values():
        outer = [edge for edge in outline(set(space.rects[0].cells())) if _faces_open_air(edge, indoors)]
        for side, edges in groupby(sorted(outer, key=lambda edge: edge.side), lambda edge: edge.side):
            wall = [edge for edge in edges if edge.inside not in blocked]
            if space.kind.outer_door and side == space.far:
                edge = _clear_of(blocked & cells_of(space.rects), wall[1:-OUTER_DOOR_WIDTH] or wall[:1], rng)
                space.openings.append(
                    Opening(kind="door", edge=edge, length=OUTER_DOOR_WIDTH, name=space.kind.outer_door)
                )
            elif space.kind.windows and len(wall) >= 3:
                spots = {1, len(wall) - 2} if len(wall) >= 5 else {len(wall) // 2}
                spots |= {len(wall) // 2} if len(wall) in (7, 9) else set()
                space.openings += [Opening(kind="window", edge=wall[spot]) for spot in sorted(spots)]


def _clear_of(shaft: set[Cell], wall: list[Edge], rng: Random) -> Edge:
    return max(wall, key=lambda edge: sum(dist(edge.ends[1], cell) for cell in shaft) + rng.random())


def _faces_open_air(edge: Edge, indoors: set[Cell]) -> bool:
    east, south = STEPS[edge.side]
    return all((edge.x + east * step, edge.y + south * step) not in indoors for step in (1, 2))
