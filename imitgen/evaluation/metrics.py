"""Accuracy, balanced and worst-group accuracy and calibration, with 95% intervals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from jaxtyping import Bool, Float, Int
from scipy.special import ndtri

from imitgen.errors import InputError

RISK = 0.05
BINS = 10
DRAWS = 2000
FIGURES = ("accuracy", "balanced_accuracy", "worst_group", "calibration_error")
GROUPS_SHOWN = 30


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    n: int

    def __str__(self) -> str:
        return f"{self.value:.3f}  ({self.low:.3f} to {self.high:.3f}, n = {self.n:,})"


def wilson(right: float, n: float, risk: float = RISK) -> Estimate:
    z, share = float(ndtri(1 - risk / 2)), right / n
    centre, spread = share + z**2 / (2 * n), z * (share * (1 - share) / n + z**2 / (4 * n**2)) ** 0.5
    low, high = ((centre + sign * spread) / (1 + z**2 / n) for sign in (-1, 1))
    return Estimate(share, min(max(low, 0.0), share), max(min(high, 1.0), share), round(n))


@dataclass(frozen=True, eq=False)
class Evaluation:
    """`groups` has a row for each group, worst first. `unlabelled` counts the rows that could not be scored.

    `reliability` has the accuracy in each bin of confidence.
    """

    accuracy: Estimate
    balanced_accuracy: Estimate
    worst_group: Estimate
    calibration_error: Estimate
    groups: pd.DataFrame
    unlabelled: int
    reliability: pd.DataFrame = field(default_factory=pd.DataFrame)

    @classmethod
    def of(
        cls,
        probabilities: Float[np.ndarray, "example label"],
        truth: Int[np.ndarray, " example"],
        names: Sequence[str],
        groups: Mapping[str, np.ndarray],
    ) -> "Evaluation":
        """A `truth` of -1 is an example with no label."""
        scored = truth >= 0
        if not scored.any():
            raise InputError("No row has a label, so there is nothing to score.")
        probabilities, truth = probabilities[scored], truth[scored]
        right = probabilities.argmax(1) == truth
        keys = [np.array(names, dtype=object)[truth], *(values[scored] for values in groups.values())]
        counts = pd.Series(right).groupby(keys).agg(["sum", "size"]).reset_index().to_numpy().tolist()
        counts.sort(key=lambda row: (row[-2] / row[-1], -row[-1]))
        rows = [
            (
                ", ".join([label, *(f"{name} = {value}" for name, value in zip(groups, values, strict=True))]),
                *wilson(k, n),
            )
            for label, *values, k, n in counts
        ]
        # Any group could be the worst, so the interval has to hold for all of them at once.
        together = [wilson(k, n, RISK / len(counts)) for *_, k, n in counts]
        return cls(
            wilson(int(right.sum()), len(right)),
            _balanced(right, truth),
            together[0]._replace(low=min(each.low for each in together), high=min(each.high for each in together)),
            calibration_error(right, probabilities.max(1)),
            pd.DataFrame(rows, columns=["group", "accuracy", "low", "high", "n"]),
            int((~scored).sum()),
            _reliability(right, probabilities.max(1)),
        )

    def to_dict(self) -> dict[str, Any]:
        figures = {name: getattr(self, name)._asdict() for name in FIGURES}
        return figures | {"groups": self.groups.to_dict("records"), "unlabelled": self.unlabelled}

    def to_frame(self) -> pd.DataFrame:
        rows = [(name.replace("_", " "), *getattr(self, name)) for name in FIGURES]
        return pd.DataFrame(rows, columns=["figure", *Estimate._fields])

    def _repr_html_(self) -> str:
        from imitgen.guidebook.display import displayed

        return displayed("evaluation/templates/evaluation.html", "evaluation", self)

    def __repr__(self) -> str:
        shown = self.groups.head(GROUPS_SHOWN).to_numpy().tolist()
        figures = [(name.replace("_", " "), getattr(self, name)) for name in FIGURES]
        groups = [(f"  {name}", Estimate(*rest)) for name, *rest in shown]
        width = max(len(name) for name, _ in figures + groups)
        lines = [f"{name:{width}}  {estimate}" for name, estimate in figures + groups]
        lines.insert(len(figures), "\nBy group, worst first:")
        if len(self.groups) > len(shown):
            lines.append(f"  and {len(self.groups) - len(shown):,} more")
        if self.unlabelled:
            lines.append(f"\nRows with no label, not scored: {self.unlabelled:,}")
        return "\n".join(lines)


def _balanced(right: Bool[np.ndarray, " example"], truth: Int[np.ndarray, " example"]) -> Estimate:
    """The labels' Wilson intervals, combined by their distances from the estimates (Newcombe's method)."""
    each = np.array([wilson(int(right[truth == at].sum()), int((truth == at).sum())) for at in np.unique(truth)])
    value = float(each[:, 0].mean())
    below, above = (float(np.linalg.norm(each[:, end] - each[:, 0])) / len(each) for end in (1, 2))
    return Estimate(value, value - below, value + above, len(right))


def _binned(confidence: Float[np.ndarray, " example"]) -> Int[np.ndarray, " example"]:
    """Only the bins that hold an example are numbered."""
    return np.unique(np.minimum(confidence * BINS, BINS - 1).astype(int), return_inverse=True)[1]


def _reliability(right: Bool[np.ndarray, " example"], confidence: Float[np.ndarray, " example"]) -> pd.DataFrame:
    bins = _binned(confidence)
    sums = zip(np.bincount(bins, confidence), np.bincount(bins, right), np.bincount(bins), strict=True)
    rows = [(total / n, *wilson(k, n)) for total, k, n in sums]
    return pd.DataFrame(rows, columns=["confidence", "accuracy", "low", "high", "n"])


def calibration_error(right: Bool[np.ndarray, " example"], confidence: Float[np.ndarray, " example"]) -> Estimate:
    """The gap between confidence and accuracy, averaged over bins of confidence.

    Noise only ever adds to such a gap, so resampled gaps could never reach zero. The interval is instead the estimate
    give or take how far chance moves the bins' accuracies, which bounds its error.
    """
    bins = _binned(confidence)
    sizes, hits = np.bincount(bins), np.bincount(bins, right)
    value = float(np.abs(hits - np.bincount(bins, confidence)).sum() / len(right))
    draws = np.random.default_rng(0).beta(hits + 2, sizes - hits + 2, (DRAWS, len(sizes))) * sizes
    reach = float(np.quantile(np.abs(draws - hits).sum(1), 1 - RISK) / len(right))
    return Estimate(value, max(value - reach, 0.0), min(value + reach, 1.0), len(right))
