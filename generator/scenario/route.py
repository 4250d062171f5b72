"""Stage 3. In: a building. Out: the same, cut into zones by a chain of locks, with bolted ways back.

Each zone has one locked way in, whose key will lie in the zone before. So every lock is in the way, and the night can
always be finished.
"""

from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.site_spec import SiteSpec

CODE_LOCK = "keypad"
_NEVER_LOCKED = ("start", "safe", "exit", "passage", "shaft")


def lock_up(building: Building, site: SiteSpec, rng: Random) -> None:
    ways_in = {link.inner: link for link in building.links if link.main}
    gates: list[tuple[Link, list[str]]] = []
    for level in range(1, len(site.floors) + 1):
        here = [space for space in building.spaces if space.floor == level]
        if level > 1:
            gates.append((next(ways_in[space] for space in here if space.plays("passage")), site.stair_locks))
        for space in here:
            space.zone = len(gates)
        lockable = [space for space in here if space.kind.locks]
        for room in rng.sample(lockable, rng.randint(1, len(lockable))) if lockable else []:
            gates.append((ways_in[room], room.kind.locks))
            for space in (room, *_back_room(building, room, rng)):
                space.zone = len(gates)
    _choose_locks(gates, rng)
    for link in building.links:
        if not link.lock and link.outer.zone != link.inner.zone:
            link.opens_from = max(link.outer, link.inner, key=lambda space: space.zone)
    _number(building)


def _back_room(building: Building, room: Space, rng: Random) -> list[Space]:
    """A neighbour to lock up along with `room`. Its own door, bolted, becomes the way back."""
    options = [
        other
        for other in building.neighbours(room)
        if other.zone == room.zone and not (other.plays(*_NEVER_LOCKED) or other.kind.locks or room.kind.through)
    ]
    return rng.sample(options, min(1, len(options)))


def _choose_locks(gates: list[tuple[Link, list[str]]], rng: Random) -> None:
    """One lock takes the plot's code, and no two are alike."""
    coded = [link for link, kinds in gates if CODE_LOCK in kinds]
    if not coded:
        raise Misfit("no door can take the keypad")
    rng.choice(coded).lock = CODE_LOCK
    for link, kinds in gates:
        if not link.lock:
            unused = [kind for kind in kinds if all(other.lock != kind for other, _ in gates)]
            if not unused:
                raise Misfit("two locks are alike")
            link.lock = rng.choice(unused)


def _number(building: Building) -> None:
    """Floor by floor, in about the order in which the party can get to them."""
    start = building.playing("start")[0]
    building.spaces.sort(
        key=lambda space: (
            space.floor,
            space is not start,
            not space.plays("passage"),
            space.zone,
            not space.kind.locks,
            space.rects[0].x,
        )
    )
    for number, space in enumerate(building.spaces, 1):
        space.number = number


def far_end(building: Building, zone: int) -> list[Space]:
    """The rooms of a zone where a key is best put: those that open a way back, if any do."""
    rooms = [space for space in building.spaces if space.zone == zone and not space.plays("start", "passage")]
    return [room for room in rooms if any(link.opens_from is room for link in building.links)] or rooms
