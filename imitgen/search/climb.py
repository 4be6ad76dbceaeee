"""Greedy ascent to a guidebook that no single edit improves.

The chains all stand at one guidebook and each tries another move, so one product scores as many moves as there are
chains. Every edit that looks better is then checked against the exact score.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import jax
import numpy as np

from imitgen.prior.structure import Term
from imitgen.search import sampler
from imitgen.search.moves import Move
from imitgen.search.problem import Hypothesis, Objective, Problem, in_reading_order
from imitgen.search.target import ALWAYS, FIRST, Codec, Target

TOLERANCE = 1e-6  # A smaller rise in score is rounding.


class _Attempt(NamedTuple):
    """A move that keeps its meaning while other rules come and go. `term` is None for a new rule."""

    term: Term | None
    label: int
    held: int


@dataclass(frozen=True)
class Climber:
    problem: Problem
    objective: Objective
    target: Target
    codec: Codec

    def __call__(self, guidebook: Hypothesis) -> Hypothesis:
        chains = len(self.target.coldness)
        tried: dict[_Attempt, int] = {}  # The number of improvements made before each attempt's last try.
        improvements = 0
        while True:
            due = [attempt for attempt in self._attempts(guidebook) if tried.get(attempt, -1) < improvements]
            if not due:
                return guidebook
            batch = sorted(due, key=lambda attempt: tried.get(attempt, -1))[:chains]
            tried |= dict.fromkeys(batch, improvements)
            better = self._improve(guidebook, batch + batch[:1] * (chains - len(batch)))
            improvements += better is not guidebook
            guidebook = better

    def _attempts(self, guidebook: Hypothesis) -> Iterator[_Attempt]:
        room = len(guidebook.terms) < self.codec.max_rules
        births = dict.fromkeys((label, ALWAYS) for label in range(self.problem.n_labels))
        for term, slot in zip(guidebook.terms, self.codec.slots(guidebook.terms).tolist(), strict=False):
            for held in dict.fromkeys([*slot[FIRST:], ALWAYS]):
                yield _Attempt(term, term.label, held)
                births[term.label, held] = None
        if room:
            yield from (_Attempt(None, label, held) for label, held in births)

    def _improve(self, guidebook: Hypothesis, batch: list[_Attempt]) -> Hypothesis:
        state = sampler.init([guidebook] * len(batch), self.problem, self.target, self.codec)
        floor = self.target.strengths[-1] + 1 - self.target.levels
        moves = [
            (guidebook.terms.index(term) if term else len(guidebook.terms), label, held, 0, 0, floor)
            for term, label, held in batch
        ]
        move = Move(*np.array(moves, np.int32).T)
        state, info = sampler.best_edits(state, self.target, move)
        slots, starts, info = jax.device_get((state.slots, state.starts, info))
        promised = info.log_prior.astype(float) + info.log_likelihood

        origin = guidebook
        seen = set()
        for chain in np.argsort(-promised, kind="stable"):
            old, new = batch[chain].term, self.codec.term(slots[chain, move.slot[chain]])
            shift = starts[chain] - np.array(origin.starts)
            shift -= shift.min()
            if (old == new and not shift.any()) or (old, new, shift.tobytes()) in seen:
                continue
            seen.add((old, new, shift.tobytes()))
            if old is None or old in guidebook.terms:
                terms = [term for term in (*guidebook.terms, new) if term is not None]
                if old is not None:
                    terms.remove(old)
                edited = self.objective(in_reading_order(terms), (shift + guidebook.starts).tolist())
                if edited.score > guidebook.score + TOLERANCE:
                    guidebook = edited
        return guidebook
