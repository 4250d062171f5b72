import json
import sys
from functools import cache
from statistics import mean

import pytest

from generator.playtest.course import course_of, fingerprint
from generator.playtest.ladder import find_rung
from generator.playtest.measure import measure
from generator.playtest.play import QuickRandom
from generator.playtest.tuning import tune
from generator.scenario.figures import TARGETS
from generator.scenario.night import make_night
from generator.scenario.order import Order
from generator.scenario.saved import Foe
from generator.systems import get_system, system_names

every_system = pytest.mark.parametrize("system", system_names())


@cache
def _tuned(system, difficulty, seed):
    return make_night(get_system(system), seed, Order(), lambda rolling, draft: tune(rolling, draft, difficulty))


def tuned(system, difficulty="deadly", seed="tuned"):
    return _tuned(system, difficulty, seed).model_copy(deep=True)


@every_system
def test_fresh_runs_land_near_each_target(system):
    """`tests/tuning_check.py` measures this properly. Here one night in three may be unlucky."""
    misses = [abs(measure(tuned(system, name), 300, "fresh").survival - target) for name, target in TARGETS.items()]
    assert sorted(misses)[1] < 0.1 and max(misses) < 0.2


@every_system
def test_the_printed_figure_comes_from_the_saved_night_alone(system):
    night = tuned(system)
    assert (night.playtest.survival, night.playtest.route) == (measure(night).survival, measure(night).route)
    assert night.playtest.of == fingerprint(night)


@every_system
def test_fewer_supplies_or_more_creatures_lower_survival(system):
    def survival(edit):
        nights = [tuned(system, difficulty) for difficulty in TARGETS]
        for night in nights:
            edit(night)
        return mean(measure(night, 300).survival for night in nights)

    def strip(night):
        for room in night.rooms:
            room.supplies = []

    def crowd(night):
        for room in night.rooms:
            room.foes = [
                Foe(name=foe.name, count=foe.count + 2) for foe in room.foes if foe.name != night.threat.name
            ] or room.foes

    assert survival(lambda night: None) > max(survival(strip), survival(crowd))


@every_system
def test_ammunition_fits_a_gun_and_is_too_little_to_shoot_everything(system):
    for night in (tuned(system, name) for name in TARGETS):
        course = course_of(night)
        band, supplies = course.band.afresh(), [supply for stop in course.stops for supply in stop.supplies]
        for supply in sorted(supplies, key=lambda supply: supply.kind == "ammunition"):
            before = band.rounds
            band.take(supply)
            assert supply.kind != "ammunition" or band.rounds > before
        if any(supply.kind == "ammunition" for supply in supplies):
            groups = [group for stop in [*course.stops, course.last_act] for group in stop.groups]
            assert band.rounds < sum(band.rounds_to_kill(creature) * count for creature, count in groups)


def test_one_core_gives_the_same_night_as_two(monkeypatch):
    def roll(two):
        monkeypatch.setattr("generator.playtest.cores.two_cores", lambda: two)
        return _tuned.__wrapped__("threshold", "tense", "cores")

    assert roll(False) == roll(sys.platform == "linux")


def test_danger_rises_towards_the_end():
    thirds = []
    for night in (tuned(system, name) for system in system_names() for name in TARGETS):
        route = night.playtest.route
        parts = [route[len(route) * third // 3 : len(route) * (third + 1) // 3] for third in range(3)]
        thirds.append([sum(point.danger or 0 for point in part) for part in parts])
    early, middle, late = map(mean, zip(*thirds, strict=True))
    assert early < middle < late


def test_tuning_keeps_the_plot_whole():
    easy, hard = tuned("chance", "tense"), tuned("chance", "hopeless")
    assert [room.finds for room in easy.rooms] == [room.finds for room in hard.rooms]
    assert (easy.truth, easy.handouts, easy.revelations) == (hard.truth, hard.handouts, hard.revelations)


def test_a_night_that_cannot_be_finished_has_no_survivors():
    night = tuned("osr")
    for room in night.rooms:
        room.finds = []
    assert measure(night, 20).survival == 0


def test_a_renamed_threat_is_still_met_in_the_last_act():
    night = tuned("chance")
    renamed = night.model_copy(update={"threat": night.threat.model_copy(update={"name": "Mother Marrow"})})
    assert measure(renamed, 40) == measure(night, 40)


def test_the_search_finds_a_known_rung():
    rng = QuickRandom(1)
    assert find_rung(lambda rung: rng.random() > rung / 50, 51, 0.3, 2_000, 5, 25) == pytest.approx(35, abs=2)


def test_playtest_and_render_follow_an_edit(saferoom, tmp_path):
    night = json.loads(saferoom("oneshot", "--system", "osr", "--seed", "edit", "--json").stdout)
    (tmp_path / "as-rolled.json").write_text(json.dumps(night), "utf-8")
    assert json.loads(saferoom("render", "as-rolled.json", "--json").stdout) == night
    night["rooms"][0]["foes"] = [{"name": night["creatures"][1]["name"], "count": 30}]
    night["showdown"]["in_the_way"] = night["rooms"][0]["foes"]
    (tmp_path / "edited.json").write_text(json.dumps(night), "utf-8")
    figures = json.loads(saferoom("playtest", "edited.json", "--runs", "200", "--json").stdout)
    assert figures["runs"] == 200 and figures["survival"] < night["playtest"]["survival"] - 0.3
    assert json.loads(saferoom("render", "edited.json", "--json").stdout)["playtest"] == figures
    assert "200 simulated nights" in saferoom("playtest", "edited.json", "--runs", "200").stdout


def test_the_command_says_when_it_misses(saferoom, tmp_path):
    (tmp_path / "frail.txt").write_text("Ann: HD 1, hp 1, Str 3, Dex 3")
    result = saferoom("oneshot", "--system", "osr", "--party", "frail.txt", "--seed", "frail", "--json")
    assert "could not be tuned to tense" in result.stderr
    assert json.loads(saferoom("oneshot", "--no-playtest", "--json").stdout)["playtest"] is None
