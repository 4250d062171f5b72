"""The entry point. Worker processes import this module again, so it imports almost nothing."""

import io
import sys

from generator.errors import UserError


def _will_print(words: list[str]) -> bool:
    """A guess, to give the engine a head start on the options being read. Only time depends on it."""
    asks_for_pdf = any(word in ("oneshot", "pregens", "render", "rules", "advance", "--pdf") for word in words)
    return asks_for_pdf and not any(word in ("--json", "--help", "-h") for word in words)


def run() -> None:
    if _will_print(sys.argv[1:]):
        from generator.render.processes import worker_context

        worker_context()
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
