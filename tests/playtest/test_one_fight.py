import json

import pytest

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.playtest.one_fight import Arena, typical_parties
from generator.scenario.named_foes import named_encounter
from generator.systems import get_system, system_names
from generator.systems.band import Ground


@pytest.mark.parametrize(
    "typed", ["2 zombie, 1 ghoul", "Two Zombies and a ghoul", "zombie x2; ghoul", "2× zombies + Ghoul"]
)
def test_foes_may_be_typed_loosely(chance, typed):
    (encounter,) = named_encounter(chance, "seed", typed).encounters
    assert [(foe.name, foe.count) for foe in encounter.foes] == [("zombie", 2), ("ghoul", 1)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("2 zombys", "Did you mean 'zombie'"), ("", "1 to 50"), ("51 zombies", "1 to 50"), ("0 zombies", "1 to 50")],
)
def test_foes_that_make_no_sense_are_refused(chance, typed, message):
    with pytest.raises(UserError, match=message):
        named_encounter(chance, "seed", typed)


@pytest.mark.parametrize("name", system_names())
def test_a_harder_fight_has_more_creatures_and_fewer_survivors(name):
    system = get_system(name)
    arena, creature = Arena(system, typical_parties(system, "seed", 4, Wishes()), "seed"), system.playing("horde")[0]
    sizes = [arena.size(creature, Ground(), difficulty) for difficulty in ("tense", "hopeless")]
    tense, hopeless = (arena.odds([(creature, size)], Ground(), 150) for size in sizes)
    assert sizes[0] < sizes[1]
    assert (tense.survival, hopeless.survival) == pytest.approx((0.8, 0.3), abs=0.15)


def test_the_command_gives_odds_for_a_typed_party(saferoom, tmp_path):
    def survival(line):
        (tmp_path / "party.txt").write_text(line)
        pull = json.loads(saferoom("encounter", "--party", "party.txt", "--foes", "2 zombies", "--json").stdout)
        return pull["encounters"][0]["odds"]["survival"]

    assert survival("Ann: Chance 6") > survival("Ann: Chance 1") + 0.5
    assert "simulated fights" in " ".join(saferoom("encounter", "--players", "2").stdout.split())
    assert "leave out --site" in saferoom("encounter", "--foes", "ghoul", "--site", "mall").stderr
