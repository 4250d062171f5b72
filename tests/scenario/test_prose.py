import copy
from typing import get_args

import proofreader
import pytest
import variety

from generator.people.person import Person
from generator.rolling.library import plots_of, sites_of
from generator.scenario.plot_spec import plot_data
from generator.scenario.scenario import HandoutKind
from generator.systems import system_names

PLOTS = {plot: system for system in system_names() for plot in plots_of(system)}


@pytest.mark.parametrize("system", system_names())
def test_nights_read_cleanly(system):
    assert [fault for seed in range(24) for fault in proofreader.read(system, seed)] == []


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ("Ask {nurse.first}.", "unfilled slot"),
        ("It is a orderly.", "wrong article"),
        ("There is one zombies.", "wrong plural"),
        ("She takes a selfie.", "after its year"),
        ("On Monday 1 May, and on Monday 2 May.", "wrong weekday"),
        ("In the attic (room 99).", "no room 99"),
        ("See Handout 12.", "no Handout 12"),
        ("Nobody has come back. Nobody has come back.", "twice"),
        ("Ann nods. He is tired.", "wrong pronoun"),
    ],
)
def test_the_proofreader_finds_a_planted_fault(nights, planted, fault):
    night = copy.deepcopy(next(one for one in nights if "zombie" in [kind["name"] for kind in one["creatures"]]))
    night["truth"] = planted
    assert fault in " ".join(proofreader.faults_in(night, [Person("Ann", "Lee", "female", 30, "Ann Lee")]))


@pytest.mark.parametrize("system", system_names())
def test_two_nights_of_a_system_share_few_sentences(system):
    assert variety.shared(variety.roll(system, 30)) < variety.MOST_IN_A_SYSTEM


@pytest.mark.parametrize("plot", PLOTS)
def test_two_nights_of_a_plot_share_few_sentences(plot):
    assert variety.shared(variety.roll(PLOTS[plot], 8, plot)) < variety.MOST_IN_A_PLOT


def test_every_system_has_four_plots_and_every_site_two_of_its_own():
    own = [(system, plot_data(system, plot)) for plot, system in PLOTS.items() if "sites" in plot_data(system, plot)]
    assert all(len(plot["forks"].keys() - {"puzzle"}) >= 3 for _, plot in own)
    for system in system_names():
        assert sum(owner == system for owner, _ in own) >= 4
        assert all(sum(site in plot["sites"] for _, plot in own) >= 2 for site in sites_of(system))


def test_every_kind_of_handout_is_rolled():
    nights = [night for plot, system in PLOTS.items() for night in variety.roll(system, 2, plot)]
    assert {handout["kind"] for night in nights for handout in night["handouts"]} == set(get_args(HandoutKind))
