"""The compiled step, bfloat16 product included, against enumeration of every guidebook of a small problem.

The enumeration is written from the definition of the score and shares no code with the search.
"""

import itertools
from collections import Counter

import numpy as np
import pytest
from scipy.special import log_softmax, softmax

from imitgen.search import Problem, Settings, Term, score, search
from imitgen.search.kernel import Kernel

SETTINGS = Settings(max_rules=2, strengths=(1, 4), rule_cost=-1.0, pair_share=0.5, start_spread=1.5)


def small_problem(n_labels):
    """Cues 0 and 1 are near-duplicates, cue 2 has unknowns, and cue 3 fits perfectly but is excluded."""
    random = np.random.default_rng(n_labels)
    answers = random.integers(2, size=(4, 20)).astype(np.int8)
    labels = np.where(answers[0] & ~answers[2], 1, random.integers(n_labels, size=20))
    answers[2, ::4] = -1
    answers[3] = labels == 0
    log_prior = np.array([*np.log([0.5, 0.2, 0.3]), -np.inf])
    return Problem(answers, labels, n_labels, log_prior, np.array([7, 7, 3, 4]), random.uniform(0.5, 1.5, 20))


def every_rule(problem, settings):
    """Each rule, with its prior mass and where it fires."""
    mass, true, false = np.exp(problem.log_prior), problem.answers == 1, problem.answers == 0
    cues, share = np.flatnonzero(mass).tolist(), settings.pair_share
    conditions = [((a, None, None), (1 - share) * mass[a], true[a]) for a in cues]
    for a, b in itertools.permutations(cues, 2):
        if problem.family[a] != problem.family[b]:
            conditions.append(((a, "unless", b), share / 2 * mass[a] * mass[b], true[a] & false[b]))
            if a < b:
                conditions.append(((a, "and", b), share * mass[a] * mass[b], true[a] & true[b]))
    choices = list(itertools.product(range(problem.n_labels), settings.strengths))
    return {
        Term(*choice, *condition): (np.exp(-settings.rule_cost) * weight / len(choices), holds)
        for choice in choices
        for condition, weight, holds in conditions
    }


def clash(a, b, problem):
    if (a.cue, a.link, a.second) == (b.cue, b.link, b.second):
        return a.label == b.label or problem.n_labels == 2
    return a.label == b.label and a.link is b.link is None and problem.family[a.cue] == problem.family[b.cue]


def enumerate_guidebooks(problem, settings):
    """The sets of rules, the starting points, and both terms of the score for each pair of them."""
    rules = every_rule(problem, settings)
    books = [
        book
        for size in range(settings.max_rules + 1)
        for book in itertools.combinations(rules, size)
        if not any(clash(a, b, problem) for a, b in itertools.combinations(book, 2))
    ]
    starts = np.array([s for s in itertools.product(range(9), repeat=problem.n_labels) if min(s) == 0])
    start_mass = -starts.var(1) * problem.n_labels / (2 * settings.start_spread**2)
    log_prior, log_likelihood = [], []
    for book in books:
        points = np.zeros((len(problem.labels), problem.n_labels))
        for term in book:
            points[:, term.label] += term.points * rules[term][1]
        log_p = log_softmax(settings.scale * (points + starts[:, None]), axis=-1)
        log_likelihood.append(log_p[:, np.arange(len(points)), problem.labels] @ problem.weights)
        log_prior.append(start_mass + sum(np.log(rules[term][0]) for term in book))
    return books, starts, np.array(log_prior), np.array(log_likelihood)


def features(book, starts):
    """Events whose probabilities are compared: each rule, form and strength, the size, and the starting points."""
    of_rules = [(term, term.identity, term.link, ("points", term.points)) for term in book]
    return {*itertools.chain(*of_rules), ("size", len(book)), ("starts", tuple(starts))}


def exact_shares(enumeration, coldness):
    books, starts, log_prior, log_likelihood = enumeration
    joint = softmax(log_prior + coldness * log_likelihood)
    shares = Counter({("starts", tuple(s)): p for s, p in zip(starts.tolist(), joint.sum(0), strict=True)})
    for book, probability in zip(books, joint.sum(1), strict=True):
        shares.update(dict.fromkeys(features(book, ()) - {("starts", ())}, probability))
    return shares


def worst_gaps(problem, settings, steps):
    """The greatest error of a sampled probability, on the coldest and on the hottest rung."""
    kernel, random = Kernel(problem, settings), np.random.default_rng(0)
    state = kernel.init([kernel.objective((), [0] * problem.n_labels)] * settings.chains)
    rungs = np.arange(settings.chains).reshape(-1, kernel.target.ladders)[[0, -1]]
    visits = [Counter(), Counter()]
    for step in range(-100, steps):
        state, _ = kernel.sample(random, state)
        slots, starts, chain_at = (np.asarray(part).tolist() for part in (state.slots, state.starts, state.chain_at))
        for counts, places in zip(visits, rungs, strict=True):
            chains = [chain_at[place] for place in places] if step >= 0 else []
            counts.update((tuple(map(tuple, slots[chain])), tuple(starts[chain])) for chain in chains)

    enumeration, gaps = enumerate_guidebooks(problem, settings), []
    for counts, places in zip(visits, rungs, strict=True):
        gap = exact_shares(enumeration, float(kernel.target.coldness[places[0]]))
        for (slots, starts), count in counts.items():
            book = kernel.codec.terms(np.array(slots))
            assert kernel.objective.prior.admissible(book) == book
            gap.subtract(dict.fromkeys(features(book, starts), count / counts.total()))
        gaps.append(max(map(abs, gap.values())))
    return gaps


@pytest.mark.parametrize("n_labels", [2, 3])
def test_each_rung_samples_its_tempered_posterior(n_labels):
    assert max(worst_gaps(small_problem(n_labels), SETTINGS, steps=5000)) < 0.02


def test_rounding_to_bfloat16_leaves_no_bias():
    """Any two of five cues fit equally well, on examples so heavy that rounding moves a score by whole nats."""
    answers = np.eye(5, 7, dtype=np.int8)
    weights = np.array([*[600.0] * 5, 6000, 6000])
    problem = Problem(answers, np.array([0, 0, 0, 0, 0, 0, 1]), 2, np.full(5, -np.log(5)), np.arange(5), weights)
    settings = Settings(max_rules=2, strengths=(1, 4), pair_share=1e-6)
    assert max(worst_gaps(problem, settings, steps=3000)) < 0.03


@pytest.mark.parametrize("n_labels", [2, 3])
def test_search_returns_the_enumerated_best_and_rule_probabilities(n_labels):
    problem = small_problem(n_labels)
    enumeration = books, starts, log_prior, log_likelihood = enumerate_guidebooks(problem, SETTINGS)
    posterior = search(problem, SETTINGS)
    assert posterior.best.score == pytest.approx((log_prior + log_likelihood).max())
    exact = exact_shares(enumeration, 1)
    assert posterior.settled
    assert max(abs(share - exact[term.identity]) for term, share in posterior.rules) < 4 * posterior.error

    for book, start in np.random.default_rng(0).integers(log_prior.shape, size=(50, 2)):
        scored = score(problem, SETTINGS, books[book], starts[start])
        assert scored.log_prior == pytest.approx(log_prior[book, start])
        assert scored.log_likelihood == pytest.approx(log_likelihood[book, start])
