"""Bytes by key that outlast a job's machines. What is new is saved now and then, as one more orbax checkpoint."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from imitgen.errors import InputError
from imitgen.runtime.fingerprints import DIGITS, of_package
from imitgen.runtime.progress import log

FORMAT = 1  # Of readings, here and in the cache.
PROGRESS, READINGS, PREFIX = "checkpoints", "readings", "imitgen-"
KEY = 16  # Bytes.
BYTES_A_PART = 2**27


class Shelf:
    """`place` gives the folder, and is not called until that is needed.

    Everything on it can be worked out again, so a part that cannot be read or written costs only a warning.
    """

    def __init__(self, place: Callable[[], Path], seconds: float) -> None:
        self._place, self._seconds = place, seconds
        self._turn, self._due, self._last = threading.RLock(), time.monotonic() + seconds, 0
        # With no name, it is a file that goes when the process does.
        self._index = sqlite3.connect("", check_same_thread=False, isolation_level=None)
        self._index.execute("pragma journal_mode = off")
        self._index.execute("create table kept (at integer primary key autoincrement, key blob unique, value blob)")

    def restore(self) -> int:
        """Takes in the folder's parts, and says how many there were."""
        from imitgen.runtime.checkpoints import MARKER, load_arrays

        # A kill can come between two of a part's files on their way to a bucket. This one goes last.
        for part in (parts := [each for each in self._parts() if (each / MARKER).exists()]):
            try:
                arrays = load_arrays(part)
                keys, values, ends = arrays["keys"], arrays["values"], arrays["ends"].tolist()
            except (OSError, ValueError, KeyError) as error:
                log.warning("The checkpoint %s is damaged, so its work is done again. %s", part, str(error)[:200])
                continue
            self._insert(
                (key.tobytes(), values[a:b].tobytes()) for key, (a, b) in zip(keys, pairwise(ends), strict=True)
            )
        self._last = self._index.execute("select coalesce(max(at), 0) from kept").fetchone()[0]
        return len(parts)

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        query = "select key, value from kept where key = ?"
        with self._turn:
            return dict(row for key in keys for row in self._index.execute(query, (key,)))

    def put(self, values: Mapping[bytes, bytes]) -> None:
        with self._turn:
            self._insert(values.items())
            if time.monotonic() >= self._due:
                self.save()

    def save(self) -> None:
        with self._turn:
            try:
                for rows in self._unsaved():
                    self._write(rows)
            except (OSError, ValueError) as error:
                log.warning("The job goes on without this checkpoint. %s", str(error)[:200])
            self._due = time.monotonic() + self._seconds

    def close(self) -> None:
        with self._turn:
            self._index.close()

    def _insert(self, rows: Iterable[tuple[bytes, bytes]]) -> None:
        try:
            self._index.executemany("insert or replace into kept (key, value) values (?, ?)", rows)
        except sqlite3.OperationalError as error:
            raise InputError(f"Cannot keep the job's progress: {error}. Free some space, or set TMPDIR.") from error

    def _unsaved(self) -> Iterator[list[tuple[int, bytes, bytes]]]:
        rows, size = [], 0
        for row in self._index.execute("select * from kept where at > ? order by at", (self._last,)):
            rows.append(row)
            if (size := size + len(row[2])) >= BYTES_A_PART:
                yield rows
                rows, size = [], 0
        if rows:
            yield rows

    def _write(self, rows: list[tuple[int, bytes, bytes]]) -> None:
        from imitgen.runtime.checkpoints import save_arrays

        places, keys, values = zip(*rows, strict=True)
        arrays = {
            "keys": np.frombuffer(b"".join(keys), np.uint8).reshape(-1, KEY),
            "values": np.frombuffer(b"".join([*values, b"\0"]), np.uint8),  # Orbax refuses an empty array.
            "ends": np.cumsum([0, *map(len, values)], dtype=np.int64),
        }
        number = max((int(part.name) for part in self._parts()), default=0) + 1
        save_arrays(arrays, self._place() / f"{number:06}")
        self._last = places[-1]

    def _parts(self) -> list[Path]:
        return sorted(self._place().glob("[0-9]" * 6))


class Shelves:
    """A job's two: its stages' progress, which goes once it has finished, and its readings, which stay."""

    def __init__(self, folder: Path, seconds: float) -> None:
        self._folder, self._seconds = folder, seconds
        self._open: dict[str, Shelf] = {}
        self._turn = threading.Lock()

    def progress(self) -> Shelf:
        return self._shelf(PROGRESS, cache(of_package))  # Other code may have meant other things by the same keys.

    def readings(self) -> Shelf:
        return self._shelf(READINGS, lambda: str(FORMAT))

    def close(self, *, finished: bool) -> None:
        for name, shelf in self._open.items():
            if name == READINGS or not finished:
                shelf.save()
            shelf.close()
        if finished and (ours := self._ours(PROGRESS)):
            for folder in ours:
                shutil.rmtree(folder, ignore_errors=True)
            with suppress(OSError):  # It also holds files of the user's.
                (self._folder / PROGRESS).rmdir()

    def _ours(self, name: str) -> list[Path]:
        """A folder of the user's can begin alike."""
        return list((self._folder / name).glob(PREFIX + ("[0-9a-f]" * DIGITS if name == PROGRESS else str(FORMAT))))

    def _shelf(self, name: str, version: Callable[[], str]) -> Shelf:
        def place() -> Path:
            return self._folder / name / f"{PREFIX}{version()}"

        with self._turn:
            if name not in self._open:
                shelf = Shelf(place, self._seconds)
                if (ours := self._ours(name)) and not shelf.restore() and name == PROGRESS and place() not in ours:
                    log.warning("The folder's checkpoints are from other code than this, and are not used.")
                self._open[name] = shelf
            return self._open[name]
