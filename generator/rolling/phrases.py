"""Drawing rows and filling their slots."""

import re
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field, replace
from math import log
from random import Random
from typing import NamedTuple, TypeVar

from generator.errors import UserError
from generator.rolling import dice, library
from generator.rolling.tables import Row, Table
from generator.rolling.verbatim import Inline, Verbatim
from generator.rolling.veto import NO_VETO, Veto

DEEPEST = 40
MOST_SLOTS = 10_000
LONGEST_RESULT = 200_000
_LARGE_TABLE = 1_000
T = TypeVar("T")

# A slot may hold slots, one level down. Doubled braces are plain text.
_SLOT = re.compile(r"(?<!\{)\{(?!\{)((?:[^{}]|\{[^{}]*\})+)\}")
_BAR = re.compile(r"\|(?![^{]*\})")
_REMEMBER = re.compile(r"\s*([\w.-]+)\s*=(.+)", re.DOTALL)
_OF_THE_PERSON = re.compile(r"^pc(?:\.(?:first$)?|$)", re.IGNORECASE)
_TAG = re.compile(r"\s([+-])(?=[^\W\d])")


class Call(NamedTuple):
    """A slot that names a table."""

    table: str
    having: list[str]
    without: list[str]


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_repeats(weights: Mapping[T, int], rng: Random) -> list[T]:
    """Everything, in the order in which weighted draws without repeats would give it."""
    return sorted(weights, key=lambda thing: log(rng.expovariate(1)) - log(weights[thing]))


def read_call(slot: str) -> Call:
    name, *rest = _TAG.split(slot)
    tags = [(sign, tag.strip()) for sign, tag in zip(rest[::2], rest[1::2], strict=True)]
    return Call(name.strip(), [tag for sign, tag in tags if sign == "+"], [tag for sign, tag in tags if sign == "-"])


def slots_in(text: str) -> Iterator[tuple[str | None, str]]:
    """Each slot that is no choice of words, with the name that it is remembered under."""
    for slot in [] if isinstance(text, Verbatim) else _SLOT.findall(text):
        remembered = _REMEMBER.fullmatch(slot)
        name, body = remembered.groups() if remembered else (None, slot)
        if _BAR.search(body):
            yield from slots_in(body)
            body = ""
        yield name, body.strip()


def for_real_dice(text: str) -> str:
    """With its slots as a reader would want them: 2d6, red/green, [noises]."""

    def shown(slot: re.Match[str]) -> str:
        body = remembered[2].strip() if (remembered := _REMEMBER.fullmatch(slot[1])) else slot[1]
        if len(options := _BAR.split(body)) > 1:
            return "/".join(map(for_real_dice, options))
        return body if dice.looks_like_dice(body) else f"[{_OF_THE_PERSON.sub('', body) or 'name'}]"

    return str(text) if isinstance(text, Verbatim) else _SLOT.sub(shown, text)


@dataclass
class Roller:
    """Rolls with one random stream. Rollers made from one another share what has been drawn."""

    rng: Random
    facts: MutableMapping[str, str] = field(default_factory=dict)
    find_table: Callable[[str], Table] = library.table
    drawn: set[Row] = field(default_factory=set)
    veto: Veto = NO_VETO
    _slots_left: int = MOST_SLOTS

    def knowing(self, facts: Mapping[str, str]) -> "Roller":
        return replace(self, facts=ChainMap(dict(facts), self.facts))

    def on(self, rng: Random) -> "Roller":
        return replace(self, rng=rng)

    def fitting(self, table: Table, having: Collection[str] = (), without: Collection[str] = ()) -> list[Row]:
        rows = [
            row
            for row in table.rows
            if row.weight and row.tags.issuperset(having) and row.tags.isdisjoint(without)
            if not row.only or row.fits(self.facts)
        ]
        if not rows:
            raise UserError(f"No row of '{table.name}' fits. Check its tags and `only`.")
        return self.allowed(rows)

    def allowed(self, rows: Sequence[Row]) -> list[Row]:
        """All of them, if the veto would leave none: whoever reads the result can then refuse it."""
        return [row for row in rows if not (self.veto and self.veto.found_in(row.fields))] or list(rows)

    def roll(self, rows: Sequence[Row]) -> Row:
        """A plain roll, at the table's own odds."""
        rows = self.allowed(rows) if self.veto else rows
        return self.rng.choices(rows, [row.weight for row in rows])[0]

    def draw(self, table: Table, having: Collection[str] = (), without: Collection[str] = ()) -> Row:
        """A row that has not come before, until all that fit have come."""
        if len(table.rows) > _LARGE_TABLE and not (having or without):
            row = table.roll(self.rng)
            if not (row in self.drawn or row.only or self.veto.found_in(row.fields)):
                self.drawn.add(row)
                return row
        rows = self.fitting(table, having, without)
        self._slots_left -= len(table.rows) // _LARGE_TABLE * 10
        fresh = [row for row in rows if row not in self.drawn]
        if not fresh:
            self.drawn.difference_update(rows)
        row = self.roll(fresh or rows)
        self.drawn.add(row)
        return row

    def say(self, text: str) -> str:
        """Text with its slots filled. A fact's value is never read for slots, so users' text stays text."""
        self._slots_left = MOST_SLOTS
        return self._fill(text, ())

    @property
    def effort(self) -> int:
        """How many slots the last text took."""
        return MOST_SLOTS - self._slots_left

    def _fill(self, text: str, calls: tuple[str, ...]) -> str:
        if isinstance(text, Verbatim):
            pieces = [part if isinstance(part, str) else self._inline(part, calls) for part in text.parts or [text]]
        else:
            pieces = _SLOT.split(text)
            pieces[1::2] = [self._value(slot, calls) for slot in pieces[1::2]]
        if sum(map(len, pieces)) > LONGEST_RESULT:
            raise UserError(f"A result can be at most {LONGEST_RESULT:,} characters long: {text[:60]}…")
        return "".join(pieces)

    def _spend(self, calls: tuple[str, ...], slots: int = 1) -> None:
        self._slots_left -= slots
        if len(calls) > DEEPEST or self._slots_left < 0:
            names = ", ".join(dict.fromkeys(calls))
            raise UserError(f"These tables call each other too often ({DEEPEST} deep, {MOST_SLOTS:,} rolls): {names}.")

    def _inline(self, inline: Inline, calls: tuple[str, ...]) -> str:
        number = inline.dice.roll(self.rng)
        self._spend(calls, 1 + dice.dice_in(inline.dice) // 10 + (max(0, number) if inline.table else 0))
        if not inline.table:
            return str(number)
        table = inline.table()
        return ", ".join(self._fill(table.roll(self.rng).text, (*calls, table.name)) for _ in range(number))

    def _value(self, slot: str, calls: tuple[str, ...]) -> str:
        self._spend(calls, 1 + len(slot) // 200)
        if remembered := _REMEMBER.fullmatch(slot):
            value = self.facts[remembered[1].lower()] = self._value(remembered[2].strip(), (*calls, remembered[1]))
            return value
        if len(options := _BAR.split(slot)) > 1:
            return self._fill(self.rng.choice(options), calls)
        slot = slot.strip()
        try:
            value = self.facts[slot.lower()]
        except KeyError:
            if dice.looks_like_dice(slot):
                return self._inline(Inline(slot, dice.parse(slot)), calls)
            call = read_call(slot)
            table = self.find_table(call.table)
            value = self._fill(self.draw(table, call.having, call.without).text, (*calls, table.name))
        return capital(value) if slot[:1].isupper() or slot.rpartition(".")[2][:1].isupper() else value
