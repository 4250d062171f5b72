from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.folder import write_copies
from generator.cli.terminal import say
from generator.errors import name_among


def templates(
    names: Annotated[list[str] | None, typer.Argument(help="Those to copy.", show_default="list them all")] = None,
    folder: Annotated[Path, typer.Option("-o", "--output", help="The folder for yours.")] = Path("my-templates"),
    force: options.Force = False,
) -> None:
    """List the page templates, or copy some out as a starting point for --templates."""
    from generator.render.templating import our_source, our_templates

    if not names:
        say("\n".join(our_templates()))
        return
    wanted = [name_among("template", name.replace("\\", "/"), our_templates()) for name in names]
    write_copies(folder, {name: our_source(name) for name in wanted}, force, "--templates")
