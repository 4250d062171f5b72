"""In: rooms in their places. Out: which of them open into which, with loops."""

from collections import defaultdict
from itertools import pairwise
from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.geometry import Edge, cells_of, rim, runs
from generator.scenario.site_spec import SiteSpec
from generator.scenario.stretch import LEAST_SHARED_WALL

# How often a door that is not needed is put in: where the site asks for it, and from a room to a second passage.
_JOINED, _SECOND_DOOR = 0.7, 0.2


def connect(building: Building, site: SiteSpec, loops: int, rng: Random) -> None:
    _find_walls(building)
    order = {space: index for index, space in enumerate(building.spaces)}
    possible = [Link(one, other) for one, other in building.walls if order[one] < order[other]]
    possible += [
        Link(upper, lower, shaft.kind, shaft.area)
        for shaft in building.shafts
        for upper, lower in pairwise(shaft.landings)
    ]
    joins = {frozenset(pair) for pair in site.joins}
    building.links = _usual_ways(building, possible, joins, rng)

    def odds(link: Link) -> float:
        one, other = link.outer, link.inner
        if link.area or (one.plays("passage") and other.leads_on) or (other.plays("passage") and one.leads_on):
            return 1
        if {one.key, other.key} in joins:
            return _JOINED
        return _SECOND_DOOR if one.leads_on or other.leads_on else 0

    spare = [
        link
        for link in possible
        if not link.main and (link.area or not any(map(_has_one_door, (link.outer, link.inner))))
    ]
    for link in sorted(spare, key=lambda link: rng.random() / 10 - odds(link)):
        if rng.random() < odds(link) or (odds(link) and building.loops < loops):
            building.links.append(link)
    if building.loops < loops and loops > 1:
        raise Misfit("there are too few loops: add joins, or a second passage or shaft")


def _has_one_door(space: Space) -> bool:
    return space.kind.dead_end or space.kind.hidden or space.plays("vault")


def _find_walls(building: Building) -> None:
    owners = {(space.floor, cell): space for space in building.spaces for cell in cells_of(space.rects)}
    for space in building.spaces:
        shared: dict[Space, list[Edge]] = defaultdict(list)
        for edge in rim(space.rects):
            if neighbour := owners.get((space.floor, edge.outside)):
                shared[neighbour].append(edge)
        for neighbour, edges in shared.items():
            if long_enough := [run for run in runs(edges) if len(run) >= LEAST_SHARED_WALL]:
                building.walls[neighbour, space] = long_enough


def _usual_ways(building: Building, possible: list[Link], joins: set[frozenset[str]], rng: Random) -> list[Link]:
    """Outwards from the start, always by the most natural way into a room that has not been reached."""
    inner_rooms = {room for neighbour, room in building.walls if neighbour.key in room.kind.through}

    def strangeness(link: Link, into: Space) -> float | None:
        outer = link.other(into)
        if link.area:
            return 1.5 if link.kind == "stairs" else 6
        if into in inner_rooms:
            return 0 if outer.key in into.kind.through else None
        if _has_one_door(outer):
            return None
        if into.kind.hidden:
            return None if outer.kind.outdoors else 50 + outer.leads_on
        if outer.leads_on:
            return 1 + (not outer.plays("passage")) + 2 * bool(outer.kind.outdoors and not into.kind.outdoors)
        return 4 if outer.plays("start") else 15 if {outer.key, into.key} in joins else 30

    options = sorted(
        (
            (cost + rng.random() / 2, index, into is link.inner)
            for index, link in enumerate(possible)
            for into in (link.inner, link.outer)
            if (cost := strangeness(link, into)) is not None
        ),
    )
    steps = [
        (possible[index], possible[index].inner if forwards else possible[index].outer)
        for _, index, forwards in options
    ]
    reached, ways = {building.start}, []
    while step := next(
        ((link, into) for link, into in steps if into not in reached and link.other(into) in reached), None
    ):
        link, into = step
        link.lead_into(into)
        link.secret = into.kind.hidden
        reached.add(into)
        ways.append(link)
    if lost := [space.key for space in building.spaces if space not in reached]:
        raise Misfit(f"nothing leads to the {lost[0]}")
    return ways
