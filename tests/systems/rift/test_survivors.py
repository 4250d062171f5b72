from collections import Counter
from math import ceil
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made import character, printed_rules

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.scenario.advance import advance_pack
from generator.scenario.pack import make_pack
from generator.systems import get_system
from generator.systems.rift import load
from generator.systems.rift.builder import class_stats, deal_classes
from generator.systems.rift.fighter import Fighter
from generator.systems.rift.rules import rules
from generator.systems.rift.stats import WeighedGear

RIFT = get_system("rift")
LIMITS = {"doctor": 3, "psychiatrist": 2, "cop": 2, "thief": 2}
THIEF = {"acrobatics": 5, "dexterity": 5, "jump": 3, "perception": 4, "stealth": 3, "dodge": 2, "climb": 4}
# Health, Very heavy limit, modifiers, gear.
CLASSES = {
    "doctor": (50, 2, {"attack": -3, "healing": 5}, ["scalpel", "clamps", "tweezers", "first aid kit"]),
    "psychiatrist": (50, 3, {"intelligence": 3, "psychiatry": 5, "attack": -3}, []),
    "cop": (
        50,
        4,
        {"psychiatry": 5, "dodge": 2, "attack": 2, "strength": 3, "dexterity": -3, "acrobatics": -2, "climb": -2},
        ["TASER", "Glock 19"],
    ),
    "thief": (
        40,
        2,
        THIEF | {"attack": -2, "strength": -4, "psychiatry": -2},
        ["rope", "grappling hook", "lock pick set"],
    ),
}
CLASS_ONLY = {"scalpel": "doctor", "TASER": "cop", "Glock 19": "cop", "smoke grenade": "thief"}


def check_legal(survivor, deaths):
    stats, names = survivor.stats, [gear.name for gear in survivor.gear]
    hp, limit, modifiers, gear = CLASSES[survivor.background]
    assert (stats.vocation, stats.hp, stats.load_limit, len(stats.modifiers)) == (survivor.background, hp, limit, 13)
    assert {skill: bonus for skill, bonus in stats.modifiers.items() if skill in modifiers or bonus} == {
        skill: bonus - deaths if bonus > 0 else bonus for skill, bonus in modifiers.items()
    }
    # The class's own, a weapon, two items and a keepsake.
    assert names[: len(gear)] == gear and len(set(names)) == len(names) == len(gear) + 4
    assert names[len(gear)] in rules().weapons
    assert all(CLASS_ONLY.get(name, stats.vocation) == stats.vocation for name in names)
    assert Fighter.survivor(survivor).burden is None


@given(st.integers(1, 20), st.integers(1, 8), st.integers(0, 3), st.integers(0, 999))
def test_every_survivor_and_party_is_legal(count, size, spares, seed):
    pack = make_pack(RIFT, str(seed), Wishes(), count, size, spares)
    for survivor in pack.characters:
        check_legal(survivor, deaths=survivor.spare)
    for number in {survivor.party for survivor in pack.characters} - {0}:
        party = [survivor for survivor in pack.characters if survivor.party == number]
        classes, gear = Counter(one.background for one in party), Counter(g.name for one in party for g in one.gear)
        assert classes <= Counter(LIMITS) and len(classes) == min(4, len(party))
        assert gear["pepper spray"] <= 3 and gear["flashlight"] and gear["disc player"]
        assert RIFT.objections(party) == []


@pytest.mark.parametrize("sizes", [[6, 3, 0], [6, 6, 6, 0], [7, 2], [8, 6], [1] * 9 + [0], [3, 20]])
def test_the_limits_hold_for_every_nine_of_a_whole_pack(sizes):
    for seed in range(50):
        dealt = Counter(name for group in deal_classes(sizes, Random(seed)) for name in group)
        assert dealt <= Counter({name: limit * ceil(sum(sizes) / 9) for name, limit in LIMITS.items()})


def test_a_party_of_one_class_is_made_and_objected_to():
    party = make_pack(RIFT, "x", Wishes(background="Cop"), 3, 6, 0).characters
    assert [one.background for one in party] == ["cop"] * 3
    assert RIFT.objections(party) == ["The rules let only 2 of a party take the class cop."]


def test_each_replacement_takes_one_more_off_and_there_are_two():
    pack = make_pack(RIFT, "r", Wishes(), 6, 6, 1)
    first = advance_pack(RIFT, pack, "f", "a", 1)
    for deaths, later in [
        (1, first),
        (2, advance_pack(RIFT, first, "f", "b", 1)),
        (2, advance_pack(RIFT, pack, "f", "c", 2)),
    ]:
        assert later.characters[-1] == pack.characters[-1]
        for old, new in zip(pack.characters[:-1], later.characters, strict=False):
            assert new.background == old.background and new.name != old.name and new.replaces and not new.spare
            check_legal(new, deaths)
    assert class_stats("thief", 2).specials == {"picking locks": 4}
    assert class_stats("cop", 2).specials == {"picking locks": -5, "scares": 0}
    with pytest.raises(UserError, match="gets 2 replacements"):
        advance_pack(RIFT, first, "f", "d", 2)


def test_only_the_dead_need_be_replaced():
    pack = make_pack(RIFT, "r", Wishes(), 4, 4, 0)
    later = advance_pack(RIFT, pack, "f", "r", 1, who=[pack.characters[1].name.upper()])
    assert [old == new for old, new in zip(pack.characters, later.characters, strict=True)] == [True, False, True, True]


def pile(light=0, heavy=0, very=0):
    counts = {"light": light, "heavy": heavy, "very heavy": very, "negligible": 99}
    return [WeighedGear(name="thing", weight=weight, count=count) for weight, count in counts.items() if count]


def test_weights_round_down_at_each_step():
    assert load.very_heavy(pile(6, 4, 2)) == 3
    assert load.encumbrance(pile(6, 4, 2), 2).name == "lightly encumbered"
    assert (load.very_heavy(pile(5, 4, 2)), load.very_heavy(pile(29)), load.very_heavy(pile(30))) == (2, 0, 1)


@pytest.mark.parametrize(
    ("overs", "penalties"),
    [((0,), (0, 0, 0)), ((1, 2), (-2, -2, 0)), ((3, 4), (-4, -4, -2)), ((5, 6, 9), (None, -8, -6))],
)
def test_encumbrance_shows_on_the_sheet(overs, penalties):
    for over in overs:
        gear = {"name": "safe", "weight": "Very Heavy", "count": 2 + over}
        sheet = RIFT.sheet(character("rift", {"class": "Thief", "hp": 40, "modifiers": {}, "load_limit": 2}, gear))
        shown = {line.name: line.modifier.replace("−", "-") for line in sheet.skills}
        jump, climb, fight = ("×" if penalty is None else f"{penalty:+}" for penalty in penalties)
        assert [shown[name] for name in ("Jump", "Acrobatics", "Climb", "Attack", "Dodge")] == [
            jump,
            jump,
            climb,
            fight,
            fight,
        ]


def test_weapons():
    weapons = {name: (weapon.damage, weapon.weight) for name, weapon in rules().weapons.items()}
    assert (
        weapons.items()
        >= {
            "hammer": ("2d4", "light"),
            "crowbar": ("2d6", "light"),
            "knife": ("2d8", "light"),
            "baseball bat": ("2d10", "heavy"),
            "fire axe": ("2d12", "heavy"),
            "sledgehammer": ("2d20", "very heavy"),
            "TASER": ("2d8", "light"),
            "pepper spray": ("2d4", "negligible"),
            "Glock 19": ("2d12", "heavy"),
            "scalpel": ("3d4", "negligible"),
            "revolver": ("2d10", "light"),
            "fists": ("1d4", "negligible"),
        }.items()
    )
    cop = make_pack(RIFT, "x", Wishes(background="cop"), 1, 1, 0).characters[0]
    assert [(line.name, line.shots) for line in RIFT.sheet(cop).weapons[:2]] == [("TASER", 3), ("Glock 19", 46)]


def test_climbs_jumps_and_doors_as_printed():
    lines = printed_rules("rift")

    def needs(start):
        return next(line for line in lines if line.startswith(start)).rpartition(" | ")[2]

    assert [needs(start) for start in ("Good rope", "Rusty", "Crumbling")] == ["6+", "7+", "10+"]
    assert [needs(start) for start in ("About 3", "5 to 7", "8 to 10")] == ["4+", "6+", "10+"]
    assert needs("More: a thief only, after Acrobatics 8+") == "9+"
    assert any("Strength 6+" in line and "Dexterity 12+†" in line for line in lines)


def test_every_section_has_three_creatures():
    sections = Counter(creature.stats.section for creature in RIFT.bestiary)
    assert len(sections) == 4 and min(sections.values()) >= 3
