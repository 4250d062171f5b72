from itertools import combinations

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def squares(rects, parts=1):
    """The squares that rectangles cover, each cut into `parts` both ways."""
    scaled = [[round(length * parts) for length in rect] for rect in rects]
    return {(x + i, y + j) for x, y, width, height in scaled for i in range(width) for j in range(height)}


def both_sides(edge):
    x, y, side = edge
    return (x, y), (x + STEPS[side][0], y + STEPS[side][1])


def test_rooms_do_not_overlap(nights):
    for night in nights:
        for one, other in combinations(night["rooms"], 2):
            assert one["floor"] != other["floor"] or squares(one["rects"]).isdisjoint(squares(other["rects"]))


def test_doors_are_on_shared_walls_and_stairs_and_lifts_line_up(nights):
    for night in nights:
        rooms = {room["id"]: room for room in night["rooms"]}
        assert sorted(door["kind"] for door in night["doors"] if door["area"]) == ["lift", "stairs"]
        for door in night["doors"]:
            outer, inner = (rooms[number] for number in door["rooms"])
            if door["kind"] == "door":
                inside, outside = both_sides(door["edge"])
                assert outer["floor"] == inner["floor"]
                assert inside in squares(inner["rects"]) and outside in squares(outer["rects"])
            else:
                assert inner["floor"] == outer["floor"] + 1
                assert squares([door["area"]]) <= squares(outer["rects"]) & squares(inner["rects"])


def test_windows_face_outdoors_and_the_basement_has_none(nights):
    for night in nights:
        indoors = squares(rect for room in night["rooms"] if room["floor"] == 1 for rect in room["rects"])
        for room in night["rooms"]:
            assert room["id"] not in (night["start"], night["exit"]) or "door" in [
                o["kind"] for o in room["plan"]["openings"]
            ]
            for opening in room["plan"]["openings"]:
                inside, outside = both_sides(opening["edge"])
                assert room["floor"] == 1 and inside in squares(room["rects"]) and outside not in indoors


def test_nothing_is_drawn_on_anything_else_or_in_a_doorway(nights):
    for night in nights:
        for room in night["rooms"]:
            plan, doors = room["plan"], [door for door in night["doors"] if room["id"] in door["rooms"]]
            ways = [[*square, 1, 1] for door in doors if door["edge"] for square in both_sides(door["edge"])]
            free = squares(room["rects"], 2) - squares(ways + [door["area"] for door in doors if door["area"]], 2)
            for area in [
                plan["label"],
                *plan["foe_spots"],
                *(one["area"] for one in plan["furniture"] + plan["marks"]),
            ]:
                assert squares([area], 2) <= free
                free -= squares([area], 2)
            assert len(plan["foe_spots"]) == sum(foe["count"] for foe in room["foes"])


def test_seeds_give_different_buildings(nights):
    assert len({str([room["rects"] for room in night["rooms"]]) for night in nights}) == len(nights)
