"""From a reader's evidence to answers. Thresholds are fitted to the inputs alone, never to labels."""

import numpy as np
from jaxtyping import Float, Int8

from imitgen.guidebook import FALSE, TRUE, UNKNOWN


def answers(
    evidence: Float[np.ndarray, "cue example"], thresholds: Float[np.ndarray, " cue"]
) -> Int8[np.ndarray, "cue example"]:
    found = np.where(evidence > thresholds[:, None], np.int8(TRUE), np.int8(FALSE))
    found[np.isnan(evidence)] = UNKNOWN
    return found


def threshold(evidence: Float[np.ndarray, " example"], *, strict: bool) -> float:
    """Where the evidence falls best into two groups. A strict threshold splits the upper group again."""
    values = np.sort(evidence[~np.isnan(evidence)]).astype(np.float64)
    cut = _split(values)
    return round(_split(values[values > cut]) if strict and (values > cut).any() else cut, 3)


def _split(ascending: Float[np.ndarray, " example"]) -> float:
    """Otsu's method: the cut with the most variance between its two sides."""
    if len(ascending) < 2:
        return 0.0
    below = np.arange(1, len(ascending))
    between = np.cumsum(ascending - ascending.mean())[:-1] ** 2 / (below * (len(ascending) - below))
    best = int(between.argmax())
    return float(ascending[best : best + 2].mean())
