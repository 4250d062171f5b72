"""The one table type, and reading it from our YAML."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from generator.errors import UserError, suggestion
from generator.rolling import dice, odds
from generator.rolling.spans import span, to_span
from generator.rolling.yaml_text import place

_TABLE_KEYS = ("die", "rows", "about")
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


def _matches(fact: str | None, wanted: str) -> bool:
    if fact is not None and fact.isdecimal() and (numbers := span(wanted)):
        return numbers.holds(int(fact))
    return fact == wanted


def read_tables(data: object, prefix: str, source: str) -> list[Table]:
    """Read a `tables` mapping, reporting every faulty table."""
    if not isinstance(data, dict) or not data:
        raise UserError(f"{source}: expected `tables:`, with a name and `rows:` for each table under it.")
    tables: list[Table] = []
    problems: list[str] = []
    for key, body in data.items():
        try:
            tables.append(read_table(prefix + key, body, place(data, key, source)))
        except UserError as error:
            problems += error.problems
    if problems:
        raise UserError(*problems)
    return tables


def read_table(name: str, body: Any, source: str) -> Table:
    body = body if isinstance(body, dict) else {"rows": body}
    for key in body:
        if key not in _TABLE_KEYS:
            raise UserError(f"{place(body, key, source)}: a table has no '{key}'.{suggestion(key, _TABLE_KEYS)}")
    entries = body.get("rows")
    if not isinstance(entries, list) or not entries:
        raise UserError(f"{source}: table '{name}' has no list of rows.")
    rows: list[Row] = []
    problems: list[str] = []
    for index, entry in enumerate(entries):
        where = place(entries, index, source)
        try:
            rows.append(_read_row(entry, where, "die" in body, rows[-1].high if rows else 0))
        except ValueError as error:
            problems.append(f"{where}: {error}.")
    if problems:
        raise UserError(*problems)
    about = tuple(_words(body.get("about", [])))
    if "die" not in body:
        return Table(name, f"1d{rows[-1].high}", tuple(rows), about)
    source = place(body, "die", source)
    try:
        die = dice.parse(str(body["die"]))
    except UserError as error:
        raise UserError(f"{source}: {error}") from None
    return Table(name, str(die), _weighed(rows, die, source), about)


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


def _weighed(rows: list[Row], die: dice.Dice, source: str) -> tuple[Row, ...]:
    """Rows weighted by the die's odds, once they are known to cover it exactly."""
    ways = odds.ways(die)
    results, running = list(ways), [0, *accumulate(ways.values())]
    rows = sorted(rows, key=lambda row: row.low)
    problems = [
        f"{second.place}: {second.low} is also claimed by the row at {first.place}."
        for first, second in pairwise(rows)
        if second.low <= first.high
    ]
    weighed, uncovered = [], set(results)
    for row in rows:
        start, end = bisect_left(results, row.low), bisect_right(results, row.high)
        if start == end:
            problems.append(f"{row.place}: {die} cannot roll {row.fields['roll']}.")
        uncovered.difference_update(results[start:end])
        weighed.append(replace(row, high=min(row.high, results[-1]), weight=running[end] - running[start]))
    if uncovered:
        problems.append(f"{source}: {die} can roll {', '.join(map(str, sorted(uncovered)[:10]))}, and no row has it.")
    if problems:
        raise UserError(*problems)
    return tuple(weighed)
