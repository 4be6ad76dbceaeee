"""Keeping every core busy with compiled programs that each use only one, and that an interrupt cannot reach."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextvars import ContextVar
from functools import partial
from threading import Event
from typing import TypeVar

from imitgen.runtime import hosts, mesh
from imitgen.runtime.progress import progress_bar

MOST_THREADS = 32
STRETCH = 0.5  # Seconds.

Job = TypeVar("Job")
Result = TypeVar("Result")

_abandoned: ContextVar[Event | None] = ContextVar("abandoned", default=None)


def worker_count(least: int = 1) -> int:
    """One for each core that this process may use, within bounds."""
    return max(least, min(mesh.cores(), MOST_THREADS))


def on_every_core(work: Callable[[Job], Result], jobs: Sequence[Job], doing: str, least: int = 1) -> list[Result]:
    """The results, in order. After an error or an interrupt no further job starts, and none begins another stretch."""
    abandoned = Event()
    pool = ThreadPoolExecutor(worker_count(least), initializer=_abandoned.set, initargs=(abandoned,))
    try:
        futures = [pool.submit(work, job) for job in jobs]
        with progress_bar(doing, len(jobs)) as bar:
            for future in as_completed(futures):
                future.result()
                bar.update()
        return [future.result() for future in futures]
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def trainings(train: Callable[[Job], Result], jobs: Sequence[Job], doing: str) -> list[Result]:
    """Side by side on one device. On a mesh they take turns, in the thread that the other hosts hear."""
    return on_every_core(train, jobs, doing) if mesh.current() is None else list(map(train, jobs))


def stretches(steps: int, start: int = 0) -> Iterator[tuple[int, int]]:
    """The starts and ends of short runs of a long loop. The caller must wait for each, or they grow too long."""
    length = 1
    while start < steps:
        if (abandoned := _abandoned.get()) and abandoned.is_set():
            raise CancelledError
        began, end = time.monotonic(), min(start + length, steps)
        yield start, end
        short = time.monotonic() - began < STRETCH
        start, length = end, length * (2 if hosts.agreed(f"step {end}", partial(bool, short)) else 1)
