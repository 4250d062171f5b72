"""Binding wounds, dying, rests and natural healing."""

from math import ceil
from random import Random

from generator.rolling import dice
from generator.systems.osr import checks
from generator.systems.osr.fighter import Fighter
from generator.systems.osr.rules import rules
from generator.systems.osr.stats import SurvivorStats


def binding(healer: SurvivorStats) -> tuple[int, str]:
    """The check number and the dice: with Medicine if they have learned it, or else with Intelligence."""
    if healer.skills.get("medicine"):
        return healer.number("medicine"), rules().numbers.binding_medicine
    return healer.attributes["int"], rules().numbers.binding


def stabilising_number(healer: SurvivorStats, hp: int) -> int:
    return binding(healer)[0] + hp + (0 if healer.skills.get("medicine") else rules().numbers.stabilise_unskilled)


def bind(healer: Fighter, patient: Fighter, rng: Random, bonus: int = 0) -> bool:
    """Each failure makes the same healer's next try harder. It works once, and not below 0."""
    assert healer.stats
    number, heals = binding(healer.stats)
    if patient.hp < 0 or patient.bound:
        return False
    if not checks.passes(number + bonus + healer.penalty + rules().numbers.retry * patient.failures[healer], rng):
        patient.failures[healer] += 1
        return False
    patient.heal(dice.roll(heals, rng))
    patient.bound = True
    return True


def stabilise(healer: Fighter, patient: Fighter, rng: Random) -> None:
    assert healer.stats
    number = stabilising_number(healer.stats, patient.hp) + rules().numbers.retry * patient.failures[healer]
    patient.stable = checks.passes(number + healer.penalty, rng)
    patient.failures[healer] += not patient.stable


def dying(survivor: Fighter) -> bool:
    return survivor.hp < 0 and not (survivor.stable or survivor.dead)


def bleed(survivor: Fighter) -> None:
    """A round passes."""
    survivor.damage += dying(survivor)


def short_rest(survivor: Fighter) -> None:
    if survivor.hp >= 0 and survivor.rests < rules().numbers.short_rests:
        survivor.rests += 1
        survivor.heal(ceil(survivor.damage / 2))


def daily_healing(hd: int, complete_rest: bool, tended: bool = False) -> int:
    return (hd if complete_rest else ceil(hd / 2)) * (2 if tended else 1)


def pass_day(survivor: Fighter, rng: Random, complete_rest: bool = True, tended: bool = False) -> None:
    """`tended` is by someone who passed a Medicine check."""
    assert survivor.stats
    survivor.rests = 0
    if survivor.hp > 0:
        survivor.heal(daily_healing(survivor.stats.hd, complete_rest, tended))
    elif survivor.stable and not survivor.dead:
        survivor.heal(dice.roll(rules().numbers.coma_healing, rng))
