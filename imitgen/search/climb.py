"""Greedy ascent to a guidebook that no single edit improves.

The chains all stand at one guidebook and each tries another move, so one product scores as many moves as there are
chains. Every edit that looks better is then checked against the exact score.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Bool

from imitgen.prior.structure import Term
from imitgen.search.kernel import Kernel
from imitgen.search.moves import Move
from imitgen.search.problem import Hypothesis, in_reading_order
from imitgen.search.sampler import Steering
from imitgen.search.target import ALWAYS, FIRST

TOLERANCE = 1e-6  # A smaller rise in score is rounding.
_KEPT_PROMISE = 0.5  # An edit that has lost more of its gain to earlier edits waits to be scored again.


class _Attempt(NamedTuple):
    """A move that keeps its meaning while other rules come and go. `term` is None for a new rule."""

    term: Term | None
    label: int
    held: int


def climb(kernel: Kernel, guidebook: Hypothesis, closed: Bool[np.ndarray, " cue"] | None = None) -> Hypothesis:
    """Edits `guidebook` until no move improves it, bringing in none of the `closed` cues."""
    open_rows = np.ones(kernel.codec.rows, bool)
    if closed is not None:
        open_rows[1 : len(kernel.codec.cues) + 1] = ~closed[kernel.codec.cues]
    tried: dict[_Attempt, int] = {}  # How many times the guidebook had improved at each attempt's last try.
    improvements = 0
    while due := [attempt for attempt in _attempts(kernel, guidebook) if tried.get(attempt, -1) < improvements]:
        batch = sorted(due, key=lambda attempt: tried.get(attempt, -1))[: kernel.settings.chains]
        tried |= dict.fromkeys(batch, improvements)
        better = _improve(kernel, guidebook, batch, open_rows)
        improvements += better is not guidebook
        guidebook = better
    return guidebook


def _attempts(kernel: Kernel, guidebook: Hypothesis) -> Iterator[_Attempt]:
    """Every rule with each of its literals held or neither, and a new rule for each label, alone or with a cue in use."""
    births = dict.fromkeys((label, ALWAYS) for label in range(kernel.problem.n_labels))
    for term, slot in zip(guidebook.terms, kernel.codec.slots(guidebook.terms).tolist(), strict=False):
        for held in dict.fromkeys([*slot[FIRST:], ALWAYS]):
            yield _Attempt(term, term.label, held)
            births[term.label, held] = None
    if len(guidebook.terms) < kernel.settings.max_rules:
        yield from (_Attempt(None, label, held) for label, held in births)


def _improve(kernel: Kernel, origin: Hypothesis, batch: list[_Attempt], open_rows: np.ndarray) -> Hypothesis:
    """Finds each attempt's best edit of `origin`, then makes those that still help, the most promising first."""
    batch, steering = _steering(kernel, origin, batch, open_rows)
    state, info = kernel.steer(kernel.init([origin] * len(batch)), steering)
    slots, starts, info = jax.device_get((state.slots, state.starts, info))
    promises = info.log_prior.astype(float) + info.log_likelihood - origin.score

    edits: dict[tuple[Term | None, Term | None, tuple[int, ...]], float] = {}
    for chain in np.argsort(-promises, kind="stable"):
        old, new = batch[chain].term, kernel.codec.term(slots[chain, steering.move.slot[chain]])
        shift = starts[chain] - origin.starts
        if old != new or np.ptp(shift):
            edits.setdefault((old, new, tuple(shift - shift.min())), promises[chain])

    guidebook = origin
    for (old, new, shift), promise in edits.items():
        if promise > -_rounding(origin) and (old is None or old in guidebook.terms):
            terms = [term for term in guidebook.terms if term != old] + ([new] if new else [])
            edited = kernel.objective(in_reading_order(terms), np.add(shift, guidebook.starts).tolist())
            needed = 0 if guidebook is origin else _KEPT_PROMISE * promise
            if edited.score - guidebook.score > max(needed, TOLERANCE):
                guidebook = edited
    return guidebook


def _steering(
    kernel: Kernel, guidebook: Hypothesis, batch: list[_Attempt], open_rows: np.ndarray
) -> tuple[list[_Attempt], Steering]:
    """Gives each chain an attempt.

    Spare chains repeat the attempts at a new lone rule, and the repeats share out the cues. So one product finds many
    good rules, where it would have found the best one many times.
    """
    lone_births = [attempt for attempt in batch if attempt.term is None and attempt.held == ALWAYS]
    batch = batch + list(islice(cycle(lone_births or batch), kernel.settings.chains - len(batch)))
    copies, seen = Counter(batch), Counter[_Attempt]()
    rows = np.arange(len(open_rows))
    floor = kernel.target.strengths[-1] + 1 - kernel.target.levels
    moves, shares = [], []
    for attempt in batch:
        slot = guidebook.terms.index(attempt.term) if attempt.term else len(guidebook.terms)
        moves.append(Move(slot=slot, label=attempt.label, held=attempt.held, free=0, lift=0, floor=floor))
        shares.append(open_rows & (rows % copies[attempt] == seen[attempt]))
        seen[attempt] += 1
    return batch, Steering(np.True_, Move(*np.array(moves, np.int32).T), np.array(shares))


def _rounding(guidebook: Hypothesis) -> float:
    """A bound on the error of a score that was summed in single precision."""
    return 1e-5 * (1 + abs(guidebook.score))
