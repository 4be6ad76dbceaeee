"""The prior over a guidebook's shape: few rules, each distinct, most with one cue.

A guidebook is a set of rules and its starting points. Its prior mass is a product with one factor for each rule and
one for the starting points, up to a constant that is the same for every guidebook of a problem.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
from jaxtyping import Float, Int

Link = Literal["and", "unless"]


@dataclass(frozen=True)
class Term:
    """A rule by indices: `points` go to `label` where `cue` holds, and `second` does ("and") or does not ("unless")."""

    label: int
    points: int
    cue: int
    link: Link | None = None
    second: int | None = None

    @property
    def cues(self) -> tuple[int, ...]:
        return (self.cue,) if self.second is None else (self.cue, self.second)

    @property
    def condition(self) -> tuple[Link | None, tuple[int, ...]]:
        """What must hold for the rule to fire. "a and b" is the same condition as "b and a"."""
        return self.link, tuple(sorted(self.cues)) if self.link == "and" else self.cues

    @property
    def identity(self) -> Hashable:
        """Equal for two terms that are the same rule, whatever their strengths."""
        return self.label, self.condition


@dataclass(frozen=True, eq=False)
class StructurePrior:
    """Each rule pays `rule_cost`, then draws its label, strength, form and cues."""

    cue_log_mass: Float[np.ndarray, " cue"]
    family: Int[np.ndarray, " cue"]
    n_labels: int
    n_strengths: int
    max_rules: int
    rule_cost: float
    pair_share: float
    start_spread: float

    def form_log_mass(self, link: Link | None) -> float:
        """The log mass of a rule with this link, apart from the mass of its cues."""
        # Each link has half of the pairs' share, but either order of the cues gives the same "and".
        share = {None: 1 - self.pair_share, "and": self.pair_share, "unless": self.pair_share / 2}[link]
        return math.log(share / (self.n_labels * self.n_strengths)) - self.rule_cost if share else -math.inf

    def rule_log_mass(self, term: Term) -> float:
        if term.second is not None and self.family[term.cue] == self.family[term.second]:
            return -math.inf
        return self.form_log_mass(term.link) + sum(float(self.cue_log_mass[cue]) for cue in term.cues)

    def admissible(self, terms: Iterable[Term]) -> tuple[Term, ...]:
        """The terms, in order, less those that are excluded, repeat an earlier one or come after `max_rules`."""
        kept: list[Term] = []
        taken: set[Hashable] = set()
        for term in terms:
            log_mass, claims = self._facts(term)
            if len(kept) < self.max_rules and claims.isdisjoint(taken) and log_mass > -math.inf:
                kept.append(term)
                taken |= claims
        return tuple(kept)

    def log_mass(self, terms: Sequence[Term], starts: Sequence[int]) -> float:
        if len(self.admissible(terms)) < len(terms):
            return -math.inf
        rules = math.fsum(self._facts(term)[0] for term in terms)
        return rules + float(starts_log_mass(np.array(starts), self.start_spread))

    @cached_property
    def _facts(self) -> Callable[[Term], tuple[float, set[Hashable]]]:
        """A search scores thousands of guidebooks that share most of their rules."""
        return cache(lambda term: (self.rule_log_mass(term), self._claims(term)))

    def _claims(self, term: Term) -> set[Hashable]:
        """What no other rule may share with this one."""
        # With two labels, one condition counting for both would only be a roundabout way to write a single rule.
        claims: set[Hashable] = {(term.label if self.n_labels > 2 else None, term.condition)}
        if term.link is None:
            claims.add((term.label, int(self.family[term.cue])))
        return claims


def starts_log_mass(starts: Any, spread: Any) -> Any:
    """A bell curve on how far the starting points (last axis) lie apart, for NumPy and JAX arrays alike."""
    return -0.5 * (((starts - starts.mean(-1, keepdims=True)) / spread) ** 2).sum(-1)
