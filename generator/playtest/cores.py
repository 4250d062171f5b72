"""Two jobs side by side, where that is cheap. Each has its own dice, so the results are the same either way."""

import os
import signal
import sys
from collections.abc import Callable
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")


def two_cores() -> bool:
    """Elsewhere a new process would have to load everything again, which takes longer than the job."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def in_halves(job: Callable[[int], T]) -> tuple[T, T]:
    """`job(0)` and `job(1)`. Neither may change anything that is used afterwards."""
    if not two_cores():
        return job(0), job(1)
    context = get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def second_half() -> None:
        # Ctrl-C is for the parent, which takes its child with it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sender.send(job(1))

    child = context.Process(target=second_half, daemon=True)
    child.start()
    sender.close()
    results = job(0), receiver.recv()
    child.join()
    return results
