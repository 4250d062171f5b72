"""The pool of processes that lay pages out. Start it before rolling, and the engine loads meanwhile."""

import multiprocessing
import os
from concurrent.futures import Future, ProcessPoolExecutor
from tempfile import TemporaryDirectory
from typing import Self

from generator.render import engine
from generator.render.engine import Page, Printed
from generator.render.processes import deaf_children, worker_context

MOST_WORKERS = 4


class Printer:
    def __init__(self) -> None:
        self.workers = min(MOST_WORKERS, os.cpu_count() or 1)
        self._scratch = TemporaryDirectory(prefix="saferoom-", ignore_cleanup_errors=True)
        context = worker_context()
        self._pool = ProcessPoolExecutor(self.workers, context, engine.start_worker, (self._scratch.name,))
        if context.get_start_method() == "spawn":
            with deaf_children():
                for _ in range(self.workers):
                    self._pool.submit(engine.load)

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

    def picture(self, page: Page) -> Future[Printed]:
        return self._pool.submit(engine.print_png, page)

    def measure(self, page: Page) -> Future[dict[str, float]]:
        return self._pool.submit(engine.measure, page)
