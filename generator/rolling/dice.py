"""Dice as people write them: parsing and rolling."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import prod
from random import Random

from generator.errors import UserError

MOST_DICE = 1_000
MOST_SIDES = 1_000_000
LONGEST = 100

_TOKEN = re.compile(
    r"\s*(?:(?P<count>\d*)\s*d\s*(?P<sides>\d+|%)?(?:\s*k(?P<end>[hl]?)(?P<keep>\d*))?"
    r"|(?P<number>\d+)|(?P<sign>[-+*()]))",
    re.ASCII,
)
_SPELLINGS = {"times": "*", "plus": "+", "minus": "-", "x": "*", "×": "*", "−": "-", "–": "-"}


@dataclass(frozen=True)
class Number:
    value: int

    def roll(self, rng: Random) -> int:
        return self.value

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Pool:
    """Like dice, of which the highest or lowest `keep` are added up."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    plain: bool = False
    """Whether 66 sides are just that, and not two d6."""

    @cached_property
    def faces(self) -> range | list[int]:
        if self.plain or self.sides not in (66, 666):
            return range(1, self.sides + 1)
        return [n for n in range(self.sides // 6, self.sides + 1) if set(str(n)) <= set("123456")]

    def roll(self, rng: Random) -> int:
        faces = self.faces
        if self.count == 1:
            return rng.choice(faces)
        if self.keep == self.count:
            return sum([rng.choice(faces) for _ in range(self.count)])
        return sum(sorted((rng.choice(faces) for _ in range(self.count)), reverse=not self.lowest)[: self.keep])

    def __str__(self) -> str:
        count = "" if self.count == 1 and isinstance(self.faces, list) else self.count
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{count}d{self.sides}{kept}"


@dataclass(frozen=True)
class Product:
    factors: tuple["Dice", ...]

    def roll(self, rng: Random) -> int:
        return prod(factor.roll(rng) for factor in self.factors)

    def __str__(self) -> str:
        return "×".join(map(_bracketed, self.factors))


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[int, "Dice"], ...]
    """Each with its sign, 1 or -1."""

    def roll(self, rng: Random) -> int:
        total = 0
        for sign, term in self.terms:
            total += sign * term.roll(rng)
        return total

    def __str__(self) -> str:
        return "".join(("+" if sign > 0 else "-") + _bracketed(term) for sign, term in self.terms).removeprefix("+")


Dice = Number | Pool | Product | Sum


def _bracketed(dice: Dice) -> str:
    return f"({dice})" if isinstance(dice, Sum) else str(dice)


def _terms(dice: Dice) -> tuple[tuple[int, Dice], ...]:
    return dice.terms if isinstance(dice, Sum) else ((1, dice),)


def constant_in(dice: Dice) -> int:
    return sum(sign * term.value for sign, term in _terms(dice) if isinstance(term, Number))


@lru_cache(maxsize=1024)
def plus(dice: Dice, bonus: int) -> Dice:
    """`1d6+1` plus 3 is `1d6+4`."""
    total = bonus + constant_in(dice)
    rolled = tuple((sign, term) for sign, term in _terms(dice) if not isinstance(term, Number))
    return Sum((*rolled, (1 if total >= 0 else -1, Number(abs(total)))) if total or not rolled else rolled)


def dice_in(dice: Dice) -> int:
    if isinstance(dice, Number | Pool):
        return dice.count if isinstance(dice, Pool) else 0
    return sum(map(dice_in, dice.factors if isinstance(dice, Product) else (term for _, term in dice.terms)))


def looks_like_dice(text: str) -> bool:
    """Whether text is meant as dice, well formed or not, and so is no table's name."""
    return bool(re.match(r"[\s(+-]*(\d|d\s*(\d|%|$))", text, re.IGNORECASE))


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    if len(text) > LONGEST:
        raise UserError(f"Dice can be at most {LONGEST} characters long.")
    dice = _Parser(text).whole()
    if dice_in(dice) > MOST_DICE:
        raise UserError(f"'{text}' is too many dice: the most is {MOST_DICE:,}.")
    return dice


def roll(text: str, rng: Random) -> int:
    return parse(text).roll(rng)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens: list[Dice | str] = []
        plain = text.lower().strip()
        for spelling, sign in _SPELLINGS.items():
            plain = plain.replace(spelling, sign)
        at = 0
        while at < len(plain):
            match = _TOKEN.match(plain, at)
            if not match:
                raise self.error(f"'{plain[at:].strip()}' is not understood")
            self.tokens.append(match["sign"] or (Number(int(match["number"])) if match["number"] else self.pool(match)))
            at = match.end()

    def error(self, cause: str) -> UserError:
        return UserError(f"Cannot roll '{self.text}': {cause}. Dice look like 2d6+1, 1d6x10, d%, d66 or 4d6kh3.")

    def pool(self, match: re.Match[str]) -> Pool:
        count = int(match["count"] or 1)
        sides = 100 if match["sides"] == "%" else int(match["sides"] or 6)
        keep = count if match["keep"] is None else int(match["keep"] or 1)
        if count < 1 or not 1 <= sides <= MOST_SIDES:
            raise self.error(f"it takes at least one die, of 1 to {MOST_SIDES:,} sides")
        if not 1 <= keep <= count:
            raise self.error(f"you can keep from 1 to {count} of those dice")
        return Pool(count, sides, keep, match["end"] == "l")

    def take(self, *signs: str) -> str | None:
        return str(self.tokens.pop(0)) if self.tokens and self.tokens[0] in signs else None

    def whole(self) -> Dice:
        dice = self.sum()
        if self.tokens:
            raise self.error("a bracket is not opened" if self.take(")") else "two parts have no +, - or x between")
        return dice

    def sum(self) -> Dice:
        terms = [(-1 if self.take("+", "-") == "-" else 1, self.product())]
        while sign := self.take("+", "-"):
            terms.append((-1 if sign == "-" else 1, self.product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == 1 else Sum(tuple(terms))

    def product(self) -> Dice:
        factors = [self.factor()]
        while self.take("*"):
            factors.append(self.factor())
        return factors[0] if len(factors) == 1 else Product(tuple(factors))

    def factor(self) -> Dice:
        if self.take("("):
            inner = self.sum()
            if not self.take(")"):
                raise self.error("a bracket is not closed")
            return inner
        token = self.tokens.pop(0) if self.tokens else ""
        if isinstance(token, str):
            raise self.error("a number or a die is missing")
        return token
