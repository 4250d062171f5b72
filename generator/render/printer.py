"""The pool of processes that lay pages out. Start it before rolling, and the engine loads meanwhile."""

import multiprocessing
import os
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Self

from generator.render import engine
from generator.render.engine import Page, Printed

MOST_WORKERS = 4
SHEETS_A_JOB = 25


class Printer:
    def __init__(self, jobs: int) -> None:
        """`jobs` is how many documents are worth laying out side by side."""
        workers = max(1, min(jobs, MOST_WORKERS, os.cpu_count() or 1))
        self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), engine.start_worker)
        for _ in range(workers):
            self._pool.submit(engine.load)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        if error:
            for worker in multiprocessing.active_children():
                worker.terminate()
        self._pool.shutdown(cancel_futures=True)

    def print(self, page: Page) -> Future[Printed]:
        return self._pool.submit(engine.print_pdf, page)

    def measure(self, page: Page) -> Future[dict[str, float]]:
        return self._pool.submit(engine.measure, page)
