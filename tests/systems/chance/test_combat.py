from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest
from loaded_dice import LoadedDice

from generator.people.character import Gear
from generator.systems import get_system
from generator.systems.chance import attacks, checks, health
from generator.systems.chance.combat import fight
from generator.systems.chance.fighter import Fighter, arm_from
from generator.systems.chance.rules import Ability, rules

D6 = range(1, 7)


def survivor(weapon="hatchet", chance=3, ability=None, talent=True, rounds=None, **more):
    arms = [arm_from(Gear(name=weapon, rounds=rounds)), arm_from(Gear(name="fists"))]
    talents = frozenset([arms[0].weapon.talent] if talent else [])
    return Fighter(chance, talents, arms, rules().abilities[ability] if ability else Ability(), **more)


def creature(name):
    return Fighter.of_creature(next(one.stats for one in get_system("chance").bestiary if one.name == name))


def test_worked_values():
    assert [(checks.out_at(n), checks.dead_at(n)) for n in (2, 3, 4)] == [(5, 7), (7, 10), (9, 13)]
    assert checks.split(7, 2) == [4, 3]
    assert [sum(checks.margin(n, roll) is not None for roll in D6) for n in (3, 4, 5, 6, 9)] == [3, 4, 5, 5, 5]
    assert (checks.games_needed(3, 5), checks.games_needed(3, 5, new_talents=1)) == (7, 8)
    assert [checks.reach(3, kind) for kind in ("thrown", "crossbow", "firearm")] == [6, 15, 30]
    with pytest.raises(ValueError, match="too low"):
        checks.split(5, 2)


@pytest.mark.parametrize(("ability", "odds"), [(None, Fraction(1, 3)), ("resistance", Fraction(1, 9))])
def test_a_ghoul_infects(ability, odds):
    infected = 0
    for faces in product(D6, D6):
        victim = survivor(ability=ability)
        health.expose(victim, creature("ghoul"), LoadedDice(*faces))
        infected += victim.disease is not None
    assert Fraction(infected, 36) == odds


def test_a_hatchet_stuns_a_zombie_in_3_782_attacks():
    @cache
    def attacks_from(damage):
        after = []
        for faces in product(D6, D6):
            hero, zombie = survivor(), creature("zombie")
            zombie.damage = damage
            attacks.strike(hero, zombie, hero.arms[0], LoadedDice(*faces, 1))
            after.append(None if zombie.turns_stunned else zombie.damage)
        later = sum(attacks_from(total) for total in after if total not in (None, damage))
        return Fraction(36 + later, 36 - after.count(damage))

    assert round(float(attacks_from(0)), 3) == 3.782


def test_each_ghoul_checks_once_and_only_if_it_does_damage():
    victim, ghoul = survivor(chance=4, armour=1), creature("ghoul")
    attacks.strike(ghoul, victim, ghoul.arms[0], LoadedDice(1, 1))
    assert (victim.damage, victim.bitten_by) == (0, set())
    attacks.strike(ghoul, victim, ghoul.arms[0], LoadedDice(1, 2, 6))
    attacks.strike(ghoul, victim, ghoul.arms[0], LoadedDice(1, 2))
    assert (victim.damage, victim.disease) == (2, None)
    attacks.strike(other := creature("ghoul"), victim, other.arms[0], LoadedDice(1, 2, 1, 6))
    assert victim.disease == 0


def test_contests():
    assert checks.margin(3, 1) == 2
    pairs = [(2, 1), (0, None), (1, 1), (None, None), (None, 0)]
    assert [checks.wins_contest(*pair) for pair in pairs] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("target", "taken"), [({}, 5), ({"armour": 2}, 3), ({"cover": 2}, 3), ({"ability": "evade"}, 4), ({"armour": 9}, 0)]
)
def test_defence_comes_off_damage(target, taken):
    hero, victim = survivor(), survivor(**target)
    attacks.strike(hero, victim, hero.arms[0], LoadedDice(4, 5))
    assert victim.damage == taken


def test_tough_is_for_melee_and_aim_for_range():
    hatchet, revolver = rules().weapons["hatchet"], rules().weapons["revolver"]
    tough, sharp = survivor(ability="tough", talent=False), survivor(ability="aim", talent=False)
    assert [str(tough.damage_dice(weapon)) for weapon in (hatchet, revolver)] == ["1d6+4", "1d6+4"]
    assert [sharp.to_hit(hatchet), sharp.to_hit(revolver), sharp.to_hit(hatchet, thrown=True)] == [3, 4, 4]


def test_luck_is_once_a_day():
    lucky = survivor(ability="lucky")
    assert [lucky.test(3, LoadedDice(6, 1)), lucky.test(3, LoadedDice(6))] == [2, None]
    health.pass_day(lucky, LoadedDice())
    assert lucky.test(3, LoadedDice(6, 3)) == 0


def test_two_shots_halve_the_number_but_not_the_damage():
    hero, zombie = survivor("revolver", ability="aim"), creature("zombie")
    attacks.shoot(hero, zombie, hero.arms[0], LoadedDice(3, 2, 4), twice=True)
    assert (zombie.damage, hero.arms[0].rounds) == (5, 4)
    assert checks.halved(1) == 1


def test_range_limits_shots_and_halves_throws():
    hero, zombie = survivor("revolver"), creature("zombie")
    attacks.shoot(hero, zombie, hero.arms[0], LoadedDice(1), metres=31)
    for metres, faces in [(7, [3]), (6, [3, 1])]:
        thrower = survivor("knife")
        attacks.throw(thrower, zombie, thrower.arms[0], metres, LoadedDice(*faces))
        assert [arm.name for arm in thrower.arms] == ["fists"]
    assert zombie.damage == 2


def test_a_shotgun_adds_its_margin():
    hero, zombie = survivor("automatic shotgun"), creature("zombie")
    attacks.shoot(hero, zombie, hero.arms[0], LoadedDice(1, 2))
    assert zombie.damage == 5


@pytest.mark.parametrize(
    ("roll", "rounds", "left", "hits"), [(1, 30, 26, 3), (4, 30, 29, 1), (5, 30, 29, 0), (1, 2, 0, 2)]
)
def test_auto_fire(roll, rounds, left, hits):
    hero, zombie = survivor("submachine gun", rounds=rounds), creature("zombie")
    attacks.auto_fire(hero, zombie, hero.arms[0], LoadedDice(roll, *[1] * hits))
    assert (hero.arms[0].rounds, zombie.damage) == (left, 2 * hits)


def test_a_grapple_bites_for_at_least_one_and_is_hit_without_a_roll():
    hero, zombie = survivor(armour=3), creature("zombie")
    attacks.grapple(zombie, hero, LoadedDice(4, 4))
    attacks.bite_held(zombie, hero, LoadedDice(1))
    attacks.strike(hero, zombie, hero.arms[0], LoadedDice(6, 2))
    assert (hero.held_by, hero.damage, zombie.damage) == (zombie, 1, 2)
    attacks.struggle(hero, LoadedDice(3))
    assert hero.held_by is None


def test_a_hound_floors_its_victim_and_hits_more_easily():
    hero, hound = survivor(), creature("hound")
    attacks.pounce(hound, hero, LoadedDice(3, 2, 3, 4))
    assert (hero.floored_by, hero.damage) == (hound, 2)
    assert attacks.strike(hound, hero, hound.arms[0], LoadedDice(3, 1))


def test_the_dead_are_stunned_once_and_get_up():
    zombie = creature("zombie")
    zombie.hurt(7, LoadedDice(2))
    assert (zombie.standing, zombie.turns_stunned) == (False, 2)
    hero = survivor("fists", chance=1, armour=9)
    zombie.armour = 9
    fight([hero], [zombie], Random(1))
    assert zombie.standing
    zombie.hurt(2, LoadedDice())
    assert zombie.standing
    zombie.hurt(1, LoadedDice())
    assert zombie.dead


def test_a_survivor_wakes_and_stays_up_until_hurt():
    hero = survivor()
    hero.hurt(8, LoadedDice())
    assert (hero.standing, hero.minutes_out) == (False, 2)
    health.pass_minutes(hero, 2)
    assert hero.standing
    hero.hurt(1, LoadedDice())
    assert (hero.minutes_out, hero.dead) == (3, False)


def test_treatment_is_once_a_wound_and_rest_is_daily():
    hero, quick = survivor(), survivor(ability="recovery", damage=5)
    hero.hurt(5, LoadedDice())
    health.treat(hero, hero, LoadedDice(3), kit=True)
    health.treat(hero, hero, LoadedDice())
    hero.hurt(1, LoadedDice())
    health.treat(hero, hero, LoadedDice(3))
    health.pass_day(hero, LoadedDice())
    health.pass_day(quick, LoadedDice(3))
    assert (hero.damage, quick.damage) == (2, 2)


def test_the_disease_runs_its_course_unless_cured():
    hero, cured = survivor(disease=0), survivor(disease=2, damage=2)
    assert [health.pass_day(hero, LoadedDice(4)) for _ in range(7)] == [None] * 6 + [4]
    hero.hurt(1, LoadedDice())
    health.treat(survivor(), hero, LoadedDice(1), kit=True)
    assert hero.damage == 7
    health.vaccinate(cured)
    health.pass_day(cured, LoadedDice())
    assert cured.damage == 1


def test_fights_end_and_numbers_tell():
    def wins(foes, surprised=False):
        results = []
        for seed in range(300):
            party, dead = [survivor(), survivor("revolver", rounds=2)], [creature("zombie") for _ in range(foes)]
            outcome = fight(party, dead, Random(seed), surprised)
            assert outcome.won == all(zombie.dead for zombie in dead) == any(one.standing for one in party)
            results.append(outcome.won)
        return sum(results)

    assert wins(1) > wins(3) > wins(3, surprised=True) > wins(6)


def test_a_weakness_halves_defence_and_stops_regrowth():
    for exposed, defence, damage in [(False, 7, 4), (True, 3, 5)]:
        plant, victim = creature("rootstock"), survivor()
        plant.damage, plant.exposed = 5, exposed
        victim.damage = 6
        # Its Chance of 7 is split into 4 and 3: a 5 misses, and a 3 hits.
        fight([victim], [plant], dice := LoadedDice(5, 3, 1), surprised=True)
        assert (plant.defence, plant.damage, victim.damage, dice.faces) == (defence, damage, 11, [])


def test_a_seedbed_bursts_on_whoever_is_close():
    close, far = survivor(), survivor("revolver")
    attacks.strike(close, creature("seedbed"), close.arms[0], LoadedDice(1, 6, 1, 5, 1, 6))
    attacks.shoot(far, creature("seedbed"), far.arms[0], LoadedDice(1, 6, 1))
    assert (close.damage, close.disease, far.damage) == (4, 0, 0)
