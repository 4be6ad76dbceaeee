"""Runs the sampler, and keeps what its chains have visited."""

import numpy as np

from imitgen.prior.structure import Term
from imitgen.search.kernel import Kernel
from imitgen.search.optima import Optima
from imitgen.search.posterior import TracePoint, rule_probabilities
from imitgen.search.problem import Hypothesis
from imitgen.search.state import State

_MATERIAL_RISE = 2.0  # Nats. A best that rises by more shows that the chains had missed the bulk of the posterior.


class Chains:
    """Tempered chains that start at the optima found so far.

    Attributes:
        rules, error: as in `Posterior`, from the cold guidebooks so far.
    """

    def __init__(self, kernel: Kernel, optima: Optima, random: np.random.Generator) -> None:
        self._kernel, self._optima, self._random = kernel, optima, random
        self._draws: list[np.ndarray] = []
        self.trace: list[TracePoint] = []
        self.rules: tuple[tuple[Term, float], ...] = ()
        self.error = 0.0
        self._placed_for, self._state = optima.best, self._place()

    def advance(self, steps: int) -> Hypothesis:
        """Takes some steps, after moving the chains if they are `behind`. Returns the best guidebook on the way."""
        if self.behind:
            if self._outdated:
                self._draws = []
            self._placed_for, self._state = self._optima.best, self._place()
        cold = self._kernel.target.ladders
        top = -np.inf, self._state.small, 0
        for _ in range(steps):
            self._state, info = self._kernel.sample(self._random, self._state)
            scores = np.asarray(info.log_prior) + np.asarray(info.log_likelihood)
            coldest = np.asarray(self._state.chain_at)[:cold]
            self._draws.append(np.asarray(self._state.slots)[coldest])
            self.trace.append(TracePoint(len(self.trace) + 1, self._optima.best.score, float(scores[coldest].mean())))
            if scores.max() > top[0]:
                top = scores.max(), self._state.small, int(scores.argmax())
        self._state = self._state.small  # Climbs need the room before the next advance.
        warm_up = len(self._draws) // 4
        self.rules, self.error = rule_probabilities(np.array(self._draws[warm_up:]), self._kernel.codec)
        return self._kernel.hypothesis(*top[1:])

    def at(self, place: int) -> Hypothesis:
        return self._kernel.hypothesis(self._state, int(np.asarray(self._state.chain_at)[place]))

    def probability(self, term: Term) -> float:
        return next((share for rule, share in self.rules if rule.identity == term.identity), 0.0)

    @property
    def behind(self) -> bool:
        """Whether a better guidebook has since been found, somewhere that the cold chains have not been."""
        best = self._optima.best
        return best is not self._placed_for and (self._outdated or not all(map(self.probability, best.terms)))

    @property
    def unmoved(self) -> bool:
        """Whether every chain, however hot, holds every rule of the best guidebook."""
        rules = {term.identity for term in self._optima.best.terms}
        return all(
            rules <= {term.identity for term in self._kernel.codec.terms(slots)}
            for slots in np.asarray(self._state.slots)
        )

    @property
    def _outdated(self) -> bool:
        return self._optima.best.score > self._placed_for.score + _MATERIAL_RISE

    def _place(self) -> State:
        """Puts one chain at the best optimum, and each other at one drawn by its mass at that chain's temperature."""
        found = list(self._optima.found)
        log_prior, log_likelihood = np.array([(each.log_prior, each.log_likelihood) for each in found]).T
        tempered = log_prior + np.asarray(self._kernel.target.coldness)[1:, None] * log_likelihood
        drawn = (tempered + self._random.gumbel(size=tempered.shape)).argmax(1)
        return self._kernel.init([self._optima.best, *(found[index] for index in drawn)])
