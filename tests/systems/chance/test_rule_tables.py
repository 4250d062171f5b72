"""Every table of the rules, row by row."""

from random import Random

import pytest

from generator.people.profile import Wishes
from generator.rolling.dice import parse
from generator.rolling.library import table
from generator.rolling.odds import ways
from generator.rolling.phrases import Roller
from generator.scenario.pack import make_pack
from generator.systems.chance.finds import found_equipment
from generator.systems.chance.rules import rules

TABLES = {
    "height": ("1d6", "very short|short|average|average|tall|very tall"),
    "weight": ("1d6", "thin|slender|average|average|stocky|large"),
    "age": ("1d6", "young teenage|teenage|young adult|adult|middle aged|old"),
    "feature": ("1d6", "skin|birthmark|scar|tattoo|unusual|hair"),
    "clothing": ("1d6", "casual|conservative|fashionable|scruffy|utilitarian|weird"),
    "persona": (
        "1d12",
        "impulsive|curious|studious|brave|detached|eccentric|moody|suspicious|aloof|devious|morbid|deranged",
    ),
    "background": (
        "3d6",
        "homeless|musician|thief|new ager|driver|journalist|student|office worker|shop worker|factory worker|teacher"
        "|medic|government agent|police officer|soldier|actor",
    ),
    "melee-weapon": ("1d6", "knife|chain|iron bar|cleaver|hatchet|axe"),
    "starting-item": ("1d6", "rope (10 m)|backpack|cigarette lighter|diary and pen|flashlight|first aid kit"),
    "special-ability": ("1d6", "resistance|recovery|tough|aim|evade|lucky"),
    "found-equipment": (
        "3d6",
        "a {1d3}-person tent|a rope, {1d6x10} m long|a pair of handcuffs|a camouflage jacket"
        "|{2d6x5} rounds of ammunition"
        "|a cigarette lighter|a backpack|a notebook and pen|a flashlight|a compass|a pair of binoculars"
        "|a first aid kit|a set of lockpicks|a tool kit|a handgun|a rifle",
    ),
}

TALENTS = """weapon theft lockpicking climb stealth scrounge search interrogation spy eavesdrop repair labouring haggle
appraisal persuade mechanic electrical driving poisons botany biology chemistry caving medic language track acting swim
psychology archaeology athletics computer research"""

WEAPONS = {
    "fists": ("1D3", 0),
    "cudgel": ("1D3+1", 0),
    "rock": ("1D3+1", 0),
    "knife": ("1D3+1", 0),
    "chain": ("1D", 0),
    "iron bar": ("1D", 0),
    "cleaver": ("1D", 0),
    "hatchet": ("1D", 0),
    "hammer": ("1D", 0),
    "axe": ("1D+1", 0),
    "pick": ("1D+1", 0),
    "sword": ("1D+1", 0),
    "crossbow": ("1D", 0),
    "revolver": ("1D+1", 6),
    "automatic pistol": ("1D+1", 15),
    "magnum revolver": ("1D+2", 6),
    "submachine gun": ("1D+1", 30),
    "assault rifle": ("1D+2", 30),
    "sniper rifle": ("1D+2", 15),
    "double-barrelled shotgun": ("1D", 2),
    "automatic shotgun": ("1D", 8),
}


@pytest.mark.parametrize("name", TABLES)
def test_each_roll_gives_the_rules_row(name):
    die, texts = TABLES[name]
    rolled = [
        row.text for roll in ways(parse(die)) for row in table(name, "chance").rows if row.low <= roll <= row.high
    ]
    assert (table(name, "chance").die, rolled) == (die, texts.split("|"))


def test_background_odds():
    weights = {row.text: row.weight for row in table("background").rows}
    assert (weights["office worker"], weights["homeless"], sum(weights.values())) == (27, 1, 216)


def test_the_33_talents():
    assert list(rules().talents) == TALENTS.split()
    assert len(rules().talents) == 33


def test_weapons_and_armour():
    weapons = rules().weapons
    assert {name: (w.rating, w.ammo) for name, w in weapons.items()} == {
        name: (str(parse(rating)), ammo) for name, (rating, ammo) in WEAPONS.items()
    }
    assert [name for name, w in weapons.items() if w.auto] == ["submachine gun", "assault rifle"]
    assert [name for name, w in weapons.items() if w.spread] == ["double-barrelled shotgun", "automatic shotgun"]
    assert rules().armour == {"padded leathers": 1, "flak vest": 2, "kevlar vest": 3}


def test_the_four_creatures(chance):
    assert sum(creature.house for creature in chance.bestiary) == 5
    assert {c.name: tuple(c.stats.model_dump().values())[:7] for c in chance.bestiary if not c.house} == {
        # Chance, or its roll; talents; damage die; grapples, pounces, infects
        "zombie": (3, "1d3+1", ["grapple", "stealth"], "1d3", True, False, False),
        "ghoul": (4, "1d3+2", ["stealth", "eavesdrop", "climb"], "1d6", False, False, True),
        "hound": (2, "1d3", ["stealth", "track"], "1d6", False, True, False),
        "hellhound": (3, "1d3+1", ["stealth", "track"], "1d6", False, True, True),
    }


def test_found_guns_and_ammunition():
    finds = [found_equipment(Roller(Random(seed)), ["magnum revolver"]) for seed in range(6000)]
    guns = [find for find in finds if find.kind == "weapon"]
    assert {gun.name for gun in guns} == {"revolver", "automatic pistol", "sniper rifle"}
    assert {gun.count for gun in guns} == {1, 2, 3, 4, 5, 6}
    rounds = {(find.name, find.count) for find in finds if find.kind == "ammunition"}
    assert rounds == {("magnum revolver", count) for count in range(10, 61, 5)}


def test_every_character_is_legal(chance):
    characters = make_pack(chance, "legal", Wishes(1998), 1200, 6, 0).characters
    assert {character.stats.chance for character in characters} == {2, 3, 4}
    assert {talent.split(" (")[0] for c in characters for talent in c.stats.talents} == set(TALENTS.split())
    for character in characters:
        stats, (weapon, item, _) = character.stats, character.gear
        assert len(set(stats.talents)) == len(stats.talents) == 7 - stats.chance
        assert f"weapon ({rules().weapons[weapon.name].talent})" in stats.talents
        assert rules().backgrounds[character.background].talents[0] in stats.talents
        assert {"weapon", "language"}.isdisjoint(stats.talents)
        assert item.name in TABLES["starting-item"][1].split("|")


def test_nobody_has_a_computer_too_early(chance):
    characters = make_pack(chance, "early", Wishes(1970), 200, 6, 0).characters
    assert not any("computer" in character.stats.talents for character in characters)
