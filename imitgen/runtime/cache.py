"""Readings kept on disk, so that none is paid for twice, and shared out among a job's hosts."""

import hashlib
import math
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import jax
import numpy as np
from platformdirs import user_cache_path

from imitgen.errors import InputError
from imitgen.runtime import hosts
from imitgen.runtime.jobs import lasting_readings
from imitgen.runtime.progress import progress_bar
from imitgen.runtime.shelves import FORMAT

KEYS_PER_QUERY = 900
LOT = 2048  # Values that take a CPU some seconds.
ACCELERATED = 16  # How many times as many each accelerator takes.

Compute = Callable[[list[int]], Iterable[tuple[int, bytes]]]


def cache_folder() -> Path:
    folder = Path(os.environ.get("IMITGEN_CACHE") or user_cache_path("imitgen"))
    try:
        # Vectors of a user's data say much about it, so other accounts may not read them.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the cache {folder}: {error.strerror}. Set IMITGEN_CACHE to a folder.") from error
    return folder


def keep_compilations() -> None:
    """Store compiled programs beside the readings, unless the user has chosen a place for them."""
    if jax.config.values["jax_compilation_cache_dir"] is None:
        jax.config.update("jax_compilation_cache_dir", str(cache_folder() / "compiled"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.0)


def digest(*parts: str | bytes) -> bytes:
    hashed = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8, "little") + data)
    return hashed.digest()


@contextmanager
def _database(store: Path | None) -> Iterator[sqlite3.Connection]:
    path = store or cache_folder() / f"readings-{FORMAT}.sqlite"
    try:
        with closing(sqlite3.connect(path, timeout=120)) as database:
            database.execute("pragma synchronous = off")
            database.execute("create table if not exists readings (key blob primary key, value blob)")
            yield database
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"The cache {path} cannot be used: {error}. Free some space, delete the file, "
            "or set IMITGEN_CACHE to another folder."
        ) from error


def cached(
    keys: Sequence[bytes],
    compute: Callable[[list[int]], Iterable[tuple[int, np.ndarray]]],
    doing: str,
    lot: int = LOT,
    save_every: float = 1.0,
) -> list[np.ndarray]:
    """A flat float32 array for each key. By default, a kill loses at most the last second's."""

    def as_bytes(positions: list[int]) -> Iterator[tuple[int, bytes]]:
        return ((position, np.asarray(value, np.float32).tobytes()) for position, value in compute(positions))

    return [np.frombuffer(value, np.float32) for value in cached_bytes(keys, as_bytes, doing, save_every, lot=lot)]


def cached_bytes(
    keys: Sequence[bytes],
    compute: Compute,
    doing: str,
    save_every: float = 0.0,
    store: Path | None = None,
    lot: int | None = LOT,
) -> list[bytes]:
    """`compute` is given the positions of the keys that are not stored yet, and yields each position with its value.

    An interruption keeps every value that was yielded, unless `save_every` is infinite. In a job whose readings must
    last, each host computes a `lot` of them at a time, or with None the lead computes them all.
    """
    shelf = None if lot is None else lasting_readings()
    if hosts.count() == 1 and shelf is None:
        return _streamed(keys, compute, doing, save_every, store)
    about = doing + digest(*keys).hex()
    if lot is None:
        values = hosts.agreed(about, lambda: _streamed(keys, compute, doing, save_every, store))
        hosts.safe_point()
        return values
    positions = {key: position for position, key in enumerate(keys)}

    def look_up() -> dict[bytes, bytes]:
        lasting = shelf.get(positions) if shelf else {}
        with _database(store) as database:
            own = _stored(database, [key for key in positions if key not in lasting])
        if shelf:
            shelf.put(own)
        return lasting | own

    found = hosts.agreed(about, look_up)
    missing = [position for key, position in positions.items() if key not in found]
    for new in _in_lots(missing, compute, doing, lot):
        found |= (fresh := {keys[position]: value for position, value in new.items()})
        if not hosts.follows():
            with _database(store) as database:
                _store(database, fresh)
        if shelf:
            shelf.put(fresh)
    return [found[key] for key in keys]


def _in_lots(missing: list[int], compute: Compute, doing: str, lot: int) -> Iterator[dict[int, bytes]]:
    """A model's rounding can depend on a value's neighbours. A job that resumes after whole lots has the same ones."""
    scale = 1 if jax.default_backend() == "cpu" else ACCELERATED * jax.local_device_count()
    host, count = hosts.index(), hosts.count()
    with progress_bar(doing, len(missing)) as bar:
        for first in range(0, len(missing), size := lot * scale * count):
            own = np.array_split(some := missing[first : first + size], count)[host].tolist()
            parts = hosts.gathered(doing, lambda own=own: dict(compute(own)) if own else {})  # type: ignore[misc]
            yield {position: value for part in parts for position, value in part.items()}
            bar.update(len(some))
            hosts.safe_point()


def _streamed(
    keys: Sequence[bytes], compute: Compute, doing: str, save_every: float, store: Path | None
) -> list[bytes]:
    positions = {key: position for position, key in enumerate(keys)}
    with _database(store) as database:
        found = _stored(database, list(positions))
        if missing := [position for key, position in positions.items() if key not in found]:
            unsaved: dict[bytes, bytes] = {}

            def save() -> float:
                _store(database, unsaved)
                found.update(unsaved)
                unsaved.clear()
                return time.monotonic() + save_every

            due = time.monotonic() + save_every
            with progress_bar(doing, len(missing)) as bar:
                try:
                    for position, value in compute(missing):
                        unsaved[keys[position]] = value
                        bar.update()
                        due = save() if time.monotonic() >= due else due
                except BaseException:
                    if math.isfinite(save_every):
                        save()
                    raise
                save()
    return [found[key] for key in keys]


def _stored(database: sqlite3.Connection, keys: Sequence[bytes]) -> dict[bytes, bytes]:
    found: dict[bytes, bytes] = {}
    for first in range(0, len(keys), KEYS_PER_QUERY):
        marks = ",".join("?" * len(some := keys[first : first + KEYS_PER_QUERY]))
        found.update(database.execute(f"select key, value from readings where key in ({marks})", some))
    return found


def _store(database: sqlite3.Connection, values: Mapping[bytes, bytes]) -> None:
    with database:
        database.executemany("insert or replace into readings values (?, ?)", values.items())
