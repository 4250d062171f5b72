"""The entry point. Worker processes import this module again, so it imports almost nothing."""

import atexit
import gc
import io
import signal
import sys

from generator.errors import UserError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def _will_print(words: list[str]) -> bool:
    """A guess, to give the engine a head start on the options being read. Only time depends on it."""
    asks_for_pdf = any(word in ("oneshot", "pregens", "render", "rules", "advance", "print", "--pdf") for word in words)
    return asks_for_pdf and not any(word in ("--json", "--help", "-h") for word in words)


def run() -> None:
    # A run is short and makes few cycles. Looking for them, above all on the way out, takes a tenth of its time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # So that being told to stop tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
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
    except Exception as error:
        from generator.rolling.library import layers

        if not (layers.own or layers.house_rules):
            raise
        # Not every way in which two tables can disagree has a check of its own.
        where = f"the tables in {layers.own.root}" if layers.own else "the file's house_rules"
        cause = " ".join(str(error).partition("[type=")[0].split()) or type(error).__name__
        complain(
            f"Something in {where} does not fit the rest ({cause}). "
            "Look for that name or value there, and compare with `saferoom tables copy`."
        )
        sys.exit(1)
