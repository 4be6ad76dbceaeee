"""Sharing a table's rows out among a job's hosts, and keeping what has been worked out for them."""

import zlib
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import jax
import msgpack
import numpy as np
import pandas as pd

from imitgen.data import Column, Examples, Picture, Stream
from imitgen.data.parts import ROWS_AT_ONCE, Share
from imitgen.errors import InputError
from imitgen.readers.routing import MEDIA
from imitgen.runtime import hosts
from imitgen.runtime.cache import ACCELERATED, digest
from imitgen.runtime.fingerprints import of_examples
from imitgen.runtime.folders import working_folder
from imitgen.runtime.jobs import job_shelves
from imitgen.runtime.joining import checkpoint_seconds, joined_cluster
from imitgen.runtime.progress import log, progress_bar
from imitgen.runtime.shelves import Shelf, Shelves

MEDIA_AT_ONCE = 256  # Rows of pictures or texts that a CPU reads between two checkpoints.
MARKS = "marks"  # The column that says which rows the others were worked out for.

Columns = Mapping[str, Any]  # Each an array or list, with something for each row.
Work = Callable[[Stream], Iterator[tuple[Examples, Columns]]]


@dataclass(frozen=True)
class Application:
    """A guidebook or labeler, ready for some data. `work` gives each chunk's columns before it asks for the next chunk.

    `identity` tells it from any that would give other results. It is None if a server or a judge has a part.
    """

    chunks: Stream
    work: Work
    identity: Callable[[], str] | None


def _share(chunks: Stream) -> Share:
    """Its blocks are the same on any number of hosts, so their results serve a job that resumes on another."""
    rows = MEDIA_AT_ONCE * (1 if jax.default_backend() == "cpu" else ACCELERATED)
    return Share(hosts.index(), hosts.count(), rows if set(MEDIA) & set(chunks.kinds.values()) else ROWS_AT_ONCE)


@contextmanager
def _progress_in(folder: str | Path | None) -> Iterator[Shelf]:
    """Without a `folder` it is that of the job around this, or else it lasts no longer than the block."""
    if folder is None and (around := job_shelves()):
        yield around.progress()
        return
    with working_folder(folder, passing=True) as working:
        lasting = bool(folder) and not hosts.follows()
        shelves, finished = Shelves(working, checkpoint_seconds() if lasting else np.inf), False
        try:
            yield shelves.progress()
            finished = True
        finally:
            shelves.close(finished=finished or not lasting)


@dataclass(frozen=True)
class Results:
    """The columns that the hosts have worked out. `keys` gives each chunk's, by its first row."""

    shelf: Shelf
    keys: dict[int, bytes]
    rows: int

    def __iter__(self) -> Iterator[Columns]:
        for _, key in sorted(self.keys.items()):
            yield _columns(self.shelf.get([key])[key])

    def beside(self, chunks: Stream) -> Iterator[tuple[Examples, Columns]]:
        """Cut to fit the chunks in which one host reads the whole table."""
        changed = InputError(
            f"{chunks.source} changed while it was being labelled, or is not the same on every host. "
            "Run the command again."
        )
        later, waiting, left = iter(self), list[Columns](), self.rows
        for examples in chunks:
            if (left := left - len(examples)) < 0:
                raise changed
            while sum(len(next(iter(part.values()))) for part in waiting) < len(examples):
                waiting.append(next(later))
            joined = {name: np.concatenate([part[name] for part in waiting]) for name in waiting[0]}
            waiting = [{name: each[len(examples) :] for name, each in joined.items()}]
            if not np.array_equal(joined.pop(MARKS)[: len(examples)], _marks(examples)):
                raise changed
            yield examples, {name: each[: len(examples)] for name, each in joined.items()}
        if left:
            raise changed


@contextmanager
def shared_out(application: Application, checkpoints: str | Path | None) -> Iterator[Results | None]:
    """None where there is no call for sharing or for checkpoints, or the work does not allow them."""
    if application.identity is None or not (checkpoints or joined_cluster()):
        yield None
        return
    with _progress_in(checkpoints) as shelf:
        yield _worked_out(application.chunks, application.work, hosts.agreed("identity", application.identity), shelf)


def _worked_out(chunks: Stream, work: Work, identity: str, shelf: Shelf) -> Results:
    """Each host loads and works on its own share. A chunk that is on the shelf for this `identity` is done."""
    own, asked = chunks.share(_share(chunks)), deque[Examples | None]()
    results = work(replace(chunks, chunks=lambda: iter(asked.popleft, None)))
    keys, rows, reused, examples = dict[int, bytes](), 0, 0, None

    def load() -> tuple[int, int, bytes] | None:
        nonlocal examples
        first, examples = next(own, (0, None))
        if examples is None:
            return None
        named = repr([[*sorted(each.elsewhere), *each.classes] for each in examples.columns.values()])
        return first, len(examples), digest(identity, of_examples(replace(examples, labels=None)), named)

    def compute() -> dict[bytes, bytes]:
        if not (turn := turns[host]) or turn[2] in known:
            return {}
        asked.append(examples)
        chunk, columns = next(results)
        return {turn[2]: _packed({**columns, MARKS: _marks(chunk)})}

    def finish() -> None:
        asked.append(None)
        next(results, None)

    host = hosts.index()
    with progress_bar("Labelling rows", None) as bar:
        while any(turns := hosts.gathered(f"loading for {identity}", load)):
            loaded = list(filter(None, turns))
            known = hosts.agreed("looking up", lambda: shelf.get(key for _, _, key in loaded))  # noqa: B023
            for new in [known] * hosts.follows() + hosts.gathered("labelling", compute):
                shelf.put(new)
            keys |= {first: key for first, _, key in loaded}
            rows += (count := sum(count for _, count, _ in loaded))
            reused += sum(count for _, count, key in loaded if key in known)
            bar.update(count)
            hosts.safe_point()
    hosts.gathered("finishing", finish)
    if reused:
        log.info("%s of the %s rows were done before.", f"{reused:,}", f"{rows:,}")
    return Results(shelf, keys, rows)


def _marks(examples: Examples) -> np.ndarray:
    """A hash of each row. No picture's file is opened, since the lead checks every host's rows."""
    marks = np.zeros(len(examples), np.uint64)
    for column in examples.columns.values():
        cells = column.values
        if column.kind == "picture":
            cells = np.array([len(e.content) if e and isinstance(e.content, bytes) else 0 for e in cells])
        elif column.kind != "number":
            hashes = {each: zlib.crc32(ascii(each).encode()) for each in set(cells)}
            cells = np.fromiter(map(hashes.get, cells), np.int64, len(cells))
        marks = pd.util.hash_array(marks) + pd.util.hash_array(np.nan_to_num(cells, nan=np.pi))
    return (marks >> 32).astype(float)


def _packed(columns: Columns) -> bytes:
    """Numbers keep their type, which decides how they are spelt."""
    arrays = {name: each if isinstance(each, np.ndarray) else np.array(each, object) for name, each in columns.items()}
    plain = {name: (each.dtype.str if each.dtype.kind == "f" else "O", each.tolist()) for name, each in arrays.items()}
    return msgpack.packb(plain, unicode_errors="surrogatepass")


def _columns(packed: bytes) -> Columns:
    plain = msgpack.unpackb(packed, unicode_errors="surrogatepass")
    return {name: np.array(values, kind) for name, (kind, values) in plain.items()}


def taken(source: Examples | Stream, rows: np.ndarray) -> Examples:
    """The inputs at these ascending positions. Pictures inside a table are its bulk, so each host reads a share."""
    if hosts.count() == 1 or not isinstance(source, Stream) or not source.embeds:
        return source.take(rows)

    def own() -> list[tuple[int, list[list[Any]]]]:
        found = []
        for first, chunk in shared:
            inside = rows[slice(*np.searchsorted(rows, [first, first + len(chunk)]))] - first
            found.append((first, [list(map(_plain, each.values[inside].tolist())) for each in chunk.columns.values()]))
        return found

    shared = source.share(_share(source))
    parts = [cells for _, cells in sorted(each for part in hosts.gathered("sampling", own) for each in part)]
    columns = {
        name: Column(
            kind, np.array([_cell(e) for part in parts for e in part[at]], float if kind == "number" else object)
        )
        for at, (name, kind) in enumerate(source.kinds.items())
    }
    return Examples(columns, None, {}, pd.DataFrame(index=range(len(rows))), source.source)


def _plain(cell: Any) -> Any:
    if not isinstance(cell, Picture):
        return cell
    return [str(cell.content) if isinstance(cell.content, Path) else cell.content, cell.name]


def _cell(plain: Any) -> Any:
    if not isinstance(plain, list):
        return plain
    return Picture(Path(plain[0]) if isinstance(plain[0], str) else plain[0], plain[1])
