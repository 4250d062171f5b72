"""How far a party gets in a saved scenario with every roll failed and no secret door found."""

from collections.abc import Mapping

from generator.scenario.scenario import Door, Scenario

# A site with more orders than this to try is given the benefit of the doubt.
_MOST_STATES = 2_000


def stages(night: Scenario) -> list[list[int]]:
    """Room ids, grouped by how many rounds of unlocking come before them."""
    finds = {room.id: room.finds for room in night.rooms}
    reached: list[list[int]] = []
    seen: set[int] = set()
    while True:
        found = {thing for room in seen for thing in finds[room]}
        new, queue = [], [night.start, *seen]
        while queue:
            here = queue.pop()
            if here not in seen:
                seen.add(here)
                new.append(here)
            queue += [
                door.other(here) for door in night.doors if _opens(door, here, found) and door.other(here) not in seen
            ]
        if not new:
            return reached
        reached.append(sorted(new))


def _opens(door: Door, side: int, found: set[str]) -> bool:
    right_side = side in door.entered_from and door.opens_from in (None, side)
    return right_side and not door.secret and found.issuperset(door.needs)


def out_of_reach(night: Scenario) -> list[str]:
    """What the goal needs that the party cannot get to."""
    reached = {room for stage in stages(night) for room in stage}
    found = {thing for room in night.rooms if room.id in reached for thing in room.finds}
    lost = [need for need in night.goal.needs if need not in found] + ([] if night.exit in reached else ["the exit"])
    return lost or ([] if _has_a_way_back(night) else ["the exit with all that the goal needs"])


def _has_a_way_back(night: Scenario) -> bool:
    """Whether they can finish in some order, though one-way doors may close parts of the site behind them."""
    finds = {room.id: room.finds for room in night.rooms}
    doors = {room: [door for door in night.doors if room in door.entered_from and not door.secret] for room in finds}
    waiting, tried = [(night.start, frozenset([night.start]))], set[tuple[int, frozenset[int]]]()
    while waiting and len(tried) < _MOST_STATES:
        if (state := waiting.pop()) in tried:
            continue
        tried.add(state)
        here, seen = state
        found = {thing for room in seen for thing in finds[room]}
        ways = {
            room: [
                door.other(room)
                for door in own
                # A bolt that has been drawn stays so.
                if found.issuperset(door.needs) and (door.opens_from in (None, room) or door.opens_from in seen)
            ]
            for room, own in doors.items()
        }
        onward = _spread(here, ways)
        if night.exit in onward and found.issuperset(night.goal.needs):
            return True
        back: dict[int, list[int]] = {room: [] for room in ways}
        for room, others in ways.items():
            for other in others:
                back[other].append(room)
        safe = onward & _spread(here, back)
        waiting += [(room, seen | {room}) for room in onward - safe] if safe <= seen else [(here, seen | safe)]
    return bool(waiting)


def _spread(start: int, ways: Mapping[int, list[int]]) -> set[int]:
    reached, queue = {start}, [start]
    while queue:
        new = set(ways[queue.pop()]) - reached
        reached |= new
        queue += new
    return reached
