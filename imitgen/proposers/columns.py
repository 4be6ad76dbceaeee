"""Predicates from a table's column."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd
from jaxtyping import Float

from imitgen.data import Column
from imitgen.proposers.proposal import Errors, Proposal, best_first, promise
from imitgen.readers.predicates import compares, fold, is_one_of

QUANTILES = 8
VALUES_A_ROUND = 24
LARGEST_SET = 6
LONGEST_VALUE = 100
SETS_A_ROUND = 2
LEVELS_KEPT = 2**16  # More take thrice the memory of their column, so they are found again each round.

_Levels = tuple[np.ndarray, np.ndarray, np.ndarray]  # The distinct values, each example's place among them, and counts.


def roundest(low: float, high: float) -> float:
    """The number with the fewest digits that is at least `low` and less than `high`."""
    coarsest = -int(np.ceil(np.log10(max(abs(low), abs(high)))))
    for digits in range(coarsest, coarsest + 17):
        if low <= (number := round((low + high) / 2, digits)) < high:
            return number + 0.0
    return low


@dataclass(frozen=True)
class NumberProposer:
    """Cuts at even quantiles, and where they would best separate the errors."""

    name: str
    column: Column
    _kept: list[_Levels] = field(default_factory=list, repr=False, compare=False)

    def _levels(self) -> _Levels:
        if self._kept:
            return self._kept[0]
        levels, codes, counts = np.unique(
            self.column.values[self.column.known], return_inverse=True, return_counts=True
        )
        found = levels, _narrow(codes, len(levels)), counts
        if len(levels) <= LEVELS_KEPT:
            self._kept.append(found)
        return found

    @property
    def candidates(self) -> int:
        levels = self._kept[0][0] if self._kept else np.unique(self.column.values[self.column.known])
        return min(len(levels), 4 * QUANTILES)

    def propose(self, errors: Errors, seen: set[str]) -> list[Proposal]:
        levels, codes, counts = self._levels()
        if len(levels) < 2:
            return []
        below, total = np.cumsum(counts)[:-1], counts.sum()
        even = np.searchsorted(below, np.arange(1, QUANTILES) * total / QUANTILES).clip(max=len(below) - 1)
        sums = np.cumsum(_sums(codes, errors[self.column.known]), axis=0)[:-1]
        aimed = best_first(np.abs(sums).max(1) / np.sqrt(below * (total - below)))[:1]
        # Any cut among the nearest half per cent of the rows would do, so take the one that is easiest to read.
        slack = total // 200

        def cut(gap: int) -> float:
            first, last = np.searchsorted(below, [below[gap] - slack, below[gap] + slack + 0.5])
            return roundest(float(levels[first]), float(levels[last]))

        gaps = range(len(below)) if len(levels) <= 2 * QUANTILES else [*aimed, *even]
        gist = f"{self.name} {compares('above', cut(even[len(even) // 2]))}"
        return [Proposal(compares(side, cut(gap)), gist) for gap in gaps for side in ("above", "at most")]


@dataclass(frozen=True)
class CategoryProposer:
    """Single values, and small sets of values that err alike."""

    name: str
    column: Column

    @cached_property
    def _levels(self) -> tuple[list[str], np.ndarray, np.ndarray]:
        values = self.column.values[self.column.known]
        codes, spellings = pd.factorize(values, sort=True)
        _, first, merged = np.unique([fold(value) for value in spellings], return_index=True, return_inverse=True)
        codes = _narrow(merged[codes], len(first))
        return [" ".join(spellings[at].split()) for at in first], codes, np.bincount(codes)

    @property
    def candidates(self) -> int:
        return int((self._levels[2] > 1).sum())

    def propose(self, errors: Errors, seen: set[str]) -> list[Proposal]:
        values, codes, counts = self._levels
        # A value that occurs once would only memorize its row.
        usable = [at for at, value in enumerate(values) if counts[at] > 1 and len(value) <= LONGEST_VALUE]
        if len(values) < 2 or not usable:
            return []
        errors = errors[self.column.known]
        sums = _sums(codes, errors)[usable]
        pull = sums / np.sqrt(counts[usable, None])
        fresh = [usable[at] for at in best_first(np.abs(pull).max(1)) if is_one_of([values[usable[at]]]) not in seen]
        sets = [[at] for at in fresh[: max(VALUES_A_ROUND, errors.shape[1])]]
        if len(values) > 3:
            orders = [[usable[at] for at in best_first(column)] for column in (sums / (counts[usable, None] + 2)).T]
            sizes = range(2, min(LARGEST_SET, len(values) - 2, len(usable)) + 1)
            unions = sorted({tuple(sorted(order[:size])) for order in orders for size in sizes})
            if unions:
                scores = promise(np.stack([np.isin(codes, union) for union in unions]), errors)
                sets += [list(unions[at]) for at in best_first(scores)[:SETS_A_ROUND]]
        gist = f"{self.name} {is_one_of([values[max(usable, key=counts.__getitem__)]])}"
        senses = (False, True) if len(values) > 2 else (False,)
        # Beside a value "not paid", the words "is not paid" could mean two things.
        quoted = any(fold(value).startswith("not ") for value in values)
        chosen = [[values[at] for at in each] for each in sets]
        return [Proposal(is_one_of(each, negated=no, quoted=quoted and no), gist) for each in chosen for no in senses]


def _narrow(codes: np.ndarray, levels: int) -> np.ndarray:
    return codes.astype(np.min_scalar_type(-max(levels, 1)))


def _sums(codes: np.ndarray, errors: Errors) -> Float[np.ndarray, "level label"]:
    return np.stack([np.bincount(codes, label - label.mean()) for label in errors.T], axis=1)
