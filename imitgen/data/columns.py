"""From a table's cells to inputs: which kind a column is, and its values as that kind."""

import math
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from imitgen.data.cells import Cells, as_text, holds_picture, is_empty, shown, without_zero_decimals
from imitgen.data.examples import Column
from imitgen.data.numbers import is_number, marks_shown, means_absent, read_number
from imitgen.data.pictures import UNSUPPORTED_ENDINGS, Picture, names_picture
from imitgen.data.tables import Table
from imitgen.errors import InputError

# Scripts written without spaces count a word for every two characters.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\s\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+")
_SAMPLE = 2_000


def read_columns(table: Table, wanted: Mapping[str, str | None]) -> dict[str, Column]:
    """The named columns of the table, each as the given kind or, for None, the one that it seems to be."""
    done: dict[str, Column] = {}
    written: dict[str, Cells] = {}
    for name, kind in wanted.items():
        series = table.frame[name]
        if series.dtype.kind in "iuf" and kind in (None, "number"):
            done[name] = _finite(table, name, series.to_numpy(dtype=np.float64, na_value=np.nan, copy=True))
        elif series.dtype == object and any(holds_picture(cell) or isinstance(cell, Picture) for cell in series):
            if kind not in (None, "picture"):
                raise InputError(f"The column {name!r} of {table.source} holds pictures or bytes, not a {kind}.")
            done[name] = _pictures(table, name)
        else:
            written[name] = Cells.of(series)
    kinds = {name: wanted[name] or _kind(cells) for name, cells in written.items()}
    marks = {name: marks_shown(cells.texts) for name, cells in written.items() if kinds[name] == "number"}
    for name, cells in written.items():
        if kinds[name] == "picture":
            done[name] = _pictures(table, name)
        elif kinds[name] == "number":
            done[name] = _numbers(table, name, cells, marks[name] or set().union(*marks.values()))
        elif kinds[name] == "text":
            done[name] = Column("text", cells.spread([text.replace("\r\n", "\n") for text in cells.texts]))
        else:
            done[name] = Column("category", cells.spread([_category(text) for text in cells.texts]))
    return {name: done[name] for name in wanted}


def _kind(cells: Cells) -> str:
    if not cells.texts:
        return "category"
    step = math.ceil(len(cells.texts) / _SAMPLE)
    texts, counts = cells.texts[::step], cells.counts[::step]
    present = [text for text in texts if not means_absent(text)]
    if sum(map(names_picture, present)) > len(present) / 2:
        return "picture"
    numbers = [text for text in present if is_number(text)]
    # Among many numbers a few other cells are slips, to be reported. Among few, they are categories such as "5+".
    if numbers and len(numbers) >= len(present) * (0.9 if len(numbers) > 10 else 1):
        return "category" if any(re.fullmatch(r"0\d+", text) for text in numbers) else "number"
    words = np.average([len(_WORD.findall(text[:500])) for text in texts], weights=counts)
    distinct = len(cells.texts) / cells.counts.sum()
    wordy = words >= 6 or (words >= 3 and (distinct > 0.5 or len(cells.texts) > 100)) or (words >= 2 and distinct > 0.8)
    lettered = sum(any(map(str.isalpha, text)) for text in texts) > len(texts) / 2  # Unlike a date and time.
    return "text" if wordy and lettered else "category"


def _category(text: str) -> str:
    """JSON, pandas and spreadsheets each have their own spelling of true and of 1."""
    return text.lower() if text.lower() in ("true", "false") else without_zero_decimals(text)


def _numbers(table: Table, name: str, cells: Cells, marks: set[str]) -> Column:
    """`marks` are the decimal marks that this column shows or, if it shows none, that the others do."""
    mark = "," if marks == {","} else "."
    values = [read_number(text, mark) for text in cells.texts]
    for code, (text, value) in enumerate(zip(cells.texts, values, strict=True)):
        if value is None and is_number(text):
            problem = "has a decimal comma, and other cells have a decimal point. Use one of the two throughout"
        elif value is None:
            problem = "is not a number. Correct or empty the cell"
        elif len(marks) != 1 and re.search(r"\d[.,]\d" if table.separator == ";" else ",", text) and "." not in marks:
            problem = "could have a decimal mark or a thousands separator. Write 1234 for thousands, 1.2340 otherwise"
        elif len(marks) == 2 and "," in text and read_number(text, ",") is not None:
            problem = "is ambiguous, as the table has both decimal points and decimal commas. Use one of the two"
        else:
            continue
        raise InputError(f"{table.where(cells.first_row(code), name)}: {shown(text)} {problem}.")
    return _finite(table, name, cells.spread(values, np.nan, float))


def _finite(table: Table, name: str, values: np.ndarray) -> Column:
    if (infinite := np.isinf(values)).any():
        where = table.where(int(infinite.argmax()), name)
        raise InputError(f"{where}: The number is infinite. Give a finite one, or empty the cell.")
    return Column("number", values)


def _picture(cell: Any, folder: Path, name: str) -> Picture | None:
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
            pictures[row] = _picture(cell, table.folder, where := table.where(row, name))
        except InputError as error:
            first, failures = first or f"{where}: {error}", failures + 1
    if failures:
        raise InputError(first + (f" {failures:,} rows have no usable picture." if failures > 1 else ""))
    return Column("picture", pictures)
