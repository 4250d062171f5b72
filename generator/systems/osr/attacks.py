"""One attack, lethal or less so, and what a hit does."""

from collections.abc import Sequence
from math import ceil
from random import Random

from generator.rolling import dice
from generator.systems.osr import checks
from generator.systems.osr.fighter import Arm, Fighter
from generator.systems.osr.rules import Effect, Weapon, rules


def share_taken(target: Fighter, weapon: Weapon) -> float:
    """What damage is multiplied by."""
    monster = target.monster
    if not monster:
        return 1
    if weapon.kind in monster.immune:
        return 0
    if weapon.kind in monster.resists:
        return 0.5
    return 2 if weapon.kind in monster.weak else 1


def feels_pain(target: Fighter) -> bool:
    return not target.monster or target.monster.human or target.monster.feels_pain


def attack(attacker: Fighter, target: Fighter, arm: Arm, rng: Random, unaware: bool = False) -> None:
    """A soft spot is aimed for when the weapon would otherwise do less than its due."""
    weapon, share = arm.weapon, share_taken(target, arm.weapon)
    arm.uses = max(0, arm.uses - 1)
    bonus, times = attacker.backstab if unaware and not weapon.range else (0, 1)
    if share < 1 and target.monster and target.monster.soft_spot:
        bonus, share = bonus + rules().numbers.soft_spot, 2
    if checks.hits(rng.randint(1, 20), arm.to_hit + attacker.penalty + bonus, target.ac):
        wound(attacker, target, ceil(max(1, dice.roll(arm.damage, rng)) * times * share), weapon, rng)


def wound(attacker: Fighter, target: Fighter, amount: int, weapon: Weapon, rng: Random) -> None:
    target.hurt(amount)
    if monster := attacker.monster:
        target.exposed |= bool(monster.infects)
        target.held_by = target.held_by or (attacker if monster.holds else None)
        if monster.paralyses and target.save_margin(rng) < 0:
            target.idle = max(target.idle, dice.roll(monster.paralyses, rng))
    if (
        target.monster
        and target.hp <= 0
        and target.monster.returns not in ("", weapon.kind)
        and target.returns_in is None
    ):
        target.returns_in = dice.roll(rules().numbers.returns_in, rng)


def subdue(attacker: Fighter, targets: Sequence[Fighter], arm: Arm, rng: Random) -> None:
    """A less-lethal weapon: a touch attack on the first target, or a blast that reaches them all."""
    assert arm.weapon.effect
    arm.uses = max(0, arm.uses - 1)
    if arm.weapon.blast or checks.hits(rng.randint(1, 20), arm.to_hit + attacker.penalty, targets[0].touch_ac):
        for target in filter(feels_pain, targets if arm.weapon.blast else targets[:1]):
            _afflict(target, arm.weapon.effect, rng)


def _afflict(target: Fighter, effect: Effect, rng: Random) -> None:
    rounds, penalty, margin = max(effect.least, dice.roll(effect.rounds, rng)), effect.penalty, target.save_margin(rng)
    if effect.shrugs_by is not None and margin >= effect.shrugs_by:
        return
    if margin >= 0:
        rounds = {"halves time": ceil(rounds / 2), "one round": 1}.get(effect.save, rounds)
        penalty = penalty // 2 if effect.save == "halves penalty" else penalty
    if effect.paralyses:
        target.idle = max(target.idle, rounds)
    else:
        target.penalties["blinded"] = (penalty, rounds)
    target.fled |= effect.deters and margin < 0 and bool(target.monster and target.monster.human)
