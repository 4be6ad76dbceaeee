"""From each cue's plausibility to its share of the prior."""

import numpy as np
from jaxtyping import Bool, Float, Int

SAME_WORDS = 0.88  # Similarity of two cues' sentence vectors.
SAME_ANSWERS = 0.85  # Overlap of the examples that two cues hold for.


def _clusters(alike: Bool[np.ndarray, "cue cue"]) -> Int[np.ndarray, " cue"]:
    """Each cue joins the first leader that it is like, so that likeness does not chain."""
    leader = np.full(len(alike), -1)
    for cue in range(len(alike)):
        if leader[cue] < 0:
            leader[alike[cue] & (leader < 0)] = cue
            leader[cue] = cue
    return leader


def kinship(vectors: Float[np.ndarray, "cue width"]) -> Int[np.ndarray, " cue"]:
    """Cues that are worded alike get the same number."""
    return _clusters(vectors @ vectors.T >= SAME_WORDS)


def families(kin: Int[np.ndarray, " cue"], holds: Bool[np.ndarray, "cue example"]) -> Int[np.ndarray, " cue"]:
    """Kin that also hold for the same examples are one cue in other words, and a guidebook may count it only once."""
    family = np.arange(len(kin))
    for members in (np.flatnonzero(kin == each) for each in np.unique(kin)):
        rows = holds[members].astype(np.float32)
        both, sizes = rows @ rows.T, rows.sum(1)
        neither = holds.shape[1] - sizes[:, None] - sizes[None] + both
        # Two cues that hold nearly everywhere are told apart by where they fail.
        agreed = np.minimum(both, neither)
        family[members] = members[_clusters(agreed >= SAME_ANSWERS * (holds.shape[1] - np.maximum(both, neither)))]
    return family


def log_mass(plausibility: Float[np.ndarray, " cue"], kin: Int[np.ndarray, " cue"]) -> Float[np.ndarray, " cue"]:
    """Kin share the mass of one cue, so that rewording gains nothing. A plausibility of zero gives no mass."""
    possible = plausibility > 0
    mass = plausibility / np.maximum(np.bincount(kin, possible)[kin], 1)
    return np.log(mass / (mass.sum() or 1), where=possible, out=np.full(len(mass), -np.inf))
