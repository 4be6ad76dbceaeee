"""What a search returns, and how it is summarised from the chains' history."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from jaxtyping import Int

from imitgen.prior.structure import Term
from imitgen.search.problem import Hypothesis
from imitgen.search.target import Codec


class TracePoint(NamedTuple):
    """After `step` sampling steps: the best score so far, and the mean score of the cold chains."""

    step: int
    best: float
    mean: float


@dataclass(frozen=True)
class Posterior:
    """A distribution over guidebooks, and its best member.

    Attributes:
        rules: each rule that the cold chains held, at its most frequent strength, with its probability at any
            strength. The most probable comes first.
        rivals: good guidebooks that differ in substance from `best` and from each other, best first.
        error: the largest standard error of those probabilities, from how far the independent cold chains disagree.
        settled: whether that error was small, and the best score had stopped rising, when the search ended.
    """

    best: Hypothesis
    rules: tuple[tuple[Term, float], ...]
    rivals: tuple[Hypothesis, ...]
    trace: tuple[TracePoint, ...]
    error: float
    settled: bool


def rule_probabilities(
    slots: Int[np.ndarray, "step ladder slot 4"], codec: Codec
) -> tuple[tuple[tuple[Term, float], ...], float]:
    """Each rule's share of the cold guidebooks, and the largest standard error of a share."""
    steps, ladders = slots.shape[:2]
    held: dict[Hashable, np.ndarray] = defaultdict(lambda: np.zeros(ladders))
    forms: dict[Hashable, Counter[Term]] = defaultdict(Counter)
    for ladder in range(ladders):
        for slot, count in Counter(map(tuple, slots[:, ladder].reshape(-1, 4).tolist())).items():
            if term := codec.term(slot):
                held[term.identity][ladder] += count
                forms[term.identity][term] += count
    rules = [(forms[rule].most_common(1)[0][0], float(held[rule].sum() / (steps * ladders))) for rule in held]
    # One chain has nothing to disagree with, so it gets the greatest error that a probability can have.
    spread = max((float(counts.std(ddof=1)) / steps for counts in held.values()), default=0.0) if ladders > 1 else 0.5
    return tuple(sorted(rules, key=lambda rule: -rule[1])), spread / ladders**0.5
