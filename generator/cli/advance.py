from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import publish
from generator.errors import UserError
from generator.systems import get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Saved

MOST_GAMES = 100


def advance(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A pack.yaml or a scenario.yaml, or the same as JSON.")],
    games: Annotated[
        int,
        typer.Option(min=1, max=MOST_GAMES, help="How many more they have played. In rift: lives that each has lost."),
    ] = 1,
    who: Annotated[
        list[str] | None, typer.Option(help="Only this character. It can be repeated.", show_default="all")
    ] = None,
    save_up: Annotated[
        bool, typer.Option("--save-up", help="In chance, keep spare games for Chance instead of buying talents.")
    ] = False,
    seed: options.Seed = None,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    ink_saver: options.InkSaver = False,
    fillable: options.Fillable = False,
    templates: options.Templates = None,
    open_it: options.Open = False,
) -> None:
    """Make new sheets for the same characters after more games, or in rift for their replacements."""
    if folder and not as_json and (folder / "pack.yaml").resolve() == file.resolve():
        raise UserError(
            f"That would write over {file}, which is all that you have of them as they were. Choose another -o."
        )

    def make() -> "Saved":
        from generator.scenario.advance import advance_pack
        from generator.scenario.files import load

        saved = load(file)
        system = get_system(saved.system)
        given = options.given_options(context, system, "games", "who", "save_up")
        pack = advance_pack(system, saved, str(file), options.seed_or_new(seed), games, save_up, who or ())
        pack.options = given
        return pack

    publish(make, context)
