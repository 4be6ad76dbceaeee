"""Choosing a source's inputs, label and groups."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from imitgen.data.cells import Cells, fold, listed
from imitgen.data.columns import read_column
from imitgen.data.examples import KINDS, Column, Examples
from imitgen.data.folders import read_folder
from imitgen.data.labels import one_spelling, read_labels
from imitgen.data.tables import UNNAMED, Table, from_frame, read_table
from imitgen.errors import InputError

Wanted = dict[str, str | None]  # Input columns and their kinds; None is to be inferred.


def load(
    source: str | Path | pd.DataFrame | Examples,
    *,
    label: str | None = None,
    inputs: Sequence[str] | Mapping[str, str] | None = None,
    groups: Sequence[str] = (),
) -> Examples:
    """Read examples from a table's file, a folder or a DataFrame, or choose among the columns of loaded ones.

    `inputs` names the input columns, or maps them to the kinds that they must have. If it is None or empty, every
    column but the label and the groups is an input.
    """
    groups = [groups] if isinstance(groups, str) else list(groups)
    names = [] if inputs is None else [inputs] if isinstance(inputs, str) else list(inputs)
    wanted: Wanted = dict(inputs) if isinstance(inputs, Mapping) else dict.fromkeys(names)
    if odd := [kind for kind in wanted.values() if kind not in (None, *KINDS)]:
        raise InputError(f"{listed(odd)} is not a kind of input. The kinds are {', '.join(KINDS)}.")
    if isinstance(source, Examples):
        return _choose_again(source, label, wanted, groups)
    if isinstance(source, pd.DataFrame):
        return _choose(from_frame(source, "the DataFrame", Path.cwd()), label, wanted, groups)
    if not isinstance(source, str | Path):
        raise InputError(f"Cannot load examples from a {type(source).__name__}. Give a path or a pandas DataFrame.")
    path = Path(source).expanduser()
    if source == "" or not os.path.exists(path):  # noqa: PTH110, since Path.exists raises on a long name
        raise InputError(f"There is no file or folder {str(source)[:500]!r}.")
    if path.is_dir() and path.suffix.lower() != ".parquet":
        return _from_folder(path, wanted, groups)
    expected = [*wanted, *groups] if label is None else [*wanted, *groups, label]
    return _choose(read_table(path, expected), label, wanted, groups)


def _choose(
    table: Table, label: str | None, wanted: Wanted, groups: list[str], loaded: Mapping[str, Column] | None = None
) -> Examples:
    """`loaded` holds the inputs that were read from this table before."""
    target = None if label is None else table.find(label)
    if not wanted:
        # A column without a name is a saved row number, which gives the label away in a sorted file.
        names = loaded or [name for name in table.frame if not name.startswith(UNNAMED)]
        others = {target, *map(table.find, groups)}
        wanted = dict.fromkeys(name for name in names if table.find(name) not in others)
    if not wanted:
        raise InputError(f"{table.source} has no column left to be an input. It has {listed(list(table.frame))}.")
    ready = {table.find(name): column for name, column in (loaded or {}).items()}
    columns = {}
    for name, kind in wanted.items():
        if (found := table.find(name)) == target:
            raise InputError(f"The column {target!r} of {table.source} is the label, so it cannot also be an input.")
        reusable = found in ready and kind in (None, ready[found].kind)
        columns[name] = ready[found] if reusable else read_column(table, found, kind)
    labels = None if target is None else read_labels(Cells.of(table.frame[target]))
    members = {name: one_spelling(Cells.of(table.frame[table.find(name)]), "") for name in groups}
    return Examples(columns, labels, members, table.frame, table.source)


def _from_folder(folder: Path, wanted: Wanted, groups: list[str]) -> Examples:
    if len(wanted) > 1 or {"number", "category"}.intersection(wanted.values()):
        raise InputError(f"{folder} gives one picture or text for each example, not {listed(list(wanted))}.")
    table, kind = read_folder(folder, next(iter(wanted.values()), None))
    examples = _choose(table, "label" if "label" in table.frame else None, {kind: kind}, groups)
    return replace(examples, columns={next(iter(wanted), kind): examples.columns[kind]})


def _choose_again(examples: Examples, label: str | None, wanted: Wanted, groups: list[str]) -> Examples:
    """What is loaded already is kept, and any other column comes from the examples' table."""
    origin, loaded = Path(examples.source).absolute(), examples.columns
    if origin.is_dir() and origin.suffix.lower() != ".parquet":
        label = None
        if len(wanted) == len(loaded) == 1 and set(wanted.values()) <= {None, *examples.kinds.values()}:
            loaded = dict(zip(wanted, loaded.values(), strict=True))
    present = set(map(fold, examples.table))
    renamed = {name: column.values for name, column in loaded.items() if fold(name) not in present}
    table = Table(examples.table.assign(**renamed), examples.source, origin.parent)
    chosen = _choose(table, label, wanted, groups, loaded)
    labels = examples.labels if label is None else chosen.labels
    return replace(examples, columns=chosen.columns, labels=labels, groups={**examples.groups, **chosen.groups})
