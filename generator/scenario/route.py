"""Stage 3. In: a building. Out: the same, cut into zones by a chain of locks, with other ways between them.

Each zone has one locked way in, whose key will lie in the zone before, and the last is the vault. So every lock is in
the way, and the night can always be finished.
"""

from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.locks import Locks
from generator.scenario.site_spec import Scale, SiteSpec

# As many as the route's diagram has lanes for.
MOST_SHORTCUTS = 5
_SECRET_DOOR, _DROP = 0.6, 0.7


def lock_up(building: Building, site: SiteSpec, scale: Scale, locks: Locks, rng: Random) -> None:
    for link in building.links:
        if link.outer.kind.outdoors and link.inner.kind.outdoors and not link.area:
            link.kind = "path"
    gates = _gates(building, scale.locks.roll(rng), rng)
    for gate in gates:
        _lock_up_a_neighbour(building, gate, gates, rng)
    for space in building.spaces:
        space.zone = max((gates.index(link) + 1 for link in building.way_to(space) if link in gates), default=0)
        space.late = space.floor > 1 if len(building.floors) > 1 else 2 * space.zone >= len(gates)
    if not building.playing("origin")[0].zone or sum(not space.zone for space in building.spaces) < 2:
        raise Misfit("the origin comes before any lock, or the start is alone before the first")
    _choose_locks(gates, site, locks, rng)
    _bolt_the_rest(building, scale, rng)
    _add_secret_door(building, rng)
    _add_drop(building, rng)
    _number(building)


def _gates(building: Building, wanted: int, rng: Random) -> list[Link]:
    """The ways that get locks, in the order in which they will open. Those to other floors are the first choice."""
    last = building.ways_in()[building.playing("vault")[0]]
    before = {link: building.way_to(link.outer) for link in building.links if link.main and not link.secret}
    options = [
        link
        for link, way in before.items()
        if link is not last and last not in way and (link.area or link.inner.kind.lockable or link.inner.leads_on)
        if not link.inner.plays("safe")
    ]
    if len(options) < wanted - 1:
        raise Misfit("too few rooms are lockable")
    # A lock straight from the start would leave little to explore, and the origin should be behind one.
    options.sort(
        key=lambda link: rng.random() - 0.7 * bool(link.area) + 0.6 * (not before[link] and link.inner.leads_on)
    )
    guard = [link for link in options if link in building.way_to(building.playing("origin")[0])][:1]
    chosen = list(dict.fromkeys([*guard, *options]))[: wanted - 1]
    gates: list[Link] = []
    while ready := [
        link for link in chosen if link not in gates and all(one in gates or one not in chosen for one in before[link])
    ]:
        gates.append(min(ready, key=lambda link: link.inner.floor + rng.random()))
    return [*gates, last]


def _lock_up_a_neighbour(building: Building, gate: Link, gates: list[Link], rng: Random) -> None:
    """A room that opens off a locked one goes behind the same lock. Its own door, bolted, becomes the way back."""
    room, ways_in = gate.inner, building.ways_in()
    parents = {link.outer for link in ways_in.values()}
    options = [
        link
        for link in building.links_of(room)
        if not (link.main or link.area or room in parents or (other := link.other(room)) in parents)
        if not (other.leads_on or other.plays("start", "safe", "exit") or ways_in[other] in gates)
        if set(building.way_to(other)) & set(gates) <= set(building.way_to(room))
    ]
    for link in rng.sample(options, min(1, len(options))):
        ways_in[link.other(room)].main = False
        link.lead_into(link.other(room))


def _choose_locks(gates: list[Link], site: SiteSpec, locks: Locks, rng: Random) -> None:
    """One takes the plot's code, and no two are alike."""
    unused = [site.code_lock, *rng.sample(site.locks, len(site.locks))]
    for gate in rng.sample(gates, len(gates)):
        gate.lock = next((name for name in unused if gate.kind in locks.locks[name].on), None)
        if not gate.lock:
            raise Misfit(f"the site has too few kinds of lock for a {gate.kind}")
        unused.remove(gate.lock)
    if site.code_lock in unused:
        raise Misfit("no way can take the code")


def _bolt_the_rest(building: Building, scale: Scale, rng: Random) -> None:
    shortcuts = [link for link in building.links if not link.main and link.outer.zone != link.inner.zone]
    for link in shortcuts:
        link.opens_from = max(link.outer, link.inner, key=lambda space: space.zone)
    doors = sorted(
        (link for link in shortcuts if not link.area),
        key=lambda link: link.outer.leads_on + link.inner.leads_on + rng.random(),
    )
    for link in doors[: max(0, len(shortcuts) - MOST_SHORTCUTS)]:
        building.links.remove(link)
        shortcuts.remove(link)
    last = building.playing("vault")[0].zone
    if len(shortcuts) > MOST_SHORTCUTS:
        raise Misfit("there are too many shafts")
    if scale.loops > 1 and not any(link.opens_from and link.opens_from.zone < last for link in shortcuts):
        raise Misfit("no key lies on a loop")


def _unguarded(space: Space) -> bool:
    return not (space.kind.hidden or space.kind.dead_end or space.plays("vault", "safe"))


def _add_secret_door(building: Building, rng: Random) -> None:
    """Within a zone, so that it gets round no lock."""
    linked = {frozenset((link.outer, link.inner)) for link in building.links}
    options = [
        (one, other)
        for one, other in building.walls
        if one.zone == other.zone and {one, other} not in linked
        if all(_unguarded(space) and not space.kind.outdoors for space in (one, other))
    ]
    if options and rng.random() < _SECRET_DOOR:
        building.links.append(Link(*rng.choice(options), secret=True))


def _add_drop(building: Building, rng: Random) -> None:
    """Into a room from which the party has already had a way up."""
    levels = sorted(floor.level for floor in building.floors)
    height = {space: levels.index(building.floors[space.floor - 1].level) for space in building.spaces}
    rooms = [space for space in building.spaces if _unguarded(space) and not space.plays("passage")]
    options = [
        Link(upper, lower, "drop", spot)
        for upper in rooms
        for lower in rooms
        if height[upper] == height[lower] + 1 and lower.zone <= upper.zone
        for spot in upper.rects[0].overlap(lower.rects[0]).places_for(1, 1)
        if not (spot.walls_touched(upper.rects[0]) or spot.walls_touched(lower.rects[0]))
    ]
    if options and rng.random() < _DROP:
        building.links.append(rng.choice(options))


def _number(building: Building) -> None:
    """Floor by floor, in about the order in which the party can get to them."""
    building.spaces.sort(key=lambda space: (space.floor, space.zone, len(building.way_to(space)), space.rects[0]))
    for number, space in enumerate(building.spaces, 1):
        space.number = number


def far_end(building: Building, zone: int) -> list[Space]:
    """The rooms of a zone where a key is best put: those that open a way back, or else the furthest in."""
    spaces = [
        space for space in building.spaces if space.zone == zone and not (space.kind.hidden or space.plays("start"))
    ]
    rooms = [space for space in spaces if not space.plays("passage")] or spaces
    bolts = {link.opens_from for link in building.links}
    return [room for room in rooms if room in bolts] or sorted(rooms, key=lambda room: -len(building.way_to(room)))[:3]
