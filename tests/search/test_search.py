"""What a caller of `search` can rely on. The problems share two padded shapes, to keep compilations few."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from imitgen.likelihood.pencil import tally
from imitgen.search import Problem, Settings, Term, probabilities, score, search
from imitgen.search.climb import climb
from imitgen.search.kernel import Kernel

SETTINGS = Settings(steps=24)
TRUTH = (Term(0, 8, 0), Term(0, 4, 1, "and", 2), Term(1, 8, 3, "unless", 4), Term(1, 4, 5))
THREE_WAY = (Term(0, 8, 0), Term(1, 8, 1, "and", 2), Term(2, 8, 3, "unless", 4))


def planted(terms=TRUTH, n_labels=2, n_cues=40, n_examples=1000, seed=0):
    random = np.random.default_rng(seed)
    answers = random.integers(2, size=(n_cues, n_examples)).astype(np.int8)
    answers[3:5, ::10] = -1
    labels = (0.5 * tally(answers, terms, [0] * n_labels) + random.gumbel(size=(n_labels, n_examples))).argmax(0)
    return Problem(answers, labels, n_labels, np.full(n_cues, -np.log(n_cues)), np.arange(n_cues))


def rules_of(terms):
    return {term.identity for term in terms}


def with_copy_of_cue_0(problem, family):
    answers, families = problem.answers.copy(), problem.family.copy()
    answers[-1], families[-1] = answers[0], family
    return replace(problem, answers=answers, family=families)


@pytest.mark.parametrize(("terms", "n_labels"), [(TRUTH, 2), (THREE_WAY, 3)])
def test_recovers_lone_rules_conjunctions_and_exceptions(terms, n_labels):
    problem = planted(terms, n_labels)
    posterior = search(problem)
    assert rules_of(posterior.best.terms) == rules_of(terms)
    assert posterior.best == score(problem, Settings(), posterior.best.terms, posterior.best.starts)
    assert rules_of(term for term, share in posterior.rules if share > 0.8) == rules_of(terms)
    shares = [share for _, share in posterior.rules]
    assert shares == sorted(shares, reverse=True)
    assert [point.best for point in posterior.trace] == sorted(point.best for point in posterior.trace)
    assert posterior.trace[-1].best == posterior.best.score


def test_finds_an_exclusive_or_where_no_lone_cue_helps():
    problem = planted()
    problem = replace(problem, labels=(problem.answers[10] ^ problem.answers[20]).astype(int))
    best = search(problem).best
    assert (probabilities(problem, Settings(), best).argmax(1) == problem.labels).all()


def test_shuffled_labels_give_no_rules():
    problem = planted()
    shuffled = replace(problem, labels=np.random.default_rng(0).permutation(problem.labels))
    posterior = search(shuffled, SETTINGS)
    assert (posterior.best.terms, posterior.best.starts, posterior.rivals) == ((), (0, 0), ())


def test_a_seed_repeats_and_seeds_agree():
    problem = planted()
    assert search(problem, SETTINGS, seed=3) == search(problem, SETTINGS, seed=3)
    assert len({search(problem, SETTINGS, seed=seed).best for seed in range(3)}) == 1


def test_renumbering_the_labels_renumbers_the_result():
    problem, new = planted(THREE_WAY, 3), [2, 0, 1]
    first = search(problem, SETTINGS)
    second = search(replace(problem, labels=np.array(new)[problem.labels]), SETTINGS)
    assert {replace(term, label=new[term.label]) for term in first.best.terms} == set(second.best.terms)
    assert first.best.starts == tuple(second.best.starts[label] for label in new)
    assert tuple((replace(term, label=new[term.label]), share) for term, share in first.rules) == second.rules


def test_a_cue_that_fits_as_well_shares_the_probability_and_makes_a_rival():
    posterior = search(with_copy_of_cue_0(planted(), family=39))
    shares = {term.identity: share for term, share in posterior.rules}
    assert shares[Term(0, 8, 0).identity] == pytest.approx(0.5, abs=0.2)
    assert posterior.rivals[0].score == pytest.approx(posterior.best.score)
    assert {0, 39} == {t.cue for t in set(posterior.rivals[0].terms) ^ set(posterior.best.terms)}


def test_the_rival_behind_a_mirror_image_is_found_and_nothing_else_changes():
    """Cue 38 is the opposite of cue 0 in its column, and the less plausible 39 is its copy in another."""
    problem = with_copy_of_cue_0(planted(TRUTH[:1]), family=39)
    problem.answers[38], problem.log_prior[39] = 1 - problem.answers[0], -7
    column = np.r_[np.arange(38), 0, 39]
    plain, found = (search(each, SETTINGS) for each in (problem, replace(problem, column=column)))
    assert replace(found, rivals=()) == replace(plain, rivals=())
    assert {term.cue for term in plain.rivals[0].terms} <= {0, 38}
    assert [[term.cues for term in each.terms] for each in found.rivals] == [[(39,)]]


def test_a_rewording_makes_no_rival():
    posterior = search(with_copy_of_cue_0(planted(), family=0))
    assert all(rival.score < posterior.best.score - 1 for rival in posterior.rivals)


@pytest.mark.parametrize("excluded", [0, 2, 4])
def test_an_excluded_cue_is_in_no_rule(excluded):
    problem = planted()
    problem.log_prior[excluded] = -np.inf
    posterior = search(problem, SETTINGS, start=score(problem, SETTINGS, TRUTH, (0, 0)))
    terms = [*posterior.best.terms, *(term for term, _ in posterior.rules)]
    assert terms
    assert all(excluded not in term.cues for term in terms)


@pytest.mark.parametrize("n_cues", [0, 40])
def test_with_no_usable_cue_only_the_starting_points_are_fitted(n_cues):
    labels = (np.arange(1000) < 880).astype(int)  # Log odds of 2, which is 4 points.
    problem = Problem(planted().answers[:n_cues], labels, 2, np.full(n_cues, -np.inf), np.arange(n_cues), np.ones(1000))
    posterior = search(problem, SETTINGS)
    assert (posterior.best.terms, posterior.best.starts, posterior.rules) == ((), (0, 4), ())


def test_a_label_with_no_examples_is_never_predicted():
    problem = replace(planted(), n_labels=3)
    best = search(problem, SETTINGS).best
    assert probabilities(problem, SETTINGS, best)[:, 2].mean() < 0.01


def test_a_start_leads_to_what_a_short_search_would_miss():
    problem = planted(n_cues=100)
    problem = replace(problem, labels=(problem.answers[10] ^ problem.answers[20]).astype(int))
    problem.log_prior[[10, 20]] = -20
    written = [Term(1, 7, 10, "unless", 20), Term(1, 100, 20, "unless", 10), Term(1, 3, 20, "unless", 10)]
    assert search(problem, SETTINGS).best.terms == ()
    best = search(problem, SETTINGS, start=score(problem, SETTINGS, written, (4, 0))).best
    assert (probabilities(problem, SETTINGS, best).argmax(1) == problem.labels).all()
    assert {term.points for term in best.terms} <= set(SETTINGS.strengths)


def test_progress_rises_to_its_bound():
    calls = []
    posterior = search(planted(), SETTINGS, progress=lambda *call: calls.append(call))
    done, totals = zip(*calls, strict=True)
    assert list(done) == sorted(done)
    assert set(totals) == {done[-1]}
    assert len(posterior.trace) == SETTINGS.steps < len(calls)


def test_strong_rules_are_not_patched_together_from_pairs_when_examples_are_many():
    """Each rule looks weak until the others are in place, and no edit of one rule then doubles it."""
    terms = [Term(cue % 2, (8, 4, 2)[cue // 2], cue + 10) for cue in range(6)]
    problem = planted(terms, n_examples=20_000)
    kernel = Kernel(replace(problem, weights=np.ones(20_000)), SETTINGS)
    assert set(climb(kernel, kernel.objective((), (0, 0)), lone_first=True).terms) == set(terms)


@hypothesis_settings(max_examples=6, deadline=None, derandomize=True)
@given(seed=st.integers(0, 2**16), n_labels=st.sampled_from([2, 3]))
def test_no_single_edit_improves_the_best(seed, n_labels):
    random = np.random.default_rng(seed)
    terms = [Term(int(random.integers(n_labels)), int(random.integers(1, 9)), cue) for cue in range(4)]
    problem = replace(planted(terms, n_labels, 6, 600, seed), family=random.integers(5, size=6))
    best = search(problem, SETTINGS, seed=seed).best
    assert np.isfinite(best.score)

    def edits():
        for points in SETTINGS.strengths:
            for cue in range(6):
                yield from ((None, Term(label, points, cue)) for label in range(n_labels))
                for old in best.terms:
                    yield old, Term(old.label, points, cue)
                    yield from ((old, Term(old.label, points, old.cue, link, cue)) for link in ("and", "unless"))
        yield from ((old, None) for old in best.terms)

    for old, new in edits():
        edited = [term for term in (*best.terms, new) if term not in (old, None)]
        assert score(problem, SETTINGS, edited, best.starts).score < best.score + 0.05


def test_one_chain_with_one_slot_finds_the_best_lone_rule():
    posterior = search(planted([Term(1, 8, 7)]), Settings(max_rules=1, chains=1, steps=8, pair_share=0))
    assert [(term.cue, term.label, term.points) for term in posterior.best.terms] == [(7, 1, 8)]
    assert not posterior.settled


def test_each_of_many_labels_gets_its_rule():
    labels = np.arange(1000) % 40
    answers = (np.arange(40)[:, None] == labels).astype(np.int8)
    problem = Problem(answers, labels, 40, np.full(40, -np.log(40)), np.arange(40))
    best = search(problem, Settings(max_rules=40, steps=8)).best
    assert best.terms == tuple(Term(label, 8, label) for label in range(40))
