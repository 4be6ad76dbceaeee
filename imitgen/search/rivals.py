"""Rivals: good guidebooks that do without something that the best one relies on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, permutations

import numpy as np
from jaxtyping import Bool

from imitgen.guidebook.packed import Packed
from imitgen.likelihood.pencil import tally
from imitgen.prior.mass import coincide
from imitgen.prior.structure import Term
from imitgen.search.problem import Hypothesis, Problem

RIVALS = 3


@dataclass(frozen=True, eq=False)
class Substance:
    """What guidebooks rely on, whatever the wording and the strengths."""

    problem: Problem
    _alike: dict[int, Bool[np.ndarray, " cue"]] = field(default_factory=dict)

    @cached_property
    def _packed(self) -> Packed:
        return Packed.of(self.problem.answers)

    def column(self, cue: int) -> int:
        return -1 if self.problem.column is None else int(self.problem.column[cue])

    def alike(self, cue: int) -> Bool[np.ndarray, " cue"]:
        """Its family and its mirror images: the predicates of its column that hold where it fails.

        Another column's opposite is another reason, which new data can part from it.
        """
        if cue not in self._alike:
            found = self.problem.family == self.problem.family[cue]
            if self.column(cue) >= 0:
                packed, siblings = self._packed, np.flatnonzero(self.problem.column == self.column(cue))
                fails, words = Packed.of(packed[cue][None] == 0), packed.words(siblings)
                both, sizes = (np.bitwise_count(each).sum(1, int) for each in (words & fails.words([0]), words))
                found[siblings] |= coincide(both, sizes, fails.counts, packed.examples)
            self._alike[cue] = found
        return self._alike[cue]

    def same_rule(self, one: Term, other: Term) -> bool:
        """With two labels the label is left out, as a rule for one can be reworded into its opposite for the other."""
        if len(one.cues) != len(other.cues) or (self.problem.n_labels > 2 and one.label != other.label):
            return False
        pairings = (zip(one.cues, order, strict=True) for order in permutations(other.cues))
        return any(all(self.alike(first)[second] for first, second in pairs) for pairs in pairings)

    def covers(self, whole: Hypothesis, part: Hypothesis) -> bool:
        """Whether `whole` relies on all that `part` does."""
        return all(any(self.same_rule(term, each) for each in whole.terms) for term in part.terms)

    def restates(self, one: Hypothesis, other: Hypothesis) -> bool:
        """Whether they only spell out the same table columns differently, as "is red" and "is blue", "is green" do."""
        own = [set(one.terms) - set(other.terms), set(other.terms) - set(one.terms)]
        first, second = ({self.column(cue) for term in terms for cue in term.cues} for terms in own)
        if first != second or -1 in first:
            return False
        gap = tally(self.problem.answers, [*own[0]], one.starts) - tally(self.problem.answers, [*own[1]], other.starts)
        return bool((gap == gap[0]).all())


def choose_rivals(
    best: Hypothesis, others: Iterable[Hypothesis], substance: Substance, least_score: float
) -> tuple[Hypothesis, ...]:
    """The best of `others` that do without something that `best` relies on, no two of the same substance."""

    def distinct() -> Iterator[Hypothesis]:
        kept: list[Hypothesis] = []
        for other in sorted((each for each in others if each.score >= least_score), key=lambda each: -each.score):
            if not (
                substance.covers(other, best)
                or any(substance.covers(other, each) and substance.covers(each, other) for each in kept)
                or any(substance.restates(other, each) for each in (best, *kept))
            ):
                kept.append(other)
                yield other

    return tuple(islice(distinct(), RIVALS))
