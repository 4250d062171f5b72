"""The end of every command that prints: make the PDFs, write the kit, and say what to do with it."""

import shlex
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from generator.cli import folder as folders
from generator.cli.terminal import columns, note, print_json, say, working
from generator.errors import UserError
from generator.render.paper import Paper, local_paper

if TYPE_CHECKING:
    from generator.render.engine import Printed
    from generator.scenario.saved import Saved

_HOW_TO_PRINT = {
    "booklet.pdf": "yours: print with the viewer’s Booklet setting, or two pages a sheet",
    "pregens.pdf": "one side, actual size; a sheet for each player",
    "handouts.pdf": "one side; cut along the dashes",
    "map.pdf": "one side; hand it over at the start",
    "gm-summary.pdf": "yours: it has their secrets",
    "encounters.pdf": "yours",
}
_INSTALL_PANGO = """PDFs need the Pango library, which could not be loaded. Install it:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora          sudo dnf install pango
  macOS           brew install pango
  Windows         install MSYS2, and in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango"""


@dataclass(frozen=True)
class Delivery:
    as_json: bool
    folder: Path | None
    force: bool
    paper: Paper | None
    open_it: bool


def publish(make: Callable[[], "Saved"], delivery: Delivery, source: Path | None = None) -> None:
    """`make` runs while the engine loads. `source` is the GM's own file: it is copied, and never rewritten."""
    if delivery.as_json:
        print_json(make().model_dump(mode="json"))
        return
    from generator.render.engine import NoEngine
    from generator.render.printer import Printer

    paper = delivery.paper or local_paper()
    with Printer() as printer, working("Rolling and laying out pages"):
        from generator.render.kit import PDF_NAMES, print_kit

        saved = make()
        folder = delivery.folder or Path()
        data_name = f"{saved.kind}.yaml"
        try:
            folder = delivery.folder or folders.new_folder(getattr(saved, "title", saved.kind), saved.seed)
            in_place = source and (folder / data_name).exists() and source.samefile(folder / data_name)
            folders.refuse_overwriting(
                folder, [*PDF_NAMES[saved.kind], *([] if in_place else [data_name])], delivery.force
            )
            try:
                pdfs = print_kit(saved, paper, printer)
            except NoEngine:
                pdfs = {}
            files = {name: printed.pdf for name, printed in pdfs.items()}
            if not in_place:
                files[data_name] = _data(saved, source)
            folders.write_all(folder, files, delivery.force)
        except OSError as error:
            raise UserError(f"{folders.explained(error, folder)}\nTo roll the same again: {saved.command}") from None
    if not pdfs:
        again = shlex.join(["saferoom", "render", str(folder / data_name), "-o", str(folder), "--paper", paper.value])
        again += " --force" if delivery.force else ""
        raise UserError(
            f"{_INSTALL_PANGO}\nEverything is saved in {folder / data_name}. Then print it with:\n  {again}"
        )
    _report(saved, folder, pdfs, paper)
    if delivery.open_it:
        typer.launch(str(folder / next(iter(pdfs))))


def _data(saved: "Saved", source: Path | None) -> bytes:
    from generator.scenario.files import to_yaml

    return source.read_bytes() if source and source.suffix.lower() in (".yaml", ".yml") else to_yaml(saved).encode()


def _report(saved: "Saved", folder: Path, pdfs: dict[str, "Printed"], paper: Paper) -> None:
    say(f"{getattr(saved, 'title', 'Everything')} is in {folder}, for {paper.label} paper.", bold=True)
    rows = [
        (name, f"{printed.pages} page{'s' * (printed.pages != 1)}", _HOW_TO_PRINT[name.rpartition("/")[2]])
        for name, printed in pdfs.items()
    ]
    columns([*rows, (f"{saved.kind}.yaml", "", "edit it, then: saferoom render FILE")], indent="  ")
    say(f"To roll the same again: {saved.command}")
    if missing := sorted({glyph for printed in pdfs.values() for glyph in printed.missing_glyphs}):
        names = ", ".join(f"{glyph} ({unicodedata.name(glyph, f'U+{ord(glyph):04X}')})" for glyph in missing[:5])
        note(f"Warning: no font has {names}, so it prints as a box. Install a Noto font for it, and render again.")
    for complaint in dict.fromkeys(complaint for printed in pdfs.values() for complaint in printed.complaints):
        note(f"Warning: {complaint}")
