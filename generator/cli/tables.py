from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import publish
from generator.cli.terminal import columns, print_json, say, working
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.table_book import TableBook

app = typer.Typer(
    no_args_is_help=True,
    help="See, check, print or copy tables, built in or your own.",
    epilog="Example: saferoom tables show background\n\n"
    "Your own can be Markdown, CSV, Foundry JSON, YAML, or text with a row on each line, such as: 1-3 Fog",
)

_WHAT = "A built-in table, or your own FILE or FILE#table."


@app.command(epilog="Example: saferoom tables show found-equipment")
def show(
    what: Annotated[str, typer.Argument(help=_WHAT)],
    system: options.SystemName = DEFAULT_SYSTEM,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
) -> None:
    """Show tables, with the odds of each row."""
    from generator.cli.sources import open_whole
    from generator.rolling.table_check import loop_problems

    source = open_whole(what, system)
    if loops := loop_problems(source.tables, source.find):
        raise UserError(*loops)
    if as_json:
        shown = [
            {
                "name": one.name,
                "die": one.die,
                "rows": [{"low": row.low, "high": row.high, "text": row.text} for row in one.rows],
            }
            for one in source.tables
        ]
        print_json({"tables": shown})
        return
    for table in source.tables:
        total = sum(row.weight for row in table.rows)
        say(f"{table.name} ({table.die})", bold=True)
        columns([(row.roll, f"{row.weight / total:6.1%}", row.text) for row in table.rows], "  ")


@app.command(epilog="Example: saferoom tables check notes.md weather.csv")
def check(
    what: Annotated[
        list[str] | None, typer.Argument(help="Tables or files.", show_default="all that is built in, or in --tables")
    ] = None,
    system: options.SystemName = DEFAULT_SYSTEM,
    tables: options.Tables = None,
) -> None:
    """Find gaps, overlaps, slots that lead nowhere and tables that never end."""
    from generator.cli.sources import Source, open_source
    from generator.rolling import library

    if not what and library.layers.own:
        columns(list(dict.fromkeys(library.layers.own.effects)))
    problems: list[str] = []
    found = []
    for name in what or library.table_names():
        try:
            found.append(open_source(name, system) if what else Source([library.table(name)]))
        except UserError as error:
            problems += error.problems
    for source in found if what else [Source([one.tables[0] for one in found])]:
        source.tell_warnings()
        problems += source.problems()
    if not what and not problems:
        from generator.scenario.content_check import content_problems

        with working("Trying every fork of every plot"):
            problems += content_problems()
    if problems:
        raise UserError(*dict.fromkeys(problems))
    checked = sum(len(source.tables) for source in found)
    say(f"No faults in {checked} table{'s' * (checked != 1)}{'' if what else ', or in any site, plot or encounter'}.")


@app.command("print", epilog="Example: saferoom tables print notes.md persona --paper letter")
def print_tables(
    context: typer.Context,
    what: Annotated[list[str], typer.Argument(help=f"{_WHAT} Give as many as you like.")],
    system: options.SystemName = DEFAULT_SYSTEM,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    ink_saver: options.InkSaver = False,
    templates: options.Templates = None,
    open_it: options.Open = False,
) -> None:
    """Typeset tables, to roll on with real dice."""

    def make() -> "TableBook":
        from generator.cli.sources import open_whole
        from generator.rolling.table_check import loop_problems
        from generator.scenario.table_book import make_table_book

        sources = [open_whole(name, system) for name in what]
        if loops := [problem for source in sources for problem in loop_problems(source.tables, source.find)]:
            raise UserError(*loops)
        return make_table_book(get_system(system).name, [table for source in sources for table in source.tables])

    publish(make, context)


@app.command(epilog="Example: saferoom tables copy persona creatures rules -o my-tables")
def copy(
    what: Annotated[
        list[str] | None,
        typer.Argument(help="Tables, sites or plots, or files such as creatures or rules.", show_default="everything"),
    ] = None,
    new_name: Annotated[str | None, typer.Option("--as", help="A new name, for one site or plot.")] = None,
    system: options.SystemName = DEFAULT_SYSTEM,
    folder: Annotated[Path, typer.Option("-o", "--output", help="The folder for your tables.")] = Path("my-tables"),
    force: options.Force = False,
) -> None:
    """Copy built-in content out, as a starting point for --tables."""
    from generator.cli.folder import write_copies
    from generator.rolling.copying import copies

    write_copies(folder, copies(what or [], get_system(system).name, new_name), force, "--tables")
