"""Examples in memory, column by column."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd

from imitgen.data.cells import fold
from imitgen.data.classes import Classes, spelled_like

KINDS = ("picture", "text", "number", "category")


@dataclass(frozen=True, eq=False)
class Column:
    """One input. `values` is float64 with NaN for numbers; otherwise objects: str or Picture, and None.

    Where these are only some of a table's rows, `elsewhere` has categories that the others hold. Where a category
    was a ClassLabel, `classes` has the names in the order of their numbers, and `values` may be either.
    """

    kind: str
    values: np.ndarray
    elsewhere: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()

    @cached_property
    def known(self) -> np.ndarray:
        """bool[example]: where the cell is not empty."""
        return pd.notna(self.values)

    def like(self, known: Sequence[str]) -> "Column":
        """With classes as numbers or as names, whichever the `known` values are."""
        return replace(self, values=spelled_like(self.values, self.classes, known)) if self.classes and known else self


@dataclass(frozen=True, eq=False, repr=False)
class Examples:
    """Rows in the order of their source."""

    columns: Mapping[str, Column]
    labels: np.ndarray | None  # object[example]: str, or None for an empty cell
    groups: Mapping[str, np.ndarray]  # object[example]: str, "" for an empty cell
    table: pd.DataFrame  # Every column of the source as it was, indexed from 0.
    source: str
    classes: Classes = field(default_factory=Classes)

    def __len__(self) -> int:
        return len(self.table)

    def __repr__(self) -> str:
        inputs = ", ".join(f"{name} ({kind})" for name, kind in self.kinds.items())
        return f"<{len(self):,} {'un' * (self.labels is None)}labelled examples from {self.source}: {inputs}>"

    @property
    def kinds(self) -> dict[str, str]:
        return {name: column.kind for name, column in self.columns.items()}

    def named_as_in(self, text: str) -> "Examples":
        """With classes by name where the text names them, since whoever reads it is not told their numbers."""
        said = fold(text)
        columns = {
            name: column.like([each for each in column.classes if fold(each) in said])
            for name, column in self.columns.items()
        }
        return replace(self, columns=columns)

    def take(self, indices: Sequence[int] | np.ndarray | slice) -> "Examples":
        """The examples at these positions, in this slice or under this mask."""
        rows = indices if isinstance(indices, slice) else np.asarray(indices, dtype=None if len(indices) else int)
        return Examples(
            {name: replace(column, values=column.values[rows]) for name, column in self.columns.items()},
            None if self.labels is None else self.labels[rows],
            {name: values[rows] for name, values in self.groups.items()},
            self.table.iloc[rows].reset_index(drop=True),
            self.source,
            self.classes,
        )
