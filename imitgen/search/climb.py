"""Greedy ascent to a guidebook that no single edit improves.

The chains all stand at one guidebook and each tries another move, so one product scores as many moves as there are
chains. Every edit that looks better is then checked against the exact score.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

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


class _Edit(NamedTuple):
    """`new` in place of `old`, and `shift` added to the starting points, should raise the score by `promise`."""

    old: Term | None
    new: Term | None
    shift: tuple[int, ...]
    promise: float


def climb(
    kernel: Kernel, guidebook: Hypothesis, closed: Bool[np.ndarray, " cue"] | None = None, lone_first: bool = False
) -> Hypothesis:
    """Edits `guidebook` until no move improves it, bringing in none of the `closed` cues.

    Far from an optimum, use `lone_first`: pairs that stand in for a missing lone rule are hard to be rid of.
    """
    open_rows = np.ones(kernel.codec.rows, bool)
    if closed is not None:
        open_rows[1 : len(kernel.codec.cues) + 1] = ~closed[kernel.codec.cues]
    while True:
        attempts = [attempt for attempt in _attempts(kernel, guidebook) if attempt.held == ALWAYS or not lone_first]
        better = _sweep(kernel, guidebook, attempts, open_rows)
        if better is guidebook and not lone_first:
            return guidebook
        lone_first &= len(better.terms) > len(guidebook.terms) + 1
        guidebook = better


def _sweep(kernel: Kernel, guidebook: Hypothesis, attempts: list[_Attempt], open_rows: np.ndarray) -> Hypothesis:
    """Makes every attempt once, then refits the result together with every rule that looked promising."""
    candidates: list[Term] = []
    while attempts:
        batch, attempts = attempts[: kernel.settings.chains], attempts[kernel.settings.chains :]
        edits = _best_edits(kernel, guidebook, batch, open_rows)
        guidebook = _apply(kernel, guidebook, edits)
        candidates += [edit.new for edit in edits if edit.new]
        room = len(guidebook.terms) < kernel.settings.max_rules
        attempts = [attempt for attempt in attempts if (attempt.term in guidebook.terms if attempt.term else room)]
    refitted = kernel.refitted(guidebook, candidates)
    return refitted if refitted.score > guidebook.score + TOLERANCE else guidebook


def _attempts(kernel: Kernel, guidebook: Hypothesis) -> Iterator[_Attempt]:
    """Each rule with either literal held, or neither; a new rule for each label, alone or with a cue in use."""
    births = dict.fromkeys((label, ALWAYS) for label in range(kernel.problem.n_labels))
    for term, slot in zip(guidebook.terms, kernel.codec.slots(guidebook.terms).tolist(), strict=False):
        for held in dict.fromkeys([*slot[FIRST:], ALWAYS]):
            yield _Attempt(term, term.label, held)
            births[term.label, held] = None
    if len(guidebook.terms) < kernel.settings.max_rules:
        yield from (_Attempt(None, label, held) for label, held in births)


def _best_edits(kernel: Kernel, origin: Hypothesis, batch: list[_Attempt], open_rows: np.ndarray) -> list[_Edit]:
    """Each attempt's best edit of `origin` where that looks like a gain, the most promising first."""
    batch, steering = _steering(kernel, origin, batch, open_rows)
    state, info = kernel.steer(kernel.init([origin] * len(batch)), steering)
    slots, shifts = np.asarray(state.slots), np.asarray(state.starts) - origin.starts
    promises = np.asarray(info.log_prior, float) + np.asarray(info.log_likelihood) - origin.score
    rounding = 1e-5 * (1 + abs(origin.score))  # The promises were summed in single precision.
    edits: dict[Hashable, _Edit] = {}
    for chain in sorted(np.flatnonzero(promises > -rounding), key=lambda chain: -promises[chain]):
        old, new = batch[chain].term, kernel.codec.term(slots[chain, steering.move.slot[chain]])
        shift = tuple((shifts[chain] - shifts[chain].min()).tolist())
        if old != new or any(shift):
            edits.setdefault((old, new, shift), _Edit(old, new, shift, promises[chain]))
    return list(edits.values())


def _apply(kernel: Kernel, origin: Hypothesis, edits: list[_Edit]) -> Hypothesis:
    guidebook = origin
    for old, new, shift, promise in edits:
        if old is None or old in guidebook.terms:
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
        moves.append((slot, attempt.label, attempt.held))
        shares.append(open_rows & (rows % copies[attempt] == seen[attempt]))
        seen[attempt] += 1
    slot, label, held = np.array(moves, np.int32).T
    unused = np.zeros_like(slot)  # Only the Metropolis test needs the rule that is there now.
    move = Move(slot, label, held, free=unused, lift=unused, floor=unused + floor)
    return batch, Steering(np.True_, move, np.array(shares))
