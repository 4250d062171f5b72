"""Tables as they are typeset, for real dice."""

from collections.abc import Sequence
from typing import Literal

from generator.errors import UserError
from generator.model import Model
from generator.rolling.library import has_table
from generator.rolling.phrases import for_real_dice
from generator.rolling.tables import Table

MOST_ROWS = 5_000
_REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100, 1000)


class PrintedRow(Model):
    roll: str
    share: float
    text: str
    notes: dict[str, str]
    """What else our own rows have, such as a secret's payoff."""


class PrintedTable(Model):
    name: str
    die: str
    instead: int | None
    """A real die to roll, again if it comes too high, where there is none of this size."""
    rows: list[PrintedRow]


class TableBook(Model):
    kind: Literal["tables"] = "tables"
    system: str
    tables: list[PrintedTable]


def make_table_book(system: str, tables: Sequence[Table]) -> TableBook:
    if sum(len(table.rows) for table in tables) > MOST_ROWS:
        raise UserError(f"That is too much to print: the most is {MOST_ROWS:,} rows. Choose tables with FILE#table.")
    return TableBook(system=system, tables=[_printed(table) for table in tables])


def _printed(table: Table) -> PrintedTable:
    total, sides = sum(row.weight for row in table.rows), table.rows[-1].high
    flat = table.die == f"1d{sides}" and sides not in _REAL_DICE
    rows = [
        PrintedRow(
            roll=row.roll,
            share=row.weight / total,
            text=for_real_dice(row.text),
            notes={
                key: for_real_dice(str(row.fields[key]))
                for key in ("payoff", "back")
                if table.about and key in row.fields
            },
        )
        for row in table.rows
    ]
    instead = next((die for die in _REAL_DICE if die > sides), None) if flat else None
    return PrintedTable(
        name=table.name.rpartition("/")[2].replace("-", " ") if has_table(table.name) else table.name,
        die=table.die,
        instead=instead,
        rows=rows,
    )
