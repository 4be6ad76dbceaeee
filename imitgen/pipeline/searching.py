"""Searching a pool of cues as it grows."""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

import numpy as np
from jaxtyping import Float

from imitgen.pipeline.agreement import sureness_of
from imitgen.pipeline.footprint import check_learning
from imitgen.pipeline.options import Options
from imitgen.pipeline.pool import Pool
from imitgen.readers.routing import MEDIA
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.progress import progress_bar
from imitgen.search import Hypothesis, Posterior, Problem, Settings, Term, gains, improve, probabilities, score, search

RULES, RULES_A_LABEL = 25, 3
# One cue settles the question if it gains this share of all that could be gained.
SETTLES = 2 / 3
# Once the labels are known to have reasons, they are expected to have several.
CHEAP_RULE = -2.0
# A model's reading is unsure, and errs on new data where it did not in training. So no such rule may move the odds by
# more than a factor of e, and a rule costs only a few nats in all: a label then rests on several cues that agree.
CORROBORATING_STRENGTHS, CORROBORATING_SCALE, CORROBORATING_NATS = (1, 2, 4), 0.25, 1.25
TRACE_POINTS = 200  # Of a search, in its metrics.


class Searcher:
    """Keeps the best guidebook so far, from which each search sets out.

    The last search sets out from `written`, if a judge has been asked about that guidebook.
    """

    def __init__(self, pool: Pool, options: Options) -> None:
        labels = len(pool.training.names)
        check_learning(len(pool.training.labels), labels)
        self.pool, self.seed, pool.searched = pool, options.seed, True
        self.settings = Settings(max_rules=options.max_rules or max(RULES, RULES_A_LABEL * labels))
        self.written: Hypothesis | None = None
        self.begin_at((), [0] * labels)

    def begin_at(self, terms: Sequence[Term], starts: Sequence[int]) -> None:
        self.best = score(self.pool.problem(), self.settings, terms, starts)
        self._latest: Posterior | None = None

    def probabilities(self) -> Float[np.ndarray, "example label"]:
        return probabilities(self.pool.problem(), self.settings, self.best)

    def search(self) -> Posterior:
        return self._search(*self._resumed())

    def improve(self) -> None:
        """Quick enough to follow every verdict."""
        problem, start = self._resumed()
        self.best, self._latest = improve(problem, self.settings, start), None

    def _resumed(self) -> tuple[Problem, Hypothesis]:
        problem = self.pool.problem()
        self.settings = replace(self.settings, scale=Settings.scale * sureness_of(self.pool))
        # A verdict may have ruled out a cue that the best guidebook has.
        kept = [term for term in self.best.terms if np.isfinite(problem.log_prior[list(term.cues)]).all()]
        return problem, score(problem, self.settings, kept, self.best.starts)

    def finish(self) -> Posterior:
        """The last posterior, or one with no rules if chance could explain it."""
        posterior = self._latest or self.search()
        last = self._last_problem()
        return self._search(*last) if last else posterior

    def finished(self) -> "Searcher":
        """A copy that holds, roughly, the guidebook that would be written now."""
        other = copy(self)
        if last := other._last_problem():
            self.written = other.best = improve(last[0], other.settings, last[1])
        return other

    def _last_problem(self) -> tuple[Problem, Hypothesis] | None:
        """What is left to search, and from where, under the settings that this chooses."""
        problem = self.pool.problem()
        blank = score(problem, self.settings, (), [0] * problem.n_labels)
        if not self._beats_chance(problem, blank):
            return replace(problem, log_prior=np.full(len(self.pool.cues), -np.inf)), blank
        alone = gains(problem, self.settings, blank)[0][problem.log_prior > -np.inf]
        if alone.max() >= -SETTLES * blank.log_likelihood:
            return None
        kinds = self.pool.training.examples.kinds
        if all(kinds[self.pool.cues[cue].column] in MEDIA for term in self.best.terms for cue in term.cues):
            naming = math.log(len(alone) * problem.n_labels * len(CORROBORATING_STRENGTHS))
            self.settings = replace(
                self.settings,
                strengths=CORROBORATING_STRENGTHS,
                scale=CORROBORATING_SCALE * sureness_of(self.pool),
                rule_cost=CORROBORATING_NATS - naming,
            )
        else:
            self.settings = replace(self.settings, rule_cost=CHEAP_RULE)
        return problem, self.written or self.best

    def _beats_chance(self, problem: Problem, blank: Hypothesis) -> bool:
        """Proposers looked at the labels, and weights overstate what a rare label's few examples show."""
        effective = 1 / np.mean(problem.example_weights**2)
        fit = effective * (self.best.log_likelihood - blank.log_likelihood)
        chosen = math.log(max(self.pool.candidates / max(len(self.pool.cues), 1), 1))
        return bool(self.best.terms) and fit + self.best.log_prior - blank.log_prior > chosen

    def _search(self, problem: Problem, start: Hypothesis) -> Posterior:
        with progress_bar("Searching", None) as bar:

            def show(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            self._latest = search(problem, self.settings, seed=self.seed, start=start, progress=show)
        self.best, trace = self._latest.best, self._latest.trace
        for point in trace[:: -math.ceil(len(trace) / TRACE_POINTS)][::-1]:
            log_metrics("search", point.step, best=point.best, mean=point.mean)
        return self._latest
