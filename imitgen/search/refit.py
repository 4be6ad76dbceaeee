"""Refits all of a guidebook's strengths at once.

Edits of one rule cannot double several strengths together, nor merge a weak rule with the patches that make up for
it, and the more examples there are, the deeper such traps become. With fractional points the fit is concave and has no
traps. So: fit fractional points, drop the rules that do not pay for their prior, and round. The result is only a
suggestion, for the exact score to accept or refuse.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from imitgen.prior.structure import Term
from imitgen.search.problem import Hypothesis, Objective

_NEWTON_STEPS = 6
_LONGEST_STEP = 2.0  # Logits. Far from the optimum, a whole Newton step can overshoot.
_CLOSE_ENOUGH = 0.1  # Logits. The step after one this short is shorter than the rounding that follows.
_RIDGE = 0.25  # Precision, in logits, that keeps the fit finite when rules repeat each other or separate the labels.


class _Fit(NamedTuple):
    """A Gaussian approximation to the likelihood, over the rules' points and then the starting points."""

    mean: Float[np.ndarray, " value"]
    covariance: Float[np.ndarray, "value value"]

    def given(self, index: int, value: float) -> "_Fit":
        """The fit when one value is fixed and the others make up for it."""
        pull = self.covariance[index] / self.covariance[index, index]
        return _Fit(
            self.mean + pull * (value - self.mean[index]), self.covariance - np.outer(pull, self.covariance[index])
        )


def refit(
    objective: Objective, strengths: Sequence[int], guidebook: Hypothesis, candidates: Iterable[Term]
) -> tuple[list[Term], list[int]]:
    """The rules and starting points that fractional points suggest, from `guidebook` and the `candidates`."""
    prior = objective.prior
    terms = replace(prior, max_rules=2 * prior.max_rules + 32).admissible([*guidebook.terms, *candidates])
    points = [term.points if term in guidebook.terms else 0 for term in terms]
    fit = _fit(objective, terms, np.r_[points, np.array(guidebook.starts) - np.mean(guidebook.starts)])

    signed = prior.n_labels == 2  # Then negative points are points for the other label.
    costs = -np.array([prior.rule_log_mass(term) for term in terms])
    kept = list(range(len(terms)))
    while kept:
        mean = fit.mean[kept]
        worth = (abs(mean) if signed else mean) * abs(mean) / (2 * fit.covariance[kept, kept])
        weakest = int((worth - costs[kept]).argmin())
        if worth[weakest] >= costs[kept[weakest]] and len(kept) <= prior.max_rules:
            break
        fit = fit.given(kept.pop(weakest), 0)
    if len(kept) < len(terms):
        mean = np.r_[fit.mean[kept], fit.mean[len(terms) :]]
        terms = tuple(terms[rule] for rule in kept)
        fit = _fit(objective, terms, mean)

    # Strong rules have the coarsest choice of points, so they are rounded first and the rest make up for it.
    allowed = np.array([*strengths, *(-points for points in strengths if signed)])
    for rule in np.argsort(-abs(fit.mean[: len(terms)]), kind="stable"):
        fit = fit.given(rule, allowed[abs(allowed - fit.mean[rule]).argmin()])
    for start in range(len(terms), len(fit.mean)):
        fit = fit.given(start, np.round(fit.mean[start]))
    values = np.round(fit.mean).astype(int).tolist()
    rounded = (
        replace(term, label=term.label if points > 0 else 1 - term.label, points=abs(points))
        for term, points in zip(terms, values, strict=False)
    )
    return list(rounded), values[len(terms) :]


def _fit(objective: Objective, terms: Sequence[Term], mean: Float[np.ndarray, " value"]) -> _Fit:
    scale = objective.likelihood.scale
    derivatives = objective.likelihood.derivatives(terms, objective.prior.n_labels)
    ridge = _RIDGE * scale**2
    for _ in range(_NEWTON_STEPS):
        slope, curvature = derivatives(mean)
        covariance = np.linalg.inv(curvature + ridge * np.eye(len(mean)))
        step = covariance @ (slope - ridge * mean)
        length = scale * abs(step).max()
        mean = mean + step * _LONGEST_STEP / max(length, _LONGEST_STEP)
        if length < _CLOSE_ENOUGH:
            break
    return _Fit(mean, covariance)
