"""Checks a night's map and route from its saved fields alone. It shares no code with the generator.

`python tests/checker.py 200` tries that many seeds of every site and length.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product

from solver import can_finish, dead_ends, explore

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
# The range of rooms, the least locks and the least loops.
LENGTHS = {"short": (range(8, 11), 2, 0), "standard": (range(12, 17), 3, 2), "long": (range(20, 29), 5, 2)}
SITES = ["clinic", "hospital", "mansion", "police-station", "school", "mall", "motel", "camp", "polar-station", "tower"]


def squares(rects, parts=1):
    """The squares that rectangles cover, each cut into `parts` both ways."""
    scaled = [[round(length * parts) for length in rect] for rect in rects]
    return {(x + i, y + j) for x, y, width, height in scaled for i in range(width) for j in range(height)}


def both_sides(edge, width=1):
    """The squares inside an opening, and those outside it."""
    x, y, side = edge
    inside = {(x + step, y) if side in ("north", "south") else (x, y + step) for step in range(width)}
    return inside, {(x + STEPS[side][0], y + STEPS[side][1]) for x, y in inside}


def map_faults(night):
    rooms = {room["id"]: room for room in night["rooms"]}
    floor_of = {number: squares(room["rects"]) for number, room in rooms.items()}
    level = {number: night["floors"][room["floor"] - 1]["level"] for number, room in rooms.items()}
    for one, other in combinations(rooms, 2):
        if level[one] == level[other] and floor_of[one] & floor_of[other]:
            yield f"rooms {one} and {other} overlap"
    for door in night["doors"]:
        outer, inner = door["rooms"]
        if level[outer] == level[inner]:
            inside, outside = both_sides(door["edge"], door["width"])
            if not (inside <= floor_of[inner] and outside <= floor_of[outer]):
                yield f"the door from {outer} to {inner} is on no wall that they share"
        elif not squares([door["area"]]) <= floor_of[outer] & floor_of[inner]:
            yield f"the {door['kind']} from {outer} to {inner} does not line up"
        if door["one_way"] and level[inner] >= level[outer]:
            yield f"the drop from {outer} does not go down"
    for number, room in rooms.items():
        indoors = {
            square
            for one in rooms
            if level[one] == level[number] and not rooms[one]["outdoors"]
            for square in floor_of[one]
        }
        yield from _room_faults(night, room, indoors, level[number])


def _room_faults(night, room, indoors, level):
    plan, doors = room["plan"], [door for door in night["doors"] if room["id"] in door["rooms"]]
    gaps = [both_sides(door["edge"], door["width"]) for door in doors if door["edge"]]
    for opening in plan["openings"]:
        inside, outside = both_sides(opening["edge"], opening["length"])
        gaps += [(inside, outside)] * (opening["kind"] == "door")
        if not inside <= squares(room["rects"]) or outside & indoors or (level < 0 and opening["kind"] == "window"):
            yield f"room {room['id']} has a {opening['kind']} that does not face the open air"
    ways = [[*square, 1, 1] for sides in gaps for side in sides for square in side]
    free = squares(room["rects"], 2) - squares(ways + [door["area"] for door in doors if door["area"]], 2)
    for area in [plan["label"], *plan["foe_spots"], *(one["area"] for one in plan["furniture"] + plan["marks"])]:
        if not squares([area], 2) <= free:
            yield f"something in room {room['id']} is in a doorway, on something else or outside"
        free -= squares([area], 2)
    if len(plan["foe_spots"]) != sum(foe["count"] for foe in room["foes"]):
        yield f"the creatures of room {room['id']} are not all on the map"


def route_faults(night):
    sizes, least_locks, least_loops = LENGTHS[night["length"]]
    locks = [door for door in night["doors"] if door["needs"]]
    plain = {room["id"] for room in night["rooms"] if not room["hidden"]}
    cut = [room["id"] for room in night["rooms"] if room["cuttable"]]
    if len(night["rooms"]) not in sizes:
        yield f"there are {len(night['rooms'])} rooms"
    if sum(not (door["secret"] or door["one_way"]) for door in night["doors"]) - len(plain) + 1 < least_loops:
        yield "there are too few loops"
    if len(locks) < least_locks or len({door["lock"]["name"] for door in locks}) < len(locks):
        yield "there are too few locks, or two are alike"
    if explore(night)[0] != plain:
        yield "a room cannot be reached, or a hidden one can"
    if dead_ends(night) or dead_ends(night, cut):
        yield "the party can be stranded"
    with_secrets = {**night, "doors": [door | {"secret": False} for door in night["doors"]]}
    for door in locks:
        if can_finish(with_secrets, shut=[door]) or not door["lock"]["bypass"]:
            yield f"lock {door['lock']['letter']} is not in the way, or has no second way through"
        holders = {room["id"] for room in night["rooms"] if door["needs"][-1] in room["finds"]}
        if holders == {night["start"]} or door["rooms"][0] not in explore(night, shut=[door])[0]:
            yield f"lock {door['lock']['letter']} cannot be seen before its key"
    forced = {**night, "doors": [door | {"needs": [], "opens_from": None} for door in with_secrets["doors"]]}
    signs = set(night["threat"]["signs"])
    if night["start"] not in signs or night["threat"]["room"] in explore(forced, cut=signs - {night["start"]})[0]:
        yield "the threat can be met before two signs"


def make(site, length, seed):
    from generator.rolling.library import sites_of
    from generator.scenario.night import Night, Order
    from generator.systems import get_system, system_names

    systems = [name for name in system_names() if site in sites_of(name)]
    order = Order(players=1 + seed % 8, spares=seed % 3, site=site, length=length)
    return Night(get_system(systems[seed % len(systems)]), f"{site}-{seed}", order).make().model_dump(mode="json")


def _faults(case):
    try:
        night = make(*case)
    except ValueError as error:
        return [f"{case}: {error}"]
    return [f"{case}: {fault}" for fault in (*map_faults(night), *route_faults(night))]


if __name__ == "__main__":
    cases = list(product(sys.argv[2:] or SITES, LENGTHS, range(int(sys.argv[1]))))
    with ProcessPoolExecutor() as pool:
        faults = Counter(fault for found in pool.map(_faults, cases, chunksize=20) for fault in found)
    print(*faults, f"{len(faults)} faults in {len(cases)} nights", sep="\n")
    sys.exit(bool(faults))
