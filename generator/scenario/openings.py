"""In: a building with its route. Out: where each door and window is in its wall."""

from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.geometry import OPPOSITE, STEPS, Cell, Edge, cells_of, rim, runs
from generator.scenario.scenario import Floor, Opening

WIDE = 2


def cut_openings(building: Building, rng: Random) -> None:
    for number, floor in enumerate(building.floors, 1):
        spaces = [space for space in building.spaces if space.floor == number]
        doorways: set[Cell] = set()
        doors = [link for link in building.links if link.inner.floor == number and not link.area]
        for link in sorted(doors, key=lambda link: sum(map(len, building.walls[link.outer, link.inner]))):
            _place(link, building.walls[link.outer, link.inner], doorways, rng)
        masses = [*floor.terrain.get("solid", []), *floor.terrain.get("void", [])]
        built = cells_of(
            [*masses, *(rect for one in spaces if not one.kind.outdoors for rect in one.rects + one.shafts)]
        )
        taken = built | cells_of([*floor.terrain.get("water", []), *(rect for one in spaces for rect in one.rects)])
        for space in spaces:
            if space.kind.outer_door:
                _outer_door(space, taken, floor, doorways, rng)
            if space.kind.windows and floor.level >= 0 and not (space.kind.outdoors or space.kind.hidden):
                _windows(space, built, doorways)


def _place(link: Link, walls: list[list[Edge]], doorways: set[Cell], rng: Random) -> None:
    """Between passages, wide and in the middle. Otherwise near a corner, which leaves the walls whole for furniture."""
    grand = link.kind == "path" or (link.outer.leads_on and link.inner.leads_on and not link.secret)
    for width in (WIDE, 1) if grand else (1,):
        options = [
            (
                abs(2 * at + width - len(run)) if grand else abs(min(at, len(run) - 1 - at) - 0.7),
                rng.random(),
                run[at : at + width],
            )
            for run in walls
            for at in range(len(run) - width + 1)
            if doorways.isdisjoint(_both_sides(run[at : at + width]))
        ]
        if options:
            edges = min(options, key=lambda option: option[0] + option[1])[2]
            link.edge, link.width = edges[0], width
            doorways.update(_both_sides(edges))
            indoors = not (link.outer.kind.outdoors or link.inner.kind.outdoors)
            link.kind = "arch" if grand and indoors and not (link.lock or link.opens_from) else link.kind
            link.inner.far = OPPOSITE[edges[0].side] if link.main else link.inner.far
            return
    raise Misfit("a door has no wall")


def _both_sides(edges: list[Edge]) -> set[Cell]:
    return {cell for edge in edges for cell in (edge.inside, edge.outside)}


def _open_runs(edges: list[Edge], blocked: set[Cell], doorways: set[Cell]) -> list[list[Edge]]:
    """Stretches of wall with two squares of open air beyond them."""

    def faces_air(edge: Edge) -> bool:
        east, south = STEPS[edge.side]
        return all((edge.x + east * step, edge.y + south * step) not in blocked for step in (1, 2))

    return runs(edge for edge in edges if faces_air(edge) and doorways.isdisjoint((edge.inside, edge.outside)))


def _outer_door(space: Space, taken: set[Cell], floor: Floor, doorways: set[Cell], rng: Random) -> None:
    """On a road if there is one, and otherwise across from the way in."""
    edges, of_largest = rim(space.rects), set(rim(space.rects[:1]))
    road, trees, track = (cells_of(floor.terrain.get(kind, [])) for kind in ("road", "trees", "track"))

    def merit(run: list[Edge]) -> tuple[bool, bool, bool, bool, float]:
        outside = run[len(run) // 2].outside
        return len(run) > WIDE, outside in road, outside not in trees | track, run[0].side == space.far, rng.random()

    for own in ([edge for edge in edges if edge in of_largest], edges):
        if walls := [run for run in _open_runs(own, taken | cells_of(space.shafts), doorways) if len(run) >= WIDE]:
            run = max(walls, key=merit)
            edge = run[(len(run) - WIDE + rng.randint(0, 1)) // 2]
            space.far = edge.side
            space.openings.append(Opening(kind="door", edge=edge, length=WIDE, name=space.kind.outer_door or ""))
            doorways.update(_both_sides(edge.stretch(WIDE)))
            return
    if space.plays("start", "exit"):
        raise Misfit(f"the {space.key} has no outside wall for its outer door")


def _windows(space: Space, built: set[Cell], doorways: set[Cell]) -> None:
    """Evenly spaced, and clear of the corners."""
    for run in _open_runs(rim(space.rects), built, doorways):
        count = (len(run) + 1) // 3
        spots = {round((len(run) - 1) * (2 * index + 1) / (2 * count)) for index in range(count)}
        space.openings += [Opening(kind="window", edge=run[spot]) for spot in sorted(spots) if 0 < spot < len(run) - 1]
