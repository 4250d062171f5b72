"""What is said once a kit is made: its files, how to print them, and anything amiss."""

import shlex
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from generator.cli.options import command_again, print_flags
from generator.cli.terminal import columns, note, say
from generator.render.paper import Paper
from generator.systems import get_system

if TYPE_CHECKING:
    from generator.people.character import Character
    from generator.render.engine import Printed
    from generator.render.kit import Printable

_HOW_TO_PRINT = {
    "booklet.pdf": "yours, to read on a screen",
    "booklet-print.pdf": "yours: both sides, flip on the short edge, actual size; fold and staple",
    "booklet.html": "yours, to run the night from a laptop or a phone",
    "cards.pdf": "one side, actual size; cut at the marks",
    "pregens.pdf": "one side, actual size; a sheet for each player",
    "handouts.pdf": "one side; cut along the dashes",
    "map.pdf": "one side; hand it over at the start",
    "battle-maps.pdf": "one side, actual size; cut and tape",
    "isometric.pdf": "yours",
    "gm-summary.pdf": "yours: it has their secrets",
    "encounters.pdf": "yours",
    "tables.pdf": "yours",
    "player-reference.pdf": "one for each player, or one for the table",
    "gm-screen.pdf": "yours: one side, and tape the pages side by side",
}


def tell_of_files(
    context: typer.Context, saved: "Printable", folder: Path, files: dict[str, "Printed"], paper: Paper
) -> None:
    from generator.scenario.saved import Saved

    say(f"{getattr(saved, 'title', 'Everything')} is in {folder}, for {paper.label} paper.", bold=True)
    rows = [
        (
            name,
            f"{printed.pages} page{'s' * (printed.pages != 1)}" * bool(printed.pages),
            _HOW_TO_PRINT[Path(name).name],
        )
        for name, printed in files.items()
        if not name.startswith("vtt/")
    ]
    rows += [("vtt/", "", "each floor for a virtual tabletop")] * (len(rows) < len(files))
    again = shlex.join(["saferoom", "render", "FILE", *print_flags(context)])
    columns(rows + [(f"{saved.kind}.yaml", "", f"edit it, then: {again}")] * isinstance(saved, Saved), indent="  ")
    if figures := getattr(saved, "playtest", None):
        say(f"In {figures.runs} simulated nights, {figures.survival:.0%} of the survivors got out.")
    if isinstance(saved, Saved) and not saved.rerolls:
        say(f"To roll the same again: {command_again(context, saved)}")
    if missing := sorted({glyph for printed in files.values() for glyph in printed.missing_glyphs}):
        names = ", ".join(f"{glyph} ({unicodedata.name(glyph, f'U+{ord(glyph):04X}')})" for glyph in missing[:5])
        note(f"Warning: no font has {names}, so it prints as a box. Install a Noto font for it, and render again.")
    for complaint in dict.fromkeys(complaint for printed in files.values() for complaint in printed.complaints):
        note(f"Warning: {complaint}")


def tell_of_objections(made: "Printable") -> None:
    """The GM may bend the rules, or play a night that is off its target, but is told."""
    parties: dict[int, list[Character]] = {}
    for character in getattr(made, "characters", []):
        if not character.spare:
            parties.setdefault(character.party, []).append(character)
    system = get_system(made.system)
    for objection in dict.fromkeys(objection for party in parties.values() for objection in system.objections(party)):
        note(f"Warning: {objection}")
    if (figures := getattr(made, "playtest", None)) and figures.off_target:
        note(
            f"Warning: it could not be tuned to {figures.difficulty}. In simulated play "
            f"{figures.survival:.0%} get out, and the target is {figures.target:.0%}. Another seed may do better."
        )
