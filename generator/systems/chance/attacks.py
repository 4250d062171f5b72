"""Each way to attack, resolved for one turn."""

from random import Random

from generator.systems.chance import checks, health
from generator.systems.chance.fighter import Arm, Fighter
from generator.systems.chance.rules import Weapon, rules


def _margin(attacker: Fighter, target: Fighter, number: int, rng: Random) -> int | None:
    if attacker.held_by is target or not target.standing:
        # It hits whatever the roll, which matters only for a margin.
        return checks.roll_test(number, rng) or 0
    return attacker.test(number + (rules().numbers.floored_bonus if target.floored_by is attacker else 0), rng)


def _wound(
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    rng: Random,
    extra: int = 0,
    least: int = 0,
    thrown: bool = False,
) -> None:
    amount = max(least, attacker.damage_dice(weapon, thrown).roll(rng) + extra - target.defence)
    target.hurt(amount, rng)
    if amount and attacker.creature and attacker.creature.infects:
        health.expose(target, attacker, rng)


def strike(attacker: Fighter, target: Fighter, arm: Arm, rng: Random) -> bool:
    """Whether it hit."""
    hit = _margin(attacker, target, attacker.to_hit(arm.weapon), rng) is not None
    if hit:
        _wound(attacker, target, arm.weapon, rng)
        if target.dead and target.creature and target.creature.bursts:
            _wound(target, attacker, Weapon(rating=target.creature.bursts), rng)
    return hit


def throw(attacker: Fighter, target: Fighter, arm: Arm, metres: float, rng: Random) -> None:
    number = attacker.to_hit(arm.weapon, thrown=True)
    if metres > checks.reach(attacker.chance, "thrown"):
        number = checks.halved(number)
    attacker.arms.remove(arm)
    if _margin(attacker, target, number, rng) is not None:
        _wound(attacker, target, arm.weapon, rng, thrown=True)


def shoot(attacker: Fighter, target: Fighter, arm: Arm, rng: Random, metres: float = 0, twice: bool = False) -> None:
    weapon = arm.weapon
    assert weapon.range and weapon.shoots
    twice = twice and arm.rounds >= 2
    number = checks.halved(attacker.to_hit(weapon)) if twice else attacker.to_hit(weapon)
    for _ in range(2 if twice else 1):
        # The rules count no bolts for a crossbow.
        if weapon.ammo:
            if not arm.rounds:
                return
            arm.rounds -= 1
        margin = _margin(attacker, target, number, rng)
        if margin is not None and metres <= checks.reach(attacker.chance, weapon.range):
            _wound(attacker, target, weapon, rng, extra=margin if weapon.spread else 0)


def auto_fire(attacker: Fighter, target: Fighter, arm: Arm, rng: Random) -> None:
    assert arm.weapon.auto
    margin = _margin(attacker, target, attacker.to_hit(arm.weapon), rng)
    spent = min(arm.rounds, (margin or 0) + 1)
    arm.rounds -= spent
    for _ in range(0 if margin is None else min(spent, max(1, margin))):
        _wound(attacker, target, arm.weapon, rng)


def grapple(creature: Fighter, victim: Fighter, rng: Random) -> None:
    if _margin(creature, victim, creature.number("grapple"), rng) is not None:
        victim.held_by = creature
        struggle(victim, rng)


def struggle(victim: Fighter, rng: Random) -> None:
    if victim.test(victim.chance, rng) is not None:
        victim.held_by = None


def bite_held(creature: Fighter, victim: Fighter, rng: Random) -> None:
    _wound(creature, victim, creature.arms[0].weapon, rng, least=rules().numbers.least_grapple_bite)


def pounce(creature: Fighter, victim: Fighter, rng: Random) -> None:
    """An attack before the fight, if the creature stays hidden."""
    hidden = creature.test(creature.number("stealth"), rng) is not None
    if hidden and strike(creature, victim, creature.arms[0], rng) and victim.test(victim.chance, rng) is None:
        victim.floored_by = creature
