"""Weights and encumbrance."""

from collections import Counter
from collections.abc import Iterable

from generator.systems.rift.rules import Encumbrance, Weight, rules
from generator.systems.rift.stats import WeighedGear


def weights(gear: Iterable[WeighedGear]) -> Counter[Weight]:
    counted: Counter[Weight] = Counter()
    for item in gear:
        counted[item.weight] += item.count
    return counted


def very_heavy(gear: Iterable[WeighedGear]) -> int:
    """What it all comes to, rounding down at each step."""
    counted, numbers = weights(gear), rules().numbers
    heavy = counted["heavy"] + counted["light"] // numbers.lights_to_heavy
    return counted["very heavy"] + heavy // numbers.heavies_to_very_heavy


def encumbrance(gear: Iterable[WeighedGear], limit: int) -> Encumbrance | None:
    over = very_heavy(gear) - limit
    return next((level for level in reversed(rules().encumbrance) if over >= level.over), None)
