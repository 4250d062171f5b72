"""The list of commands."""

from typing import Annotated

import typer

from generator import __version__
from generator.cli import (
    advance,
    encounter,
    listing,
    oneshot,
    playtest,
    pregens,
    render,
    reroll,
    roll,
    rules,
    schema,
    tables,
    templates,
)

app = typer.Typer(
    no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"saferoom {__version__}")
        raise typer.Exit


@app.callback(epilog="Example: saferoom oneshot --players 3")
def saferoom(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Roll and print a whole night of tabletop survival horror."""


app.command(epilog="Example: saferoom oneshot --players 3 --paper letter")(oneshot.oneshot)
app.command(epilog="Example: saferoom pregens -n 4 --spares 2 --year 1987")(pregens.pregens)
app.command(epilog="Example: saferoom encounter -n 6 --site clinic --pdf")(encounter.encounter)
app.command(epilog="Example: saferoom roll 4d6kh3 --odds", context_settings={"ignore_unknown_options": True})(roll.roll)
app.command(epilog="Example: saferoom rules --system threshold")(rules.rules)
app.command("list", epilog="Example: saferoom list creatures")(listing.list_names)
app.command(epilog="Example: saferoom render output/my-night/scenario.yaml")(render.render)
app.command(epilog="Example: saferoom reroll output/my-night/scenario.yaml room:7")(reroll.reroll)
app.command(epilog="Example: saferoom advance output/my-night/scenario.yaml --games 3")(advance.advance)
app.command(epilog="Example: saferoom playtest output/my-night/scenario.yaml --runs 2000")(playtest.playtest)
app.command(epilog="Example: saferoom templates css/own.css -o my-templates")(templates.templates)
app.command(epilog="Example: saferoom schema scenario > scenario.schema.json")(schema.schema)
app.add_typer(tables.app, name="tables")
