"""Herbs, and what lasts after a fight."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from generator.systems.threshold.fighter import Survivor
from generator.systems.threshold.rules import rules

Herb = Literal["green herb", "blue herb", "yellow herb"]


def use_herb(owner: Survivor, patient: Survivor, herb: Herb, with_red: bool = False) -> None:
    numbers = rules().numbers
    owner.spare.subtract([herb, *["red herb"] * with_red])
    if herb == "green herb":
        patient.damage = 0 if with_red else max(0, patient.damage - numbers.green_heals)
    elif herb == "blue herb":
        patient.conditions.discard("poisoned")
    else:
        patient.bonus_ap = numbers.yellow_ap


def after_fight(party: Sequence[Survivor], rng: Random) -> None:
    """The bleeding lose a point, and whoever is best at First Aid tries to stop it."""
    numbers = rules().numbers
    for survivor in party:
        survivor.conditions &= {"poisoned", "bleeding"}
        survivor.held_by, survivor.bonus_ap, survivor.burning_turns = None, 0, 0
        if "bleeding" in survivor.conditions:
            survivor.damage = min(survivor.most_hp, survivor.damage + numbers.bleeding)
            ranks = [one.skills["first aid"] for one in party if one.fighting]
            if ranks and survivor.passes(max(ranks), numbers.bleeding_dc, rng):
                survivor.conditions.remove("bleeding")
