from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import publish
from generator.errors import UserError

if TYPE_CHECKING:
    from generator.scenario.saved import Saved


def render(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A scenario.yaml, pack.yaml or encounters.yaml, or the same as JSON.")],
    battle_maps: options.BattleMaps = None,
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
    """Print a saved file again, with your edits. Nothing is rolled anew."""

    @cache
    def read() -> "Saved":
        from generator.cli.edited import replay, tell_of_edits
        from generator.scenario.files import opened
        from generator.scenario.scenario import Scenario

        tell_of_edits(source := opened(file))
        saved = source.saved
        if isinstance(saved, Scenario):
            replay(saved)
            saved.battle_maps = sorted(
                {*saved.battle_maps, *(saved.room_called(room).id for room in battle_maps or ())}
            )
        elif battle_maps:
            raise UserError(f"{file} has no rooms, so it has no battle maps.")
        return saved

    def data() -> dict[str, bytes]:
        """The GM's own file is copied, and never rewritten."""
        from generator.scenario.files import to_yaml

        name = f"{read().kind}.yaml"
        if folder and (folder / name).exists() and file.samefile(folder / name):
            return {}
        return {name: file.read_bytes() if file.suffix.lower() in (".yaml", ".yml") else to_yaml(read()).encode()}

    publish(read, context, data)
