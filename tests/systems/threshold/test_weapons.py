from fractions import Fraction
from functools import cache

import icepool
import pytest
from made import creature_stats, printed_rules

from generator.errors import UserError
from generator.rolling import dice
from generator.systems import get_system
from generator.systems.base import Supply
from generator.systems.threshold import weapons
from generator.systems.threshold.rules import kit, rules

# The percentage of rolls that reach 2, 3 and so on to 12.
ODDS = {
    "1d6": [83, 67, 50, 33, 17, 0, 0, 0, 0, 0, 0],
    "1d8": [88, 75, 63, 50, 38, 25, 13, 0, 0, 0, 0],
    "1d10": [90, 80, 70, 60, 50, 40, 30, 20, 10, 0, 0],
    "1d12": [92, 83, 75, 67, 58, 50, 42, 33, 25, 17, 8],
    "2d6": [100, 97, 92, 83, 72, 58, 42, 28, 17, 8, 3],
    "2d8": [100, 98, 95, 91, 84, 77, 67, 56, 44, 33, 23],
    "3d6": [100, 100, 100, 98, 95, 91, 84, 74, 63, 50, 38],
    "2d10": [100, 99, 97, 94, 90, 85, 79, 72, 64, 55, 45],
    "2d12": [100, 99, 98, 96, 93, 90, 85, 81, 75, 69, 62],
    "3d8": [100, 100, 100, 99, 98, 96, 93, 89, 84, 77, 68],
}
# Slots, damage, magazine, fire, reload, draw, tags.
WEAPONS = {
    "knife": (1, "1d6", 0, 1, 0, 0, "melee, escape"),
    "axe": (2, "1d8", 0, 1, 0, 1, "melee, counter"),
    "handgun": (1, "1d8", 8, 2, 1, 1, "double tap"),
    "compact pistol": (1, "1d6", 5, 1, 1, 1, "double tap"),
    "military handgun": (1, "1d12", 8, 2, 2, 2, "double tap"),
    "pump-action shotgun": (2, "2d8", 2, 2, 2, 2, "two hands, spread, close quarters"),
    "semi-automatic shotgun": (2, "2d6", 6, 2, 3, 2, "two hands, close quarters"),
    "bolt-action rifle": (2, "2d10", 5, 2, 3, 2, "two hands, aim, piercing"),
    "semi-automatic rifle": (2, "2d10", 8, 2, 2, 2, "two hands, aim"),
    "revolver": (2, "2d12", 5, 2, 3, 2, "steady, piercing, close quarters"),
    "semi-automatic magnum": (2, "2d10", 8, 2, 2, 2, "steady, piercing"),
    "sawed-off shotgun": (1, "1d12+1", 2, 2, 2, 1, "spread"),
    "submachine gun": (1, "1d6+2", 20, 2, 1, 1, "auto"),
    "assault rifle": (2, "1d8+2", 20, 2, 1, 2, "two hands, auto"),
    "grenade": (1, "2d10", 0, 2, 0, 0, "explosion, escape"),
    "flash grenade": (1, "0", 0, 2, 0, 0, "explosion, escape, stun"),
    "incendiary grenade": (1, "2d8", 0, 2, 0, 0, "explosion, burning"),
    "acid grenade": (1, "2d6", 0, 2, 0, 0, "explosion, chemical burn"),
}
ZOMBIE = (6, 10, 12)


@pytest.mark.parametrize("rolled", ODDS)
def test_the_110_cells(rolled):
    assert [weapons.percent(weapons.at_least(dice.parse(rolled), total)) for total in range(2, 13)] == ODDS[rolled]
    assert " | ".join([rolled, *(str(cell or "–") for cell in ODDS[rolled])]) in printed_rules("threshold")


def test_the_weapons_armour_and_two_creatures_of_the_rules():
    for name, numbers in WEAPONS.items():
        one = kit().weapons[name]
        assert (one.slots, one.damage, one.magazine, one.fire, one.reload, one.draw, ", ".join(one.tags)) == numbers
    assert [(*one.thresholds, one.dodge) for one in rules().armour.values()] == [
        (2, 4, 8, 1), (4, 8, 10, 0), (5, 9, 12, 0), (6, 10, 13, -1), (7, 11, 15, -1), (8, 13, 17, -1),
    ]  # fmt: skip
    zombie, hound = (creature_stats("threshold", name) for name in ("zombie", "hound"))
    assert [(one.hp, one.movement, one.thresholds) for one in (zombie, hound)] == [(6, 15, ZOMBIE), (3, 30, (3, 6, 8))]
    assert [(attack.dc, attack.damage) for attack in zombie.attacks + hound.attacks] == [
        (6, "1d6+2"), (8, "1d8+2"), (8, "8"), (6, "1d6+3"), (8, "6"),
    ]  # fmt: skip


@pytest.mark.parametrize(("rank", "shots"), [(0, 16), (2, 8.222)])
def test_shots_to_kill_a_zombie_with_a_handgun(rank, shots):
    odds = weapons.odds_of_harm(weapons.damage_dice(kit().weapons["handgun"], rank), ZOMBIE)
    assert rank or odds == (Fraction(3, 8), 0, 0)

    @cache
    def needed(hp):
        return (1 + sum(chance * needed(hp - harm) for harm, chance in enumerate(odds, 1))) / sum(odds) if hp > 0 else 0

    assert round(float(needed(6)), 3) == shots


def test_the_zombies_bite_costs_3_in_street_wear_and_2_in_a_jacket():
    assert [weapons.harm(8, rules().armour[name].thresholds) for name in ("street wear", "jacket")] == [3, 2]


@pytest.mark.parametrize(
    ("name", "upgrades", "rank", "die"),
    [
        ("handgun", ["hair trigger", "Red-Dot Sight"], 2, icepool.d8.highest(2) + 3),
        ("revolver", [], 1, 2 @ icepool.d12 + 3),
        ("submachine gun", ["stock"], 0, icepool.d6 + 4),
        ("railgun", [], 0, 3 @ icepool.d8 + 4),
    ],
)
def test_odds_agree_with_icepool(name, upgrades, rank, die):
    weapon = weapons.fitted(kit().weapons[name], upgrades)
    harm = die.map(lambda total: sum(total >= threshold for threshold in ZOMBIE))
    odds = weapons.odds_of_harm(weapons.damage_dice(weapon, rank), ZOMBIE, weapon.penetration)
    assert odds == tuple(harm.probability(dealt) for dealt in (1, 2, 3))


def test_upgrades_and_special_rounds():
    def fitted(name, *upgrades, rounds=""):
        return weapons.fitted(kit().weapons[name], upgrades, rounds)

    assert [fitted(name, "extended magazine").magazine for name in ("handgun", "compact pistol", "revolver")] == [
        12,
        7,
        7,
    ]
    assert (fitted("bolt-action rifle", "speed loader").reload, fitted("compact pistol", "barrel").fire) == (2, 1)
    assert fitted("assault rifle", rounds="armor piercing rounds").penetration == 3
    for name, upgrade, rounds in [
        ("knife", ["sights"], ""),
        ("assault rifle", ["stock"], ""),
        ("handgun", [], "flare shells"),
    ]:
        with pytest.raises(UserError, match="for this weapon"):
            fitted(name, *upgrade, rounds=rounds)


@pytest.mark.parametrize(
    ("name", "shots"),
    [("handgun", [1, 2]), ("compact pistol", [2, 4]), ("submachine gun", [1, 3]), ("revolver", [1, 1])],
)
def test_what_two_and_three_action_points_buy(name, shots):
    assert [weapons.shots_for(kit().weapons[name], ap) for ap in (2, 3)] == shots


def test_a_card_explains_a_weapon_that_no_sheet_has():
    supply = Supply(kind="weapon", name="flash grenade", text="a flash grenade", size="small")
    assert [(rule.name, rule.text) for rule in get_system("threshold").card_rules(supply)][::3] == [
        ("", "Attack 2 AP, draw 0."),
        ("Stun", "They lose a turn."),
    ]
