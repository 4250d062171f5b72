"""A whole fight, with simple tactics on both sides."""

from collections.abc import Sequence
from random import Random

from generator.rolling.odds import mean
from generator.systems.chance import attacks, checks
from generator.systems.chance.fighter import Arm, Fighter
from generator.systems.turns import Outcome, Until, still_fighting, take_turns, to_the_end


def fight(
    party: Sequence[Fighter], foes: Sequence[Fighter], rng: Random, surprised: bool = False, until: Until = to_the_end
) -> Outcome:
    """Until the foes are destroyed or no survivor stands. The fighters keep their wounds."""
    for foe in foes:
        if foe.creature and foe.creature.pounces and (targets := still_fighting(party)):
            attacks.pounce(foe, rng.choice(targets), rng)
    outcome = take_turns(
        party,
        foes,
        lambda one: _survivor_turn(one, foes, rng),
        lambda foe: _creature_turn(foe, party, rng),
        surprised,
        until,
    )
    for survivor in party:
        survivor.held_by = survivor.floored_by = None
    return outcome


def _survivor_turn(survivor: Fighter, foes: Sequence[Fighter], rng: Random) -> None:
    """Get up; or hit what holds you; or else the most hurt foe that stands; or finish off the stunned."""
    if survivor.held_by and not survivor.held_by.standing:
        survivor.held_by = None
    if survivor.floored_by or not survivor.standing:
        survivor.floored_by = None
        return
    target = survivor.held_by or max(still_fighting(foes), key=lambda foe: (foe.standing, foe.damage))
    arm = _best_arm(survivor, spare_rounds=not target.standing)
    if arm.weapon.auto:
        attacks.auto_fire(survivor, target, arm, rng)
    elif arm.weapon.shoots:
        attacks.shoot(survivor, target, arm, rng)
    else:
        attacks.strike(survivor, target, arm, rng)


def _best_arm(survivor: Fighter, spare_rounds: bool) -> Arm:
    usable = [arm for arm in survivor.arms if not arm.weapon.ammo or (arm.rounds and not spare_rounds)]
    return max(usable, key=lambda arm: checks.needed(survivor.to_hit(arm.weapon)) * mean(arm.weapon.rating))


def _creature_turn(foe: Fighter, party: Sequence[Fighter], rng: Random) -> None:
    assert foe.creature
    if not foe.exposed:
        foe.damage = max(0, foe.damage - foe.creature.regrows)
    if not foe.standing:
        foe.turns_stunned -= 1
        for survivor in party:
            survivor.held_by = None if survivor.held_by is foe else survivor.held_by
        return
    for share in checks.split(foe.chance, foe.creature.actions):
        foe.share = share
        if targets := still_fighting(party):
            _creature_action(foe, targets, rng)
    foe.share = None


def _creature_action(foe: Fighter, targets: Sequence[Fighter], rng: Random) -> None:
    """Bite whoever it holds; or go for whoever it floored, or anyone, grappling if it can."""
    assert foe.creature
    target = next((one for one in targets if foe in (one.held_by, one.floored_by)), None) or rng.choice(targets)
    if target.held_by is foe:
        attacks.bite_held(foe, target, rng)
    elif foe.creature.grapples and not target.held_by:
        attacks.grapple(foe, target, rng)
    else:
        attacks.strike(foe, target, foe.arms[0], rng)
