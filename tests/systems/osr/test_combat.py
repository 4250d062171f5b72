from random import Random

import pytest
from loaded_dice import LoadedDice
from made import character, creature_stats

from generator.systems.osr import attacks, fear, health
from generator.systems.osr.combat import fight
from generator.systems.osr.fighter import Fighter

SCORES = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 12)


def survivor(*gear, hd=2, hp=10, damage=0, **more):
    fighter = Fighter.survivor(character("osr", {"hd": hd, "hp": hp, "attributes": SCORES, **more}, *gear))
    fighter.hurt(damage)
    return fighter


def monster(name, **changes):
    return Fighter.of_monster(creature_stats("osr", name, **changes))


def test_stabilising_someone_at_minus_three():
    assert health.stabilising_number(survivor().stats, -3) == 5
    assert health.stabilising_number(survivor(skills={"medicine": 2}).stats, -3) == 11


def test_the_dying_lose_one_a_round_until_minus_eleven():
    fallen, level = survivor(damage=11), survivor(damage=10)
    for _ in range(9):
        health.bleed(fallen)
        health.bleed(level)
    assert (fallen.hp, fallen.dead, level.hp, level.fighting) == (-10, False, 0, False)
    health.bleed(fallen)
    assert (fallen.hp, fallen.dead) == (-11, True)


def test_the_stable_heal_slowly_and_in_no_other_way():
    patient = survivor(hd=5, damage=13)
    health.stabilise(survivor(), patient, LoadedDice(5))
    health.bleed(patient)
    health.short_rest(patient)
    assert not health.bind(survivor(), patient, LoadedDice()) and patient.hp == -3
    for faces, hp in [((2,), -1), ((2,), 1), ((), 6)]:
        health.pass_day(patient, LoadedDice(*faces))
        assert patient.hp == hp


def test_binding_gets_harder_with_each_failure():
    patient, nurse = survivor(damage=9), survivor(skills={"medicine": 1})
    assert [health.bind(nurse, patient, LoadedDice(*faces)) for faces in [(14,), (12,), (9, 6)]] == [False, False, True]
    assert patient.hp == 7 and not health.bind(nurse, patient, LoadedDice())


def test_another_healer_starts_afresh():
    patient = survivor(damage=9)
    assert [health.bind(survivor(), patient, LoadedDice(*faces)) for faces in [(13,), (12, 4)]] == [False, True]


def test_rests_give_half_three_times_a_day():
    patient, seen = survivor(hp=30, damage=27), []
    for _ in range(4):
        health.short_rest(patient)
        seen.append(patient.damage)
    assert seen == [13, 6, 3, 3]
    assert [health.daily_healing(3, rest, tended) for rest in (True, False) for tended in (False, True)] == [3, 6, 2, 4]


@pytest.mark.parametrize(
    ("faces", "penalty", "panics", "madness"),
    [((20,), 0, False, []), ((16, 3), -2, False, []), ((15, 3, 2), -2, True, []), ((10, 3, 2), -2, True, []),
     ((9, 3), -2, False, [False]), ((5, 3), -2, False, [False]), ((4, 3), -2, False, [True])],
)  # fmt: skip
def test_fear_when_the_save_needs_20(faces, penalty, panics, madness):
    fear.frighten(victim := survivor(), 6, LoadedDice(*faces))
    assert (victim.penalty, victim.idle > 0, [lasting for _, lasting in victim.madness]) == (penalty, panics, madness)


@pytest.mark.parametrize(("times", "roll", "dealt"), [(0, 7, 8), (0, 6, 0), (1, 5, 8), (2, 5, 12), (3, 5, 16)])
def test_back_stabs(times, roll, dealt):
    stabber, victim = survivor("kitchen knife", abilities={"back-stab": times}), monster("cultist")
    attacks.attack(stabber, victim, stabber.arms[0], LoadedDice(roll, 4), unaware=True)
    assert victim.damage == dealt


@pytest.mark.parametrize(
    ("weapon", "foe", "roll", "dealt"),
    [("army pistol", "rat swarm", 19, 0), ("machete", "rat swarm", 19, 3), ("blowtorch", "rat swarm", 19, 10),
     ("army pistol", "walking corpse", 11, 0), ("army pistol", "walking corpse", 12, 10)],
)  # fmt: skip
def test_what_hurts_which_monster(weapon, foe, roll, dealt):
    attacker, target = survivor(weapon), monster(foe)
    attacks.attack(attacker, target, attacker.arms[0], LoadedDice(roll, 5))
    assert target.damage == dealt


@pytest.mark.parametrize(
    ("weapon", "faces", "idle", "penalties", "fled"),
    [
        ("pepper spray", (9, 4, 4, 14), 0, [(-4, 8)], True),
        ("pepper spray", (9, 4, 4, 15), 0, [(-4, 4)], False),
        ("pepper spray", (8,), 0, [], False),
        ("tear gas canister", (4, 4, 4, 15), 0, [(-4, 6)], False),
        ("stun gun", (9, 3, 14), 3, [], True),
        ("stun gun", (9, 3, 19), 1, [], False),
        ("stun gun", (9, 3, 20), 0, [], False),
        ("taser", (9, 4, 15), 2, [], False),
        ("stun grenade", (1, 14), 0, [(-6, 3)], False),
        ("stun grenade", (5, 15), 0, [(-3, 5)], False),
    ],
)
def test_less_lethal_weapons_ignore_armour(weapon, faces, idle, penalties, fled):
    attacker, target = survivor(weapon), monster("cultist", ac=18)
    attacks.subdue(attacker, [target], attacker.arms[0], LoadedDice(*faces))
    assert (target.idle, [*target.penalties.values()], target.fled, target.damage) == (idle, penalties, fled, 0)


def test_alertness_lowers_surprise_to_no_less_than_one():
    alert = survivor(abilities={"alertness": 1})
    assert [alert.surprised_on(usual) for usual in (1, 2, 4)] + [survivor().surprised_on(2)] == [1, 1, 3, 2]


def test_the_surprised_lose_the_first_round():
    # The dice for surprise, a hit on the survivor for 3, and a hit back for 4.
    hero = survivor("kitchen knife")
    outcome = fight([hero], [monster("cultist")], LoadedDice(2, 3, 15, 3, 15, 4))
    assert (outcome.won, outcome.turns, hero.hp) == (True, 2, 7)


def test_the_killer_gets_up_once_unless_burnt():
    for weapon, returns in [("machete", True), ("blowtorch", False)]:
        hero, killer = survivor(weapon), monster("masked killer", hp=4)
        attacks.attack(hero, killer, hero.arms[0], LoadedDice(19, 6, 2))
        assert killer.fighting == returns
    hero, killer = survivor("machete"), monster("masked killer", hp=4)
    # No surprise, a save against fear, a kill, a round on the floor, and a second kill.
    assert fight([hero], [killer], LoadedDice(6, 6, 20, 19, 6, 1, 19, 2)).turns == 2 and killer.dead


def test_fights_end_with_nobody_still_bleeding_and_hit_dice_tell():
    def wins(hd):
        rng, won = Random(1), 0
        for _ in range(60):
            party = [survivor("poker", hd=hd, hp=4 * min(hd, 5)) for _ in range(3)]
            won += fight(party, [monster("cousin") for _ in range(3)], rng).won
            assert not any(map(health.dying, party))
        return won

    assert wins(1) + 20 < wins(8)
