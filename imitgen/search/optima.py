"""The local optima that a search has climbed to, and the restarts that look for more."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Bool

from imitgen.prior.structure import Term
from imitgen.search.climb import TOLERANCE, climb
from imitgen.search.kernel import Kernel
from imitgen.search.problem import Hypothesis

_MOST_DROPPED = 5  # By each restart after the first.
_WANDER = 2.0  # Restarts may move on from an optimum to one that is about this many nats worse.


class Optima:
    """`found` holds every optimum so far. Of equally good ones the first stays `best`, so ties do not vary by seed."""

    def __init__(self, kernel: Kernel, start: Hypothesis) -> None:
        self._kernel = kernel
        self.best = climb(kernel, start, lone_first=True)
        self.found = {self.best: None}

    def climb_from(
        self, guidebook: Hypothesis, closed: Bool[np.ndarray, " cue"] | None = None, lone_first: bool = False
    ) -> Hypothesis:
        optimum = climb(self._kernel, guidebook, closed, lone_first)
        if optimum.score > self.best.score + TOLERANCE:
            self.best = optimum if closed is None else climb(self._kernel, optimum)
            self.found[self.best] = None
        self.found[optimum] = None
        return optimum

    def explore(self, random: np.random.Generator, least: int, most: int) -> None:
        """Drops a few rules and climbs again, for `least` to `most` steps.

        It goes on past `least` only while the restarts end at different optima, and the best has risen lately.
        """
        kernel, current = self._kernel, self.best
        began, last_rise = kernel.steps, 0
        # The first restart is a bold one: if it comes back to the same guidebook, there is little else to find.
        bold = True
        while current.terms:
            best = self.best
            count = (len(current.terms) + 1) // 2 if bold else random.integers(1, _MOST_DROPPED + 1)
            dropped = [current.terms[rule] for rule in random.permutation(len(current.terms))[:count]]
            optimum = self.climb_from(self._without(current, dropped), lone_first=bold)
            if optimum.terms and optimum.score > current.score - random.exponential(_WANDER):
                current = optimum
            spent = kernel.steps - began
            last_rise = last_rise if self.best is best else spent
            if spent >= most or (spent >= least and (len(self.found) == 1 or spent - last_rise >= most // 2)):
                return
            bold = False

    def do_without(self, term: Term) -> None:
        """Climbs to the best guidebook near `best` that has neither this rule nor a rewording of it."""
        family = self._kernel.problem.family
        self.climb_from(self._without(self.best, [term]), np.isin(family, family[list(term.cues)]))

    def _without(self, guidebook: Hypothesis, dropped: Sequence[Term]) -> Hypothesis:
        return self._kernel.objective([term for term in guidebook.terms if term not in dropped], guidebook.starts)
