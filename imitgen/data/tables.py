"""A source's rows as they are, before any column is given a meaning."""

import io
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd

from imitgen.data.cells import fold, is_empty, listed
from imitgen.data.classes import Classes
from imitgen.data.delimited import delimited_parts
from imitgen.data.objects import json_parts
from imitgen.data.parquet import Parquet, holds_bytes
from imitgen.data.parts import Keep, Part, Share, joined
from imitgen.data.shards import Shard, find_shards, home_of, is_one_table, is_parquet, is_pattern
from imitgen.data.spool import Spool
from imitgen.data.storage import FORMATS, Place, endings, unpacked
from imitgen.errors import InputError

MAX_TEXT = 2**31
BLOCK = 2**20
UNNAMED = "Unnamed: "  # As pandas calls a column without a name.


@dataclass(frozen=True, eq=False)
class Table:
    """All of a source's rows, or a run of them."""

    frame: pd.DataFrame
    source: str
    folder: Path  # What paths of pictures are relative to.
    lines: Sequence[int] | None = None  # The line of the file on which each row starts.
    separator: str = ""
    first: int = 0  # How many rows of the source come before these.
    shards: Sequence[tuple[int, str]] = ()  # Each one's first row and name.
    embedded: frozenset[str] = frozenset()  # The columns whose type says that they hold pictures.
    remote: bool = False  # Then its cells may name no file.
    classes: Classes = field(default_factory=Classes)

    def where(self, row: int, column: str) -> str:
        inside = "" if self.lines is None else f" (line {self.lines[row]})"
        row += self.first
        if self.shards:
            start, name = self.shards[bisect_right(self.shards, row, key=lambda shard: shard[0]) - 1]
            inside = f" (row {row - start + 1} of {name})"
        return f"{self.source}, row {row + 1}{inside}, column {column!r}"

    def find(self, name: str) -> str:
        """The column that `name` means, whatever its case and spacing."""
        names = list(self.frame.columns)
        found = [name] if name in names else [each for each in names if fold(each) == fold(name)]
        if len(found) != 1:
            problem = "more than one column like" if found else "no column"
            raise InputError(f"{self.source} has {problem} {name!r}. Its columns are {listed(names)}.")
        return found[0]


@dataclass(frozen=True, eq=False)
class Rows:
    """A source that can be gone through any number of times, in runs of rows that are the same each time."""

    header: Table  # With every column and no row.
    positions: dict[str, int]
    parts: Callable[[list[int]], Iterable[Part]]  # Of the columns at these positions.
    # Where a format can pass over other readers' rows: a share's frames, each with its first row.
    shares: Callable[[list[int], Share], Iterable[tuple[int, pd.DataFrame]]] | None = None

    @classmethod
    def of(cls, header: Table, parts: Callable[[list[int]], Iterable[Part]], *, empty: bool) -> "Rows":
        """Name every column with a string of its own, and drop those with neither name nor content."""
        source = header.source
        names = [str(name).strip() or f"{UNNAMED}{index}" for index, name in enumerate(header.frame.columns)]
        if twice := [name for name, count in Counter(names).items() if count > 1]:
            raise InputError(f"{source} has more than one column called {listed(twice)}. Rename or delete the others.")
        if empty:
            raise InputError(f"{source} has no examples. It needs a header and a row for each example.")
        positions = {
            name: at
            for at, name in enumerate(names)
            if not name.startswith(UNNAMED) or not all(all(map(is_empty, p.frame.iloc[:, 0])) for p in parts([at]))
        }
        return cls(replace(header, frame=pd.DataFrame(columns=list(positions))), positions, parts)

    def tables(self, names: Iterable[str] | None = None) -> Iterator[Table]:
        """Of Parquet, only the columns that are named are read."""
        names, first = list(self.positions if names is None else dict.fromkeys(names)), 0
        for frame, lines in self.parts([self.positions[name] for name in names]):
            yield replace(self.header, frame=frame.set_axis(names, axis=1), lines=lines or None, first=first)
            first += len(frame)

    def share(self, names: Iterable[str], share: Share) -> Iterator[Table]:
        names = list(dict.fromkeys(names))
        if self.shares:
            for first, frame in self.shares([self.positions[name] for name in names], share):
                yield replace(self.header, frame=frame.set_axis(names, axis=1), first=first)
            return
        for table in self.tables(names):
            for cut in share.cuts(table.first, len(table.frame)):
                frame, lines = table.frame[cut].reset_index(drop=True), table.lines and table.lines[cut]
                yield replace(table, frame=frame, lines=lines, first=table.first + cut.start)

    def whole(self) -> Table:
        frame, lines = joined(Part(table.frame, list(table.lines or ())) for table in self.tables())
        return replace(self.header, frame=frame, lines=lines or None)


def from_frame(frame: pd.DataFrame, source: str, folder: Path, **details: Any) -> Table:
    header = Table(frame.iloc[:0], source, folder, **details)
    rows = Rows.of(header, lambda at: [Part(frame.iloc[:, at], [])], empty=not len(frame))
    return replace(header, frame=rows.whole().frame)


def _pieces(place: Place, held: bool) -> Iterator[bytearray]:
    """Whole lines. The limit is on what is in memory at once, which is all of them if they are `held`."""
    rest, before = bytearray(), 0
    with unpacked(place) as file:
        while block := file.read(BLOCK):
            if before + len(rest) + len(block) > MAX_TEXT:
                raise InputError(f"{place} holds more than {MAX_TEXT:,} bytes. Split it, or save it as Parquet.")
            if end := block.rfind(b"\n") + 1 or block.rstrip(b"\r").rfind(b"\r") + 1:
                yield rest + block[:end]
                before += held * (len(rest) + end)
                rest.clear()
            rest += block[end:]
    yield rest


def _blocks(place: Place, held: bool = True) -> Iterator[str]:
    line, encoding = 1, "utf-8-sig"
    for piece in _pieces(place, held):
        try:
            text = piece.decode(encoding)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise InputError(f"{place}, line {line}: This is not UTF-8 text. Save the file as UTF-8.") from None
        if "\0" in text:
            raise InputError(f"{place} holds zero bytes, so it is not UTF-8 text. Save the file as UTF-8.")
        line, encoding = line + piece.count(b"\n"), "utf-8"
        if text:
            yield text


def read_text(path: Path) -> str:
    return "".join(_blocks(path))


@contextmanager
def _seekable(place: Place) -> Iterator[Any]:
    if endings(place)[1]:
        yield io.BytesIO(b"".join(_pieces(place, held=True)))
    else:
        with unpacked(place) as file:
            yield file


def _parquet_rows(header: Table, shards: Sequence[Shard], rows: int | None, one_table: bool) -> Rows:
    parquet = Parquet.of(shards, _seekable, one_table=one_table)
    names, classes = list(parquet.types), Classes(parquet.footers[0].classes, by_name=not one_table)
    embedded = frozenset(name.strip() for name, kind in parquet.types.items() if holds_bytes(kind))
    opened = Rows.of(
        replace(header, frame=pd.DataFrame(columns=names), shards=parquet.starts, embedded=embedded, classes=classes),
        lambda positions: (Part(frame, []) for frame in parquet.frames([names[at] for at in positions], rows)),
        empty=not parquet.footers[0].rows,
    )
    return replace(opened, shares=lambda positions, share: parquet.share([names[at] for at in positions], share))


def header_at(place: Place) -> Table:
    """All that the name of a source says of its table."""
    folder = home_of(place)
    return Table(pd.DataFrame(), str(place), folder or Path(), remote=folder is None)


def open_rows(place: Place, expected: Sequence[str], rows: int | None = None) -> Rows:
    """In runs of at most `rows`, with parsed text waiting on disk. For None, everything is held in memory.

    `expected` names columns that the caller will ask for.
    """
    header, shards = header_at(place), find_shards(place)
    kind = (FORMATS | {".json": "jsonl", ".txt": "csv", "": "csv"}).get(endings(place)[0])
    if shards or kind == "parquet":
        return _parquet_rows(header, shards or [Shard(place)], rows, is_one_table(place))
    if kind is None:
        raise InputError(f"Cannot read {place}. Save the table as .csv, .tsv, .jsonl or .parquet, or name a folder.")
    keep: Keep = Spool if rows else list
    text, separator = keep(_blocks(place, held=not rows)), ""
    if kind == "jsonl":
        names, parts = json_parts(text, header.source, keep, rows)
    else:
        usual = "\t" if kind == "tsv" else ","
        names, parts, separator = delimited_parts(text, usual, expected, header.source, keep, rows)

    def chosen(positions: list[int]) -> Iterator[Part]:
        for frame, lines in parts:
            frame = frame.reindex(columns=positions)
            yield Part(frame.astype(object) if kind == "jsonl" else frame, lines)

    header = replace(header, frame=pd.DataFrame(columns=names), separator=separator)
    return Rows.of(header, chosen, empty=next(iter(parts), None) is None)


def read_table(path: Path, expected: Sequence[str]) -> Table:
    """Just the file, or the .parquet folder, that is named: a path from a study's settings must reach no further."""
    if is_pattern(path) or (path.is_dir() and not is_parquet(path)):
        raise InputError(f"Cannot read {path}: There is no such file.")
    return open_rows(path, expected).whole()
