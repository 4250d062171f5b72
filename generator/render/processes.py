"""How worker processes start. This is imported before the options are read, so it stays light."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.context import BaseContext


@contextmanager
def deaf_children() -> Iterator[None]:
    """Processes started here leave Ctrl-C to their parent, even while they start."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@cache
def worker_context() -> BaseContext:
    """Where forking is safe, this starts the process that imports the engine once for all the workers."""
    # Or a new process would import Python files from the user's current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform == "linux":
        from multiprocessing import forkserver

        # It needs a socket, which a temporary folder with a long name cannot hold.
        with suppress(OSError), deaf_children():
            forkserver.set_forkserver_preload(["generator.render.preload"])
            forkserver.ensure_running()
            return multiprocessing.get_context("forkserver")
    return multiprocessing.get_context("spawn")
