"""Treatment, rest and the Somnus disease."""

from random import Random

from generator.rolling import dice
from generator.systems.chance import checks
from generator.systems.chance.fighter import Fighter
from generator.systems.chance.rules import rules


def treat(healer: Fighter, patient: Fighter, rng: Random, kit: bool = False) -> None:
    """One try, until the patient is wounded again."""
    if patient.dead or not patient.treatable:
        return
    patient.treatable = False
    if healer.test(healer.number("medic"), rng) is not None:
        heal(patient, rules().numbers.treatment_with_kit if kit else rules().numbers.treatment)


def heal(patient: Fighter, amount: int) -> None:
    patient.damage = max(patient.disease or 0, patient.damage - amount)
    if patient.damage < checks.out_at(patient.chance):
        patient.minutes_out = 0


def pass_minutes(survivor: Fighter, minutes: int) -> None:
    """Someone who wakes stays up until they are hurt again."""
    survivor.minutes_out = max(0, survivor.minutes_out - minutes)


def pass_day(survivor: Fighter, rng: Random) -> int | None:
    """If the disease knocks them out today, the hours until they are a zombie."""
    numbers = rules().numbers
    if survivor.dead:
        return None
    survivor.rerolls_used = survivor.minutes_out = 0
    if survivor.disease is None:
        heal(survivor, dice.roll(survivor.ability.daily_healing or str(numbers.daily_healing), rng))
        return None
    survivor.disease += numbers.disease_damage
    treatable = survivor.treatable
    survivor.hurt(numbers.disease_damage, rng)
    survivor.treatable = treatable
    return dice.roll(numbers.turning_hours, rng) if survivor.minutes_out else None


def expose(victim: Fighter, carrier: Fighter, rng: Random) -> None:
    """A bite. Each carrier has one chance at each victim."""
    if carrier in victim.bitten_by or victim.disease is not None:
        return
    victim.bitten_by.add(carrier)
    if (
        carrier.test(carrier.chance, rng) is not None
        and victim.test(victim.chance + victim.ability.resist, rng) is None
    ):
        victim.disease = 0


def vaccinate(survivor: Fighter) -> None:
    survivor.disease = None
