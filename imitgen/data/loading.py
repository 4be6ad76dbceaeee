"""Choosing a source's inputs, label and groups."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from imitgen.data.cells import Cells, fold, listed
from imitgen.data.classes import Classes
from imitgen.data.columns import read_column
from imitgen.data.datasets import from_dataset, is_dataset
from imitgen.data.examples import KINDS, Column, Examples
from imitgen.data.folders import read_folder
from imitgen.data.forms import settle
from imitgen.data.labels import one_spelling, read_labels
from imitgen.data.shards import holds_examples, is_pattern
from imitgen.data.storage import Place, place_of
from imitgen.data.tables import UNNAMED, Table, from_frame, header_at, open_rows
from imitgen.errors import InputError

Wanted = dict[str, str | None]  # Input columns and their kinds; None is to be inferred.
Inputs = Sequence[str] | Mapping[str, str] | None


def load(
    source: str | Path | pd.DataFrame | Examples,
    *,
    label: str | None = None,
    inputs: Inputs = None,
    groups: Sequence[str] = (),
) -> Examples:
    """Read examples from a table's file or shards, a folder, a DataFrame or a Dataset, or choose among loaded columns.

    `inputs` names the input columns, or maps them to the kinds that they must have. If it is None or empty, every
    column but the label and the groups is an input.
    """
    wanted, groups = asked_for(inputs, groups)
    if isinstance(source, Examples):
        return _choose_again(source, label, wanted, groups)
    if isinstance(source, pd.DataFrame):
        return _choose(from_frame(source, "the DataFrame", Path.cwd()), label, wanted, groups)
    if is_dataset(source):
        return _choose(from_dataset(source), label, wanted, groups)
    if not isinstance(source, str | Path):
        kinds = "a path or a pandas DataFrame, or a Hugging Face Dataset"
        raise InputError(f"Cannot load examples from a {type(source).__name__}. Give {kinds}.")
    if holds_examples(place := existing(source)):
        return _from_folder(Path(place), wanted, groups)
    return _choose(open_rows(place, expected(label, wanted, groups)).whole(), label, wanted, groups)


def asked_for(inputs: Inputs, groups: Sequence[str]) -> tuple[Wanted, list[str]]:
    groups = [groups] if isinstance(groups, str) else list(groups)
    names = [] if inputs is None else [inputs] if isinstance(inputs, str) else list(inputs)
    wanted: Wanted = dict(inputs) if isinstance(inputs, Mapping) else dict.fromkeys(names)
    if odd := [kind for kind in wanted.values() if kind not in (None, *KINDS)]:
        raise InputError(f"{listed(odd)} is not a kind of input. The kinds are {', '.join(KINDS)}.")
    return wanted, groups


def existing(source: str | Path) -> Place:
    """A Path is never a pattern, since that of a study has been checked as the name of one file or folder."""
    place = place_of(source)
    # Path.exists raises on a long name.
    missing = source == "" or (isinstance(place, Path) and not os.path.exists(place))  # noqa: PTH110
    if missing and not (isinstance(source, str) and is_pattern(place)):
        advice = " Only a command's argument or a string in Python can be a pattern." * is_pattern(place)
        raise InputError(f"There is no file or folder {str(source)[:500]!r}.{advice}")
    return place


def expected(label: str | None, wanted: Wanted, groups: Sequence[str]) -> list[str]:
    return [*wanted, *groups] if label is None else [*wanted, *groups, label]


def input_columns(
    table: Table, label: str | None, wanted: Wanted, groups: Sequence[str], loaded: Iterable[str] = ()
) -> dict[str, tuple[str, str | None]]:
    """For each input, its column in the table and its kind."""
    target = None if label is None else table.find(label)
    if not wanted:
        # A column without a name is a saved row number, which gives the label away in a sorted file.
        names = list(loaded) or [name for name in table.frame if not name.startswith(UNNAMED)]
        others = {target, *map(table.find, groups)}
        wanted = dict.fromkeys(name for name in names if table.find(name) not in others)
    if not wanted:
        raise InputError(f"{table.source} has no column left to be an input. It has {listed(list(table.frame))}.")
    if target in [table.find(name) for name in wanted]:
        raise InputError(f"The column {target!r} of {table.source} is the label, so it cannot also be an input.")
    return {name: (table.find(name), kind) for name, kind in wanted.items()}


def labels_and_groups(
    table: Table, label: str | None, groups: Sequence[str], cells: Callable[[str], Cells]
) -> tuple[np.ndarray | None, dict[str, np.ndarray], Classes]:
    """`cells` gives the whole of one of the table's columns."""
    classes, found = table.classes, {name: table.find(name) for name in groups}
    members = {name: classes.spelled(each, one_spelling(cells(each), ""), "") for name, each in found.items()}
    if label is None:
        return None, members, classes
    target = table.find(label)
    return classes.spelled(target, read_labels(cells(target))), members, replace(classes, label=target)


def _choose(
    table: Table, label: str | None, wanted: Wanted, groups: Sequence[str], loaded: Mapping[str, Column] | None = None
) -> Examples:
    """`loaded` holds the inputs that were read from this table before."""
    inputs = input_columns(table, label, wanted, groups, loaded or ())
    labels, members, classes = labels_and_groups(table, label, groups, lambda name: Cells.of(table.frame[name]))
    ready = {table.find(name): column for name, column in (loaded or {}).items()}
    fresh = [
        (found, kind) for found, kind in inputs.values() if found not in ready or kind not in (None, ready[found].kind)
    ]
    forms = dict(zip(fresh, settle(table, lambda _: [table], fresh), strict=True))
    columns = {
        name: read_column(table, each[0], forms[each]) if each in forms else ready[each[0]]
        for name, each in inputs.items()
    }
    return Examples(columns, labels, members, table.frame, table.source, classes)


def _from_folder(folder: Path, wanted: Wanted, groups: list[str]) -> Examples:
    if len(wanted) > 1 or {"number", "category"}.intersection(wanted.values()):
        raise InputError(f"{folder} gives one picture or text for each example, not {listed(list(wanted))}.")
    table, kind = read_folder(folder, next(iter(wanted.values()), None))
    examples = _choose(table, "label" if "label" in table.frame else None, {kind: kind}, groups)
    return replace(examples, columns={next(iter(wanted), kind): examples.columns[kind]})


def _choose_again(examples: Examples, label: str | None, wanted: Wanted, groups: list[str]) -> Examples:
    """What is loaded already is kept, and any other column comes from the examples' table."""
    origin, loaded = place_of(examples.source), examples.columns
    if holds_examples(origin, quietly=True):
        label = None
        if len(wanted) == len(loaded) == 1 and set(wanted.values()) <= {None, *examples.kinds.values()}:
            loaded = dict(zip(wanted, loaded.values(), strict=True))
    present = set(map(fold, examples.table))
    renamed = {name: column.values for name, column in loaded.items() if fold(name) not in present}
    frame = examples.table.assign(**renamed)
    table = replace(header_at(origin), frame=frame, source=examples.source, classes=examples.classes)
    chosen = _choose(table, label, wanted, groups, loaded)
    labels = examples.labels if label is None else chosen.labels
    return replace(chosen, labels=labels, groups={**examples.groups, **chosen.groups}, table=examples.table)
