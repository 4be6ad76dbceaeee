"""Hugging Face stores a class as a number, and the classes' names apart. A table keeps the numbers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
import pyarrow as pa

from imitgen.data.cells import fold
from imitgen.data.numbers import is_number

HIDDEN = "-1"  # The class of a test set's examples.


def class_names(schema: pa.Schema) -> dict[str, list[str]]:
    """By column. Names that are themselves numbers are left out, since "10" could then mean either of two classes."""
    try:
        features = json.loads(schema.metadata[b"huggingface"])["info"]["features"]
        return {
            column.strip(): names
            for column, feature in features.items()
            if isinstance(feature, dict) and feature.get("_type") == "ClassLabel"
            if column in schema.names and pa.types.is_integer(schema.field(column).type)
            if (names := [name.strip() for name in feature["names"]]) and all(names) and not any(map(is_number, names))
        }
    except (TypeError, KeyError, ValueError, AttributeError):
        return {}


def _respelled(values: np.ndarray, spellings: Mapping[str, str | None]) -> np.ndarray:
    codes, distinct = pd.factorize(values)
    return np.array([*(spellings.get(each, each) for each in distinct), None], object)[codes]


def as_names(values: np.ndarray, names: Sequence[str], empty: str | None = None) -> np.ndarray:
    return _respelled(values, {HIDDEN: empty} | {str(number): name for number, name in enumerate(names)})


def as_numbers(values: np.ndarray, names: Sequence[str]) -> np.ndarray:
    return _respelled(values, {name: str(number) for number, name in enumerate(names)})


def spelled_like(values: np.ndarray, names: Sequence[str], known: Sequence[str]) -> np.ndarray:
    """Classes as numbers or as names, whichever the `known` values are."""
    if not set(map(fold, names)).isdisjoint(map(fold, known)):
        return as_names(values, names)
    return as_numbers(values, names) if names and all(map(is_number, known)) else values


@dataclass(frozen=True)
class Classes:
    names: Mapping[str, Sequence[str]] = field(default_factory=dict)  # By column.
    by_name: bool = False  # Whether labels and groups are given as names.
    label: str = ""  # The column that the labels came from.

    def spelled(self, column: str, numbers: np.ndarray, empty: str | None = None) -> np.ndarray:
        return as_names(numbers, self.names[column], empty) if self.by_name and column in self.names else numbers

    def like(self, labels: np.ndarray, known: Sequence[str]) -> np.ndarray:
        """The labels as numbers or as names, whichever a guidebook that has the `known` labels goes by."""
        return spelled_like(labels, self.names.get(self.label, ()), known)
