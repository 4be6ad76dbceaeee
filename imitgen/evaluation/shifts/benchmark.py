"""A shifted benchmark, and the folder that keeps it."""

import io
import shlex
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from imitgen.data import Column, Examples, Picture, write_table
from imitgen.errors import InputError
from imitgen.files import WRITING, check_writable

FORMATS = ("csv", "tsv", "jsonl", "parquet")
PICTURES = "pictures"
ROWS_SHOWN = 40


def part(
    columns: Mapping[str, Column], label: str, labels: np.ndarray, groups: Mapping[str, np.ndarray], more: pd.DataFrame
) -> Examples:
    """Its table has the inputs, the labels and `more`."""

    def cells(column: Column) -> pd.Series:
        values = pd.Series(column.values, dtype=column.values.dtype)
        whole = (
            column.kind == "number" and values.dropna().pipe(lambda each: (each % 1 == 0) & (each.abs() < 2**53)).all()
        )
        return values.astype("Int64") if whole else values

    inputs = {name: cells(column) for name, column in columns.items()}
    table = pd.DataFrame(inputs | {label: labels} | {name: each for name, each in more.items() if name not in inputs})
    return Examples(columns, labels, groups, table, "the shifted benchmark")


@dataclass(frozen=True, eq=False, repr=False)
class Shift:
    """`learn` takes `train` as it is, and `evaluate` takes `test` and scores it by group.

    Attributes:
        train_groups: each training example's group, and any unit. They are not in its table, where they would be
            taken for inputs.
        pairs: the groups that go with each label in training. Empty where a domain is held out.
        correlation: the share of the training examples that are in such a group.
        test_correlation: that of the test examples. It stays high if the data has few that go against the shortcut.
        notes: whatever the data could not give, and the rows that were left out.
    """

    train: Examples
    test: Examples
    train_groups: pd.DataFrame
    label: str
    group: str
    pairs: Mapping[str, tuple[str, ...]]
    notes: tuple[str, ...]

    @property
    def correlation(self) -> float | None:
        return self._following(self.train)

    @property
    def test_correlation(self) -> float | None:
        return self._following(self.test)

    def _following(self, examples: Examples) -> float | None:
        rows = zip(examples.table[self.label], examples.groups[self.group], strict=True)
        return float(np.mean([group in self.pairs[label] for label, group in rows])) if self.pairs else None

    @property
    def counts(self) -> pd.DataFrame:
        """The examples of each label and group, in either part."""
        parts = {"train": self.train, "test": self.test}
        keys = {
            name: pd.DataFrame({"label": each.labels, "group": each.groups[self.group]}) for name, each in parts.items()
        }
        counted = pd.DataFrame({name: each.value_counts() for name, each in keys.items()})
        return counted.fillna(0).astype(int).sort_index().reset_index()

    def __repr__(self) -> str:
        head = f"{len(self.train):,} training and {len(self.test):,} test examples."
        if self.pairs:
            pairs = "; ".join(f"{label} with {' or '.join(groups)}" for label, groups in self.pairs.items())
            head += f" In training, {self.correlation:.1%} follow the shortcut: {pairs}."
            head += f" In the test set, {self.test_correlation:.1%} do."
        table = self.counts.set_axis([self.label, self.group, "train", "test"], axis=1)
        return "\n\n".join([head, table.to_string(index=False, max_rows=ROWS_SHOWN), "\n".join(self.notes)]).strip()

    def commands(self, folder: str | Path, format: str = "csv") -> list[str]:
        """Those that learn from the saved tables and score on them."""
        train, test = (str(Path(folder, f"{name}.{format}")) for name in ("train", "test"))
        learn = ["learn", train, "--label", self.label, "--question", "QUESTION", "--out", "RUN"]
        evaluate = ["evaluate", "RUN", test, "--label", self.label, "--group", self.group]
        return [shlex.join(["imitgen", *words]) for words in (learn, evaluate)]

    def save(self, folder: str | Path, format: str = "csv") -> None:
        """Write the tables `train`, `test` and `train_groups`, and the pictures, to a new or empty folder."""
        folder = check_destination(folder, format)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder, prefix=WRITING) as scratch:
                for name, examples in {"train": self.train, "test": self.test}.items():
                    table = examples.table.copy()
                    for column in (column for column, kind in examples.kinds.items() if kind == "picture"):
                        table[column] = [each and _saved(each, Path(scratch)) for each in table[column]]
                    write_table(table, Path(scratch, f"{name}.{format}"))
                write_table(self.train_groups, Path(scratch, f"train_groups.{format}"))
                for path in sorted(Path(scratch).iterdir()):
                    path.rename(folder / path.name)
        except OSError as error:
            raise InputError(f"Cannot write to {folder}: {error.strerror or error}.") from error


def check_destination(folder: str | Path, format: str) -> Path:
    if format not in FORMATS:
        raise InputError(f"format is {format!r}: choose one of {', '.join(FORMATS)}.")
    if not isinstance(folder, str | Path) or "://" in str(folder):
        raise InputError(f"A benchmark is written to a folder on this machine, which {folder!r} is not.")
    check_writable(folder := Path(folder).expanduser())
    if folder.exists() and any(not each.name.startswith(WRITING) for each in folder.iterdir()):
        raise InputError(f"{folder} is not empty, and nothing in it will be replaced. Name a new folder.")
    return folder


def _saved(picture: Picture, folder: Path) -> str:
    """Named by its content, since its own name or folder may tell its label."""
    content, stem = picture.content, f"{PICTURES}/{picture.digest().hex()[:24]}"
    (folder / PICTURES).mkdir(exist_ok=True)
    if isinstance(content, Image.Image):
        picture.open().save(folder / (name := f"{stem}.png"), compress_level=1)
        return name
    with Image.open(io.BytesIO(content) if isinstance(content, bytes) else content) as image:
        name = f"{stem}.{str(image.format).lower().replace('jpeg', 'jpg').replace('mpo', 'jpg')}"
    if isinstance(content, bytes):
        (folder / name).write_bytes(content)
    else:
        shutil.copyfile(content, folder / name)
    return name
