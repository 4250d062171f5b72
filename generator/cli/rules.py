from typing import TYPE_CHECKING

import typer

from generator.cli import options
from generator.cli.publish import publish
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.rulebook import Rulebook


def rules(
    context: typer.Context,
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
    """Print a system’s rules: a page for the players, and a screen for the GM."""

    def make() -> "Rulebook":
        from generator.scenario.rulebook import make_rulebook

        return make_rulebook(get_system(system))

    publish(make, context)
