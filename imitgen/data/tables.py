"""A source's rows as they are, before any column is given a meaning."""

import bz2
import gzip
import io
import json
import lzma
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from imitgen.data.cells import fold, is_empty, listed
from imitgen.data.delimited import read_delimited
from imitgen.errors import InputError

MAX_TEXT = 2**31
FORMATS = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
FORMATS |= {".parquet": "parquet", ".pq": "parquet"}
UNNAMED = "Unnamed: "  # As pandas calls a column without a name.


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame
    source: str
    folder: Path  # What paths of pictures are relative to.
    lines: Sequence[int] | None = None  # The line of the file on which each row starts.
    separator: str = ""

    def where(self, row: int, column: str) -> str:
        line = "" if self.lines is None else f" (line {self.lines[row]})"
        return f"{self.source}, row {row + 1}{line}, column {column!r}"

    def find(self, name: str) -> str:
        """The column that `name` means, whatever its case and spacing."""
        names = list(self.frame.columns)
        found = [name] if name in names else [each for each in names if fold(each) == fold(name)]
        if len(found) != 1:
            problem = "more than one column like" if found else "no column"
            raise InputError(f"{self.source} has {problem} {name!r}. Its columns are {listed(names)}.")
        return found[0]


def from_frame(frame: pd.DataFrame, source: str, folder: Path, **details: Any) -> Table:
    """Name every column with a string of its own, and drop those with neither name nor content."""
    names = [str(name).strip() or f"{UNNAMED}{index}" for index, name in enumerate(frame.columns)]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(f"{source} has more than one column called {listed(twice)}. Rename or delete the others.")
    if not len(frame):
        raise InputError(f"{source} has no examples. It needs a header and a row for each example.")
    frame = frame.set_axis(names, axis=1).reset_index(drop=True)
    void = [name for name in names if name.startswith(UNNAMED) and all(map(is_empty, frame[name]))]
    return Table(frame.drop(columns=void), source, folder, **details)


def _open_zipped(path: Path) -> Any:
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX")]
        if len(names) != 1:
            raise InputError(f"{path} holds {len(names)} files. Unpack it, and name the table or folder.")
        return archive.open(names[0])


_OPENERS: dict[str, Callable[[Path], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zip": _open_zipped,
    ".zst": lambda path: pa.input_stream(str(path), compression="zstd"),
}


def endings(path: Path) -> tuple[str, str]:
    """The ending that gives the format, and the one that gives the compression or ""."""
    last = path.suffix.lower()
    return (Path(path.stem).suffix.lower(), last) if last in _OPENERS else (last, "")


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        EOFError,
        RuntimeError,
        zlib.error,
        lzma.LZMAError,
        zipfile.BadZipFile,
        pa.ArrowException,
    ) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def _read_bytes(path: Path) -> bytearray:
    content = bytearray()
    with _reporting(path), _OPENERS.get(endings(path)[1], lambda plain: plain.open("rb"))(path) as file:
        while block := file.read(2**20):
            content += block
            if len(content) > MAX_TEXT:
                raise InputError(f"{path} holds more than {MAX_TEXT:,} bytes. Split it, or save it as Parquet.")
    return content


def read_text(path: Path) -> str:
    try:
        text = _read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: This is not UTF-8 text. Save the file as UTF-8.") from None
    if "\0" in text:
        raise InputError(f"{path} holds zero bytes, so it is not UTF-8 text. Save the file as UTF-8.")
    return text


def _read_json(text: str, source: str) -> tuple[pd.DataFrame, list[int] | None]:
    """One object a line or, as files of either ending often are, one array of objects."""
    whole = text.lstrip().startswith("[")
    pieces = [(1, text)] if whole else [each for each in enumerate(io.StringIO(text, None), 1) if each[1].strip()]
    rows = []
    spellings: dict[str, str] = {}
    names: dict[tuple[str, ...], Sequence[str]] = {}
    for line, piece in pieces:
        try:
            value = json.loads(piece.rstrip())
            if (
                "\\ud" in piece or "\\uD" in piece
            ):  # A text cut short may end in half an emoji, which nothing can encode.
                value = json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
        except (ValueError, RecursionError) as error:
            where = f"{source}, line {line + getattr(error, 'lineno', 1) - 1}"
            problem = getattr(error, "msg", "too deeply nested or too long a number")
            raise InputError(f"{where}: This is not valid JSON ({problem}). Write one object on each line.") from None
        for row in value if whole else [value]:
            if not isinstance(row, dict):
                raise InputError(f'{source}, line {line}: Each example must be an object: {{"column": "value"}}.')
            if (keys := tuple(row)) not in names:  # A key spelled otherwise on a later line is the same column.
                alike = [spellings.setdefault(fold(key), key) for key in keys]
                names[keys] = alike if len(set(alike)) == len(keys) else keys
            rows.append(dict(zip(names[keys], row.values(), strict=True)))
    return pd.DataFrame(rows, dtype=object), None if whole else [line for line, _ in pieces]


def read_table(path: Path, expected: Sequence[str]) -> Table:
    """`expected` names columns that the caller will ask for."""
    source, folder = str(path), path.absolute().parent
    ending, compression = endings(path)
    kind = (FORMATS | {".json": "jsonl", ".txt": "csv", "": "csv"}).get(ending)
    if kind is None:
        raise InputError(f"Cannot read {path}. Save the table as .csv, .tsv, .jsonl or .parquet, or name a folder.")
    if kind == "parquet":
        with _reporting(path):
            frame = pd.read_parquet(io.BytesIO(_read_bytes(path)) if compression else path)
        # pandas hides a column of the file that was once a named index.
        named = [name for name in frame.index.names if name is not None and name not in frame]
        return from_frame(frame.reset_index(named) if named else frame, source, folder)
    if kind == "jsonl":
        frame, lines = _read_json(read_text(path), source)
        return from_frame(frame, source, folder, lines=lines)
    frame, lines, separator = read_delimited(read_text(path), "\t" if kind == "tsv" else ",", expected, source)
    return from_frame(frame, source, folder, lines=lines, separator=separator)
