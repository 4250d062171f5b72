from random import Random

import pytest
from loaded_dice import LoadedDice
from made import character, creature_stats

from generator.systems.threshold import attacks, care
from generator.systems.threshold.combat import fight
from generator.systems.threshold.fighter import Foe, Survivor


def survivor(*gear, armour="jacket", ap=0, damage=0, **skills):
    made = Survivor.of(character("threshold", {"hp": 6, "skills": skills, "armour": armour}, *gear))
    made.ap, made.damage = ap, damage
    return made


def foe(name="zombie", distance=1, **changes):
    return Foe.of(creature_stats("threshold", name, **changes), distance)


def strike(attacker, targets, *faces, **more):
    attacks.strike(attacker, attacker.arms[0], targets, dice := LoadedDice(*faces), **more)
    assert dice.faces == []
    return [target.damage for target in targets]


def bitten(victim, *faces, by=None):
    by = by or foe()
    attacks.suffer_attack(victim, by, by.stats.attacks[-1], dice := LoadedDice(*faces))
    assert dice.faces == []
    return victim.damage


def test_meeting_a_threshold_counts_with_the_skill_added():
    assert [strike(survivor("military handgun", firearms=1), [foe()], face)[0] for face in (4, 5, 9, 11)] == [
        0,
        1,
        2,
        3,
    ]


def test_tags_that_change_the_roll():
    assert strike(survivor("pump-action shotgun"), [foe(), foe(distance=2)], 4, 4) == [2, 1]
    assert strike(survivor("semi-automatic magnum"), [foe()], 2, 2) == [1]
    assert strike(survivor("bolt-action rifle"), [foe()], 1, 1, least=1) == [1]
    assert strike(survivor("rocket launcher"), [foe("auditor")], 4, 4, 5) == [13]
    assert strike(survivor("railgun"), [foe()], 2, 3, 3) == [3]


@pytest.mark.parametrize(
    ("weapon", "target", "hit"),
    [("handgun", 2, [2]), ("sawed-off shotgun", 2, [2, 1, 3]), ("sawed-off shotgun", 4, [4]), ("revolver", 4, [4, 6]),
     ("revolver", 6, [6]), ("grenade", 6, [6, 4, 7])],
)  # fmt: skip
def test_templates(weapon, target, hit):
    foes = {distance: foe(distance=distance) for distance in (1, 2, 3, 4, 6, 7)}
    caught = attacks.caught(survivor(weapon).in_hand.weapon, foes[target], [*foes.values()])
    assert [one.distance for one in caught] == hit


def test_grenades_are_used_up_and_leave_conditions():
    thrower, burnt, etched, dazzled = survivor("incendiary grenade"), foe(), foe(), foe()
    strike(thrower, [burnt], 1, 1)
    strike(survivor("acid grenade"), [etched], 1, 1)
    assert strike(survivor("flash grenade", explosives=3), [dazzled]) == [0] and dazzled.stunned
    assert [arm.name for arm in thrower.arms] == ["fists"]
    assert [burnt.burn() for _ in range(4)] == [1, 1, 1, 0]
    assert strike(survivor("handgun"), [etched], 4) == [1]


def test_auto_fire_falls_off_and_jams_on_a_natural_one():
    gunner, target = survivor("submachine gun", firearms=2), foe()
    attacks.auto_fire(gunner, gunner.in_hand, target, LoadedDice(6, 6, 5))
    assert (target.damage, gunner.in_hand.loaded, gunner.in_hand.jammed) == (3, 17, False)
    attacks.auto_fire(gunner, gunner.in_hand, target, LoadedDice(1))
    assert (gunner.in_hand.loaded, gunner.in_hand.jammed) == (16, True)


def test_reactions_cost_a_point_and_get_harder():
    victim = survivor("handgun", ap=2, dodge=1)
    assert [bitten(victim, *faces) for faces in [(3, 4), (3, 4), ()]] == [0, 2, 4]


def test_a_parry_strikes_back_and_so_does_a_dodge_with_counter():
    for weapon, skills, dealt in [
        ("knife", {"melee combat": 1}, 1),
        ("knife", {"dodge": 1}, 0),
        ("axe", {"dodge": 1}, 1),
    ]:
        zombie = foe()
        assert bitten(survivor(weapon, ap=1, **skills), 3, 4, *[6] * dealt, by=zombie) == 0
        assert zombie.damage == dealt


def test_a_severe_hit_stresses_and_the_stressed_must_roll_to_hit():
    victim = survivor("handgun", armour="street wear")
    assert bitten(victim) == 3
    assert (strike(victim, [foe()], 3, 4), strike(victim, [foe()], 4, 4, 8), victim.in_hand.loaded) == ([0], [1], 6)
    care.after_fight([victim], LoadedDice())
    assert not victim.conditions


def test_a_knife_buys_an_escape_and_comes_back():
    victim, zombie = survivor("handgun", "knife", damage=5), foe()
    assert (bitten(victim, by=zombie), len(victim.arms)) == (5, 2)
    attacks.hurt_foe(zombie, 6, LoadedDice())
    assert "knife" in [arm.name for arm in victim.arms]


def test_a_zombie_lunges_then_grasps_and_only_then_bites():
    # Bare-handed and surprised: a lunge for 3, a grasp for 4, a failed struggle and a bite, each defence rolled as 2.
    victim, zombie = survivor(damage=3), foe(distance=6)
    faces = [1, *(1, 1, 1, 1), 2, *(1, 1), 1, *(1, 1)]
    assert (fight([victim], [zombie], dice := LoadedDice(*faces), surprised=True).turns, dice.faces, victim.hp) == (
        3,
        [],
        0,
    )


def test_double_tap_and_reloading_in_a_fight():
    gunner = survivor({"name": "handgun", "rounds": 2}, {"name": "pistol rounds", "rounds": 9})
    # Out of its reach: two shots; a reload and a shot; then two more.
    outcome = fight([gunner], [foe(distance=40, hp=5)], LoadedDice(*[8] * 5))
    assert (outcome.turns, gunner.in_hand.loaded, gunner.spare["pistol rounds"]) == (3, 5, 1)


def test_what_gets_up_and_what_bursts():
    for harm, burning, rises in [(2, False, True), (3, False, False), (2, True, False)]:
        relapse = foe("relapse", hp=2)
        relapse.conditions |= {"burning"} if burning else set()
        attacks.hurt_foe(relapse, harm, LoadedDice(2))
        assert relapse.fighting == rises
    near, far, carrier = survivor("knife"), survivor("handgun"), foe("carrier")
    strike(near, [carrier], 4)
    strike(far, [carrier], 8, 2, 2)
    assert (near.damage, near.conditions, far.damage) == (1, {"poisoned"}, 0)


def test_herbs_and_bleeding():
    patient = survivor("green herb", "green herb", "red herb", "blue herb", damage=4, first_aid=1)
    patient.conditions |= {"poisoned", "bleeding"}
    care.after_fight([patient], LoadedDice(3, 4))
    assert (patient.damage, patient.conditions) == (5, {"poisoned"})
    care.use_herb(patient, patient, "green herb")
    assert patient.damage == 3
    care.use_herb(patient, patient, "green herb", with_red=True)
    care.use_herb(patient, patient, "blue herb")
    assert (patient.damage, patient.conditions, +patient.spare) == (0, set(), {})


def test_fights_end_and_armour_tells():
    def lost(armour):
        rng, parties = Random(1), [[survivor("handgun", "knife", armour=armour) for _ in range(2)] for _ in range(40)]
        assert all(fight(party, [foe("hound", 6) for _ in range(4)], rng).turns < 100 for party in parties)
        return sum(one.damage for party in parties for one in party)

    assert 0 < 1.5 * lost("body armour") < lost("jacket")
