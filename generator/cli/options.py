"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from generator.errors import UserError
from generator.render.paper import Paper
from generator.systems import system_names

LONGEST_SEED = 100
USUAL_YEAR = 1998
# Each has a tie to every other, and seven ties fill a sheet.
LARGEST_PARTY = 8

SystemName = Annotated[
    str, typer.Option("--system", envvar="SAFEROOM_SYSTEM", autocompletion=system_names, help="The rule system.")
]
Seed = Annotated[str | None, typer.Option(help="Any text. The same seed and options give the same result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the data, and write no file.")]
Folder = Annotated[
    Path | None, typer.Option("-o", "--output", help="The folder for the files.", show_default="a new one in ./output")
]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]
PaperSize = Annotated[
    Paper | None,
    typer.Option("--paper", envvar="SAFEROOM_PAPER", case_sensitive=False, help="The paper.", show_default="by locale"),
]
Open = Annotated[bool, typer.Option("--open", help="Open the first PDF when it is ready.")]
Site = Annotated[str | None, typer.Option(help="The place. See `saferoom list sites`.")]
Background = Annotated[str | None, typer.Option(help="Give everyone this background, such as 'police officer'.")]
MinAge = Annotated[int, typer.Option(min=0, max=80, help="The youngest that a character may be.")]
DefaultScores = Annotated[
    bool, typer.Option("--default-scores", help="Take the system's default scores (Chance 3) instead of rolling.")
]


def seed_or_new(seed: str | None) -> str:
    from generator.rolling.streams import new_seed

    if seed is None:
        return new_seed()
    if not seed.strip() or not seed.isprintable() or len(seed) > LONGEST_SEED:
        raise UserError(f"A seed is 1 to {LONGEST_SEED} printable characters, such as pale-moth-41.")
    return seed


def given_options(context: typer.Context, *names: str) -> dict[str, str]:
    """Those of the named options that are not at their defaults, to be saved."""
    return {
        option.opts[0].lstrip("-"): "true" if value is True else str(value)
        for option in context.command.params
        if option.name in names and (value := context.params[option.name]) != option.default
    }
