"""Adding up points."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.errors import InputError
from imitgen.guidebook import FALSE, TRUE, UNKNOWN, Guidebook, Rule

LABELS = ("a", "b", "c")
label, points, cue = st.sampled_from(LABELS), st.integers(1, 200), st.sampled_from("xyz")
rule = st.builds(Rule, label, points, cue) | st.builds(
    Rule, label, points, cue, st.sampled_from(["and", "unless"]), cue
)
example = st.fixed_dictionaries(dict.fromkeys("xyz", st.sampled_from([TRUE, FALSE, UNKNOWN])))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(rule, max_size=12), st.dictionaries(label, st.integers(-3, 3)), st.lists(example, max_size=6))
def test_it_agrees_with_a_pencil(rules, starts, examples):
    book = Guidebook("Q", LABELS, rules, starts, scale=0.1)
    tally = book.apply({cue: np.array([each[cue] for each in examples], np.int8) for cue in book.cues}, len(examples))
    reasons = tally.reasons()
    assert len(reasons) == len(examples)
    for row, answers in enumerate(examples):
        needs = {None: [TRUE], "and": [TRUE, TRUE], "unless": [TRUE, FALSE]}
        holds = [[answers[cue] for cue in rule.cues] == needs[rule.link] for rule in book.rules]
        fired = [rule for rule, held in zip(book.rules, holds, strict=True) if held]
        totals = [starts.get(each, 0) + sum(rule.points for rule in fired if rule.label == each) for each in LABELS]
        weights = [math.exp(0.1 * total) for total in totals]
        assert tally.fired[row].tolist() == holds
        assert tally.points[row].tolist() == totals
        assert tally.predicted[row] == totals.index(max(totals))
        assert tally.probabilities[row] == pytest.approx([weight / sum(weights) for weight in weights])
        assert sorted(reasons[row].split("; ")) == (sorted(map(str, fired)) or ["no rule applies"])


def test_reasons_put_the_strongest_first_and_huge_points_do_not_overflow():
    book = Guidebook("Q", LABELS, (Rule("a", 1, "x", "unless", "y"), Rule("b", 999_999_999, "x")))
    tally = book.apply({"x": np.array([TRUE]), "y": np.array([FALSE])}, 1)
    assert tally.reasons() == ["x (b +999999999); x, unless y (a +1)"]
    assert tally.probabilities.tolist() == [[0, 1, 0]]


@pytest.mark.parametrize("answers", [{}, {"x": np.array([1])}, {"x": np.array([0.9, 0.1])}])
def test_missing_or_misshapen_answers_are_refused(answers):
    with pytest.raises(InputError, match="'x'"):
        Guidebook("Q", LABELS, (Rule("a", 1, "x"),)).apply(answers, 2)
