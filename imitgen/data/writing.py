"""Tables to files."""

import csv
import json
import re
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from imitgen.data.cells import as_text, holds_picture, is_empty, plain
from imitgen.data.tables import FORMATS, endings
from imitgen.errors import InputError
from imitgen.files import replacing

# A cell that starts like a formula, unless it is only a signed number or only signs.
_FORMULA = re.compile(r"\s*+(?![-+]?\$?[\d.,]++(?:[eE][-+]?\d+)?%?\s*$|[-+=@/\s]*+$)[-+=@\uff0b\uff0d\uff1d\uff20]")


def _without_picture(cell: Any) -> Any:
    """Text formats get an embedded picture's name in place of its bytes."""
    if not holds_picture(cell):
        return cell
    return (cell["path"] if isinstance(cell, dict) else None) or "(picture)"


def _inert(cell: Any) -> Any:
    cell = _without_picture(cell)
    if not pd.api.types.is_scalar(cell):
        cell = as_text(cell)
    return "'" + cell if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _write_delimited(frame: pd.DataFrame, path: Path, separator: str) -> None:
    frame = frame.rename(columns=_inert)
    for index, (_, column) in enumerate(frame.items()):
        if column.dtype.kind not in "biufmM":
            cells = column.tolist()
            safe = {text: _inert(text) for text in {cell for cell in cells if isinstance(cell, str)}}
            cells = [safe[cell] if isinstance(cell, str) else _inert(cell) for cell in cells]
            frame.isetitem(index, pd.Series(cells, frame.index, dtype=object))
    # Some versions of the csv module leave a lone carriage return unquoted, and a quoted tab can pass for stray quotes.
    texts = ("".join(map(str, column.tolist())) for _, column in frame.items() if column.dtype == object)
    doubtful = any("\r" in text or (separator == "\t" and "\t" in text) for text in texts)
    quoting = csv.QUOTE_ALL if doubtful else csv.QUOTE_MINIMAL
    frame.to_csv(path, sep=separator, index=False, lineterminator="\n", quoting=quoting, errors="replace")


def _write_jsonl(frame: pd.DataFrame, path: Path) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, default=plain).encode
    names = list(map(str, frame.columns))
    with pd.io.common.get_handle(path, "w", encoding="utf-8", compression="infer", errors="replace") as opened:
        for row in frame.itertuples(index=False, name=None):
            cells = (None if not isinstance(cell, str) and is_empty(cell) else _without_picture(cell) for cell in row)
            opened.handle.write(encode(dict(zip(names, cells, strict=True))) + "\n")


def _write_parquet(frame: pd.DataFrame, path: Path) -> None:
    frame = frame.rename(columns=str)
    for name in frame:
        try:
            pa.array(frame[name])
        except (pa.ArrowException, OverflowError):  # Parquet has no column of mixed types.
            frame[name] = [as_text(_without_picture(cell)) or None for cell in frame[name]]
    frame.to_parquet(path, index=False)


def format_to_write(path: str | Path) -> str:
    ending, compression = endings(Path(path))
    kind = FORMATS.get(ending)
    if kind is None or compression == ".zst" or (kind == "parquet" and compression):
        raise InputError(
            f"Cannot tell how to write {path}. End its name with .csv, .tsv, .jsonl or .parquet; "
            "the first three may be followed by .gz, .bz2, .xz or .zip."
        )
    return kind


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    """Write atomically, in the format that the ending names. No CSV or TSV cell will run as a formula."""
    kind = format_to_write(path)
    if frame.columns.has_duplicates:
        raise InputError(
            f"Cannot write {path}: two columns are called {frame.columns[frame.columns.duplicated()][0]!r}."
        )
    with replacing(path) as scratch:
        if kind == "parquet":
            _write_parquet(frame, scratch)
        elif kind == "jsonl":
            _write_jsonl(frame, scratch)
        else:
            _write_delimited(frame, scratch, "\t" if kind == "tsv" else ",")
