"""The one table type, and reading it from our YAML."""

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import accumulate, pairwise
from random import Random
from typing import Any

from generator.errors import UserError, suggestion
from generator.rolling import dice, odds
from generator.rolling.spans import span, to_span
from generator.rolling.yaml_text import place

MOST_ROWS, LONGEST_ROW = 200_000, 20_000
_TABLE_KEYS = ("die", "rows", "about", "defaults")
_ROW_KEYS = ("text", "roll", "weight", "tags", "only")


@dataclass(frozen=True, eq=False)
class Row:
    text: str
    low: int
    high: int
    weight: int
    """The ways in which the table's die gives this row."""
    tags: frozenset[str]
    only: Mapping[str, list[str]]
    fields: Mapping[str, Any]
    """Everything that was written in the row, such as a secret's payoff."""
    place: str

    def __post_init__(self) -> None:
        if len(self.text) > LONGEST_ROW:
            raise UserError(f"{self.place}: a row can be at most {LONGEST_ROW:,} characters long.")

    @property
    def roll(self) -> str:
        """As it is printed."""
        if self.low > self.high:
            return "–"
        between = " to " if self.low < 0 else "–"
        return (str(self.low) if self.low == self.high else f"{self.low}{between}{self.high}").replace("-", "−")

    def words(self, key: str) -> list[str]:
        return _words(self.fields.get(key, []))

    def fits(self, facts: Mapping[str, str]) -> bool:
        return all(any(_matches(facts.get(key), wanted) for wanted in options) for key, options in self.only.items())


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    die: str
    rows: tuple[Row, ...]
    about: tuple[str, ...] = ()
    """The people that its rows speak of."""
    warnings: tuple[str, ...] = ()
    """What its reader had to assume."""
    defaults: Mapping[str, Any] = field(default_factory=dict)
    """For a GM's rows that lack something which ours have."""

    @cached_property
    def _running_weights(self) -> list[int]:
        return list(accumulate(row.weight for row in self.rows))

    def roll(self, rng: Random) -> Row:
        """On all its rows, in a time that hardly grows with their number."""
        return self.rows[bisect_right(self._running_weights, rng.randrange(self._running_weights[-1]))]


def _matches(fact: str | None, wanted: str) -> bool:
    if fact is not None and fact.isdecimal() and (numbers := span(wanted)):
        return numbers.holds(int(fact))
    return fact == wanted


def read_table(name: str, body: Any, source: str) -> Table:
    body = body if isinstance(body, dict) else {"rows": body}
    for key in body:
        if key not in _TABLE_KEYS:
            raise UserError(f"{place(body, key, source)}: a table has no '{key}'.{suggestion(key, _TABLE_KEYS)}")
    entries = body.get("rows")
    if not isinstance(entries, list) or not entries:
        raise UserError(f"{source}: table '{name}' has no list of rows.")
    if len(entries) > MOST_ROWS:
        raise UserError(f"{source}: table '{name}' is too long: the most is {MOST_ROWS:,} rows.")
    rows: list[Row] = []
    problems: list[str] = []
    for index, entry in enumerate(entries):
        where = place(entries, index, source)
        try:
            rows.append(_read_row(entry, where, "die" in body, rows[-1].high if rows else 0))
        except UserError as error:
            problems += error.problems
        except ValueError as error:
            problems.append(f"{where}: {error}.")
    if problems:
        raise UserError(*problems)
    about = tuple(_words(body.get("about", [])))
    if "die" not in body:
        return Table(name, f"1d{rows[-1].high}", tuple(rows), about, defaults=body.get("defaults", {}))
    source = place(body, "die", source)
    try:
        die = dice.parse(str(body["die"]))
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    rows, gaps = weighed(rows, die)
    problems = [f"{row.place}: {die} cannot roll {row.fields['roll']}." for row in rows if not row.weight]
    if gaps:
        problems.append(f"{source}: {die} can roll {', '.join(map(str, gaps[:10]))}, and no row has it.")
    if problems:
        raise UserError(*problems)
    return Table(name, str(die), tuple(rows), about, defaults=body.get("defaults", {}))


def _words(value: object) -> list[str]:
    return [str(word) for word in (value if isinstance(value, list) else [value])]


@cache
def _misspelling_of(key: str) -> str | None:
    """A row may have keys of its own, but a misspelt `weight` would change the odds in silence."""
    return next(iter(get_close_matches(key.casefold(), _ROW_KEYS, n=1, cutoff=0.8)), None)


def _read_row(entry: Any, where: str, by_die: bool, last: int) -> Row:
    fields = entry if isinstance(entry, dict) else {"text": entry}
    for key in fields:
        if key not in _ROW_KEYS and (meant := _misspelling_of(key)):
            raise ValueError(f"a row has no '{key}': write '{meant}'")
    if not isinstance(fields.get("text"), str):
        raise ValueError('the row has no text (put "quotes" round text that has a colon or starts with {)')
    if by_die != ("roll" in fields) or (by_die and "weight" in fields):
        raise ValueError("a table has either a `die` and a `roll` in every row, or weights")
    weight = str(fields.get("weight", 1))
    if not weight.isdecimal() or len(weight) > 9 or int(weight) < 1:
        raise ValueError(f"the weight '{weight}' is not a whole number of 1 or more")
    only = fields.get("only", {})
    if not isinstance(only, dict):
        raise ValueError("`only` looks like {year: 1990+}")
    # On percentile dice, 00 is 100.
    roll = str(fields.get("roll", "")).replace("–", "-")
    roll = roll.removesuffix("00") + "100" if roll == "00" or roll.endswith("-00") else roll
    low, high = to_span(roll) if by_die else (last + 1, last + int(weight))
    conditions = {key: _words(value) for key, value in only.items()}
    return Row(
        fields["text"], low, high, int(weight), frozenset(_words(fields.get("tags", []))), conditions, fields, where
    )


def weighed(rows: list[Row], die: dice.Dice) -> tuple[list[Row], list[int]]:
    """Rows in order and weighted by the die's odds, and the results that none of them has."""
    rows = sorted(rows, key=lambda row: row.low)
    if overlaps := [
        f"{second.place}: {second.low} is also claimed by the row at {first.place}."
        for first, second in pairwise(rows)
        if second.low <= first.high
    ]:
        raise UserError(*overlaps)
    ways = odds.ways(die)
    results, running = list(ways), [0, *accumulate(ways.values())]
    found, gaps, covered = [], [], 0
    for row in rows:
        start, end = bisect_left(results, row.low), bisect_right(results, row.high)
        gaps += results[covered:start]
        covered, weight = end, running[end] - running[start]
        # An open end, as in 12+, stops where the die does.
        low = min(results[0], row.high) if row.low == -sys.maxsize else row.low
        high = max(results[-1], row.low) if row.high == sys.maxsize else row.high
        same = (low, high, weight) == (row.low, row.high, row.weight)
        found.append(row if same else replace(row, low=low, high=high, weight=weight))
    return found, gaps + results[covered:]
