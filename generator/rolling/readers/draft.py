"""A table as a reader found it, and the step from that to a table: its die, its ranges and its odds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import lcm
from typing import NamedTuple

from generator.errors import UserError
from generator.rolling import dice, odds
from generator.rolling.readers.keys import NO_END, ranges_behind
from generator.rolling.spans import Span
from generator.rolling.tables import Row, Table, weighed
from generator.rolling.verbatim import Verbatim, verbatim

_USUAL_DICE = (3, 4, 6, 8, 10, 12, 20, 100)
_MOST_IN_A_POOL = 6
_WEIGHT = re.compile(r"(\d{1,9}(?:[.,]\d{1,4})?)\s?%?")
_ODDS = re.compile(r"(\d{1,3})(?:[ -]in[ -]| ?/ ?)([1-9]\d{0,2})", re.IGNORECASE)
_D66_AS_PAIRS = {Span(tens, units): Span(*[10 * tens + units] * 2) for tens in range(1, 7) for units in range(1, 7)}
_NO_TAGS = frozenset[str]()
_ALWAYS: dict[str, list[str]] = {}


class Entry(NamedTuple):
    place: str
    cells: Sequence[str]
    key: Span | str | None = None
    """Its roll, or as it was typed, a weight or a range that became a date."""


@dataclass
class Draft:
    name: str
    place: str
    entries: list[Entry]
    die: str = ""
    headings: Sequence[str] = ()
    """Of the cells."""
    by_weight: bool = False
    rolls_again: bool = False
    """Whether the program that it comes from rolls again when the die gives no row."""
    aliases: list[str] = field(default_factory=list)
    aside: bool = False
    """It may be no table to roll on, so it is read only when it is named."""
    warnings: list[str] = field(default_factory=list)
    fault: str = ""
    """Why it cannot be read. The file's other tables still can."""

    def column(self, heading: str) -> "Draft":
        index = self.headings.index(heading)
        entries = [entry._replace(cells=entry.cells[index : index + 1]) for entry in self.entries]
        filled = [entry for entry in entries if entry.key is not None or any(entry.cells)]
        return replace(self, name=heading, entries=filled, headings=[heading])


def weight_in(cell: str) -> Fraction | None:
    if match := _ODDS.fullmatch(cell):
        return Fraction(int(match[1]), int(match[2]))
    match = _WEIGHT.fullmatch(cell)
    return Fraction(match[1].replace(",", ".")) if match else None


def finished(draft: Draft) -> Table:
    if draft.fault or not draft.entries:
        raise UserError(draft.fault or f"{draft.place}: the table '{draft.name}' has no rows.")
    warnings = list(draft.warnings)
    if empty := next((entry for entry in draft.entries if not any(entry.cells)), None):
        warnings.append(f"{empty.place}: this row has no text. If cells were merged, give them one range, such as 1-3.")
    if draft.by_weight:
        rows = _rows(draft, _shares(draft, warnings))
        return Table(draft.name, f"1d{rows[-1].high}", tuple(rows), warnings=tuple(warnings))
    if draft.entries[0].key is None and not draft.die:
        rows = _rows(draft, [Span(number, number) for number in range(1, len(draft.entries) + 1)])
        return Table(draft.name, f"1d{len(rows)}", tuple(rows), warnings=tuple(warnings))
    spans = _in_order(draft) if draft.entries[0].key is None else _rolls(draft, warnings)
    die = _die(draft, spans)
    rows, gaps = weighed(_rows(draft, spans), die)
    if gaps:
        missing = f"{draft.place}: {die} can roll {', '.join(map(str, gaps[:10]))}, and no row has it."
        if not draft.rolls_again or not any(row.weight for row in rows):
            raise UserError(missing)
        warnings.append(f"{missing} Such a roll is made again.")
        if isinstance(die, dice.Pool) and die.count == 1 and gaps[0] > rows[-1].high:
            die = dice.Pool(1, rows[-1].high, 1, plain=True)
    if beyond := [row for row in rows if not row.weight]:
        warnings.append(f"{beyond[0].place}: {die} cannot roll {beyond[0].low}, so that row never comes up.")
    return Table(draft.name, str(die), tuple(rows), warnings=tuple(warnings))


class Reach(NamedTuple):
    results: int = 0
    lowest: int | None = None
    highest: int | None = None


@lru_cache(maxsize=1024)
def reach_of(die: str) -> Reach:
    """Kept, since a note may name one die over thousands of tables. It has no results if it cannot be rolled."""
    try:
        results = odds.ways(dice.parse(die))
    except UserError:
        return Reach()
    return Reach(len(results), min(results), max(results))


def fits(draft: Draft, die: str) -> bool:
    """Whether the rows start and end where the die does. Without a die, whether one can be guessed."""
    if draft.entries[0].key is None:
        return not die or reach_of(die).results == len(draft.entries)
    try:
        spans = _rolls(draft, [])
        rolled = _die(replace(draft, die=die), spans)
    except UserError:
        return False
    if not die or (isinstance(rolled, dice.Pool) and rolled.plain):
        return True
    _, low, high = reach_of(str(rolled))
    if low is None or high is None:
        return False
    first, last = min(spans), max(spans)
    starts = first.low == low or (first.low == -NO_END and first.high >= low - 1)
    return starts and (last.high == high or (last.high == NO_END and last.low <= high + 1))


def _rows(draft: Draft, spans: Sequence[Span]) -> list[Row]:
    rows, keys = [], [heading.casefold() for heading in draft.headings]
    for (place, cells, _), (low, high) in zip(draft.entries, spans, strict=True):
        text = _text(cells, draft.headings)
        fields = dict(zip(keys[1:], cells[1:], strict=False), text=cells[0] if cells else text)
        rows.append(Row(text, low, high, high - low + 1, _NO_TAGS, _ALWAYS, fields, place))
    return rows


def _text(cells: Sequence[str], headings: Sequence[str]) -> Verbatim:
    """The first cell, and then any others with their headings."""
    if len(cells) == 1:
        return cells[0] if isinstance(cells[0], Verbatim) else Verbatim(cells[0])
    pieces: list[str] = []
    for index, cell in enumerate(cells):
        heading = headings[index] if 0 < index < len(headings) else ""
        if cell:
            pieces += ["; " * bool(pieces) + f"{heading}: " * bool(heading), cell]
    return verbatim(pieces)


def _shares(draft: Draft, warnings: list[str]) -> list[Span]:
    weights = [weight_in(str(entry.key)) for entry in draft.entries]
    if wrong := [entry for entry, weight in zip(draft.entries, weights, strict=True) if weight is None]:
        raise UserError(*(f"{entry.place}: the weight '{entry.key}' is not a number." for entry in wrong))
    known = [weight or Fraction() for weight in weights]
    if not any(known):
        raise UserError(f"{draft.place}: every weight is 0.")
    if sum(known) != 1 and any(_ODDS.fullmatch(str(entry.key)) for entry in draft.entries):
        warnings.append(f"{draft.place}: these odds do not add up to 1, so they are only weighed against each other.")
    scale = lcm(*(weight.denominator for weight in known))
    ends = [0, *accumulate(int(weight * scale) for weight in known)]
    return [Span(before + 1, end) for before, end in pairwise(ends)]


def _in_order(draft: Draft) -> list[Span]:
    """For rows without rolls: one for each result of the die."""
    count = len(draft.entries)
    results = list(odds.ways(_parsed(draft)))
    if len(results) != count:
        raise UserError(
            f"{draft.place}: {draft.die} has {len(results)} results, and there are {count} rows without rolls. "
            "Number the rows, or put each on one line."
        )
    return [Span(result, result) for result in results]


def _rolls(draft: Draft, warnings: list[str]) -> list[Span]:
    keys = [entry.key for entry in draft.entries]
    if set(keys) == set(_D66_AS_PAIRS):
        return [_D66_AS_PAIRS[key] for key in keys if isinstance(key, Span)]
    spans: list[Span] = []
    dates = []
    for place, _, key in draft.entries:
        following = spans[-1].high + 1 if spans else None
        if not isinstance(key, Span):
            fitting = [one for one in ranges_behind(str(key)) if following in (None, one.low)]
            if not fitting:
                raise UserError(f"{place}: '{key}' looks like a range that became a date. Type it again as text.")
            low, high = fitting[0]
            dates.append(f"{place}: a spreadsheet has turned ranges into dates, so {key} is read as {low}-{high}.")
            key = fitting[0]
        if key.low > key.high:
            raise UserError(f"{place}: the range {key.low}-{key.high} runs backwards.")
        # A die shows its 10, 100 or 1000 as noughts.
        spans.append(Span(following, following) if key == (0, 0) and following in (10, 100, 1000) else key)
    warnings += dates[:1]
    return spans


def _parsed(draft: Draft) -> dice.Dice:
    try:
        return dice.parse(draft.die)
    except UserError as error:
        raise UserError(f"{draft.place}: {error}") from None


def _die(draft: Draft, spans: Sequence[Span]) -> dice.Dice:
    """The one that is named, or else the one that gives these rolls."""
    ends = {end for span in spans for end in span if abs(end) != NO_END}
    low, high = min(ends), max(ends)
    for digits in (66, 666):
        by_digits = dice.Pool(1, digits, 1)
        if draft.die in ("", "2d6", "3d6") and (low, high) == (digits // 6, digits) and ends <= set(by_digits.faces):
            return by_digits
    if draft.die:
        die = _parsed(draft)
        if die == dice.Pool(1, high, 1) and low == 1:
            return dice.Pool(1, high, 1, plain=True)
        from_nought = isinstance(die, dice.Pool) and die.count == 1 and (low, high) == (0, die.sides - 1)
        return dice.plus(die, -1) if from_nought else die
    if low <= 1 and high - low < dice.MOST_SIDES:
        flat = dice.Pool(1, high - low + 1, 1, plain=True)
        return flat if low == 1 else dice.plus(flat, low - 1)
    if 1 < low <= _MOST_IN_A_POOL and high / low in _USUAL_DICE:
        return dice.Pool(low, high // low, low)
    raise UserError(
        f"{draft.place}: no usual die rolls {low} to {high}. "
        "Head these numbers with their die, such as 1d6+1, or with 'weight' if they are weights."
    )
