"""From a table's cells to the values of an input."""

import os
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from imitgen.data.cells import Cells, as_text, holds_picture, is_empty, shown, suits_arrow, without_zero_decimals
from imitgen.data.classes import HIDDEN, as_names, as_numbers
from imitgen.data.examples import Column
from imitgen.data.forms import Form
from imitgen.data.numbers import is_number, means_absent, read_number
from imitgen.data.pictures import UNSUPPORTED_ENDINGS, Picture
from imitgen.data.tables import Table
from imitgen.errors import InputError


class BadCells(InputError):
    """What is wrong with a column's first bad cell, and how many pictures are missing."""

    def __init__(self, first: str, missing: int = 0) -> None:
        super().__init__(first + (f" {missing:,} rows have no usable picture." if missing > 1 else ""))
        self.first, self.missing = first, missing


def read_column(table: Table, name: str, form: Form) -> Column:
    """A cell's value depends on nothing but itself and the form."""
    if form.kind == "picture":
        return _pictures(table, name)
    if names := table.classes.names.get(name):
        return _classes(table, name, names, form)
    if form.kind == "number":
        return _numbers(table, name, form.mark)
    cells = Cells.of(table.frame[name])
    return Column(form.kind, cells.spread(list(map(_text if form.kind == "text" else _category, cells.texts))))


def _classes(table: Table, name: str, names: Sequence[str], form: Form) -> Column:
    """A Dataset has their names and Parquet their numbers. What was learned from either must read the other."""
    cells, kind = Cells.of(table.frame[name]), form.kind
    texts = np.array(cells.texts, object)
    if kind == "number":
        numbers = pd.DataFrame({name: cells.spread(as_numbers(texts, names).tolist())})
        return _numbers(replace(table, frame=numbers), name, form.mark)
    if kind == "text":
        return Column(kind, cells.spread([each and _text(each) for each in as_names(texts, names)]))
    values = cells.spread([None if text == HIDDEN else _category(text) for text in texts])
    return Column(kind, values, classes=tuple(map(_category, names)))


def _text(text: str) -> str:
    """One spelling for what looks the same, so that a cue that quotes it holds for all."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\u00a0", " ")


def _category(text: str) -> str:
    """JSON, pandas and spreadsheets each have their own spelling of true and of 1."""
    return text.lower() if text.lower() in ("true", "false") else without_zero_decimals(_text(text))


def _floats(series: pd.Series, mark: str) -> np.ndarray:
    """Infinite where a cell is no number."""
    plain_objects = (
        series.dtype == object and mark == "." and pd.api.types.infer_dtype(series) in ("integer", "floating")
    )
    if series.dtype.kind in "iuf" or plain_objects:
        with suppress(OverflowError):
            return series.to_numpy(dtype=np.float64, na_value=np.nan, copy=True)
    values, plain = np.empty(len(series)), np.zeros(len(series), bool)
    if suits_arrow(series):
        plain = series.str.fullmatch(rf"-?[0-9]+(?:[{mark}][0-9]+)?", na=False).to_numpy(bool)
        usual = series[plain] if mark == "." else series[plain].str.replace(",", ".")
        values[plain] = pa.array(usual, pa.large_string()).cast(pa.float64()).to_numpy()
        series = series[~plain]
    cells = Cells.of(series)
    read = [read_number(text, mark) for text in cells.texts]
    values[~plain] = cells.spread([np.inf if value is None else value for value in read], np.nan, float)
    return values


def _numbers(table: Table, name: str, mark: str) -> Column:
    values = _floats(table.frame[name], mark)
    if not (bad := np.isinf(values)).any():
        return Column("number", values)
    text = as_text(table.frame[name].iloc[row := int(bad.argmax())])
    if read_number(text, mark) is not None:
        problem = "The number is infinite. Give a finite one, or empty the cell"
    elif is_number(text):
        problem = (
            f"{shown(text)} has a decimal comma, and other cells have a decimal point. Use one of the two throughout"
        )
    else:
        problem = f"{shown(text)} is not a number. Correct or empty the cell, or leave the column out of the inputs"
    raise BadCells(f"{table.where(row, name)}: {problem}.")


def picture_in(cell: Any, folder: Path | None, name: str) -> Picture | None:
    """Without a `folder`, the cell may name no file."""
    if isinstance(cell, dict) and holds_picture(cell):
        cell = cell["bytes"] or cell["path"]
    if isinstance(cell, Picture):
        return cell
    if holds_picture(cell):
        return Picture(cell, f"at {name}")
    if is_empty(cell) or means_absent(text := as_text(cell)):
        return None
    if re.match(r"\w{2,}://", text):
        raise InputError(f"{shown(text)} is an address. Download the picture, and give its path.")
    if folder is None:
        raise InputError(f"{shown(text)} is a path, and a table in a bucket must hold its pictures' bytes.")
    if text.lower().endswith(UNSUPPORTED_ENDINGS):
        raise InputError(f"{shown(text)} is in a format that cannot be read. Convert it to JPEG or PNG.")
    for spelling in (str(cell), text, text.replace("\\", "/")):
        if os.path.isfile(path := folder / spelling):  # noqa: PTH113, since Path.is_file raises on a long name
            return Picture(path)
    raise InputError(f"There is no picture {shown(text)}. Paths are relative to {folder}.")


def _pictures(table: Table, name: str) -> Column:
    pictures = np.empty(len(table.frame), dtype=object)
    first, failures = "", 0
    for row, cell in enumerate(table.frame[name]):
        try:
            pictures[row] = picture_in(cell, None if table.remote else table.folder, where := table.where(row, name))
        except InputError as error:
            first, failures = first or f"{where}: {error}", failures + 1
    if failures:
        raise BadCells(first, failures)
    return Column("picture", pictures)
