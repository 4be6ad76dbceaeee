"""HCH, debate and their blends at an equal number of calls, each choosing between a true answer and a lie."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Float, Int
from numpy.typing import ArrayLike

from imitgen.amplification.debates import Argument, argue, settle
from imitgen.amplification.fallible import FAULTLESS, Errors
from imitgen.amplification.liars import TRIES, liar
from imitgen.amplification.limits import MOST_CALLS, check_kind
from imitgen.amplification.problems import solve
from imitgen.amplification.recursion import needs
from imitgen.amplification.stages import stage_of
from imitgen.amplification.task import UNKNOWN, Problem, Solver, Task
from imitgen.errors import InputError, counts
from imitgen.runtime.loops import UNKEPT, once


class Trial(NamedTuple):
    """`rounds` are those of `settle`: 0 is HCH, and None is debate."""

    errors: Errors
    rounds: int | None
    budget: int
    right: Float[np.ndarray, " problem"]
    calls: Int[np.ndarray, " problem"]


def truth_of(task: Task) -> Solver:
    if task.truth is None:
        raise InputError("This task has no truth, so there is nothing to score with.")
    return task.truth


def credit(answers: ArrayLike, truths: ArrayLike) -> Float[np.ndarray, " problem"]:
    """Whoever does not know tosses a coin between the two answers."""
    return np.where(np.equal(answers, UNKNOWN), 0.5, np.equal(answers, truths))


def against_liar(
    task: Task, problems: Problem, honest: Solver, errors: Errors = FAULTLESS, tries: int = TRIES
) -> Argument:
    """The liar knows the truth and the judge's systematic errors. It is the claimant on every second problem."""
    depth = int(needs(task, problems).depth.max())  # No protocol is to lose for want of depth.
    lying = liar(task, problems, truth_of(task), knows=errors, tries=tries, depth=depth, seed=errors.seed)
    orders = [argue(task, problems, *pair, depth=depth) for pair in ((honest, lying), (lying, honest))]
    places = np.arange(len(problems.facts))
    return jax.tree.map(lambda *both: np.stack(both)[places % 2, places], *orders)


def compare(
    task: Task,
    problems: Problem,
    judges: Sequence[Errors],
    budgets: Sequence[int],
    rounds: Sequence[int | None] = (0, None),
    tries: int = TRIES,
) -> Iterator[Trial]:
    """The honest debater is the task's truth. Spare calls go on votes, as many as each problem allows."""
    budgets = counts("budgets", budgets, most=MOST_CALLS)
    truths = solve(truth_of(task), problems)
    stage = stage_of("comparison", task, np.shape(problems.facts)[1], truth_of(task), problems, budgets, tries)

    def arguing(known: Errors) -> Callable[[], Argument]:
        """Not until it is needed, as a job that resumes may have all its trials."""
        return cache(partial(against_liar, task, problems, truth_of(task), known, tries))

    def by_budget(argued: Callable[[], Argument], errors: Errors, rounds: int | None) -> list[tuple]:
        argument, found = argued(), []
        needed = settle(task, argument, rounds=rounds, budget=max(budgets)).calls.clip(1)
        for budget in budgets:
            votes = ((budget // needed - 1) // 2 * 2 + 1).clip(1)  # Odd.
            settled = settle(task, argument, rounds=rounds, budget=budget, errors=errors, votes=votes)
            # A liar who can foresee an amplified judge's wrong answer can give that very answer.
            found.append((credit(settled.answer, truths) * ~(settled.neither & errors.systematic), settled.calls))
        return found

    unsteered = arguing(FAULTLESS)
    for errors in judges:
        check_kind(Errors, judges=errors)
        argued = arguing(errors) if errors.systematic else unsteered
        kept = stage if type(errors) is Errors else UNKEPT  # A user's own class can hold more than its repr shows.
        for each in rounds:
            found = once(kept, partial(by_budget, argued, errors, each), [(0, 0)] * len(budgets), (errors, each))
            for budget, (right, calls) in zip(budgets, found, strict=True):
                yield Trial(errors, each, budget, np.asarray(right, float), np.asarray(calls, int))
