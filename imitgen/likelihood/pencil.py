"""The pencil likelihood: add up the points of the rules that hold, and take the softmax of the scaled totals."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from jaxtyping import Bool, Float, Int, UInt8

from imitgen.guidebook.packed import Answers, Packed
from imitgen.prior.structure import Term

AT_ONCE = 1 << 16  # Examples that are turned into floats together. More are taken in blocks, which bounds the memory.
_BLOCK = 1 << 22  # Answers turned into floats at a time by `gains`.
_FIT_BLOCK = 1 << 13  # Examples in a block of `derivatives`: its arrays then stay in the processor's cache.
_FIT_THREADS = 8

Derivatives = Callable[[np.ndarray], tuple[Float[np.ndarray, " value"], Float[np.ndarray, "value value"]]]
_Sums = Iterator[tuple[Float[np.ndarray, " lift"], Float[np.ndarray, "cue lift"]]]


def fires(answers: Answers, term: Term, examples: range) -> Bool[np.ndarray, " example"]:
    """Where a rule holds. An unknown answer is neither true nor false, so a rule that needs it does not fire."""
    if isinstance(answers, Packed):
        return answers.both(term.cue, term.second, term.link == "and", examples)
    holds = answers[term.cue, examples.start : examples.stop] == 1
    if term.second is None:
        return holds
    return holds & (answers[term.second, examples.start : examples.stop] == (1 if term.link == "and" else 0))


def tally(
    answers: Answers, terms: Iterable[Term], starts: Sequence[int], examples: range | None = None
) -> Int[np.ndarray, "label example"]:
    """Each label's points on each example, or on those of a range that there are."""
    terms, every = tuple(terms), range(answers.shape[1])
    examples = every if examples is None else every[examples.start : examples.stop]
    # Narrow numbers add faster. These leave room for the difference of two totals.
    kind = np.int16 if max(map(abs, starts)) + sum(abs(term.points) for term in terms) < 1 << 14 else np.int32
    points = np.repeat(np.array(starts, kind)[:, None], len(examples), axis=1)
    for term in terms:
        points[term.label] += kind(term.points) * fires(answers, term, examples)
    return points


def log_probabilities(points: Int[np.ndarray, "label example"], scale: float) -> Float[np.ndarray, "label example"]:
    logits = scale * (points - points.max(0))
    return logits - np.log(np.exp(logits).sum(0))


@dataclass(frozen=True, eq=False)
class PencilLikelihood:
    """The weighted log-likelihood of a set of labelled examples, in double precision."""

    answers: Answers
    labels: Int[np.ndarray, " example"]
    weights: Float[np.ndarray, " example"]
    scale: float

    def of_points(self, points: Int[np.ndarray, "label example"]) -> float:
        own = np.empty(len(self.labels))
        for first in range(0, len(own), AT_ONCE):
            block = slice(first, first + AT_ONCE)
            own[block] = self.weights[block] * self._log_probabilities(points[:, block], self.labels[block])
        return float(own.sum())

    def _log_probabilities(
        self, points: Int[np.ndarray, "label example"], labels: Int[np.ndarray, " example"]
    ) -> Float[np.ndarray, " example"]:
        """Of each example's own label."""
        if len(points) == 2 and (most := int(abs(lead := points[0] - points[1]).max())) < len(labels) // 8:
            # Examples share few leads, so each is worked out once.
            leads = np.arange(-most, most + 1)
            table = log_probabilities(np.stack([leads, 0 * leads]), self.scale)
            return table.take(np.multiply(labels, len(leads), dtype=int) + lead + most)
        return np.take_along_axis(log_probabilities(points, self.scale), labels[None], axis=0)[0]

    def of_guidebook(self, terms: Iterable[Term], starts: Sequence[int]) -> float:
        return self.of_points(tally(self.answers, terms, starts))

    def derivatives(self, terms: Sequence[Term], n_labels: int) -> Derivatives:
        """The slope and the negated Hessian, as a function of the rules' points followed by the starting points."""
        every, label = range(len(self.labels)), np.array([*(term.label for term in terms), *range(n_labels)])
        bits = np.full((len(label), -(-len(every) // 8)), 0xFF, np.uint8)  # Starting points hold everywhere.
        for rule, term in enumerate(terms):
            bits[rule] = np.packbits(fires(self.answers, term, every))
        if len(every) <= AT_ONCE:
            return self._derivatives(bits, label, 0, len(every))

        def at(values: Float[np.ndarray, " value"]) -> tuple[np.ndarray, np.ndarray]:
            def of_block(first: int) -> tuple[np.ndarray, np.ndarray]:
                return self._derivatives(bits, label, first, first + _FIT_BLOCK)(values)

            slope, curvature = np.zeros(len(values)), np.zeros((len(values), len(values)))
            # The blocks are added in order, so the number of threads changes nothing.
            with ThreadPoolExecutor(min(os.cpu_count() or 1, _FIT_THREADS)) as threads:
                for part in threads.map(of_block, every[::_FIT_BLOCK]):
                    slope, curvature = slope + part[0], curvature + part[1]
            return slope, curvature

        return at

    def _derivatives(
        self, bits: UInt8[np.ndarray, "value byte"], label: Int[np.ndarray, " value"], first: int, end: int
    ) -> Derivatives:
        """Of the examples from `first` to `end`. `bits` says where each value counts for its `label`."""
        labels, weights, n_labels = self.labels[first:end], self.weights[first:end], label[-1] + 1
        holds = np.unpackbits(bits[:, first // 8 :], axis=1, count=len(labels)).astype(np.float64)
        counts_for = label == np.arange(n_labels)[:, None]
        observed = (holds * (label[:, None] == labels)) @ weights if n_labels > 2 else 0
        root = np.sqrt(weights)

        def at(values: Float[np.ndarray, " value"]) -> tuple[np.ndarray, np.ndarray]:
            probability = np.exp(log_probabilities((counts_for * values) @ holds, self.scale))
            if n_labels == 2:  # The same sums as below, in a third of the time.
                sign = 1 - 2 * label
                spread = holds * (root * np.sqrt(probability[0] * probability[1]))
                slope = sign * (holds @ (weights * ((labels == 0) - probability[0])))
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
        terms, gain = tuple(terms), []
        log_p = log_probabilities(tally(self.answers, terms, starts), self.scale)
        sums = self._sums if terms or len(self.labels) <= AT_ONCE or not self._weighed_by_label() else self._counted
        for everywhere, where_true in sums(Packed.of(self.answers), log_p, lifts):
            elsewhere = everywhere - everywhere.max() - where_true
            gain.append(np.max([(elsewhere[:, :-s] + where_true[:, s:]).max(1) for s in strengths], axis=0))
        return np.max(gain, axis=0), np.argmax(gain, axis=0)

    def _sums(self, answers: Packed, log_p: Float[np.ndarray, "label example"], lifts: np.ndarray) -> _Sums:
        """For each label, the change that each lift makes on all examples, and on those that each cue is true of."""
        rows = _BLOCK // min(answers.examples, AT_ONCE)
        for label in range(len(log_p)):
            everywhere, where_true = np.zeros(len(lifts)), np.zeros((len(answers), len(lifts)))
            for block in (slice(first, first + AT_ONCE) for first in range(0, answers.examples, AT_ONCE)):
                change = self._lifted(log_p[label, block], label, lifts, block)
                everywhere += change.sum(0)
                for cues in (slice(first, first + rows) for first in range(0, len(answers), rows)):
                    where_true[cues] += answers.holds(cues, block).astype(np.float64) @ change
            yield everywhere, where_true

    def _counted(self, answers: Packed, log_p: Float[np.ndarray, "label example"], lifts: np.ndarray) -> _Sums:
        """The same by counting bits, where no rule and no weight tells a label's examples apart."""
        present, one_of_each, sizes = np.unique(self.labels, return_index=True, return_counts=True)
        counts = answers.counts_among(present[:, None] == self.labels)
        for label in range(len(log_p)):
            change = self._lifted(log_p[label, one_of_each], label, lifts, one_of_each)
            yield sizes @ change, counts @ change

    def _weighed_by_label(self) -> bool:
        by_label = np.zeros(self.labels.max() + 1)
        by_label[self.labels] = self.weights
        return bool((by_label[self.labels] == self.weights).all())

    def _lifted(
        self, log_p: Float[np.ndarray, " example"], label: int, lifts: Int[np.ndarray, " lift"], examples: Any
    ) -> Float[np.ndarray, "example lift"]:
        """The change in each example's log-likelihood when `label`, now of probability `exp(log_p)`, gains points."""
        logits = self.scale * lifts
        normaliser = np.log(-np.expm1(log_p)[:, None] + np.exp(log_p)[:, None] * np.exp(logits))
        return self.weights[examples, None] * ((self.labels[examples] == label)[:, None] * logits - normaliser)
