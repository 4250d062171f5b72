"""The end of every command that prints: make the files, and write them."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from generator.cli import folder as folders
from generator.cli.options import command_again, own_tables
from generator.cli.report import tell_of_files, tell_of_objections
from generator.cli.terminal import print_json, working
from generator.errors import UserError
from generator.render.paper import Paper, local_paper
from generator.render.style import Style

if TYPE_CHECKING:
    from generator.render.kit import Printable

Files = dict[str, bytes]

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
        tell_of_objections(made)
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
                printed = print_kit(made, delivery.style, printer)
            except NoEngine:
                printed = {}
                if not isinstance(made, Saved):
                    raise UserError(_INSTALL_PANGO) from None
            folders.write_all(folder, {name: one.content for name, one in printed.items()} | files, delivery.force)
        except OSError as error:
            again = (
                f"\nTo roll the same again: {command_again(context, made)}"
                if isinstance(made, Saved) and not data
                else ""
            )
            raise UserError(f"{folders.explained(error, folder)}{again}") from None
    if not printed:
        again = shlex.join(["saferoom", "render", str(folder / data_name), "-o", str(folder), "--paper", paper.value])
        again += " --force" if delivery.force else ""
        raise UserError(
            f"{_INSTALL_PANGO}\nEverything is saved in {folder / data_name}. Then print it with:\n  {again}"
        )
    tell_of_files(context, made, folder, printed, paper)
    tell_of_objections(made)
    if delivery.open_it:
        typer.launch(str(folder / next(iter(printed))))


def _with_own_tables(make: Callable[[], "Printable"]) -> "Printable":
    from generator.rolling.library import house_rules
    from generator.scenario.saved import Saved

    made = make()
    if isinstance(made, Saved):
        made.house_rules = house_rules(made.system)
        # The command is printed in the booklet, which is no place for the GM's folders.
        made.options |= {"tables": folder.resolve().name} if (folder := own_tables()) else {}
    return made
