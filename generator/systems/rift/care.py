"""First aid, psychiatry, scares and the doctor's oath, as rolls that fighters make."""

from collections.abc import Sequence
from random import Random

from generator.rolling import dice
from generator.systems.rift.fighter import Fighter
from generator.systems.rift.rules import rules


def first_aid(healer: Fighter, patient: Fighter, rng: Random) -> None:
    """One try after each fight. Without a kit only a doctor can, and gets a penalty instead of the bonus."""
    numbers = rules().numbers
    if patient.dead or not patient.treatable or not (healer.has_kit or "dress wounds" in healer.can):
        return
    patient.treatable = False
    total = healer.roll("healing", rng) + (0 if healer.has_kit else numbers.scavenged - healer.modifiers["healing"])
    if total >= numbers.first_aid:
        patient.damage = max(0, patient.damage - dice.roll(numbers.first_aid_heals, rng))
        patient.poison = []


def psychiatry(counsellor: Fighter, patient: Fighter, present: Sequence[Fighter], rng: Random) -> None:
    helpers = [one.specials.get("reassuring", 0) for one in present if one is not counsellor and one.fighting]
    bonus = counsellor.modifier("psychiatry") + max(helpers, default=0)
    patient.sanity.counsel(rng.randint(1, 20), bonus, "end breaks" in counsellor.can)


def scare(survivor: Fighter, name: str, rng: Random, dark: bool = False, cramped: bool = False) -> None:
    nerve = survivor.specials.get("scares", 0)
    survivor.sanity.face(rules().scares[name], lambda: rng.randint(1, 20) + nerve, dark, cramped)


def can_leave_the_hurt(survivor: Fighter, rng: Random) -> bool:
    return "oath" not in survivor.can or survivor.roll("oath", rng) >= rules().numbers.oath
