from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import Delivery, publish
from generator.cli.terminal import note
from generator.errors import UserError

if TYPE_CHECKING:
    from generator.scenario.saved import Saved


def render(
    file: Annotated[Path, typer.Argument(help="A scenario.yaml, pack.yaml or encounters.yaml, or the same as JSON.")],
    battle_maps: options.BattleMaps = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    open_it: options.Open = False,
) -> None:
    """Print a saved file again, with your edits. Nothing is rolled anew."""

    def read() -> "Saved":
        from generator.playtest.course import fingerprint
        from generator.playtest.measure import measure
        from generator.scenario.files import load
        from generator.scenario.progress import out_of_reach
        from generator.scenario.scenario import Scenario

        saved = load(file)
        if isinstance(saved, Scenario) and (lost := out_of_reach(saved)):
            note(f"Warning: in {file}, the party cannot reach {', '.join(lost)} without forcing a lock.")
        if isinstance(saved, Scenario) and saved.playtest and saved.playtest.of != fingerprint(saved):
            saved.playtest = measure(saved)
            note("Its numbers have been edited, so it has been played again.")
        if battle_maps:
            if not isinstance(saved, Scenario):
                raise UserError(f"{file} has no rooms, so it has no battle maps.")
            saved.battle_maps = sorted({*saved.battle_maps, *(saved.room_called(room).id for room in battle_maps)})
        return saved

    publish(read, Delivery(as_json, folder, force, paper, open_it), source=file)
