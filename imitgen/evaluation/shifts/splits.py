"""The three ways to choose a benchmark's rows, on numbers alone. Names serve only the messages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from jaxtyping import Int

from imitgen.data.cells import listed
from imitgen.errors import InputError
from imitgen.evaluation.shifts.families import first_of_each, set_aside
from imitgen.evaluation.shifts.pairing import Pairing, apportioned

TOLERANCE = 0.01  # How far a label's share in its own groups may be from the correlation that was asked for.
FEW = 20  # A test group with fewer examples says little.
TOO_TIED = "There are too few examples, or copies and shared units tie too many of them together."


@dataclass(frozen=True)
class Rows:
    """The examples that can be used. The `group` of a planted shortcut is not known yet, and is all zeros."""

    label: Int[np.ndarray, " row"]
    group: Int[np.ndarray, " row"]
    family: Int[np.ndarray, " row"]
    labels: Sequence[str]
    groups: Sequence[str]


class Asked(NamedTuple):
    correlation: float
    pairs: Mapping[object, object] | None
    test_share: float
    size: int | None


@dataclass(frozen=True)
class Split:
    train: Int[np.ndarray, " train"]
    test: Int[np.ndarray, " test"]
    group: Int[np.ndarray, " row"]
    pairing: Pairing | None = None
    notes: list[str] = field(default_factory=list)


def _counted(first: np.ndarray, second: np.ndarray, shape: tuple[int, int]) -> Int[np.ndarray, "first second"]:
    return np.bincount(first * shape[1] + second, minlength=shape[0] * shape[1]).reshape(shape)


def _misses(correlation: float, sizes: np.ndarray) -> np.ndarray:
    return np.abs(np.rint(correlation * sizes) / sizes - correlation) > TOLERANCE + 1e-9


def _cells(rows: Rows, which: np.ndarray) -> str:
    return listed([f"{rows.labels[label]} in {rows.groups[group]}" for label, group in np.argwhere(which)], 8)


def _remarks(rows: Rows, tested: Int[np.ndarray, "label group"], pairing: Pairing) -> list[str]:
    used = pairing.of_group >= 0
    against = (pairing.of_label[:, None] != pairing.of_group) & used
    if not tested[against].any() or not tested.any(1).all():
        lacking = _cells(rows, against if tested.any(1).all() else ~tested.any(1, keepdims=True) & used)
        raise InputError(f"A shift cannot be shown, because no example can be set aside for testing of {lacking}.")
    short = {"no example": (tested == 0) & used, f"under {FEW} examples": (tested > 0) & (tested < FEW)}
    return [f"The test set has {few} of {_cells(rows, which)}." for few, which in short.items() if which.any()]


def correlated(rows: Rows, asked: Asked, random: np.random.Generator) -> Split:
    """The test set is drawn first, so it is the same at any correlation. Training has each label equally often."""
    correlation, pairs, test_share, size = asked
    shape = len(rows.labels), len(rows.groups)
    counts, cell = _counted(rows.label, rows.group, shape), rows.label * shape[1] + rows.group
    pairing = Pairing.stated(pairs, rows.labels, rows.groups) if pairs else Pairing.natural(counts)
    counts = counts * (pairing.of_group >= 0)
    wanted = np.minimum(max(round(test_share * counts.sum() / np.count_nonzero(counts)), 1), (counts + 1) // 2).ravel()
    aside, side = set_aside(rows.family, cell, wanted, random), pairing.of_group[rows.group]
    test = np.flatnonzero(aside)[first_of_each(cell[aside], wanted, random)]
    if not len(test):
        raise InputError(f"No test set can be set aside. {TOO_TIED}")
    notes = _remarks(rows, _counted(rows.label[test], rows.group[test], shape), pairing)

    rest = np.flatnonzero(~aside & (side >= 0))
    left = _counted(rows.label[rest], side[rest], (shape[0], pairing.sides))
    shares = pairing.shares(correlation, left > 0)
    room = np.where(shares > 0, left / shares.clip(1e-12), np.inf)
    label, scarce = divmod(int(room.argmin()), pairing.sides)
    most = int(room.min() + 1e-9)
    groups = " or ".join(np.array(rows.groups, object)[pairing.of_group == scarce][:8])
    limit = f"{left[label, scarce]:,} examples of {rows.labels[label]!r} in {groups!r} are left beside the test set"
    sizes = np.arange(2, most + 1) if size is None else np.array([size // shape[0]])
    if not len(sizes) or sizes[-1] > most:
        allowed = f"{most * shape[0]:,} training examples at most" if most > 1 else "no training set"
        raise InputError(f"A correlation of {correlation:g} allows {allowed}, because only {limit}.")
    if not len(fitting := sizes[~_misses(correlation, sizes)]):
        raise InputError(f"{sizes[-1]} examples a label are too few for a correlation of {correlation:g}; {limit}.")
    if size is None:
        notes.append(f"The training set is as large as it can be: {limit}.")
    taken = [apportioned(each, int(fitting[-1]), own) for each, own in zip(shares, pairing.of_label, strict=True)]
    chosen = first_of_each(rows.label[rest] * pairing.sides + side[rest], np.concatenate(taken), random)
    return Split(rest[chosen], test, rows.group, pairing, notes)


def assigned(rows: Rows, asked: Asked, random: np.random.Generator) -> Split:
    """Groups are given out: by the correlation in training, and evenly within each label of the test set."""
    correlation, pairs, test_share, size = asked
    labels, groups = len(rows.labels), len(rows.groups)
    plain = Pairing(np.arange(labels) % groups, np.arange(groups))
    pairing = Pairing.stated(pairs, rows.labels, rows.groups) if pairs else plain
    counts = np.bincount(rows.label, minlength=labels)
    aside = set_aside(rows.family, rows.label, np.rint(test_share * counts).clip(1, counts - 1).astype(int), random)
    if lacking := [name for at, name in enumerate(rows.labels) if len(set(aside[rows.label == at])) < 2]:
        raise InputError(f"The examples of {listed(lacking)} cannot be split in two. {TOO_TIED}")
    test, group, of_side = np.flatnonzero(aside), rows.group.copy(), np.flatnonzero(pairing.of_group >= 0)

    def give(among: np.ndarray, correlation: float) -> None:
        for label, shares in enumerate(pairing.shares(correlation, np.ones_like(pairing.own))):
            members = random.permutation(among[rows.label[among] == label])
            group[members] = np.repeat(of_side, apportioned(shares, len(members), pairing.of_label[label]))

    give(test, 1 / pairing.sides)
    train = _sampled(rows, np.flatnonzero(~aside), size, random)
    give(train, correlation)
    notes = _remarks(rows, _counted(rows.label[test], group[test], (labels, groups)), pairing)
    if (missed := _misses(correlation, np.bincount(rows.label[train]))).any():
        few = listed(np.array(rows.labels, object)[missed].tolist())
        notes.append(f"The training examples of {few} are too few to come within {TOLERANCE} of {correlation:g}.")
    return Split(train, test, group, pairing, notes)


def held_out(rows: Rows, domains: Sequence[int], size: int | None, random: np.random.Generator) -> Split:
    """The test set is whole, so it is training that loses the rows which are tied to it."""
    tested = np.isin(rows.group, domains)
    if tested.all():
        raise InputError(f"Holding out {listed(rows.groups)} leaves nothing to train on.")
    tied = np.isin(rows.family, rows.family[tested]) & ~tested
    train = np.flatnonzero(~tested & ~tied)
    if lacking := [rows.labels[at] for at in np.setdiff1d(rows.label, rows.label[train])]:
        cause = f" {tied.sum():,} rows were left out, as copies of held-out ones or of the same unit." * bool(
            tied.any()
        )
        raise InputError(f"No example of {listed(lacking)} is left to train on.{cause}")
    notes = [f"Left out {tied.sum():,} rows that are copies of held-out ones, or of the same unit."] * bool(tied.any())
    if untested := [rows.labels[at] for at in np.setdiff1d(rows.label, rows.label[tested])]:
        notes.append(f"The test set has no example of {listed(untested)}.")
    return Split(_sampled(rows, train, size, random), np.flatnonzero(tested), rows.group, None, notes)


def _sampled(rows: Rows, train: np.ndarray, size: int | None, random: np.random.Generator) -> np.ndarray:
    if size is None:
        return train
    counts, each = np.bincount(rows.label[train]), size // len(rows.labels)
    if counts.min() < each:
        raise InputError(
            f"A size of {size:,} takes {each:,} examples of each label, and only {counts.min():,} of "
            f"{rows.labels[int(counts.argmin())]!r} are left beside the test set."
        )
    return train[first_of_each(rows.label[train], np.full(len(counts), each), random)]
