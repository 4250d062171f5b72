import copy
import re
from datetime import datetime

from solver import can_finish, explore


def locks(night):
    return [door for door in night["doors"] if door["needs"]]


def test_500_nights_can_be_finished_with_the_cuttable_rooms_cut(nights):
    assert len(nights) == 500
    for night in nights:
        # Without drops, and since a drawn bolt stays drawn, no order of play can strand the party.
        assert not any(door["one_way"] for door in night["doors"])
        assert can_finish(night, cut=[room["id"] for room in night["rooms"] if room["cuttable"]]), night["seed"]
        assert explore(night)[0] == {room["id"] for room in night["rooms"]}


def test_the_solver_notices_a_key_behind_its_own_lock(nights):
    night = copy.deepcopy(nights[0])
    door = next(door for door in locks(night) if not door["code"])
    for room in night["rooms"]:
        room["finds"] = [thing for thing in room["finds"] if thing not in door["needs"]]
        room["finds"] += door["needs"] if room["id"] == door["rooms"][1] else []
    assert not can_finish(night)


def test_at_least_three_different_locks_are_really_in_the_way(nights):
    for night in nights:
        assert len({door["lock"]["name"] for door in locks(night)}) == len(locks(night)) >= 3
        assert all(door["lock"]["bypass"] and not can_finish(night, shut=[door]) for door in locks(night))


def test_a_lock_can_be_seen_before_its_key_is_found(nights):
    for night in nights:
        for door in locks(night):
            holders = [room["id"] for room in night["rooms"] if door["needs"][-1] in room["finds"]]
            assert holders != [night["start"]]
            assert door["rooms"][0] in explore(night, shut=[door])[0]


def test_there_are_loops_and_a_key_lies_beside_a_way_back(nights):
    for night in nights:
        assert 12 <= len(night["rooms"]) <= 16
        assert len(night["doors"]) - len(night["rooms"]) + 1 >= 2
        keys = {thing for door in locks(night) for thing in door["needs"]}
        bolts = {door["opens_from"] for door in night["doors"]}
        assert any(room["id"] in bolts and keys & set(room["finds"]) for room in night["rooms"])


def test_two_signs_come_before_the_threat_by_any_way(nights):
    for night in nights:
        signs = night["threat"]["signs"]
        forced = copy.deepcopy({key: night[key] for key in ("rooms", "doors", "start")})
        for door in forced["doors"]:
            door.update(needs=[], opens_from=None)
        assert night["start"] in signs
        assert night["threat"]["room"] not in explore(forced, cut=set(signs) - {night["start"]})[0]


def by_longest_service(text):
    years = ["None", "Two", "Eleven", "Nineteen", "Twenty-two"]
    rows = [line.split(" | ") for line in text.splitlines() if line.count(" | ") == 3][1:]
    birthday = max(rows, key=lambda row: years.index(row[2]))[1]
    return datetime.strptime(f"{birthday} 2000", "%d %B %Y").strftime("%d%m")


def by_pulse(text):
    return re.search(r"Arrived\. Pulse (\d+)", text)[1] + re.search(r"Pulse (\d+)\. No dream", text)[1]


def by_habits(text):
    return "".join(
        re.search(rf"No\. (\d)[^\n]*{habit}", text)[1] for habit in ("hymns", "fast asleep", "gumshields", "heard")
    )


def test_the_code_can_be_worked_out_from_the_handouts(nights):
    solvers = {"service": by_longest_service, "pulse": by_pulse, "habits": by_habits}
    assert {night["forks"]["puzzle"] for night in nights} == solvers.keys()
    for night in nights:
        (door,) = [door for door in locks(night) if door["code"]]
        text = "\n".join(handout["text"] for handout in night["handouts"] if handout["id"] in door["needs"])
        assert solvers[night["forks"]["puzzle"]](text) == door["code"]
        assert len(door["code"]) == 4 and door["code"] not in text
