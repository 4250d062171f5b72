"""Faults that show only when tables are read together: slots that lead nowhere, and loops."""

from collections.abc import Callable, Collection, Sequence

from generator.errors import UserError
from generator.rolling import dice
from generator.rolling.phrases import read_call, slots_in
from generator.rolling.tables import Row, Table


def table_problems(tables: Sequence[Table], find_table: Callable[[str], Table], facts: Collection[str]) -> list[str]:
    """`facts` are the slots that whoever rolls these tables will fill."""
    slots = {
        row: [slot for text in row.fields.values() if isinstance(text, str) for slot in slots_in(text)]
        for table in tables
        for row in table.rows
    }
    known = {*facts, *(name.lower() for found in slots.values() for name, _ in found if name)}
    problems = []
    calls: dict[Row, set[Table]] = {row: set() for row in slots}
    for row, found in slots.items():
        problems += [f"{row.place}: nothing gives '{key}', which `only` tests." for key in row.only if key not in known]
        for _, slot in found:
            try:
                if slot and slot.lower() not in known and (called := _called(slot, find_table)):
                    calls[row].add(called)
            except UserError as error:
                problems.append(f"{row.place}: in {{{slot}}}: {error}")
    if endless := _endless(tables, calls):
        names = ", ".join(table.name for table in endless)
        problems.append(f"{endless[0].rows[0].place}: a roll on these tables never ends: {names}.")
    return problems


def _called(slot: str, find_table: Callable[[str], Table]) -> Table | None:
    if dice.looks_like_dice(slot):
        dice.parse(slot)
        return None
    call = read_call(slot)
    table = find_table(call.table)
    if not any(row.tags.issuperset(call.having) and row.tags.isdisjoint(call.without) for row in table.rows):
        raise UserError(f"No row of '{table.name}' has those tags.")
    return table


def _endless(tables: Sequence[Table], calls: dict[Row, set[Table]]) -> list[Table]:
    """The tables in which every row leads back among them."""
    suspects = set(tables)
    while ending := {table for table in suspects if any(calls[row].isdisjoint(suspects) for row in table.rows)}:
        suspects -= ending
    return [table for table in tables if table in suspects]
