"""The search from end to end: climb, restart, sample until it has settled, and look for rivals."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from jaxtyping import Int
from threadpoolctl import threadpool_limits

from imitgen.search.chains import Chains
from imitgen.search.climb import TOLERANCE, climb
from imitgen.search.effort import Effort
from imitgen.search.kernel import Kernel
from imitgen.search.optima import Optima
from imitgen.search.posterior import Posterior
from imitgen.search.problem import Hypothesis, Problem, Settings, check_guidebook, in_reading_order
from imitgen.search.rivals import RIVALS, Substance, choose_rivals

_DEFAULTS = Settings()
_SETTLED_ERROR = 0.05  # In a rule's probability.
_SHORT_RUN = 64  # Fewer steps settle a search only if no chain, however hot, has changed a rule of the best.
_CLIMBS = 4  # From hot chains, at each checkpoint.
_RIVAL_STEPS = 16  # For doubtful rules, however dear a step is.
_RIVAL_NATS, _RIVAL_SHARE = 10.0, 0.05  # A rival may trail the best by this, or this share of its lead over no rules.


def search(
    problem: Problem,
    settings: Settings = _DEFAULTS,
    *,
    seed: int = 0,
    start: Hypothesis | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Posterior:
    """Finds the best guidebook and the posterior around it.

    It runs on the job's mesh, and inside a job with a folder it resumes. A problem that cannot fit is refused.

    Args:
        start: a guidebook to begin from. Its points go to the nearest strength, and rules that the prior rules out
            are left out.
        progress: called with the steps done and a bound on them; the last call has the two equal.
    """
    # Labels are numbered by first appearance inside, so that the result cannot depend on their given numbers.
    outer = np.array(list(dict.fromkeys([*problem.labels.tolist(), *range(problem.n_labels)])))
    inner = np.argsort(outer)
    if start is not None:
        check_guidebook(problem, start.terms, start.starts)
        start = _relabel(start, inner)
    # NumPy's products here are small, and its waiting threads would take the cores from the sampler.
    with threadpool_limits(1, "blas"):
        problem, tell = replace(problem, labels=inner[problem.labels]), progress or _ignore
        random = np.random.default_rng(seed)
        purpose = "search", random.bit_generator.state, start
        kernel = Kernel(problem, settings, lambda steps: tell(min(steps, total - 1), total), purpose=purpose)
        total = Effort.of(kernel.layout).total
        with kernel.journal.kept():
            found = _search(kernel, random, start)
        tell(total, total)
    return replace(
        found,
        best=_relabel(found.best, outer),
        rules=tuple((replace(term, label=int(outer[term.label])), share) for term, share in found.rules),
        rivals=tuple(_relabel(rival, outer) for rival in found.rivals),
    )


def improve(problem: Problem, settings: Settings, start: Hypothesis) -> Hypothesis:
    """The nearest guidebook that no single edit betters. It takes a small part of a search's time."""
    with threadpool_limits(1, "blas"):
        kernel = Kernel(problem, settings, purpose=("improve", start))
        with kernel.journal.kept():
            return Optima(kernel, _admit(start, kernel)).best


def _search(kernel: Kernel, random: np.random.Generator, start: Hypothesis | None) -> Posterior:
    problem, settings, effort = kernel.problem, kernel.settings, Effort.of(kernel.layout)
    blank = kernel.objective((), [0] * problem.n_labels)

    optima = Optima(kernel, blank if start is None else _admit(start, kernel))
    optima.explore(random, effort.least_restarting, effort.most_restarting)
    chains = Chains(kernel, optima, random)
    began = kernel.steps
    for checkpoint in effort.checkpoints:
        top = chains.advance(checkpoint - len(chains.trace))
        _climb_from_samples(top, chains, optima, kernel, deadline=began + checkpoint * 3 // 2)
        if settings.steps is None and _settled(chains):
            break
    _do_without_each(chains, optima, kernel, effort.least_restarting // 2)
    if chains.behind and settings.steps is None:
        chains.advance(effort.checkpoints[0])

    best = optima.best
    trailing = max(_RIVAL_NATS, _RIVAL_SHARE * (best.score - blank.score))
    return Posterior(
        best=best,
        rules=chains.rules,
        rivals=_rivals(chains, optima, kernel, best.score - trailing),
        trace=(*chains.trace[:-1], chains.trace[-1]._replace(best=best.score)),
        error=chains.error,
        settled=_settled(chains),
    )


def _settled(chains: Chains) -> bool:
    return not chains.behind and chains.error <= _SETTLED_ERROR and (len(chains.trace) >= _SHORT_RUN or chains.unmoved)


def _climb_from_samples(top: Hypothesis, chains: Chains, optima: Optima, kernel: Kernel, deadline: int) -> None:
    """Hot chains cross the valleys between optima, so those that have left the best are good places to climb from."""
    last = kernel.settings.chains - 1
    hot = np.unique(np.linspace(min(kernel.target.ladders, last), last, _CLIMBS, dtype=int))
    for guidebook in dict.fromkeys([top, *map(chains.at, hot)]):
        left = {term.identity for term in optima.best.terms} - {term.identity for term in guidebook.terms}
        if (left and kernel.steps < deadline) or guidebook.score > optima.best.score + TOLERANCE:
            optima.climb_from(guidebook)


def _do_without_each(chains: Chains, optima: Optima, kernel: Kernel, steps: int) -> None:
    """Looks for rivals, least certain rule first. Past `steps`, only a few doubtful rules get their turn."""
    deadline = kernel.steps + steps
    for term in sorted(optima.best.terms, key=chains.probability):
        if kernel.steps >= deadline and (kernel.steps >= deadline + _RIVAL_STEPS or chains.probability(term) == 1):
            return
        optima.do_without(term)


def _rivals(chains: Chains, optima: Optima, kernel: Kernel, least_score: float) -> tuple[Hypothesis, ...]:
    """A climb that is denied a rule about a table takes up its mirror image. Any free places go to climbs denied both.

    These come when the posterior is final, so they only ever give rivals.
    """
    best, substance, found = optima.best, Substance(kernel.problem), list(optima.found)
    rivals, deadline = choose_rivals(best, found, substance, least_score), kernel.steps + _RIVAL_STEPS
    for term in sorted(best.terms, key=chains.probability):
        if len(rivals) == RIVALS or kernel.steps >= deadline:
            break
        if max(map(substance.column, term.cues)) >= 0:
            rest = kernel.objective([each for each in best.terms if not substance.same_rule(term, each)], best.starts)
            other = climb(kernel, rest, np.any([*map(substance.alike, term.cues)], 0))
            found += [other] * (other.score <= best.score + TOLERANCE)
            rivals = choose_rivals(best, found, substance, least_score)
    return rivals


def _admit(start: Hypothesis, kernel: Kernel) -> Hypothesis:
    strengths = np.array(kernel.settings.strengths)
    terms = (replace(t, points=int(strengths[abs(strengths - t.points).argmin()])) for t in start.terms)
    # No rules could make up for a greater lead, and a climb would take it down only a few points a step.
    starts = [min(points - min(start.starts), kernel.settings.max_rules * strengths[-1]) for points in start.starts]
    return kernel.objective(in_reading_order(kernel.objective.prior.admissible(terms)), starts)


def _relabel(guidebook: Hypothesis, new: Int[np.ndarray, " label"]) -> Hypothesis:
    terms = in_reading_order(replace(term, label=int(new[term.label])) for term in guidebook.terms)
    return replace(guidebook, terms=terms, starts=tuple(guidebook.starts[old] for old in np.argsort(new)))


def _ignore(done: int, total: int) -> None:
    pass
