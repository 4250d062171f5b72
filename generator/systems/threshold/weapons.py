"""Weapons with their upgrades, damage against thresholds, and the exact odds."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import floor

from generator.errors import name_among
from generator.rolling import dice
from generator.rolling.library import remembered
from generator.rolling.odds import ways
from generator.systems.threshold.rules import Change, Thresholds, Weapon, kit, rules


def upgrades_for(weapon: Weapon) -> dict[str, Change]:
    """Its own, and for a gun the general ones that would change it."""
    general = {
        name: change
        for name, change in kit().upgrades.items()
        if weapon.ammo and change.tag not in weapon.tags and not (change.one_handed and "two hands" in weapon.tags)
    }
    return weapon.upgrades | {name: change for name, change in general.items() if name not in weapon.upgrades}


def changed(weapon: Weapon, changes: Iterable[Change]) -> Weapon:
    for change in changes:
        weapon = weapon.model_copy(
            update={
                "damage": str(dice.plus(dice.parse(weapon.damage), change.damage)),
                "magazine": weapon.magazine + change.magazine,
                "fire": max(1, weapon.fire + change.fire),
                "reload": max(1, weapon.reload + change.reload),
                "penetration": weapon.penetration + change.penetration,
                "tags": list(dict.fromkeys([*weapon.tags, *filter(None, [change.tag])])),
            }
        )
    return weapon


def fitted(weapon: Weapon, upgrades: Iterable[str], loaded_with: str = "") -> Weapon:
    possible = upgrades_for(weapon)
    changes = [possible[name_among("upgrade for this weapon", name, possible)] for name in upgrades]
    if loaded_with:
        fitting = [name for name, kind in kit().ammunition.items() if weapon.ammo in (name, kind.fits) and weapon.ammo]
        changes.append(kit().ammunition[name_among("ammunition for this weapon", loaded_with, fitting)])
    return changed(weapon, changes)


def damage_dice(weapon: Weapon, rank: int = 0, adjacent: bool = False) -> dice.Dice:
    """A Steady gun is taken to be in both hands."""
    return _damage_dice(weapon.damage, tuple(weapon.tags), rank, adjacent)


@remembered
def _damage_dice(damage: str, tags: tuple[str, ...], rank: int, adjacent: bool) -> dice.Dice:
    numbers, rolled = rules().numbers, dice.parse(damage)
    if not dice.dice_in(rolled):
        return rolled
    bonus = rank + numbers.steady * ("steady" in tags)
    bonus += numbers.close_quarters * (adjacent and "close quarters" in tags)
    return dice.plus(_best_half(rolled) if "burst" in tags else rolled, bonus)


def _best_half(rolled: dice.Dice) -> dice.Dice:
    if isinstance(rolled, dice.Sum):
        return dice.Sum(tuple((sign, _best_half(term)) for sign, term in rolled.terms))
    return replace(rolled, count=2 * rolled.count) if isinstance(rolled, dice.Pool) else rolled


@remembered
def spaces(feet: int) -> int:
    return feet // int(rules().square["length"])


def harm(total: int, thresholds: Thresholds, lowered: int = 0) -> int:
    """Hit points lost. A roll of nothing does nothing, however low the thresholds are."""
    return bisect_right(thresholds, total + lowered) if total > 0 else 0


def shots_for(weapon: Weapon, ap: int) -> int:
    """The most attacks that so many action points buy. Auto and Double Tap take a whole turn's."""
    numbers, plain = rules().numbers, ap // weapon.fire
    if ap < numbers.ap:
        return plain
    return max(plain + ("double tap" in weapon.tags), numbers.auto_shots * ("auto" in weapon.tags))


@cache
def at_least(rolled: dice.Dice, total: int) -> Fraction:
    counts = ways(rolled)
    return Fraction(sum(count for result, count in counts.items() if result >= total), sum(counts.values()))


@cache
def odds_of_harm(rolled: dice.Dice, thresholds: Thresholds, lowered: int = 0) -> tuple[Fraction, ...]:
    """Of dealing exactly 1, 2 and 3."""
    reaching = [at_least(rolled, max(1, threshold - lowered)) for threshold in thresholds]
    return tuple(this - worse for this, worse in zip(reaching, [*reaching[1:], Fraction(0)], strict=True))


@cache
def mean_harm(rolled: dice.Dice, thresholds: Thresholds, lowered: int = 0) -> float:
    return float(sum(harm * odds for harm, odds in enumerate(odds_of_harm(rolled, thresholds, lowered), 1)))


def percent(odds: Fraction) -> int:
    """A half rounds up."""
    return floor(100 * odds + Fraction(1, 2))
