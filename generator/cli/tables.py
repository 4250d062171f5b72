from random import Random
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import columns, print_json, say, working
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM

app = typer.Typer(
    no_args_is_help=True,
    help="See or check tables, built in or your own.",
    epilog="Example: saferoom tables show background\n\nYour own file can be: tables: {weather: {rows: \\[Rain, Fog]}}",
)


@app.command(epilog="Example: saferoom tables show found-equipment")
def show(
    what: Annotated[str, typer.Argument(help="A built-in table, or your own FILE or FILE#table.")],
    system: options.SystemName = DEFAULT_SYSTEM,
    as_json: options.AsJson = False,
) -> None:
    """Print tables, with the odds of each row."""
    from generator.cli.sources import open_source

    tables = open_source(what, system).tables
    if as_json:
        shown = [
            {
                "name": one.name,
                "die": one.die,
                "rows": [{"low": r.low, "high": r.high, "text": r.text} for r in one.rows],
            }
            for one in tables
        ]
        print_json({"tables": shown})
        return
    for table in tables:
        total = sum(row.weight for row in table.rows)
        say(f"{table.name} ({table.die})", bold=True)
        rolls = [str(row.low) if row.low == row.high else f"{row.low}–{row.high}" for row in table.rows]
        columns(
            [(roll, f"{row.weight / total:6.1%}", row.text) for roll, row in zip(rolls, table.rows, strict=True)], "  "
        )


@app.command(epilog="Example: saferoom tables check my-tables.yaml")
def check(
    what: Annotated[
        list[str] | None, typer.Argument(help="Tables or files.", show_default="all that is built in")
    ] = None,
    system: options.SystemName = DEFAULT_SYSTEM,
) -> None:
    """Find gaps, overlaps, slots that lead nowhere and tables that never end."""
    from generator.cli.sources import Source, open_source
    from generator.rolling import library
    from generator.rolling.table_check import table_problems

    problems: list[str] = []
    checked = 0
    for name in what or [""]:
        try:
            source = open_source(name, system) if name else Source(list(map(library.table, library.table_names())))
        except UserError as error:
            problems += error.problems
            continue
        problems += table_problems(source.tables, source.find, source.roller(Random(0)).facts)
        checked += len(source.tables)
    if not what:
        from generator.scenario.content_check import content_problems

        with working("Trying every fork of every plot"):
            problems += content_problems()
    if problems:
        raise UserError(*problems)
    say(f"No faults in {checked} table{'s' * (checked != 1)}{'' if what else ', or in any site, plot or encounter'}.")
