"""A whole fight, with simple tactics on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from generator.rolling import dice, odds
from generator.systems.chance import attacks, checks
from generator.systems.chance.fighter import Arm, Fighter

# Enough armour can make a fight that nobody can win.
MOST_TURNS = 100


@dataclass(frozen=True)
class Outcome:
    won: bool
    turns: int


def fight(party: Sequence[Fighter], foes: Sequence[Fighter], rng: Random, surprised: bool = False) -> Outcome:
    """Sides take turns until the foes are destroyed or no survivor stands. The fighters keep their wounds."""
    for foe in foes:
        if foe.creature and foe.creature.pounces and (targets := _standing(party)):
            attacks.pounce(foe, rng.choice(targets), rng)
    turns = 0
    while turns < MOST_TURNS and _standing(party) and not all(foe.dead for foe in foes):
        turns += 1
        if turns > 1 or not surprised:
            for survivor in _standing(party):
                _survivor_turn(survivor, foes, rng)
        for foe in foes:
            _creature_turn(foe, party, rng)
    for survivor in party:
        survivor.held_by = survivor.floored_by = None
    return Outcome(all(foe.dead for foe in foes), turns)


def _standing(side: Sequence[Fighter]) -> list[Fighter]:
    return [fighter for fighter in side if fighter.standing]


def _survivor_turn(survivor: Fighter, foes: Sequence[Fighter], rng: Random) -> None:
    """Get up; or hit what holds you; or else the most hurt foe that stands; or finish off the stunned."""
    if survivor.held_by and not survivor.held_by.standing:
        survivor.held_by = None
    left = [foe for foe in foes if not foe.dead]
    if survivor.floored_by or not left:
        survivor.floored_by = None
        return
    target = survivor.held_by or max(left, key=lambda foe: (foe.standing, foe.damage))
    arm = _best_arm(survivor, spare_rounds=not target.standing)
    if arm.weapon.auto:
        attacks.auto_fire(survivor, target, arm, rng)
    elif arm.weapon.shoots:
        attacks.shoot(survivor, target, arm, rng)
    else:
        attacks.strike(survivor, target, arm, rng)


def _best_arm(survivor: Fighter, spare_rounds: bool) -> Arm:
    usable = [arm for arm in survivor.arms if not arm.weapon.ammo or (arm.rounds and not spare_rounds)]
    return max(usable, key=lambda arm: checks.needed(survivor.to_hit(arm.weapon)) * _mean(arm.weapon.rating))


@cache
def _mean(rating: str) -> float:
    ways = odds.ways(dice.parse(rating))
    return sum(result * count for result, count in ways.items()) / sum(ways.values())


def _creature_turn(foe: Fighter, party: Sequence[Fighter], rng: Random) -> None:
    """Bite whoever it holds; or go for whoever it floored, or anyone, grappling if it can."""
    assert foe.creature
    targets = _standing(party)
    if not foe.standing or not targets:
        foe.turns_stunned = max(0, foe.turns_stunned - 1)
        return
    target = next((one for one in targets if foe in (one.held_by, one.floored_by)), None) or rng.choice(targets)
    if target.held_by is foe:
        attacks.bite_held(foe, target, rng)
    elif foe.creature.grapples and not target.held_by:
        attacks.grapple(foe, target, rng)
    else:
        attacks.strike(foe, target, foe.arms[0], rng)
