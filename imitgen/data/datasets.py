"""A Hugging Face data set as a table. Whoever has one has imported `datasets`, so this package never does."""

from pathlib import Path
from typing import Any

import pandas as pd

from imitgen.data.cells import listed
from imitgen.data.classes import Classes, class_names
from imitgen.data.parquet import holds_bytes
from imitgen.data.tables import Table, from_frame
from imitgen.errors import InputError

SOURCE = "the Dataset"
_CONTAINERS = ("Dataset", "DatasetDict", "IterableDataset", "IterableDatasetDict")


def is_dataset(source: object) -> bool:
    """Also true of the library's other containers, of which `from_dataset` says what to do."""
    return any(
        kind.__module__.startswith("datasets.") and kind.__name__ in _CONTAINERS for kind in type(source).__mro__
    )


def from_dataset(dataset: Any) -> Table:
    """The rows and columns that it shows, in its order. Pictures stay encoded, and classes go by their names."""
    if isinstance(dataset, dict):
        raise InputError(f"This {type(dataset).__name__} holds the splits {listed(list(dataset))}. Give one of them.")
    if not hasattr(dataset, "__len__"):
        raise InputError(
            "An IterableDataset may have no end. Give a part of it, as Dataset.from_list(list(data.take(10_000)), "
            "features=data.features), or name its Parquet shards, which are streamed."
        )
    shown = dataset.format
    if shown["type"] == "custom":
        raise InputError("This Dataset has a transform. Apply it with .map(), or drop it with .with_format(None).")
    rows = dataset.with_format("arrow", None if shown["output_all_columns"] else shown["columns"])[:]
    frame = rows.replace_schema_metadata().to_pandas(integer_object_nulls=True)
    names = class_names(dataset.features.arrow_schema)
    for column in frame:
        if column.strip() in names:  # A number that has no name, such as the -1 of a hidden label, is an empty cell.
            frame[column] = pd.Series(frame[column].map(dict(enumerate(names[column.strip()]))), dtype=object)
    embedded = frozenset(each.name.strip() for each in rows.schema if holds_bytes(each.type))
    return from_frame(frame, SOURCE, Path.cwd(), embedded=embedded, classes=Classes(names, by_name=True))
