"""Which guidebooks count as rivals."""

from dataclasses import replace

import numpy as np

from imitgen.search import Hypothesis, Problem, Term
from imitgen.search.rivals import Substance, choose_rivals


def table(n_labels=2):
    """Cues 0 and 1 are opposites in one column. 2 is another column's copy of 1, and 3 to 5 are a third's values."""
    random = np.random.default_rng(0)
    high, kind = random.random(300) < 0.5, random.integers(3, size=300)
    answers = np.array([high, ~high, ~high, kind == 0, kind == 1, kind == 2], np.int8)
    labels = (high ^ (random.random(300) < 0.05)).astype(int)
    return Problem(answers, labels, n_labels, np.full(6, -np.log(6)), np.arange(6), column=np.array([0, 0, 2, 3, 3, 3]))


def book(*terms, starts=(0, 0), score=-1.0):
    return Hypothesis(terms, starts, score, 0.0)


def rivals(problem, best, *others):
    return choose_rivals(best, others, Substance(problem), -10)


def test_a_mirror_image_leaves_its_place_to_a_real_rival():
    best, mirror = book(Term(1, 4, 0)), book(Term(0, 8, 1), starts=(0, 4))
    others = [book(Term(0, 4, cue), score=-2.0 - cue) for cue in (2, 3, 4)]
    assert rivals(table(), best, mirror, *others) == tuple(others)
    assert rivals(replace(table(), column=np.full(6, -1)), best, mirror, *others) == (mirror, *others[:2])
    assert rivals(table(), others[1], best, mirror) == (best,)


def test_so_do_an_exception_that_is_turned_round_and_the_other_values_of_a_category():
    assert not rivals(table(3), book(Term(1, 4, 3, "and", 0)), book(Term(1, 8, 3, "unless", 1)))
    best, rest = book(Term(1, 4, 3)), (Term(0, 4, 4), Term(0, 4, 5))
    assert not rivals(table(), best, book(*rest, starts=(0, 4)))
    assert rivals(table(), best, book(rest[0], starts=(0, 4)))
