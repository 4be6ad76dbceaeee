"""The score of a written guidebook, the gains of cues, and the refusal of bad input."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from imitgen.errors import InputError
from imitgen.search import Problem, Settings, Term, gains, probabilities, score
from imitgen.search.problem import Objective

SETTINGS = Settings()
seeded = hypothesis_settings(max_examples=10, deadline=None, derandomize=True)


def random_problem(seed=0, n_labels=3):
    random = np.random.default_rng(seed)
    answers = random.integers(-1, 2, size=(4, 60)).astype(np.int8)
    labels = np.where(answers[1] == 1, 0, random.integers(n_labels, size=60))
    return Problem(answers, labels, n_labels, np.array([-1.0, -1.0, -2.0, -np.inf]), np.array([0, 0, 1, 2]))


@pytest.mark.parametrize(("link", "holds"), [("and", [1, 0, 0, 0, 0, 0]), ("unless", [0, 1, 0, 0, 0, 0])])
def test_an_unknown_answer_is_neither_true_nor_false(link, holds):
    answers = np.array([[1, 1, 1, -1, -1, 0], [1, 0, -1, 1, 0, 0]], np.int8)
    problem = Problem(answers, np.arange(6) % 2, 2, np.zeros(2), np.arange(2))
    guidebook = score(problem, SETTINGS, [Term(1, 4, 0, link, 1)], (0, 0))
    expected = np.where(holds, 1 / (1 + math.exp(-2)), 0.5)
    assert probabilities(problem, SETTINGS, guidebook)[:, 1] == pytest.approx(expected)


def test_labels_weigh_equally_by_default():
    problem = Problem(np.zeros((0, 10), np.int8), np.array([0] * 9 + [1]), 3, np.zeros(0), np.zeros(0, int))
    guidebook = score(problem, SETTINGS, [], (5, 3, 3))
    assert guidebook.starts == (2, 0, 0)
    assert guidebook.log_likelihood == pytest.approx(5 * math.log(math.e / (math.e + 2)) - 5 * math.log(math.e + 2))


def test_the_prior_prefers_fewer_and_simpler_rules():
    books = [[], [Term(0, 1, 0)], [Term(0, 1, 0, "and", 2)], [Term(0, 1, 0, "and", 2), Term(1, 1, 0)]]
    masses = [score(random_problem(), SETTINGS, terms, (0, 0, 0)).log_prior for terms in books]
    assert (np.diff(masses) < 0).all()
    assert np.isfinite(masses).all()


@pytest.mark.parametrize(
    "terms",
    [
        [Term(0, 1, 0), Term(0, 2, 0)],
        [Term(0, 1, 0), Term(0, 1, 1)],
        [Term(0, 1, 0, "and", 2), Term(0, 1, 2, "and", 0)],
        [Term(0, 1, 0, "unless", 1)],
        [Term(0, 1, 0, "unless", 3)],
        [Term(label, 1, 0) for label in range(3)],
    ],
)
def test_repeated_excluded_or_surplus_rules_have_no_prior_mass(terms):
    guidebook = score(random_problem(), Settings(max_rules=2), terms, (0, 0, 0))
    assert guidebook.log_prior == -math.inf
    assert math.isfinite(guidebook.log_likelihood)


@seeded
@given(seed=st.integers(0, 2**16), n_labels=st.integers(2, 3))
def test_gains_match_trying_every_lone_rule(seed, n_labels):
    problem = random_problem(seed, n_labels)
    guidebook = score(problem, SETTINGS, [Term(1, 2, 0, "unless", 2)], range(n_labels))

    def refitted(terms, label):
        shifts = np.arange(-8, 9)[:, None] * (np.arange(n_labels) == label)
        return max(score(problem, SETTINGS, terms, shift + guidebook.starts).log_likelihood for shift in shifts)

    gain, label = gains(problem, SETTINGS, guidebook)
    for cue in range(4):
        by_label = [
            max(refitted([*guidebook.terms, Term(each, points, cue)], each) for points in SETTINGS.strengths)
            - refitted(guidebook.terms, each)
            for each in range(n_labels)
        ]
        assert gain[cue] == pytest.approx(max(by_label))
        assert by_label[label[cue]] == pytest.approx(max(by_label))


@seeded
@given(seed=st.integers(0, 2**16), n_labels=st.integers(2, 4))
def test_derivatives_match_finite_differences(seed, n_labels):
    problem = random_problem(seed, n_labels)
    likelihood = Objective.of(problem, replace(SETTINGS, scale=1e-3)).likelihood
    terms = [Term(0, 0, 1), Term(1, 0, 0, "unless", 2), Term(1, 0, 1)]
    values = np.random.default_rng(seed).integers(-2000, 2000, size=3 + n_labels)

    def fit(values):
        return likelihood.of_guidebook([replace(t, points=v) for t, v in zip(terms, values, strict=False)], values[3:])

    at, nudges = likelihood.derivatives(terms, n_labels), np.eye(len(values), dtype=int)
    slope, curvature = at(values)
    assert slope == pytest.approx([(fit(values + d) - fit(values - d)) / 2 for d in nudges], abs=1e-8)
    assert curvature == pytest.approx(
        np.array([(at(values - d)[0] - at(values + d)[0]) / 2 for d in nudges]), abs=1e-10
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"labels": np.zeros(5, int)}, "labels has shape"),
        ({"labels": np.full(60, 3)}, "from 0 to 2"),
        ({"n_labels": 1}, "at least two"),
        ({"answers": np.full((4, 60), 0.5)}, "1 for true"),
        ({"answers": np.zeros((4, 0), np.int8)}, "no examples"),
        ({"log_prior": np.full(4, np.nan)}, "NaN"),
        ({"weights": -np.ones(60)}, "not negative"),
    ],
)
def test_a_bad_problem_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        replace(random_problem(), **change)


@pytest.mark.parametrize(
    "change",
    [{"max_rules": 0}, {"chains": 0}, {"steps": 0}, {"scale": 0}, {"strengths": (1, 500)}, {"pair_share": 1}],
)
def test_a_bad_setting_is_refused_by_name(change):
    with pytest.raises(InputError, match=next(iter(change))):
        Settings(**change)


@pytest.mark.parametrize("term", [Term(3, 1, 0), Term(0, 1, -1), Term(0, 1, 0, "and"), Term(0, 1.5, 0)])
def test_a_rule_from_another_problem_is_refused(term):
    with pytest.raises(InputError, match="Term"):
        score(random_problem(), SETTINGS, [term], (0, 0, 0))
