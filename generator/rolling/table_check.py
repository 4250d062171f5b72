"""Faults that show only when tables are read together: slots that lead nowhere, and loops."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, partial

from generator.errors import MOST_PROBLEMS, UserError
from generator.rolling import dice
from generator.rolling.phrases import read_call, slots_in
from generator.rolling.tables import Row, Table
from generator.rolling.verbatim import Inline

Calls = dict[Row, set[Table]]


def table_problems(tables: Sequence[Table], find_table: Callable[[str], Table], facts: Collection[str]) -> list[str]:
    """`facts` are the slots that whoever rolls these tables will fill."""
    calls, problems = _calls(tables, find_table, facts)
    return problems + _loops(tables, calls)


def loop_problems(tables: Sequence[Table], find_table: Callable[[str], Table]) -> list[str]:
    return _loops(tables, _calls(tables, find_table, ())[0])


def _calls(
    tables: Sequence[Table], find_table: Callable[[str], Table], facts: Collection[str]
) -> tuple[Calls, list[str]]:
    """The tables that each row rolls on, and the slots and links that lead nowhere."""
    slots = {
        row: [slot for text in row.fields.values() if isinstance(text, str) and "{" in text for slot in slots_in(text)]
        for table in tables
        for row in table.rows
    }
    known = {*facts, *(name.lower() for found in slots.values() for name, _ in found if name)}
    problems: list[str] = []
    calls: Calls = {row: set() for row in slots}
    called = cache(partial(_called, find_table=find_table))
    for row, found in slots.items():
        problems += [f"{row.place}: nothing gives '{key}', which `only` tests." for key in row.only if key not in known]
        links: list[tuple[str, Callable[[], Table | None]]] = [
            ("", part.table) for part in getattr(row.text, "parts", ()) if isinstance(part, Inline) and part.table
        ]
        links += [
            (f"in {{{slot}}}: ", partial(called, slot)) for _, slot in found if slot and slot.lower() not in known
        ]
        for where, link in links if len(problems) <= MOST_PROBLEMS else ():
            try:
                calls[row].update(filter(None, [link()]))
            except UserError as error:
                problems.append(f"{row.place}: {where}{error}")
    return calls, problems


def _loops(tables: Sequence[Table], calls: Calls) -> list[str]:
    endless = _endless(tables, calls)
    names = ", ".join(table.name for table in endless[:50])
    return [f"{table.rows[0].place}: a roll on these tables never ends: {names}." for table in endless[:1]]


def _called(slot: str, find_table: Callable[[str], Table]) -> Table | None:
    if dice.looks_like_dice(slot):
        dice.parse(slot)
        return None
    call = read_call(slot)
    table = find_table(call.table)
    if not any(row.tags.issuperset(call.having) and row.tags.isdisjoint(call.without) for row in table.rows):
        raise UserError(f"No row of '{table.name}' has those tags.")
    return table


def _endless(tables: Sequence[Table], calls: Calls) -> list[Table]:
    """The tables in which every row leads back among them."""
    suspects = set(tables)
    waiting = {row: calls[row] & suspects for table in tables for row in table.rows if row.weight}
    callers: dict[Table, list[tuple[Table, Row]]] = {table: [] for table in tables}
    for table in tables:
        for row in table.rows:
            for called in waiting.get(row, ()):
                callers[called].append((table, row))
    ending = [table for table in tables if any(row.weight and not waiting[row] for row in table.rows)]
    while ending:
        if (table := ending.pop()) in suspects:
            suspects.remove(table)
            for caller, row in callers[table]:
                waiting[row].remove(table)
                ending += [] if waiting[row] else [caller]
    return [table for table in tables if table in suspects]
