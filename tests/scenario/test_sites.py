import copy
import re
from collections import Counter
from itertools import product
from random import Random

import pytest
from checker import LENGTHS, SITES, make, map_faults, route_faults

from generator.errors import UserError
from generator.model import validate
from generator.rolling.library import folder, subfolders
from generator.scenario.building import Misfit
from generator.scenario.floorplan import try_plan
from generator.scenario.locks import lock_kinds
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.site_spec import PlanSpec, site_spec
from generator.systems import get_system

SEEDS = 5


@pytest.fixture(scope="module")
def everywhere():
    return {case: make(*case) for case in product(SITES, LENGTHS, range(SEEDS))}


def test_every_site_is_sound_at_every_length(everywhere):
    assert sorted(SITES) == subfolders("sites")
    assert {
        case: found for case, night in everywhere.items() if (found := [*map_faults(night), *route_faults(night)])
    } == {}


def test_no_two_nights_have_the_same_building_and_few_have_the_same_walls(everywhere):
    nights = everywhere.values()
    walls = [str(sorted(room["rects"] for room in night["rooms"])) for night in nights]
    buildings = [str(sorted((room["rects"], room["kind"]) for room in night["rooms"])) for night in nights]
    assert len(set(buildings)) == len(nights)
    # A plan has only so many sizes, so a pair can meet by chance.
    assert len(set(walls)) >= len(nights) - 2


def test_routes_have_every_kind_of_thing(everywhere):
    doors = [door for night in everywhere.values() for door in night["doors"]]
    assert len({door["lock"]["name"] for door in doors if door["needs"]}) >= 8
    assert {door["kind"] for door in doors} == {"door", "arch", "path", "stairs", "lift", "ladder", "drop"}
    assert all(any(door[field] for door in doors) for field in ("secret", "opens_from", "one_way"))
    rooms = [room for night in everywhere.values() for room in night["rooms"]]
    assert all(any(room[field] for room in rooms) for field in ("dark", "cramped", "hidden", "outdoors", "cuttable"))
    for night in everywhere.values():
        assert any(room["safe"] for room in night["rooms"])
        assert any(mark["symbol"] == "hazard" for room in night["rooms"] for mark in room["plan"]["marks"])
        assert night["length"] == "short" or any(door["opens_from"] for door in night["doors"])


def test_the_tower_goes_down_through_four_sections_with_their_own_creatures(everywhere):
    sections = ["upper", "middle", "lower", "tunnels"]
    for night in (night for (site, *_), night in everywhere.items() if site == "tower"):
        rooms = {room["id"]: room for room in night["rooms"]}
        assert [floor["name"].split()[0].lower() for floor in night["floors"]] == sections
        assert rooms[night["start"]]["safe"] and (rooms[night["start"]]["floor"], rooms[night["exit"]]["floor"]) == (
            1,
            4,
        )
        homes = {one["name"]: one["stats"]["section"] for one in night["creatures"] if not one["kind"]}
        assert all(
            homes[foe["name"]] == sections[room["floor"] - 1]
            for room in rooms.values()
            for foe in room["foes"]
            if foe["name"] in homes
        )


@pytest.mark.parametrize("name", SITES)
def test_every_plan_can_be_built_and_every_kind_of_room_is_in_one(name):
    site, locks, rng = site_spec(name, Random(0)), lock_kinds(Random(0)), Random(0)
    assert len(site.kinds) >= 15 and min(Counter(plan.length for plan in site.plans)[length] for length in LENGTHS) >= 2
    assert {key for plan in site.plans for keys in plan.slots.values() for key in keys} >= site.kinds.keys()
    for plan in site.plans:
        built = 0
        for _ in range(20):
            try:
                built += bool(try_plan(site, plan, locks, rng))
            except Misfit:
                continue
        assert built >= 4


def spoil_overlap(night):
    night["rooms"][1]["rects"] += night["rooms"][0]["rects"]


def spoil_door(night):
    next(door for door in night["doors"] if door["edge"])["edge"][:2] = 90, 90


def spoil_stairs(night):
    next(door for door in night["doors"] if door["area"])["area"][0] += 40


def spoil_label(night):
    door = next(door for door in night["doors"] if door["edge"])
    night["rooms"][door["rooms"][1] - 1]["plan"]["label"] = [*door["edge"][:2], 1, 1]


def spoil_lock(night):
    night["doors"].append(next(door for door in night["doors"] if door["needs"]) | {"needs": [], "secret": True})


def spoil_way_back(night):
    next(
        door
        for door in night["doors"]
        if door["rooms"][1] == max(night["rooms"], key=lambda room: night["goal"]["needs"][0] in room["finds"])["id"]
    )["one_way"] = True


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (spoil_overlap, "overlap"),
        (spoil_door, "on no wall"),
        (spoil_stairs, "line up"),
        (spoil_label, "in a doorway"),
        (spoil_lock, "not in the way"),
        (spoil_way_back, "stranded"),
    ],
)
def test_the_checker_notices(everywhere, spoil, fault):
    spoil(night := copy.deepcopy(everywhere["clinic", "standard", 0]))
    assert any(fault in found for found in (*map_faults(night), *route_faults(night)))


@pytest.mark.parametrize(
    ("system", "order", "message"),
    [
        ("rift", Order(site="Mall"), "goes with --system chance, osr or threshold. rift has tower"),
        ("rift", Order(year=1980), "is for 1998 and later"),
        ("chance", Order(site="mall", plot="sleep-study"), "goes with the site clinic"),
    ],
)
def test_what_does_not_go_together_gets_what_does(system, order, message):
    with pytest.raises(UserError, match=message):
        Night(get_system(system), "s", order)


@pytest.mark.parametrize(
    ("grid", "message"), [("ab\nab", "2 across and 1 down"), ("az", "has 'z'"), ("aa", "slot 'b'")]
)
def test_a_plan_must_fit_its_grid(grid, message):
    plan = {"length": "short", "columns": [4, 4], "rows": [4], "slots": {"a": "x", "b": "y"}}
    with pytest.raises(UserError, match=message):
        validate(PlanSpec, plan | {"floors": [{"name": "Ground", "level": 0, "grid": grid}]}, "plans.yaml")


@pytest.mark.parametrize("name", SITES)
def test_no_site_speaks_of_a_room_by_a_number_that_the_booklet_would_link(name):
    assert re.findall(r"\b[Rr]oom \d+", str(folder(f"sites/{name}"))) == []
