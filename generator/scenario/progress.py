"""How far a party gets in a saved scenario with every roll failed and no secret door found."""

from generator.scenario.scenario import Door, Scenario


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
    return [need for need in night.goal.needs if need not in found] + ([] if night.exit in reached else ["the exit"])
