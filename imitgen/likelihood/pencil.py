"""The pencil likelihood: add up the points of the rules that hold, and take the softmax of the scaled totals."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Float, Int, Int8

from imitgen.prior.structure import Term

_BLOCK = 1 << 22  # Answers turned into floats at a time, which bounds the memory that `gains` takes.


def fires(answers: Int8[np.ndarray, "cue example"], term: Term) -> Bool[np.ndarray, " example"]:
    """Where a rule holds. An unknown answer is neither true nor false, so a rule that needs it does not fire."""
    holds = answers[term.cue] == 1
    if term.second is None:
        return holds
    return holds & (answers[term.second] == (1 if term.link == "and" else 0))


def tally(
    answers: Int8[np.ndarray, "cue example"], terms: Iterable[Term], starts: Sequence[int]
) -> Int[np.ndarray, "label example"]:
    """Each label's points on each example."""
    points = np.repeat(np.array(starts, np.int32)[:, None], answers.shape[1], axis=1)
    for term in terms:
        points[term.label] += np.int32(term.points) * fires(answers, term)
    return points


def log_probabilities(points: Int[np.ndarray, "label example"], scale: float) -> Float[np.ndarray, "label example"]:
    logits = scale * (points - points.max(0))
    return logits - np.log(np.exp(logits).sum(0))


@dataclass(frozen=True, eq=False)
class PencilLikelihood:
    """The weighted log-likelihood of a set of labelled examples, in double precision."""

    answers: Int8[np.ndarray, "cue example"]
    labels: Int[np.ndarray, " example"]
    weights: Float[np.ndarray, " example"]
    scale: float

    def of_points(self, points: Int[np.ndarray, "label example"]) -> float:
        own = np.take_along_axis(log_probabilities(points, self.scale), self.labels[None], axis=0)[0]
        return float((self.weights * own).sum())

    def of_guidebook(self, terms: Iterable[Term], starts: Sequence[int]) -> float:
        return self.of_points(tally(self.answers, terms, starts))

    def derivatives(
        self, terms: Sequence[Term], n_labels: int
    ) -> Callable[[np.ndarray], tuple[Float[np.ndarray, " value"], Float[np.ndarray, "value value"]]]:
        """The slope and the negated Hessian, as a function of the rules' points followed by the starting points."""
        holds = np.ones((len(terms) + n_labels, len(self.labels)))
        for rule, term in enumerate(terms):
            holds[rule] = fires(self.answers, term)
        label = np.array([*(term.label for term in terms), *range(n_labels)])
        counts_for = label == np.arange(n_labels)[:, None]
        observed = (holds * (label[:, None] == self.labels)) @ self.weights
        root = np.sqrt(self.weights)

        def at(values: Float[np.ndarray, " value"]) -> tuple[np.ndarray, np.ndarray]:
            probability = np.exp(log_probabilities((counts_for * values) @ holds, self.scale))
            if n_labels == 2:  # The same sums as below, in a third of the time.
                sign = 1 - 2 * label
                spread = holds * (root * np.sqrt(probability[0] * probability[1]))
                slope = sign * (holds @ (self.weights * ((self.labels == 0) - probability[0])))
                return self.scale * slope, self.scale**2 * np.outer(sign, sign) * (spread @ spread.T)
            expected = (root * probability)[label] * holds
            curvature = -(expected @ expected.T)
            for own in map(np.flatnonzero, counts_for):
                curvature[np.ix_(own, own)] += (expected[own] * root) @ holds[own].T
            return self.scale * (observed - expected @ root), self.scale**2 * curvature

        return at

    def gains(
        self, terms: Iterable[Term], starts: Sequence[int], strengths: Sequence[int]
    ) -> tuple[Float[np.ndarray, " cue"], Int[np.ndarray, " cue"]]:
        """For each cue, the most that it adds as a lone rule and the label that it then counts for.

        The label's starting points are refitted both with and without the rule, so a cue gets no credit for
        mending them.
        """
        reach = 2 * max(strengths)
        lifts = np.arange(-reach, reach + 1)
        log_p = log_probabilities(tally(self.answers, terms, starts), self.scale)
        n_cues, n_examples = self.answers.shape
        gain = np.empty((len(log_p), n_cues))
        rows = max(1, _BLOCK // n_examples)
        for label in range(len(log_p)):
            change = self._lifted(log_p[label], label, lifts)
            everywhere = change.sum(0) - change.sum(0).max()
            for first in range(0, n_cues, rows):
                where_true = (self.answers[first : first + rows] == 1).astype(np.float64) @ change
                elsewhere = everywhere - where_true
                options = [(elsewhere[:, :-points] + where_true[:, points:]).max(1) for points in strengths]
                gain[label, first : first + rows] = np.max(options, axis=0)
        return gain.max(0), gain.argmax(0)

    def _lifted(
        self, log_p: Float[np.ndarray, " example"], label: int, lifts: Int[np.ndarray, " lift"]
    ) -> Float[np.ndarray, "example lift"]:
        """The change in each example's log-likelihood when `label`, now of probability `exp(log_p)`, gains points."""
        logits = self.scale * lifts
        normaliser = np.log(-np.expm1(log_p)[:, None] + np.exp(log_p)[:, None] * np.exp(logits))
        return self.weights[:, None] * ((self.labels == label)[:, None] * logits - normaliser)
