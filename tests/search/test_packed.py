"""Packed answers, and work in blocks of examples, give what an array of answers gives."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from imitgen.errors import InputError
from imitgen.likelihood import pencil
from imitgen.prior import mass
from imitgen.search import Packed, Problem, Settings, Term, gains, probabilities, score, shards
from imitgen.search.kernel import Kernel
from imitgen.search.problem import Objective

TERMS = Term(0, 4, 0), Term(1, 2, 1, "and", 2), Term(1, 8, 3, "unless", 1)
seeded = hypothesis_settings(max_examples=25, deadline=None, derandomize=True)
matrices = arrays(np.int8, st.tuples(st.integers(4, 6), st.integers(1, 200)), elements=st.integers(-1, 1))


def problem_of(answers, n_labels=2):
    random = np.random.default_rng(0)
    labels = np.where(answers[0] == 1, 0, random.integers(n_labels, size=answers.shape[1]))
    return Problem(answers, labels, n_labels, np.full(len(answers), -2.0), np.arange(len(answers)))


@seeded
@given(matrices, st.integers(0, 4), st.integers(0, 200), st.integers(0, 200))
def test_packed_answers_read_as_the_array_does(answers, cut, first, count):
    packed = Packed.of(answers[:cut]) + answers[cut:]
    pairs = (1, answers[0] > 0), (slice(None), slice(first, first + count)), ([3, 0], [0, -1]), (slice(2), [0, -1])
    for index in (2, -1, slice(1, 3), [3, 0], [], *pairs):
        np.testing.assert_array_equal(packed[index], answers[index], strict=True)
    np.testing.assert_array_equal(list(packed.replacing({0: answers[1]})), answers[[1, *range(1, len(answers))]])
    assert packed.counts.tolist() == (answers == 1).sum(1).tolist()
    assert len({*map(id, packed.known)}) == len(np.unique(answers >= 0, axis=0))
    some = range(first, first + count)
    whole = pencil.tally(answers, TERMS, [1, 0])
    np.testing.assert_array_equal(pencil.tally(packed, TERMS, [1, 0], some), whole[:, first : first + count])


@seeded
@given(matrices, st.integers(2, 3))
def test_packed_answers_in_blocks_score_as_the_array_does(answers, n_labels):
    def figures(problem):
        book = score(problem, Settings(), TERMS, range(n_labels))
        derivatives = Objective.of(problem, Settings()).likelihood.derivatives(TERMS, n_labels)
        fitted = derivatives(np.arange(3.0 + n_labels))
        blank, uneven = replace(book, terms=()), replace(problem, weights=np.linspace(1, 2, len(problem.labels)))
        gained = [
            gains(each, Settings(), start)[0] for each, start in [(problem, book), (problem, blank), (uneven, blank)]
        ]
        return book, [probabilities(problem, Settings(), book), *gained, *fitted]

    problem = problem_of(answers, n_labels)
    book, expected = figures(problem)
    log_p = np.log(expected[0][np.arange(len(problem.labels)), problem.labels])
    assert book.log_likelihood == pytest.approx(problem.example_weights @ log_p)
    with pytest.MonkeyPatch.context() as patch:
        for name, size in {"AT_ONCE": 24, "_FIT_BLOCK": 16, "_BLOCK": 72}.items():
            patch.setattr(pencil, name, size)
        same, found = figures(replace(problem, answers=Packed.of(answers)))
    assert same == book
    for one, other in zip(found, expected, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-9)


@seeded
@given(matrices)
def test_kin_are_one_family_if_their_answers_overlap(answers):
    one, other = answers[:2] == 1
    agreed = min((one & other).sum(), (~one & ~other).sum())
    alike = agreed >= np.float32(mass.SAME_ANSWERS) * np.float32(agreed + (one != other).sum())
    assert mass.families(np.zeros(2, int), Packed.of(answers[:2])).tolist() == [0, 0 if alike else 1]


@hypothesis_settings(max_examples=5, deadline=None, derandomize=True)
@given(st.integers(0, 2**16), st.integers(513, 1024))
def test_the_packed_step_is_the_dense_step(seed, examples):
    problem = problem_of(np.random.default_rng(seed).integers(-1, 2, size=(30, examples), dtype=np.int8))
    dense = Kernel(problem, Settings())
    packed = Kernel(problem, Settings(), layout=dense.layout.packed(256))
    assert packed.target.matrix.nbytes * 16 == dense.target.matrix.nbytes
    state = dense.init([dense.objective(TERMS, [0, 0])] * 32)
    for step in range(8):
        (found, told), (state, info) = (k.sample(np.random.default_rng([seed, step]), state) for k in (packed, dense))
        same = (found.slots == state.slots).all((1, 2)) & (found.starts == state.starts).all(1)
        assert same.sum() >= 31  # The sums' last bits can tip a draw.
        np.testing.assert_array_equal(found.points[same], state.points[same])
        np.testing.assert_allclose(told.log_likelihood[same], info.log_likelihood[same], rtol=1e-5)


def test_a_large_dense_matrix_is_unpacked_by_the_device(monkeypatch):
    problem = problem_of(np.random.default_rng(0).integers(-1, 2, size=(30, 300), dtype=np.int8))
    by_host = Kernel(problem, Settings()).target.matrix
    monkeypatch.setattr(shards, "_UNPACKED_BY_HOST", 0)
    np.testing.assert_array_equal(Kernel(problem, Settings()).target.matrix, by_host, strict=True)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Packed.of(np.full((2, 3), 2)), "1 for true"),
        (lambda: Packed.of(np.zeros(3, np.int8)), "a row for each cue"),
        (lambda: Packed.of([[0, 1]]), "give an array"),
        (lambda: Packed.of(np.ones((1, 3), bool)) + np.ones((1, 4), bool), "cannot join"),
        (lambda: Packed((b"1",), (b"1",), 8), "Packed.of"),
    ],
)
def test_bad_answers_are_refused(make, message):
    with pytest.raises(InputError, match=message):
        make()
