"""Kinds, labels and the choice of columns."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from imitgen.data import load, match_labels
from imitgen.errors import InputError

FRAME = pd.DataFrame({"Age": [30, 40, 50], "Ward": ["a", None, "A"], "Town": ["x", "y", "x"], "Ill": ["n", "y", "y"]})


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (["1", " 2.5", "NA", "?", "", "1e3"], "number"),
        (pd.array([1, None], dtype="Int64"), "number"),
        (["none", "NA", "null", "red"], "category"),
        (["1", "2", "3", "5+"], "category"),
        (["01234", "90210"], "category"),
        ([True, False], "category"),
        (pd.array([[1], [2]], dtype=pd.ArrowDtype(pa.list_(pa.int8()))), "category"),
        (pd.Categorical(["a", "b", None]), "category"),
        (pd.date_range("2020-01-01 10:00", periods=10), "category"),
        (["sharp chest pain", "dull chest pain", "none"] * 3, "category"),
        ([f"id{index}" for index in range(10)], "category"),
        ([f"{word} food" for word in ["good", "bad", "cold", "hot", "fine", "dry", "odd", "raw"]], "text"),
        (["the soup was cold and we left", "the soup was hot and we stayed"] * 50, "text"),
        (["料理はとても美味しかった", "店員の態度が悪かった"], "text"),
    ],
)
def test_kinds(values, kind):
    assert load(pd.DataFrame({"x": values})).kinds == {"x": kind}


def test_a_slip_among_many_numbers_is_reported():
    with pytest.raises(InputError, match=r"row 31.*'4o' is not a number"):
        load(pd.DataFrame({"x": [*range(30), "4o"]}))


def test_given_kinds_hold_whatever_the_cells_look_like():
    frame = pd.DataFrame({"a": [1, np.nan], "b": ["ok", "none"], "c": [None, None], "d": ["1.0", "NA"]})
    examples = load(frame, inputs={"a": "category", "b": "text", "c": "number", "d": "category"})
    assert [examples.columns[name].values.tolist() for name in "abd"] == [["1", None], ["ok", "none"], ["1", "NA"]]
    assert examples.columns["c"].known.tolist() == [False, False]


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        (["big cat", " Big  Cat", "Big Cat ", "Big Cat", "", None], ["Big Cat"] * 4 + [None] * 2),
        (["none", "NA", "null", "mild"], ["none", "NA", "null", "mild"]),
        (["0", "1", "1.0", "NA"], ["0", "1", "1", None]),
        (["1", "none"], ["1", "none"]),
        ([0.0, 1.0, np.nan], ["0", "1", None]),
        (["007", "7", "1.1", "1.10"], ["007", "7", "1.1", "1.10"]),
        ([True, False], ["True", "False"]),
    ],
)
def test_labels(values, labels):
    assert load(pd.DataFrame({"x": 1, "y": values}), label="y").labels.tolist() == labels


def test_matching_labels():
    assert match_labels([" <=50k.", "> 50K", None, "", np.nan], ["<=50K", ">50K"]).tolist() == [0, 1, -1, -1, -1]
    assert match_labels(["A.", "a"], ["a", "a."]).tolist() == [1, 0]
    assert match_labels([7, "1.0", -1], ["007", "+1", "-1"]).tolist() == [0, 1, 2]
    assert match_labels([], ["a", "b"]).dtype == int
    with pytest.raises(InputError, match=r"'c' \(example 2\) is not one.*'a', 'b'"):
        match_labels(["a", "c"], ["a", "b"])
    with pytest.raises(InputError, match="more than one"):
        match_labels(["7"], ["07", "007"])


def test_choosing_columns():
    examples = load(FRAME, label="ill", groups=[" ward"])
    assert examples.kinds == {"Age": "number", "Town": "category"}
    assert examples.groups[" ward"].tolist() == ["a", "", "a"]
    assert list(load(FRAME, inputs=["town", "AGE"]).columns) == ["town", "AGE"]
    for source in (FRAME, load(FRAME)):
        with pytest.raises(InputError, match="cannot also be an input"):
            load(source, label="Ill", inputs=["ill"])


def test_take_and_loading_again():
    examples = load(FRAME, label="Ill", groups=["Ward"]).take([2, 0])
    assert (len(examples), len(examples.take([])), len(examples.take(np.array([True, False])))) == (2, 0, 1)
    assert examples.table["Age"].tolist() == examples.columns["Age"].values.tolist() == [50, 30]
    same = load(examples)
    assert (same.kinds, same.labels.tolist(), list(same.groups)) == (examples.kinds, ["y", "n"], ["Ward"])
    assert load(examples, inputs={"age": "category"}).columns["age"].values.tolist() == ["50", "30"]
    other = load(examples, label="town")
    assert (list(other.columns), other.labels.tolist()) == (["Age"], ["x", "x"])


def test_loading_needs_no_jax():
    code = "import sys, imitgen.data; print({'jax', 'imitgen.guidebook'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
