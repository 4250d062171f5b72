import pytest
from hypothesis import given
from hypothesis import strategies as st
from made import character

from generator.people.profile import Wishes, people_table
from generator.rolling.spans import to_span
from generator.scenario.advance import advance_pack
from generator.scenario.pack import make_pack
from generator.systems import get_system
from generator.systems.osr import checks
from generator.systems.osr.rules import archetypes, kit, rules

OSR = get_system("osr")
MODIFIERS = dict(zip(range(3, 19), [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3], strict=True))
# The cost, and the hit dice at which it can be taken.
ABILITIES = {
    "ac bonus": (1, [1, 3, 6, 9]),
    "ambidextrous": (2, [1]),
    "alertness": (1, [1]),
    "back-stab": (1, [1, 5, 10]),
    "extra attack": (2, [5]),
    "hear noise": (1, [1, 3, 6, 9]),
    "hit bonus": (2, [2, 4, 6, 8, 10]),
    "hit points": (2, [3, 6, 9]),
    "language": (1, [1] * 32),
    "unarmed combat": (1, [1, 5, 10]),
}
NATURAL = "climb jump swim art riding sneak stamina notice willpower acting intimidate persuade"


def check_legal(stats, hd, cap):
    times = stats.abilities
    spent = sum(stats.skills.values()) + sum(ABILITIES[name][0] * held for name, held in times.items())
    assert (stats.hd, spent) == (hd, 10 + 2 * (hd - 1))
    assert all(held <= sum(hd >= at for at in ABILITIES[name][1]) for name, held in times.items())
    assert all(name in rules().skills and 1 <= points <= cap for name, points in stats.skills.items())
    assert stats.subjects.keys() == {name for name in stats.skills if rules().skills[name].choose}
    assert len(set(stats.languages)) == times.get("language", 0)
    con, dice, more = MODIFIERS[stats.attributes["con"]], min(hd, 5), times.get("hit points", 0)
    assert dice * max(1, 1 + con) + more <= stats.hp <= dice * (6 + con) + 6 * more
    assert stats.ac == 10 + MODIFIERS[stats.attributes["dex"]] + times.get("ac bonus", 0)
    assert (stats.save, stats.to_hit) == (max(5, 16 - hd), hd // 2 + times.get("hit bonus", 0))


@given(st.integers(1, 12), st.integers(1, 8), st.integers(1950, 2030), st.integers(0, 999))
def test_every_survivor_is_legal_and_fits_their_part(hd, size, year, seed):
    for survivor in make_pack(OSR, str(seed), Wishes(year, hd=hd), size, size, 1).characters:
        check_legal(stats := survivor.stats, hd, cap=5)
        part = archetypes()[stats.archetype]
        assert survivor.background in part.backgrounds and part.ages.holds(survivor.age)
        assert [stats.attributes[key] for key in part.attributes] == sorted(stats.attributes.values(), reverse=True)
        dated = {**kit().weapons, **kit().vehicles, **rules().skills}
        assert all(
            dated[name].since <= year for name in [*stats.skills, *(g.name for g in survivor.gear)] if name in dated
        )


@given(st.integers(1, 12), st.integers(1, 14), st.integers(0, 999))
def test_a_sequel_adds_a_hit_die_and_takes_nothing_away(hd, games, seed):
    pack = make_pack(OSR, str(seed), Wishes(hd=hd), 3, 3, 0)
    for old, new in zip(pack.characters, advance_pack(OSR, pack, "f", "s", games).characters, strict=True):
        check_legal(new.stats, min(12, hd + games), cap=8)
        assert (new.name, new.gear, new.ties, new.stats.attributes) == (
            old.name,
            old.gear,
            old.ties,
            old.stats.attributes,
        )
        for field in ("skills", "abilities"):
            assert all(getattr(new.stats, field)[name] >= held for name, held in getattr(old.stats, field).items())
        if hd >= 5 and new.stats.abilities.get("hit points") == old.stats.abilities.get("hit points"):
            assert new.stats.hp == old.stats.hp


def test_worked_values():
    assert len(rules().skills) == 39
    assert [name for name, skill in rules().skills.items() if skill.natural] == NATURAL.split()
    assert [checks.points(hd) for hd in (1, 5, 12)] == [10, 18, 32]
    assert {score: checks.modifier(score) for score in MODIFIERS} == MODIFIERS
    assert [checks.most_times(name, 4) for name in ("ac bonus", "hit bonus", "hit points", "extra attack")] == [
        2,
        2,
        1,
        0,
    ]
    assert [checks.monster_number(grade) for grade in rules().grades] == [6, 10, 12, 14, 16]
    assert list(rules().difficulties.values()) == [8, 4, 0, -4, -8, -15]


def test_medicine_without_points_when_it_is_difficult():
    tries = [{}, {"failures": 1}, {"helpers": 4}]
    assert [checks.check_number(12, 0, True, "difficult", **one) for one in tries] == [4, 2, 10]


def test_margins_and_natural_rolls():
    assert (checks.margin(14, 7), checks.margin(12, 9), checks.margin(12, 13)) == (7, 3, None)
    assert (checks.margin(25, 20), checks.margin(-3, 1)) == (None, 0)
    assert (checks.hits(20, -9, 30), checks.hits(1, 30, 5), checks.hits(9, 1, 10), checks.hits(8, 1, 10)) == (
        True,
        False,
        True,
        False,
    )


def test_every_life_has_parts_to_play_and_the_parts_use_all_the_rules():
    for row in people_table("background").rows:
        ages = to_span(row.fields["ages"])
        for age in range(ages.low, ages.high + 1):
            assert sum(row.text in part.backgrounds and part.ages.holds(age) for part in archetypes().values()) >= 3
    assert {skill for part in archetypes().values() for skill in part.skills} == rules().skills.keys()
    assert {ability for part in archetypes().values() for ability in part.abilities} == ABILITIES.keys()
    assert len(archetypes()) >= 16 and len(OSR.bestiary) >= 12


def test_the_year_is_from_the_three_decades_and_there_are_two_hit_dice():
    packs = [make_pack(OSR, str(seed), Wishes(), 1, 1, 0) for seed in range(30)]
    assert {(pack.year // 10, pack.characters[0].stats.hd) for pack in packs} == {(197, 2), (198, 2), (199, 2)}


def test_a_sheet_works_out_typed_numbers():
    scores = {"STR": 16, "Dexterity": 7, "con": 10, "int": 12, "wis": 10, "cha": 14}
    stats = {"hd": 6, "hp": 9, "attributes": scores, "skills": {"Drive Heavy": 2, "gambling (Cha)": 3}, "ac": 99}
    stats["abilities"] = {"Hit Bonus": 1, "unarmed combat": 2, "Alertness": 1}
    sheet = OSR.sheet(character("osr", stats, "Machete", "army pistol"))
    numbers = {line.name: line.number for line in sheet.skills}
    assert [numbers[name] for name in ("Drive (Heavy)", "Drive", "Sneak", "Gambling")] == [9, 3, 7, 17]
    assert sheet.numbers == {
        "hd": "6",
        "hp": "9",
        "ac": "9",
        "save": "10+",
        "melee": "+6",
        "ranged": "+3",
        "surprised": "1",
    }
    assert [(line.to_hit, line.does) for line in sheet.weapons] == [
        ("+6", "1d8+2 blade"),
        ("+3", "1d8 bullet, 50 ft"),
        ("+6", "1d4+2 blunt"),
    ]
    with pytest.raises(ValueError, match="Did you mean 'sneak'"):
        character("osr", stats | {"skills": {"snaek": 1}})
