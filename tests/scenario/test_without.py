import re

import pytest
from proofreader import texts

from generator.errors import UserError
from generator.rolling.veto import Veto
from generator.scenario.content_check import unknown_tags
from generator.scenario.encounters import make_encounters
from generator.scenario.night import make_night
from generator.scenario.order import Order
from generator.systems import get_system, system_names

GIVEAWAYS = {
    "spiders": r"\b(spiders?|cobwebs?)\b",
    "children": r"\b(child|children|baby)\b",
    "animals": r"\b(dogs?|hounds?|rats?|moths?|cats?|birds?)\b",
}


def has(saved, tag):
    data = saved.model_dump(mode="json")
    return tag in data.get("content_notes", []) or bool(re.search(GIVEAWAYS[tag], " ".join(texts(data))))


@pytest.mark.parametrize("system", system_names())
@pytest.mark.parametrize("tag", GIVEAWAYS)
def test_what_is_left_out_is_nowhere_in_a_night_or_an_encounter(system, tag):
    rules, veto = get_system(system), Veto.of([tag])
    assert not any(has(make_night(rules, f"without {seed}", Order(veto=veto)), tag) for seed in range(3))
    assert not has(make_encounters(rules, "without", 15, None, veto=veto), tag)


@pytest.mark.parametrize("tag", GIVEAWAYS)
def test_it_is_there_if_allowed(nights, tag):
    assert any(re.search(GIVEAWAYS[tag], " ".join(texts(night))) for night in nights)


@pytest.mark.parametrize("site", ["hospital", "mansion"])
def test_a_building_that_uses_all_its_rooms_has_another_for_the_forbidden_one(chance, site):
    night = make_night(chance, "full", Order(site=site, length="long", veto=Veto.of(["children"])))
    assert not has(night, "children")


@pytest.mark.parametrize(("system", "site", "tag"), [("osr", "mall", "gore"), ("rift", "tower", "eyes")])
def test_a_creatures_numbers_do_not_forbid_a_night(system, site, tag):
    night = make_night(get_system(system), "numbers", Order(site=site, length="short", veto=Veto.of([tag])))
    assert tag not in night.content_notes


def test_a_cover_that_shows_it_is_left_off():
    covers = [make_night(get_system("rift"), "legs", Order(veto=Veto.of(tags))).cover for tags in ([], ["spiders"])]
    assert covers == ["tower", ""]


def test_tags_may_be_typed_loosely():
    assert Veto.of(["Spider, body-horror", "CHILD"]).asked == ("body horror", "children", "spiders")
    with pytest.raises(UserError, match="Did you mean 'spiders'"):
        Veto.of(["spidres"])


def test_a_plot_or_site_that_cannot_do_without_it_is_refused(chance):
    with pytest.raises(UserError, match="sleep-study cannot do without needles"):
        make_night(chance, "no", Order(plot="sleep-study", veto=Veto.of(["needles"])))
    with pytest.raises(UserError, match="school cannot do without children"):
        make_night(chance, "no", Order(site="school", veto=Veto.of(["children"])))


def test_the_check_finds_a_misspelt_tag():
    (problem,) = unknown_tags({"traces": [{"tags": ["gore", "spider"]}]}, "plot")
    assert "Did you mean 'spiders'" in problem
