"""The entry point. Worker processes import this module again, so it imports almost nothing."""

import io
import sys

from generator.errors import UserError


def run() -> None:
    from generator.cli.app import app
    from generator.cli.terminal import complain

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="saferoom")
    except UserError as error:
        complain(*error.problems)
        sys.exit(1)
