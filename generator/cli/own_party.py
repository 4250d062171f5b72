"""`--party`, for the commands that take it."""

from pathlib import Path
from typing import TYPE_CHECKING

import typer

from generator.cli import options
from generator.cli.terminal import note
from generator.errors import UserError

if TYPE_CHECKING:
    from generator.people.profile import Wishes
    from generator.scenario.own_party import OwnParty
    from generator.systems.base import System


def own_party(context: typer.Context, path: Path, system: "System", wishes: "Wishes", seed: str) -> "OwnParty":
    """Reads it, refuses options that it contradicts, and says what was assumed."""
    from generator.rolling.words import listed
    from generator.scenario.own_party import read_party

    own = read_party(path, system, wishes, seed)
    count, players = len(own.characters), context.params["players"]
    if own.system != system.name and options.was_typed(context, "system"):
        raise UserError(f"The characters in {path} are for {own.system}, not {system.name}. Leave out --system.")
    if count != players and options.was_typed(context, "players"):
        raise UserError(f"{path} has {count} characters, not {players}. Leave out --players.")
    for line in [f"From {path.name}, in {own.system}: {listed([one.name for one in own.characters])}.", *own.assumed]:
        note(line)
    return own
