"""The lock on a folder in a bucket. No bucket knows when a job has died, so the job keeps showing that it has not."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from uuid import uuid4

from imitgen.data.storage import bucket, reporting
from imitgen.errors import InputError
from imitgen.files import LOCK

BEAT = 5.0  # Seconds between rewrites of the lock.
MISSED = 6  # Beats, after which its job is taken for dead. Nobody compares two machines' clocks.


@contextmanager
def leased(url: str) -> Iterator[Callable[[], bool]]:
    """Gives a function that says whether the folder is still this job's."""
    system, path = bucket(url)
    lock, token, beats = f"{path.rstrip('/')}/{LOCK}", uuid4().hex.encode(), count()

    def read() -> bytes | None:
        try:
            return system.cat_file(lock)
        except FileNotFoundError:
            return None

    def write(mode: str = "overwrite") -> None:
        system.pipe_file(lock, b"%s %d" % (token, next(beats)), mode=mode)

    def held() -> bool:
        with reporting(url):
            return (read() or b"").startswith(token)

    def beat() -> None:
        while not over.wait(BEAT):
            with suppress(InputError), reporting(url):  # The next may get through.
                if not held():
                    return
                write()

    with reporting(url, "write to"):
        try:
            write("create")
        except FileExistsError:
            if not _abandoned(read, url):
                raise _busy(url) from None
            write()
            time.sleep(BEAT)  # Of several jobs that take it over at once, the last to write has it.
    if not held():
        raise _busy(url)
    over = threading.Event()
    (thread := threading.Thread(target=beat, name="lease", daemon=True)).start()
    try:
        yield held
    finally:
        over.set()
        thread.join()
        with suppress(InputError), reporting(url):  # Then it runs out by itself.
            if held():
                system.rm_file(lock)


def _abandoned(read: Callable[[], bytes | None], url: str) -> bool:
    logging.getLogger("imitgen").info("%s is locked. Waiting to see whether its job is alive.", url)
    first = read()
    for _ in range(MISSED):
        time.sleep(BEAT)
        if (latest := read()) != first or latest is None:
            return latest is None
    return True


def _busy(url: str) -> InputError:
    return InputError(f"Another job is writing to {url}. Wait for it, or choose another folder.")
