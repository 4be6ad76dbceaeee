"""The search from end to end: climb, sample in rounds until it settles, and summarise."""

from collections.abc import Callable
from dataclasses import replace

import jax
import numpy as np

from imitgen.search import sampler
from imitgen.search.climb import TOLERANCE, Climber
from imitgen.search.posterior import Posterior, TracePoint, rule_probabilities, substance
from imitgen.search.problem import Hypothesis, Objective, Problem, Settings, check_guidebook, in_reading_order
from imitgen.search.target import build_target


def search(
    problem: Problem,
    settings: Settings = Settings(),  # noqa: B008
    *,
    seed: int = 0,
    start: Hypothesis | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Posterior:
    """Finds the best guidebook and the posterior around it."""
    objective = Objective.of(problem, settings)
    target, codec = build_target(problem, settings)
    climb = Climber(problem, objective, target, codec)
    best = objective((), [0] * problem.n_labels)
    if start is not None:
        check_guidebook(problem, start.terms, start.starts)
        terms = [replace(t, points=min(settings.strengths, key=lambda s: abs(s - t.points))) for t in start.terms]
        best = objective(in_reading_order(objective.prior.admissible(terms)), start.starts)
    best = climb(best)
    state = sampler.init([best] * settings.chains, problem, target, codec)
    steps = settings.steps or 256
    keys = np.random.default_rng(seed).integers(1 << 32, size=(steps, 2), dtype=np.uint32)
    history, trace = [], []
    for done, key in enumerate(keys, start=1):
        state, info = sampler.step(key, state, target)
        slots, starts, at, scores = jax.device_get((state.slots, state.starts, state.chain_at, info))
        cold = at[: target.ladders]
        history.append((slots[cold], starts[cold], (scores.log_prior + scores.log_likelihood)[cold]))
        trace.append(TracePoint(done, best.score, float(history[-1][2].mean())))
        if progress:
            progress(done, steps)
    slots, starts, totals = (np.stack(column) for column in zip(*history, strict=True))
    order = [np.unravel_index(i, totals.shape) for i in np.argsort(-totals, axis=None)]
    top = climb(objective(in_reading_order(codec.terms(slots[order[0]])), starts[order[0]].tolist()))
    best = top if top.score > best.score + TOLERANCE else best
    rivals: list[Hypothesis] = []
    kept = [substance(best.terms, problem)]
    for index in order:
        found = codec.terms(slots[index])
        if len(rivals) < 3 and not any(other <= substance(found, problem) for other in kept):
            kept.append(substance(found, problem))
            rivals.append(objective(in_reading_order(found), starts[index].tolist()))
    rules, error = rule_probabilities(slots[steps // 2 :], codec)
    return Posterior(best, rules, tuple(rivals), tuple(trace), error, error < 0.05)
