import re
from collections import Counter
from random import Random

import pytest
from proofreader import texts
from solver import explore

from generator.errors import UserError
from generator.rolling.library import plots_of, sites_of
from generator.scenario.content_check import unknown_slots
from generator.scenario.encounters import make_encounters
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.plot_spec import given_forks, plot_data, plot_spec
from generator.systems import system_names

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def entry(room):
    return " ".join([room["text"], *room["details"]])


def test_the_check_finds_a_misspelt_slot():
    (problem,) = unknown_slots({"truth": ["{director.frist} and {1d6}"]}, {"director.first"}, {}, "plot")
    assert "Did you mean 'director.first'" in problem


@pytest.mark.parametrize("system", system_names())
def test_every_weakness_is_a_thing_with_a_card(system):
    for plot in plots_of(system):
        forks = plot_data(system, plot)["forks"]
        given = given_forks(system, sites_of(system)[0], "standard")
        for turn in range(len(forks["weakness"])):
            rolled = {name: branches[turn % len(branches)] for name, branches in forks.items()}
            spec = plot_spec(system, plot, rolled | given, Random(turn))
            gives = [key for feature in spec.features for key in feature.gives]
            assert all(spec.cards[key].looks or not spec.cards[key].carried for key in gives), plot
            assert any(feature.gives for feature in spec.features if "weakness" in feature.reveals), plot


def test_a_plot_of_another_system_is_refused_by_its_system(chance):
    with pytest.raises(UserError, match="last-will goes with --system threshold"):
        Night(chance, "other", Order(plot="Last Will")).make()


def test_an_entry_has_a_bullet_for_each_bold_thing_and_names_what_is_there(nights):
    for night in nights:
        plurals = {creature["name"]: creature["plural"] for creature in night["creatures"] if not creature["kind"]}
        for room in night["rooms"]:
            bold = [words.lower() for words in re.findall(r"\*\*(.+?)\*\*", room["text"])]
            assert [detail.split(":**")[0][2:].lower() for detail in room["details"]] == bold
            assert 2 <= len(bold) <= 4
            handouts = {f"handout-{number}" for number in re.findall(r"Handout (\d+)", entry(room))}
            assert handouts == {thing for thing in room["finds"] if thing.startswith("handout")}
            assert all(supply["text"] in entry(room) for supply in room["supplies"])
            for foe in room["foes"]:
                if foe["name"] in plurals:
                    name = foe["name"] if foe["count"] == 1 else plurals[foe["name"]]
                    assert f"{NUMBERS[foe['count']]} {name}" in entry(room).lower()


def test_the_prose_counts_the_beds_on_the_map(nights):
    counted = 0
    for ward in (room for night in nights for room in night["rooms"] if room["kind"] == "ward"):
        for word in re.findall(r"\b(six|seven|eight) beds", ward["text"].lower()):
            assert NUMBERS.index(word) == sum(piece["symbol"] == "bed" for piece in ward["plan"]["furniture"])
            counted += 1
    assert counted


def test_each_survivor_has_a_secret_that_pays_off_and_a_place_to_shine(nights):
    for night in nights:
        moments = Counter((m["character"], m["about"] == "secret") for room in night["rooms"] for m in room["moments"])
        for character in night["characters"]:
            assert character["age"] >= 18
            assert (moments[character["name"], True], moments[character["name"], False]) == (1, not character["spare"])


def test_ammunition_fits_a_gun_and_the_safe_room_is_safe(nights):
    for night in nights:
        supplies = [supply for room in night["rooms"] for supply in room["supplies"]]
        guns = {supply["name"] for supply in supplies if supply["kind"] == "weapon"}
        assert guns >= {supply["name"] for supply in supplies if supply["kind"] == "ammunition"}
        assert [(room["foes"], room["dark"]) for room in night["rooms"] if room["safe"]] == [([], False)]


def test_a_light_is_carried_or_lies_before_the_first_lock(nights):
    for night in nights:
        first = explore(night, shut=[door for door in night["doors"] if door["needs"]])[0]
        lying = [
            one for room in night["rooms"] if room["id"] in first and not room["cuttable"] for one in room["supplies"]
        ]
        carried = [gear for character in night["characters"] if not character["spare"] for gear in character["gear"]]
        assert "flashlight" in [thing["name"] for thing in lying + carried]


def test_content_notes_follow_what_was_rolled(nights):
    for night in nights:
        if any("hound" in creature["name"] for creature in night["creatures"]):
            assert "animals" in night["content_notes"]
    assert len({tuple(night["content_notes"]) for night in nights}) > 1


def test_a_year_outside_the_plot_is_refused(chance):
    assert Night(chance, "y", Order(year=1990)).make().year == 1990
    with pytest.raises(UserError, match="1986 to 2004"):
        Night(chance, "y", Order(plot="sleep-study", year=1950))


def test_encounters_in_one_pull_are_all_different(chance):
    pull = make_encounters(chance, "all", 60, None)
    assert len({encounter.title for encounter in pull.encounters}) == 60
    assert not re.search("[{}]", " ".join(texts(pull.model_dump(mode="json"))))
    with pytest.raises(UserError, match="only 29"):
        make_encounters(chance, "all", 30, "clinic")
