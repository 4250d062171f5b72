"""Attack against dodge, and what a hit does."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from generator.rolling import dice
from generator.rolling.odds import mean
from generator.systems.rift.fighter import Arm, Fighter
from generator.systems.rift.rules import Weapon, rules

Result = Literal["critical", "fumble", "countered", "glancing", "hit", "miss"]


def exchange(attack_die: int, attack_modifier: int, dodge_die: int, dodge_modifier: int) -> Result:
    if attack_die in (1, 20):
        return "critical" if attack_die == 20 else "fumble"
    if dodge_die == 20:
        return "countered"
    lead = attack_die + attack_modifier - dodge_die - dodge_modifier
    return "glancing" if abs(lead) <= rules().numbers.glancing_within else "hit" if lead > 0 else "miss"


def effect_on(target: Fighter, weapon: Weapon, aimed: bool = False) -> int:
    """What damage is multiplied by. `aimed` is at a soft spot."""
    stats = target.creature
    if stats and ((weapon.kind in stats.proof and not aimed) or (weapon.blinds and stats.eyeless)):
        return 0
    return 2 if stats and weapon.kind in stats.weak else 1


def best_arm(fighter: Fighter, target: Fighter, crowd: int = 1, close_only: bool = False) -> Arm:
    """What does most to it, on average. A soft spot is about half as easy to hit."""

    def worth(arm: Arm) -> float:
        soft = 0.5 if target.creature and target.creature.soft_spot else 0
        return mean(arm.weapon.damage) * (effect_on(target, arm.weapon) or soft) * (crowd if arm.weapon.area else 1)

    return max((arm for arm in fighter.arms if arm.usable and not (close_only and arm.weapon.loads)), key=worth)


def attack(attacker: Fighter, targets: Sequence[Fighter], arm: Arm, rng: Random) -> None:
    """One use of a weapon. Everyone in the area of one that has an area dodges for themselves."""
    ranged = arm.ranged
    arm.shots = max(0, arm.shots - 1)
    die = rng.randint(1, 20)
    for target in targets:
        spot = target.creature.soft_spot if target.creature and arm.weapon.kind in target.creature.proof else None
        modifier = attacker.modifier("attack") + (spot.attack if spot else 0)
        result = exchange(die, modifier, rng.randint(1, 20), target.modifier("dodge"))
        target.attacked = True
        if result in ("critical", "hit", "glancing"):
            amount = _damage(attacker, target, arm.weapon, rng, aimed=bool(spot))
            times = {"critical": rules().numbers.critical_times, "hit": 1, "glancing": 0.5}[result]
            target.hurt(int(amount * times))
            if result != "glancing" and effect_on(target, arm.weapon, bool(spot)):
                _after_full_hit(attacker, target, arm.weapon, result == "critical", rng)
        elif result != "miss" and not (ranged or target.stunned or target.sanity.broken):
            attacker.hurt(_damage(target, attacker, best_arm(target, attacker, close_only=True).weapon, rng))


def _damage(attacker: Fighter, target: Fighter, weapon: Weapon, rng: Random, aimed: bool = False) -> int:
    return (dice.roll(weapon.damage, rng) + attacker.modifiers.get("damage", 0)) * effect_on(target, weapon, aimed)


def _after_full_hit(attacker: Fighter, target: Fighter, weapon: Weapon, critical: bool, rng: Random) -> None:
    numbers = rules().numbers
    stats = attacker.creature
    if weapon.blinds or (stats and stats.dazzles):
        target.blinded = dice.roll(numbers.blinded_rounds, rng)
    if weapon.stuns or (stats and stats.stuns):
        target.stunned = max(target.stunned, weapon.stuns, 1)
    if (weapon.held_on and target.creature) or (stats and stats.latches and not target.held_by):
        target.held_by = attacker
    if stats and stats.poison:
        target.poison = [stats.poison] * numbers.poison_rounds
    if stats and stats.knocks_down and target.roll("strength", rng) < numbers.keep_feet:
        target.stunned = dice.roll(numbers.knocked_out_rounds, rng) + 1 if critical else 1
