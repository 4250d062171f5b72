import pytest
from hypothesis import given
from hypothesis import strategies as st
from made import character

from generator.people.profile import Wishes, people_table
from generator.scenario.advance import advance_pack
from generator.scenario.pack import make_pack
from generator.systems import get_system
from generator.systems.threshold.rules import kit, rules

THRESHOLD = get_system("threshold")
STATS = {"hp": 6, "skills": {"Firearms": 2, "humint": 1}, "armour": "Body Armor"}


@given(st.integers(1, 8), st.integers(1950, 2030), st.integers(0, 999))
def test_every_survivor_is_legal(size, year, seed):
    for survivor in make_pack(THRESHOLD, str(seed), Wishes(year), size, size, 1).characters:
        stats, ranks = survivor.stats, sorted(survivor.stats.skills.values())
        assert (
            (stats.hp, len(ranks), sum(ranks), ranks[0]) == (6, 26, 12, 0) and ranks[-2:] <= [2, 3] and ranks[-1] <= 3
        )
        assert stats.thresholds == rules().armour[stats.armour].thresholds
        gun, reload, knife, herb, keepsake = survivor.gear
        weapon = kit().weapons[gun.name]
        assert (gun.rounds, reload.name, reload.rounds) == (weapon.magazine, weapon.ammo, weapon.magazine)
        assert (knife.name, herb.name) == ("knife", "green herb")
        assert [item.slots for item in (gun, reload, knife, herb, keepsake)] == [weapon.slots, 1, 1, 1, 0]
        assert year >= 1975 or not stats.skills["bioengineering"]


def test_every_background_is_equipped_and_every_skill_can_be_rolled():
    assert rules().backgrounds.keys() == {row.text for row in people_table("background").rows}
    assert {"dodge"}.union(*(life.skills for life in rules().backgrounds.values())) == set(rules().skill_names)
    assert len(THRESHOLD.bestiary) >= 10 and len(THRESHOLD.playing("boss")) == 2


@pytest.mark.parametrize("steps", [[2], [1, 1], [1, 3, 1], [100]])
def test_a_rank_a_game_and_an_upgrade_every_two(steps):
    before = after = make_pack(THRESHOLD, "g", Wishes(background="government agent"), 4, 4, 0)
    for step, games in enumerate(steps):
        after = advance_pack(THRESHOLD, after, "f", str(step), games)
    for old, new in zip(before.characters, after.characters, strict=True):
        assert sum(new.stats.skills.values()) == min(78, 12 + sum(steps))
        assert all(old.stats.skills[name] <= rank <= 3 for name, rank in new.stats.skills.items())
        assert (len(old.gear[0].upgrades), len(set(new.gear[0].upgrades))) == (0, min(3, sum(steps) // 2))


def test_the_sheet_has_the_armours_bands_and_each_weapons_odds():
    sheet = THRESHOLD.sheet(character("threshold", STATS | {"thresholds": [1, 2, 3]}, "Handgun", "axe"))
    assert (sheet.bands, sheet.dodge) == (["0–6", "7–10", "11–14", "15+"], "−1")
    assert [(line.damage, *line.odds) for line in sheet.weapons] == [
        ("1d8+2", "50 · 25 · 13", "50 · 13 · –"),
        ("1d8", "50 · 13 · –", "38 · – · –"),
    ]


def test_the_grid_has_eight_slots_and_says_what_does_not_fit():
    gear = ["flamethrower", "revolver", "knife", "red herb", {"name": "crest", "slots": 0}, "lockpicks", "teddy"]
    sheet = THRESHOLD.sheet(character("threshold", STATS, *gear))
    assert [[(slot.name, slot.size) for slot in row] for row in sheet.inventory] == [
        [("Revolver", 2), ("Flamethrower", 2)],
        [("Flamethrower", 1), ("Knife", 1), ("Red herb", 1), ("Lockpicks", 1)],
    ]
    assert (sheet.carrying, sheet.overflow) == (["Crest"], ["Teddy"])
    assert [len(row) for row in THRESHOLD.sheet(None).inventory] == [4, 4]
