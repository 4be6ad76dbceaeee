"""From labelled data and a user's settings to a shifted benchmark."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from imitgen.data import Examples, load
from imitgen.data.cells import fold, listed
from imitgen.data.loading import Inputs
from imitgen.errors import InputError, check_count
from imitgen.evaluation.shifts import splits
from imitgen.evaluation.shifts.benchmark import Shift, check_destination, part
from imitgen.evaluation.shifts.families import families
from imitgen.evaluation.shifts.pairing import place_among
from imitgen.evaluation.shifts.planting import can_take, check_colours, check_phrases, planted

TEST_SHARE = 0.3
MOST_VALUES = 100  # Of labels, and of groups that are to be paired with them.
PLANTED, NOTHING = "planted", "nothing"


def shift(
    data: str | Path | pd.DataFrame | Examples,
    *,
    label: str | None = None,
    inputs: Inputs = None,
    group: str | None = None,
    hold_out: Sequence[Any] | str = (),
    marks: Sequence[str] | str = (),
    phrases: Sequence[str] | str = (),
    correlation: float | None = None,
    pairs: Mapping[Any, Any] | None = None,
    unit: str | None = None,
    test_share: float | None = None,
    size: int | None = None,
    seed: int = 0,
    out: str | Path | None = None,
    format: str = "csv",
) -> Shift:
    """Split labelled data so that something holds in training which does not hold in the test set.

    That is a `correlation` (default 1) of the label with the `group` column, or with `marks` planted in pictures or
    `phrases` in texts. Or the test set is the groups in `hold_out`. Copies, and rows of one `unit`, stay together.
    """
    hold_out, marks, phrases = _several(hold_out), _texts("marks", marks), _texts("phrases", phrases)
    things = marks + phrases
    if [group is not None, bool(marks), bool(phrases)].count(True) != 1 or (hold_out and group is None):
        raise InputError("Choose one shift: a group column (with values to hold out, or without), marks or phrases.")
    if hold_out and (correlation, pairs, test_share) != (None, None, None):
        raise InputError("The held-out groups are the test set, so a correlation, pairs or a test share do not apply.")
    if pairs is not None and not isinstance(pairs, Mapping):
        raise InputError(f"pairs must map each label to a group, and is a {type(pairs).__name__}.")
    correlation = _share("correlation", 1.0 if correlation is None else correlation, ends=True)
    test_share = _share("test_share", TEST_SHARE if test_share is None else test_share, ends=False)
    check_count(seed=seed, least=0, most=2**63 - 1)
    check_colours(marks)
    check_phrases(phrases)
    if out is not None:
        check_destination(out, format)

    examples = _loaded(data, label, inputs, group, unit, hides_group=bool(hold_out))
    assert examples.labels is not None
    label = label or examples.classes.label or "label"
    usable = pd.notna(examples.labels) & (True if group is None else examples.groups[group] != "")
    notes = _left_out(~usable, "have no label" + " or no group" * (group is not None))
    if things:
        target = _target(examples, "picture" if marks else "text")
        takes = can_take(examples.columns[target], things)
        notes += _left_out(usable & ~takes, f"have no {target}" + ", or have a phrase already" * bool(phrases))
        usable &= takes
    if not len(kept := np.flatnonzero(usable)):
        raise InputError(" ".join(["No row can be used.", *notes]))
    codes, labels = _numbered(examples.labels[kept], label, MOST_VALUES)
    check_count(size=2 * len(labels) if size is None else size, least=2 * len(labels))
    if group is None:
        members, groups = np.zeros_like(codes), things + [NOTHING] * (len(things) < len(labels))
        if len(things) > len(labels):
            raise InputError(f"There are {len(labels)} labels, so at most {len(labels)} things can be planted.")
    else:
        members, groups = _numbered(examples.groups[group][kept], group, len(kept) if hold_out else MOST_VALUES)
    domains = [place_among(each, groups, f"values of {group!r}") for each in hold_out]

    units = {} if unit is None else {unit: examples.groups[unit]}
    rows = splits.Rows(codes, members, families(examples, units.get(unit or ""))[kept], labels, groups)
    random = np.random.default_rng(seed)
    if hold_out:
        split = splits.held_out(rows, domains, size, random)
    else:
        divide = splits.assigned if things else splits.correlated
        split = divide(rows, splits.Asked(correlation, pairs, test_share, size), random)

    name = group or _unused(PLANTED, [label, *examples.columns, *units])
    # By the row's place in the data, so that a test example is the same whatever the training set is.
    order, where = np.random.default_rng([seed, 1]).random((2, len(kept)))

    def made(chosen: np.ndarray, *, shows_groups: bool) -> tuple[Examples, pd.DataFrame]:
        chosen = chosen[order[chosen].argsort()]
        columns, own = dict(examples.take(kept[chosen]).columns), split.group[chosen]
        if things:
            columns[target] = planted(columns[target], [[*things, None][at] for at in own], where[chosen])
        more = {name: np.array(groups, object)[own]} | {key: each[kept[chosen]] for key, each in units.items()}
        named, shown = np.array(labels, object)[codes[chosen]], pd.DataFrame(more if shows_groups else {})
        return part(columns, label, named, {name: more[name]}, shown), pd.DataFrame(more)

    paired = {} if split.pairing is None else split.pairing.named(labels, groups)
    (train, hidden), (test, _) = made(split.train, shows_groups=False), made(split.test, shows_groups=True)
    built = Shift(train, test, hidden, label, name, paired, (*split.notes, *notes))
    if out is not None:
        built.save(out, format)
    return built


def _several(values: Any) -> list[Any]:
    return list(values) if pd.api.types.is_list_like(values) else [values]


def _texts(name: str, values: Any) -> list[str]:
    texts = [" ".join(each.split()) if isinstance(each, str) else "" for each in _several(values)]
    distinct = set(map(fold, texts)) - {NOTHING}
    if not all(any(map(str.isalnum, each)) for each in texts) or len(distinct) < len(texts):
        raise InputError(f"{name} must be words that differ from each other and from {NOTHING!r}, not {values!r}.")
    return texts


def _share(name: str, value: Any, *, ends: bool) -> float:
    number = isinstance(value, Real) and not isinstance(value, bool)
    if not number or not (0 <= value <= 1 if ends else 0 < value < 1):
        raise InputError(f"{name} must be a share {'from 0 to' if ends else 'between 0 and'} 1, not {value!r}.")
    return float(value)


def _loaded(
    data: Any, label: str | None, inputs: Inputs, group: str | None, unit: str | None, *, hides_group: bool
) -> Examples:
    named = [each for each in (label, group, unit) if each is not None]
    if not all(isinstance(each, str) for each in named) or len(set(map(fold, named))) < len(named):
        raise InputError(
            f"The label, the group and the unit must be the names of different columns, not {listed(named)}."
        )
    examples = load(data, label=label, inputs=inputs, groups=[each for each in (group, unit) if each is not None])
    if examples.labels is None:
        raise InputError(f"{examples.source} has no labels. Name the label column, or give a folder for each label.")
    if group and not (inputs or hides_group or {"picture", "text"} & set(examples.kinds.values())):
        # A picture or a text shows its group. In a table, the column itself is the shortcut.
        examples = load(examples, inputs=[*examples.columns, group])
    # An input may be the group or the unit too, under another spelling.
    spellings = {fold(each): each for each in named}
    columns = {spellings.get(fold(name), name): each for name, each in examples.columns.items()}
    return replace(examples, columns=columns)


def _left_out(rows: np.ndarray, why: str) -> list[str]:
    return [f"Left out {rows.sum():,} rows that {why}."] * bool(rows.any())


def _target(examples: Examples, kind: str) -> str:
    if not (columns := [name for name, each in examples.kinds.items() if each == kind]):
        inputs = listed([f"{name} ({each})" for name, each in examples.kinds.items()])
        raise InputError(f"That is planted in a {kind}, and the inputs are {inputs}.")
    return columns[0]


def _numbered(values: np.ndarray, column: str, most: int) -> tuple[np.ndarray, list[str]]:
    codes, names = pd.factorize(values, sort=True)
    if not 2 <= len(names) <= most:
        raise InputError(
            f"The column {column!r} has {len(names):,} different values among the rows that can be used, and a shift "
            f"takes {f'2 to {most}' if len(names) > 1 else 'at least 2'}."
        )
    return codes, list(names)


def _unused(name: str, taken: Sequence[str]) -> str:
    return _unused(f"{name}_", taken) if fold(name) in map(fold, taken) else name
