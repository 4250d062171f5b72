"""Exact odds, as the number of ways to roll each result."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import comb
from operator import add, mul, sub

from generator.errors import UserError
from generator.rolling.dice import Dice, Number, Pool, Product, parse

Ways = dict[int, int]

MOST_STEPS = 4_000_000


def ways(dice: Dice) -> Ways:
    """Every possible result, lowest first."""
    return dict(sorted(_Counter(dice).count(dice).items()))


@cache
def mean(dice: str) -> float:
    counts = ways(parse(dice))
    return sum(result * count for result, count in counts.items()) / sum(counts.values())


class _Counter:
    def __init__(self, whole: Dice) -> None:
        self.whole = whole
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise UserError(f"{self.whole} has too many results to give exact odds. It can still be rolled.")

    def count(self, dice: Dice) -> Ways:
        if isinstance(dice, Number):
            return {dice.value: 1}
        if isinstance(dice, Pool):
            return self.added(dice) if dice.keep == dice.count else self.kept(dice)
        if isinstance(dice, Product):
            total, parts = {1: 1}, [(mul, factor) for factor in dice.factors]
        else:
            total, parts = {0: 1}, [(add if sign > 0 else sub, term) for sign, term in dice.terms]
        for operation, part in parts:
            total = self.combine(total, self.count(part), operation)
        return total

    def combine(self, left: Ways, right: Ways, operation: Callable[[int, int], int]) -> Ways:
        self.spend(len(left) * len(right))
        total: Ways = defaultdict(int)
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                total[operation(a, b)] += a_ways * b_ways
        return total

    def added(self, pool: Pool) -> Ways:
        total = die = dict.fromkeys(pool.faces, 1)
        for _ in range(pool.count - 1):
            total = self.combine(total, die, add)
        return total

    def kept(self, pool: Pool) -> Ways:
        """Go through the faces, best first, choosing how many dice show each."""
        faces = sorted(pool.faces, reverse=not pool.lowest)
        total: Ways = defaultdict(int)
        unfinished = {(0, 0): 1}  # (dice placed, their sum): ways
        for index, face in enumerate(faces):
            self.spend(4 * len(unfinished) * (pool.count + 1))
            worse = len(faces) - index - 1
            following: dict[tuple[int, int], int] = defaultdict(int)
            for (placed, subtotal), so_far in unfinished.items():
                left = pool.count - placed
                for showing in range(left + 1):
                    choices = so_far * comb(left, showing)
                    if placed + showing < pool.keep:
                        following[placed + showing, subtotal + face * showing] += choices
                    else:
                        total[subtotal + face * (pool.keep - placed)] += choices * worse ** (left - showing)
            unfinished = following
        return total
