"""What is searched, with which settings, and the exact score of one guidebook."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from jaxtyping import Float, Int

from imitgen.errors import InputError
from imitgen.guidebook.packed import Answers, check_answers
from imitgen.likelihood.pencil import PencilLikelihood, log_probabilities, tally
from imitgen.prior.structure import StructurePrior, Term
from imitgen.search.journal import Journal

MAX_STRENGTH = 32  # A step's cost grows with the greatest strength.
MAX_RULES = 1000  # With MAX_STRENGTH, this keeps a label's points within 16 bits.
MAX_RULE_LOGIT = 40.0  # Greatest strength times scale. Past it, single precision overflows.


def _require(holds: object, message: str) -> None:
    if not holds:
        raise InputError(message)


def _whole(value: object, least: int, most: float = math.inf) -> bool:
    return isinstance(value, int | np.integer) and least <= int(value) <= most


@dataclass(frozen=True, eq=False)
class Problem:
    """Labelled examples, as read by a set of cues.

    Attributes:
        answers: cue by example, with 1 for true, 0 for false and -1 for unknown; or the same as `Packed`.
        log_prior: each cue's log mass; -inf excludes it from every rule.
        family: near-duplicate cues share a number.
        weights: by default the labels weigh equally, and the weights sum to the number of examples.
        column: for a predicate of a table's column, a number for that column, and else -1. Only the rivals rest on it.
    """

    answers: Answers
    labels: Int[np.ndarray, " example"]
    n_labels: int
    log_prior: Float[np.ndarray, " cue"]
    family: Int[np.ndarray, " cue"]
    weights: Float[np.ndarray, " example"] | None = None
    column: Int[np.ndarray, " cue"] | None = None

    def __post_init__(self) -> None:
        check_answers(self.answers)
        n_cues, n_examples = self.answers.shape
        _require(n_examples, "There are no examples to learn from: give at least one.")
        _require(_whole(self.n_labels, 2), f"n_labels is {self.n_labels}: give at least two labels.")
        sizes = {"labels": n_examples, "weights": n_examples, "log_prior": n_cues, "family": n_cues, "column": n_cues}
        for name, size in sizes.items():
            array = getattr(self, name)
            if array is not None and array.shape != (size,):
                raise InputError(f"{name} has shape {array.shape}, but answers of {self.answers.shape} need ({size},).")
        _require(
            self.labels.dtype.kind in "iu" and self.labels.min() >= 0 and self.labels.max() < self.n_labels,
            f"labels must be whole numbers from 0 to {self.n_labels - 1}.",
        )
        _require((self.log_prior < np.inf).all(), "log_prior holds NaN or +inf: use -inf to exclude a cue.")
        _require(
            self.weights is None or (np.isfinite(self.weights) & (self.weights >= 0)).all(),
            "weights must be finite and not negative.",
        )

    @property
    def example_weights(self) -> Float[np.ndarray, " example"]:
        if self.weights is not None:
            return self.weights
        counts = np.bincount(self.labels)
        return len(self.labels) / (np.count_nonzero(counts) * counts[self.labels])


@dataclass(frozen=True)
class Settings:
    """The space of guidebooks, its prior and the effort spent on it.

    Attributes:
        steps: sampler steps; None stops when the search has settled, or at a bound set by the problem's size.
        scale: logits for each point.
        rule_cost: nats that a rule costs, beyond naming its label, strength and cues.
        pair_share: the prior's share of rules with two cues.
        start_spread: the prior's standard deviation of a label's starting points.
    """

    max_rules: int = 25
    chains: int = 32
    steps: int | None = None
    scale: float = 0.5
    strengths: tuple[int, ...] = (1, 2, 4, 8)
    rule_cost: float = 1.0
    pair_share: float = 0.25
    start_spread: float = 8.0

    def __post_init__(self) -> None:
        _require(_whole(self.max_rules, 1, MAX_RULES), f"max_rules is {self.max_rules}: give 1 to {MAX_RULES}.")
        _require(_whole(self.chains, 1), f"chains is {self.chains}: give at least 1.")
        _require(self.steps is None or _whole(self.steps, 1), f"steps is {self.steps}: give at least 1, or None.")
        _require(
            self.strengths and all(_whole(points, 1, MAX_STRENGTH) for points in self.strengths),
            f"strengths is {self.strengths}: give whole numbers from 1 to {MAX_STRENGTH}.",
        )
        object.__setattr__(self, "strengths", tuple(sorted({int(points) for points in self.strengths})))
        most = MAX_RULE_LOGIT / self.strengths[-1]
        _require(0 < self.scale <= most, f"scale is {self.scale}: give a number above 0 and at most {most:g}.")
        _require(math.isfinite(self.rule_cost), f"rule_cost is {self.rule_cost}: give a finite number.")
        _require(0 <= self.pair_share < 1, f"pair_share is {self.pair_share}: give at least 0 and less than 1.")
        _require(0 < self.start_spread < math.inf, f"start_spread is {self.start_spread}: give a number above 0.")


@dataclass(frozen=True)
class Hypothesis:
    """A guidebook by indices, with both terms of its score. The least of `starts` is 0."""

    terms: tuple[Term, ...]
    starts: tuple[int, ...]
    log_prior: float
    log_likelihood: float

    @property
    def score(self) -> float:
        return self.log_prior + self.log_likelihood


@dataclass(frozen=True)
class Objective:
    """The two terms of the score, for one problem."""

    prior: StructurePrior
    likelihood: PencilLikelihood
    journal: Journal = field(default_factory=Journal)

    @classmethod
    def of(cls, problem: Problem, settings: Settings) -> "Objective":
        prior = StructurePrior(
            cue_log_mass=problem.log_prior,
            family=problem.family,
            n_labels=problem.n_labels,
            n_strengths=len(settings.strengths),
            max_rules=settings.max_rules,
            rule_cost=settings.rule_cost,
            pair_share=settings.pair_share,
            start_spread=settings.start_spread,
        )
        return cls(prior, PencilLikelihood(problem.answers, problem.labels, problem.example_weights, settings.scale))

    def __call__(self, terms: Iterable[Term], starts: Sequence[int]) -> Hypothesis:
        terms, least = tuple(terms), min(starts)
        starts = tuple(int(start - least) for start in starts)
        [fit] = self.journal.result(lambda: [self.likelihood.of_guidebook(terms, starts)]).tolist()
        return Hypothesis(terms, starts, self.prior.log_mass(terms, starts), fit)


def check_guidebook(problem: Problem, terms: Iterable[Term], starts: Sequence[int]) -> None:
    """Refuse a guidebook that belongs to another problem."""
    _require(len(starts) == problem.n_labels, f"Give {problem.n_labels} starting points, not {len(starts)}.")
    _require(all(start == int(start) for start in starts), f"Starting points must be whole numbers, not {starts}.")
    for term in terms:
        _require(
            _whole(term.label, 0, problem.n_labels - 1)
            and all(_whole(cue, 0, len(problem.answers) - 1) for cue in term.cues),
            f"{term} does not belong to a problem with {problem.n_labels} labels and {len(problem.answers)} cues.",
        )
        _require(term.points == int(term.points), f"{term} must have a whole number of points.")
        _require(
            term.link in ((None,) if term.second is None else ("and", "unless")),
            f'{term} needs both a link ("and" or "unless") and a second cue, or neither.',
        )


def in_reading_order(terms: Iterable[Term]) -> tuple[Term, ...]:
    """By label, strongest first, with the cues of an "and" ascending, so that equal guidebooks compare equal."""
    tidy = (
        replace(t, cue=min(t.cues), second=max(t.cues)) if t.link == "and" and t.cue != min(t.cues) else t
        for t in terms
    )
    return tuple(sorted(tidy, key=lambda term: (term.label, -term.points, term.cues, term.link or "")))


def score(problem: Problem, settings: Settings, terms: Iterable[Term], starts: Sequence[int]) -> Hypothesis:
    """Score a guidebook as written. Its log prior is -inf if a cue is excluded, or rules repeat or are too many."""
    terms = tuple(terms)
    check_guidebook(problem, terms, starts)
    return Objective.of(problem, settings)(terms, starts)


def probabilities(problem: Problem, settings: Settings, hypothesis: Hypothesis) -> Float[np.ndarray, "example label"]:
    check_guidebook(problem, hypothesis.terms, hypothesis.starts)
    return np.exp(log_probabilities(tally(problem.answers, hypothesis.terms, hypothesis.starts), settings.scale)).T


def gains(
    problem: Problem, settings: Settings, hypothesis: Hypothesis
) -> tuple[Float[np.ndarray, " cue"], Int[np.ndarray, " cue"]]:
    """The best change in log-likelihood from adding each cue as a lone rule, and that rule's label.

    The prior plays no part, so excluded cues are scored too.
    """
    check_guidebook(problem, hypothesis.terms, hypothesis.starts)
    return Objective.of(problem, settings).likelihood.gains(hypothesis.terms, hypothesis.starts, settings.strengths)
