from collections import Counter
from itertools import product
from random import Random

import pytest
from loaded_dice import LoadedDice
from made import character, creature_stats

from generator.scenario.encounters import make_encounters
from generator.systems import get_system
from generator.systems.rift import attacks, care
from generator.systems.rift.builder import class_stats
from generator.systems.rift.combat import fight
from generator.systems.rift.fighter import Fighter
from generator.systems.rift.rules import rules
from generator.systems.rift.sanity import Sanity, scare_target

D20 = range(1, 21)


def survivor(vocation="psychiatrist", *gear, failed=0):
    fighter = Fighter.survivor(character("rift", class_stats(vocation).model_dump(), *gear))
    fighter.sanity.failed = failed
    return fighter


def creature(name, **changes):
    return Fighter.of_creature(creature_stats("rift", name, **changes))


def attack(attacker, target, *faces):
    attacks.attack(attacker, [target], attacker.arms[0], dice := LoadedDice(*faces))
    assert dice.faces == []


def test_the_400_pairs():
    results = Counter(attacks.exchange(attack, 0, dodge, 0) for attack, dodge in product(D20, D20))
    assert results == {"critical": 20, "fumble": 20, "countered": 18, "glancing": 86, "hit": 136, "miss": 120}


@pytest.mark.parametrize(
    ("faces", "dealt", "taken"),
    [
        ((20, 20, 3, 4), 14, 0),
        ((15, 5, 3, 4), 7, 0),
        ((10, 11, 3, 4), 3, 0),
        ((10, 15, 3, 4), 3, 0),
        ((10, 16), 0, 0),
        ((1, 2, 5, 6), 0, 11),
        ((19, 20, 5, 6), 0, 11),
    ],
)
def test_a_cop_with_a_knife_meets_a_temp(faces, dealt, taken):
    cop, temp = survivor("cop", "knife"), creature("temp")
    attack(cop, temp, *faces)
    assert (temp.damage, cop.damage) == (dealt, taken)


def test_a_missed_shot_is_spent_and_draws_no_counter():
    cop = survivor("cop", "Glock 19")
    attack(cop, creature("temp"), 1, 10)
    assert (cop.damage, cop.arms[0].shots) == (0, 45)


def test_the_scorpinator_is_hurt_by_shock_or_in_the_eyes():
    shot, shocked = creature("scorpinator"), creature("scorpinator")
    attack(survivor("cop", "Glock 19"), shot, 10, 12)
    assert shot.damage == 0
    attack(survivor("cop", "Glock 19"), shot, 16, 12, 6, 6)
    attack(survivor("cop", "TASER"), shocked, 11, 12, 4, 4)
    assert (shot.damage, shocked.damage, shocked.stunned) == (12, 8, 1)


def test_a_taser_that_is_held_on_kills_without_a_blow_in_return():
    cop, temp = survivor("cop", "TASER"), creature("temp")
    # A hit for 2; then 1d10 a round while Strength fails; then the scare of nothing.
    assert fight([cop], [temp], LoadedDice(15, 5, 1, 1, 10, 9, 4)).won
    assert (cop.damage, cop.arms[0].shots) == (0, 2)


def test_spray_blinds_only_what_has_eyes():
    temp, valet = creature("temp"), creature("valet")
    attack(survivor("cop", "pepper spray"), temp, 15, 5, 1, 1, 3)
    attack(survivor("cop", "pepper spray"), valet, 15, 5, 1, 1)
    assert (temp.blinded, temp.modifier("attack"), temp.modifier("dodge"), valet.blinded, valet.damage) == (
        3,
        -4,
        -6,
        0,
        0,
    )


def test_what_creatures_do_on_a_full_hit_and_not_on_a_glance():
    held, glanced, floored, stung = (survivor() for _ in range(4))
    attack(jumper := creature("jumper"), held, 15, 5, 1, 1)
    attack(jumper, glanced, 10, 12, 1, 1)
    attack(creature("thud bug"), floored, 20, 5, 1, 1, 10, 3)
    attack(creature("stapler"), stung, 15, 5, 1)
    assert (held.held_by, glanced.held_by, floored.stunned, stung.poison) == (jumper, None, 4, ["1d4"] * 3)


@pytest.mark.parametrize(
    ("scare", "targets"),
    [
        ("shock", [3, 5, 4, 8]),
        ("beaten", [5, 6, 7, 8]),
        ("lost", [6, 7, 8, 9]),
        ("taken", [8, 10, 9, 13]),
        ("killed", [9, 10, 11, 12]),
    ],
)
def test_scares_steady_and_afraid_in_light_and_dark(scare, targets):
    states = product(("steady", "afraid"), (False, True))
    assert [scare_target(rules().scares[scare], state, dark) for state, dark in states] == targets
    assert scare_target(rules().scares[scare], "paranoid") == (6 if scare == "shock" else 13)


def test_a_bad_place_counts_once():
    taken, killed = rules().scares["taken"], rules().scares["killed"]
    assert scare_target(taken, "steady", cramped=True) == scare_target(taken, "steady", dark=True, cramped=True) == 10
    assert (scare_target(killed, "afraid", cramped=True), scare_target(killed, "steady", True, True)) == (15, 11)


@pytest.mark.parametrize(("final", "state"), [(13, "paranoid"), (12, "huddled"), (8, "huddled"), (7, "violent")])
def test_the_track_runs_to_a_break(final, state):
    victim, seen = survivor(), []
    for _ in range(3):
        care.scare(victim, "killed", LoadedDice(2))
        seen.append((victim.sanity.state, victim.modifier("climb"), victim.modifier("psychiatry")))
    assert seen == [("afraid", -2, 5), ("afraid", -2, 5), ("paranoid", -5, 5)]
    care.scare(victim, "shock", LoadedDice(6))
    care.scare(victim, "shock", LoadedDice(5, final))
    assert victim.sanity.state == state


def test_a_cop_is_harder_to_scare_and_a_light_cancels_the_dark():
    cop = survivor("cop")
    care.scare(cop, "killed", LoadedDice(7))
    assert cop.sanity.state == "steady"
    for gear, state in [(["lantern"], "steady"), ([], "afraid")]:
        victim = survivor("psychiatrist", "knife", *gear)
        # A miss, a miss in return, a critical, and 5 on the scare.
        fight([victim], [creature("temp")], LoadedDice(2, 19, 2, 19, 20, 2, 8, 8, 5), dark=True)
        assert victim.sanity.state == state


def test_what_paranoia_forbids():
    paranoid, afraid = Sanity(3), Sanity(2)
    places = [(True, False, False), (False, True, False), (False, False, True)]
    assert [(paranoid.will_enter(*place), afraid.will_enter(*place)) for place in places] == [(False, True)] * 3
    assert paranoid.will_enter(False, True, False, led=True) and paranoid.will_enter(False, False, False)


@pytest.mark.parametrize(
    ("before", "die", "after"),
    [(3, 6, "afraid"), (2, 6, "steady"), (2, 5, "afraid"), (1, 1, "paranoid"), (3, 1, "paranoid"), (0, 1, "steady")],
)
def test_psychiatry_moves_one_step(before, die, after):
    patient = survivor("thief", failed=before)
    care.psychiatry(survivor("cop"), patient, [], LoadedDice(die))
    assert patient.sanity.state == after


def test_a_psychiatrist_helps_others_and_alone_ends_a_break():
    cop, psychiatrist, patient = survivor("cop"), survivor(), survivor("thief", failed=1)
    care.psychiatry(cop, patient, [cop, psychiatrist], LoadedDice(4))
    assert patient.sanity.state == "steady"
    patient.sanity = Sanity(3, "huddled")
    care.psychiatry(cop, patient, [cop], LoadedDice(20))
    care.psychiatry(psychiatrist, patient, [psychiatrist], LoadedDice(5))
    assert patient.sanity.state == "huddled"
    care.psychiatry(psychiatrist, patient, [psychiatrist], LoadedDice(6))
    assert patient.sanity.state == "paranoid"


@pytest.mark.parametrize(
    ("healer", "faces", "left"),
    [
        (("doctor", "first aid kit"), (5, 3, 4), 13),
        (("doctor",), (11,), 20),
        (("doctor",), (12, 3, 4), 13),
        (("cop", "First Aid Kit"), (10, 3, 4), 13),
        (("cop",), (), 20),
    ],
)
def test_first_aid_is_once_a_fight(healer, faces, left):
    patient = survivor()
    patient.hurt(20)
    for dice in (faces, ()):
        care.first_aid(survivor(*healer), patient, LoadedDice(*dice))
    assert patient.damage == left


def test_the_oath_holds_a_doctor_half_the_time():
    assert sum(care.can_leave_the_hurt(survivor("doctor"), LoadedDice(die)) for die in D20) == 10
    assert care.can_leave_the_hurt(survivor("cop"), LoadedDice())


def test_fights_end_and_numbers_tell():
    def hurt(foes):
        rng, parties = Random(1), [[survivor(name, "knife") for name in rules().classes] for _ in range(40)]
        assert all(fight(party, [creature("valet") for _ in range(foes)], rng).turns < 100 for party in parties)
        return sum(one.damage for party in parties for one in party)

    assert 0 < 3 * hurt(1) < hurt(3)


def test_an_encounter_gives_its_scare_rolls():
    rolls = [encounter.rolls for encounter in make_encounters(get_system("rift"), "s", 60, "Tower").encounters]
    deaths = {
        (len(one), "cramped" in one[0].name): [roll.text.split("death ")[1].partition(".")[0] for roll in one]
        for one in rolls
    }
    assert deaths[1, False] == ["9+ (11+)"] and deaths[2, False] == ["9+ (11+)", "10+ (12+)"]
    assert deaths[1, True] == ["11+ (15+)"]
