"""The pool of processes that lay pages out. Start it before rolling, and the engine loads meanwhile."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.context import BaseContext
from tempfile import TemporaryDirectory
from typing import Self

from generator.render import engine
from generator.render.engine import Page, Printed

MOST_WORKERS = 4


def _context() -> BaseContext:
    """Where forking is safe, the engine is imported once for all the workers."""
    # Or a new process would import Python files from the user's current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    if sys.platform == "linux":
        from multiprocessing import forkserver

        # It needs a socket, which a temporary folder with a long name cannot hold.
        with suppress(OSError):
            forkserver.set_forkserver_preload(["generator.render.preload"])
            forkserver.ensure_running()
            return multiprocessing.get_context("forkserver")
    return multiprocessing.get_context("spawn")


class Printer:
    def __init__(self) -> None:
        self.workers = min(MOST_WORKERS, os.cpu_count() or 1)
        self._scratch = TemporaryDirectory(prefix="saferoom-", ignore_cleanup_errors=True)
        # New processes inherit this, and so leave Ctrl-C to their parent even while they start.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            context = _context()
            self._pool = ProcessPoolExecutor(self.workers, context, engine.start_worker, (self._scratch.name,))
            if context.get_start_method() == "spawn":
                for _ in range(self.workers):
                    self._pool.submit(engine.load)
        finally:
            signal.signal(signal.SIGINT, usual)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error:
            for worker in multiprocessing.active_children():
                worker.terminate()
        self._pool.shutdown(cancel_futures=True)
        self._scratch.cleanup()

    def print(self, page: Page) -> Future[Printed]:
        return self._pool.submit(engine.print_pdf, page)

    def measure(self, page: Page) -> Future[dict[str, float]]:
        return self._pool.submit(engine.measure, page)
