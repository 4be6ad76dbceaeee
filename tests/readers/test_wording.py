"""Clauses, predicates and routing, none of which needs a model."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen import InputError
from imitgen.data import Column
from imitgen.readers.clauses import MOST_WORDS, clauses, words
from imitgen.readers.predicates import TableReader, fold, is_one_of
from imitgen.readers.routing import Route, route, worded


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Great sound but the case cracked.", ["Great sound", "the case cracked"]),
        ("The seats and the lights were poor", ["The seats and the lights were poor"]),
        (
            "Quick delivery, rude driver<br />Mr. Li paid 1,200.50",
            ["Quick delivery", "rude driver", "Mr. Li paid 1,200.50"],
        ),
        ("It is anything but good", ["It is anything but good"]),
        ("If rent is late, we may end it", ["If rent is late, we may end it"]),
        ("You shall not sublet, assign the lease", ["You shall not sublet, assign the lease"]),
    ],
)
def test_clauses(text, expected):
    assert clauses(text) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([" ", " ", " ", " ", ", ", ". ", " and ", "\n", " but "]), max_size=200))
def test_no_word_is_out_of_reach(joints):
    found = clauses("".join(f"w{n}{joint}" for n, joint in enumerate(joints)))
    assert {word for clause in found for word in words(clause)} >= {f"w{n}" for n in range(len(joints))}
    assert all(len(clause.split()) <= MOST_WORDS for clause in found)


def read(statement, values):
    column = (
        Column("category", np.array(values, object))
        if isinstance(values[0], str)
        else Column("number", np.array(values))
    )
    return TableReader().evidence([statement], column)[0].tolist()


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["a", "or", "not", '"', ",", "above", "1", "and", "is", "empty"]), min_size=1, max_size=4),
    st.booleans(),
)
def test_any_value_can_be_named(parts, negated):
    value = " ".join(parts)
    assert fold(value) != "z"
    assert read(is_one_of([value], negated=negated), [value, "z"]) == ([-1, 1] if negated else [1, -1])


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("is above 2", [-1, -1, 1]),
        ("is at least 2", [-1, 1, 1]),
        ("is below 2 or 3", [1, -1, 1]),
        ("is not 2", [1, -1, 1]),
    ],
)
def test_numbers(statement, expected):
    assert read(statement, [1.0, 2.0, 3.0]) == expected


@pytest.mark.parametrize(
    ("statement", "values", "message"),
    [
        ("is high", [1.0], "must be a number"),
        ("is above 3", ["a"], "holds words"),
        ("is a, b or c", ["a"], "like a list"),
        ("is missing", ["a"], "empty cell"),
        ("is a and age is 3", ["a"], "two cues"),
        ("is not paid", ["paid", "Not paid", "due"], "two ways"),
    ],
)
def test_a_predicate_that_could_be_misread_is_refused(statement, values, message):
    with pytest.raises(InputError, match=message):
        read(statement, values)


KINDS = {"income": "number", "Age": "number", "age": "number", "this is it": "category", "notes": "text"}


@pytest.mark.parametrize("column", KINDS)
def test_a_worded_cue_leads_back_to_its_column(column):
    assert route(worded(Route(column, "is 3"), KINDS), KINDS) == (column, "is 3")


@pytest.mark.parametrize(
    "cue", ["income > 5", "the income is high", "incom is high", "debt is above 4", "in note: it is late"]
)
def test_a_slip_does_not_go_to_the_text_model(cue):
    with pytest.raises(InputError, match="names none of the input columns"):
        route(cue, KINDS)


def test_no_break_spaces_are_spaces():
    assert route("income\xa0is\xa0above  3", KINDS) == ("income", "is above 3")
