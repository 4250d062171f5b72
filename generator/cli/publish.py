"""The end of every command that prints: make the PDFs, write the kit, and say what to do with it."""

import shlex
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from generator.cli import folder as folders
from generator.cli.options import own_tables
from generator.cli.terminal import columns, note, print_json, say, working
from generator.errors import UserError
from generator.render.paper import Paper, local_paper
from generator.render.style import Style
from generator.systems import get_system

if TYPE_CHECKING:
    from generator.people.character import Character
    from generator.render.engine import Printed
    from generator.render.kit import Printable

Files = dict[str, bytes]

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
_INSTALL_PANGO = """PDFs need the Pango library, which could not be loaded. Install it:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora          sudo dnf install pango
  macOS           brew install pango
  Windows         install MSYS2, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"""


@dataclass(frozen=True)
class Delivery:
    """The options that every command which prints has."""

    as_json: bool
    folder: Path | None
    force: bool
    style: Style
    open_it: bool

    @classmethod
    def of(cls, context: typer.Context) -> "Delivery":
        given = context.params
        folder, templates = (
            Path(given[name]).expanduser() if given[name] else None for name in ("folder", "templates")
        )
        paper = Paper(given["paper"]) if given["paper"] else local_paper()
        style = Style(paper, templates, given["ink_saver"], given.get("fillable", False))
        return cls(given["as_json"], folder, given["force"], style, given["open_it"])


def publish(make: Callable[[], "Printable"], context: typer.Context, data: Callable[[], Files] | None = None) -> None:
    """`make` runs while the engine loads. What is not newly rolled has its `data` files as the GM typed them."""
    delivery = Delivery.of(context)
    make = make if data else partial(_with_own_tables, make)
    if delivery.as_json:
        made = make()
        print_json(made.model_dump(mode="json"))
        _object(made)
        return
    from generator.render.engine import NoEngine
    from generator.render.printer import Printer

    paper = delivery.style.paper
    with Printer() as printer, working("Rolling and laying out pages"):
        from generator.render.kit import file_names, print_kit
        from generator.scenario.files import to_yaml
        from generator.scenario.saved import Saved

        made = make()
        folder = delivery.folder or Path()
        data_name = f"{made.kind}.yaml"
        try:
            folder = delivery.folder or folders.new_folder(
                getattr(made, "title", made.kind), getattr(made, "seed", made.system)
            )
            files = data() if data else {data_name: to_yaml(made).encode()} if isinstance(made, Saved) else {}
            folders.refuse_overwriting(folder, [*file_names(made), *files], delivery.force)
            try:
                pdfs = print_kit(made, delivery.style, printer)
            except NoEngine:
                pdfs = {}
                if not isinstance(made, Saved):
                    raise UserError(_INSTALL_PANGO) from None
            folders.write_all(folder, {name: printed.content for name, printed in pdfs.items()} | files, delivery.force)
        except OSError as error:
            again = f"\nTo roll the same again: {made.command}" if isinstance(made, Saved) and not data else ""
            raise UserError(f"{folders.explained(error, folder)}{again}") from None
    if not pdfs:
        again = shlex.join(["saferoom", "render", str(folder / data_name), "-o", str(folder), "--paper", paper.value])
        again += " --force" if delivery.force else ""
        raise UserError(
            f"{_INSTALL_PANGO}\nEverything is saved in {folder / data_name}. Then print it with:\n  {again}"
        )
    _report(made, folder, pdfs, paper)
    _object(made)
    if delivery.open_it:
        typer.launch(str(folder / next(iter(pdfs))))


def _object(made: "Printable") -> None:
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


def _with_own_tables(make: Callable[[], "Printable"]) -> "Printable":
    from generator.rolling.library import house_rules
    from generator.scenario.saved import Saved

    made = make()
    if isinstance(made, Saved):
        made.house_rules = house_rules(made.system)
        # The command is printed in the booklet, which is no place for the GM's folders.
        made.options |= {"tables": folder.resolve().name} if (folder := own_tables()) else {}
    return made


def _report(saved: "Printable", folder: Path, pdfs: dict[str, "Printed"], paper: Paper) -> None:
    from generator.scenario.saved import Saved

    say(f"{getattr(saved, 'title', 'Everything')} is in {folder}, for {paper.label} paper.", bold=True)
    rows = [
        (
            name,
            f"{printed.pages} page{'s' * (printed.pages != 1)}" * bool(printed.pages),
            _HOW_TO_PRINT[Path(name).name],
        )
        for name, printed in pdfs.items()
        if not name.startswith("vtt/")
    ]
    rows += [("vtt/", "", "each floor for a virtual tabletop")] * (len(rows) < len(pdfs))
    rolled = isinstance(saved, Saved)
    columns(rows + [(f"{saved.kind}.yaml", "", "edit it, then: saferoom render FILE")] * rolled, indent="  ")
    if figures := getattr(saved, "playtest", None):
        say(f"In {figures.runs} simulated nights, {figures.survival:.0%} of the survivors got out.")
    if isinstance(saved, Saved) and not saved.rerolls:
        say(f"To roll the same again: {saved.command}")
    if missing := sorted({glyph for printed in pdfs.values() for glyph in printed.missing_glyphs}):
        names = ", ".join(f"{glyph} ({unicodedata.name(glyph, f'U+{ord(glyph):04X}')})" for glyph in missing[:5])
        note(f"Warning: no font has {names}, so it prints as a box. Install a Noto font for it, and render again.")
    for complaint in dict.fromkeys(complaint for printed in pdfs.values() for complaint in printed.complaints):
        note(f"Warning: {complaint}")
