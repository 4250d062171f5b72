"""In: a plan. Out: its floors at their rolled sizes, with a kind of room in each slot."""

from collections import defaultdict
from itertools import accumulate
from random import Random

from generator.scenario.building import Building, Misfit, Shaft, Space
from generator.scenario.geometry import Cell, Rect, bounds, cells_of, joined_up, largest_first, rim
from generator.scenario.scenario import Floor
from generator.scenario.site_spec import NOTHING, SCALES, SIGNS, PlanSpec, RoomKind, SiteSpec

# What a booklet page can show with its labels at full size, in squares.
WIDEST, DEEPEST = 28, 24
LEAST_SHARED_WALL = 2

Regions = dict[str, list[Rect]]


def stretch(site: SiteSpec, plan: PlanSpec, rng: Random) -> Building:
    instead = {
        slot: choice for slot, options in plan.slots.items() if (choice := rng.choice(options)) not in site.kinds
    }
    if not SCALES[plan.length].rooms.holds(len(plan.slots) - len(instead)):
        raise Misfit(f"{len(plan.slots) - len(instead)} rooms is not {plan.length}")
    levels = _regions(plan, instead, rng)
    shapes = {
        slot: (floor, rects)
        for floor, regions in enumerate(levels, 1)
        for slot, rects in regions.items()
        if slot in plan.slots
    }
    dealt = _deal(
        {
            slot: [key for key in plan.slots[slot] if key in site.kinds and _fits(site.kinds[key], rects[0])]
            for slot, (_, rects) in shapes.items()
        },
        rng,
    )
    spaces = [
        Space(dealt[slot], site.kinds[dealt[slot]], floor, rects, plan.floors[floor - 1].haunt)
        for slot, (floor, rects) in shapes.items()
    ]
    floors = [
        Floor(
            name=spec.name,
            level=spec.level,
            public=spec.public,
            terrain={SIGNS[sign]: rects for sign, rects in regions.items() if sign in SIGNS},
        )
        for spec, regions in zip(plan.floors, levels, strict=True)
    ]
    shafts = []
    for digit, kind in plan.shafts.items():
        stops = sorted(
            (floor for floor, regions in enumerate(levels, 1) if digit in regions),
            key=lambda floor: -floors[floor - 1].level,
        )
        areas = {rect for floor in stops for rect in levels[floor - 1][digit]}
        if len(stops) < 2 or len(areas) > 1:
            raise Misfit(f"shaft {digit} is not the same rectangle on two floors or more")
        area = areas.pop()
        shafts.append(
            Shaft(kind, area, [_landing(area, [one for one in spaces if one.floor == floor]) for floor in stops])
        )
    return Building(floors, spaces, shafts)


def _regions(plan: PlanSpec, instead: dict[str, str], rng: Random) -> list[Regions]:
    """For each floor, the rectangles of each letter and sign."""
    widths, heights = ([span.roll(rng) for span in spans] for spans in (plan.columns, plan.rows))
    east, south = rng.choice((1, -1)), rng.choice((1, -1))
    grids = [[line[::east] for line in floor.grid.split()[::south]] for floor in plan.floors]
    widths, heights = widths[::east], heights[::south]
    if sum(widths) <= DEEPEST and rng.random() < 0.4:
        grids, widths, heights = [list(map("".join, zip(*grid, strict=True))) for grid in grids], heights, widths
    xs, ys = [0, *accumulate(widths)], [0, *accumulate(heights)]
    levels = []
    for grid in grids:
        cells: dict[str, set[Cell]] = defaultdict(set)
        for row, line in enumerate(grid):
            for column, letter in enumerate(line):
                cells[instead.get(letter, letter).removeprefix("+")].add((column, row))
        cells.pop(NOTHING, None)
        if broken := [slot for slot in cells if slot in instead or (slot in plan.slots and not joined_up(cells[slot]))]:
            raise Misfit(f"slot {broken[0]} is in pieces, or was merged into after it had gone")
        levels.append({letter: largest_first(own, xs, ys) for letter, own in cells.items()})
        size = bounds(rect for rects in levels[-1].values() for rect in rects)
        if size.width > WIDEST or size.height > DEEPEST:
            raise Misfit("a floor is too large for the page")
    return levels


def _fits(kind: RoomKind, rect: Rect) -> bool:
    return all(side >= least for side, least in zip(sorted(rect[2:]), sorted(kind.least), strict=True))


def _deal(options: dict[str, list[str]], rng: Random) -> dict[str, str]:
    """No kind twice. The slot with least choice left goes first."""
    dealt: dict[str, str] = {}
    while options:
        slot = min(options, key=lambda slot: len(options[slot]) + rng.random())
        if not options[slot]:
            raise Misfit(f"no unused kind fits slot {slot}")
        key = dealt[slot] = rng.choice(options.pop(slot))
        options = {other: [one for one in keys if one != key] for other, keys in options.items()}
    return dealt


def _landing(area: Rect, spaces: list[Space]) -> Space:
    beside = {edge.outside for edge in rim([area])}
    shared = {space: len(beside & cells_of(space.rects)) for space in spaces if not space.kind.hidden}
    options = [space for space, length in shared.items() if length >= LEAST_SHARED_WALL]
    if not options:
        raise Misfit("a shaft has no room beside it")
    space = max(
        options, key=lambda space: (space.plays("passage"), space.kind.hub, not space.kind.outdoors, shared[space])
    )
    space.shafts.append(area)
    return space
