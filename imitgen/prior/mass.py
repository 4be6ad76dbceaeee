"""From each cue's plausibility to its share of the prior."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Bool, Float, Int

from imitgen.guidebook.packed import Answers, Packed

SAME_WORDS = 0.88  # Similarity of two cues' sentence vectors.
SAME_ANSWERS = 0.85  # Overlap of the examples that two cues hold for.
CIRCULAR = 0.25  # The probability of being circular past which a cue is refused.
# The lowest and highest threshold for each kind of input. A user chose a table's columns, so they get the benefit of
# the doubt. A text offers many wordings of each reason, so little is lost by keeping only the surest.
THRESHOLDS = {"picture": (0.3, 0.5), "text": (0.3, 0.75), "number": (0.1, 0.1), "category": (0.1, 0.1)}
TOPIC_THRESHOLD = 0.5  # The highest for "the text is about ...", which has no other wordings.
LEADERS, SHARE_OF_LEADERS = 10, 0.8


def threshold(kind: str, plausibility: Sequence[float]) -> float:
    """What a cue needs for any prior mass. It is higher where some of the column's cues are very plausible.

    One shortcut let through can spoil a guidebook, while one reason kept out seldom does if better ones remain.
    """
    return float(np.clip(SHARE_OF_LEADERS * np.mean(sorted(plausibility)[-LEADERS:]), *THRESHOLDS[kind]))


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


def families(kin: Int[np.ndarray, " cue"], answers: Answers) -> Int[np.ndarray, " cue"]:
    """Kin that also hold for the same examples are one cue in other words, and a guidebook may count it only once."""
    family, packed = np.arange(len(kin)), Packed.of(answers)
    for members in (np.flatnonzero(kin == each) for each in np.unique(kin)):
        words, both = packed.words(members), np.empty((len(members), len(members)), np.float32)
        for at, own in enumerate(words):
            both[at, at:] = both[at:, at] = np.bitwise_count(words[at:] & own).sum(1)
        sizes = both.diagonal()
        family[members] = members[_clusters(coincide(both, sizes[:, None], sizes[None], packed.examples))]
    return family


def coincide(both: np.ndarray, first: np.ndarray, second: np.ndarray, examples: int) -> Bool[np.ndarray, "..."]:
    """Whether two cues hold for nearly the same examples, from how many each holds for, and `both` do."""
    neither = examples - first - second + both
    # Two cues that hold nearly everywhere are told apart by where they fail.
    return np.minimum(both, neither) >= SAME_ANSWERS * (examples - np.maximum(both, neither))


def log_mass(plausibility: Float[np.ndarray, " cue"], kin: Int[np.ndarray, " cue"]) -> Float[np.ndarray, " cue"]:
    """Kin share the mass of one cue, so that rewording gains nothing. A plausibility of zero gives no mass."""
    possible = plausibility > 0
    mass = plausibility / np.maximum(np.bincount(kin, possible)[kin], 1)
    return np.log(mass / (mass.sum() or 1), where=possible, out=np.full(len(mass), -np.inf))
