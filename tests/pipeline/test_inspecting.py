"""Inspections, the workbench and its widget, on a table, whose cues need no model."""

import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import imitgen
from imitgen import Guidebook, InputError, Rule
from imitgen.guidebook import Passage
from imitgen.readers import Readers

HOSTILE = "<script>$x$</script>"
RULES = (
    Rule("lost", 4, "missed is above 2"),
    Rule("lost", 2, "missed is above 0", "unless", "income is above 40"),
    Rule(HOSTILE, 3, "income is above 60"),
)
KINDS = {"missed": "number", "income": "number", "home": "category"}
BOOK = Guidebook(f"Default? {HOSTILE}", ("lost", HOSTILE), RULES, {HOSTILE: 1}, inputs=KINDS)
CUES = ["missed is above 2", "missed is at most 1", "income is above 60", "income is at most 45", "home is rents"]


def loans():
    random = np.random.default_rng(0)
    missed, income = random.integers(0, 6, 60), np.where(random.random(60) < 0.1, np.nan, random.integers(20, 80, 60))
    outcome = np.where(random.random(60) < 0.1, None, np.where(missed + random.normal(size=60) > 2, "lost", HOSTILE))
    home = random.choice(["rents", HOSTILE], 60)
    return pd.DataFrame({"missed": missed, "income": income, "home": home, "pin": 987654321, "outcome": outcome})


DATA = loans()


@pytest.fixture
def seen():
    return imitgen.inspect(BOOK, DATA, label="outcome", groups=["home"])


def test_its_tables_agree_with_label_and_evaluate(seen):
    labelled = imitgen.label(BOOK, DATA)
    assert seen.labels[["predicted", "reasons"]].equals(labelled[["predicted", "reasons"]])
    assert seen.evaluation.to_dict() == imitgen.evaluate(BOOK, DATA, label="outcome", groups=["home"]).to_dict()
    assert sorted(seen.mistakes.index) == list(labelled.dropna(subset="outcome").query("predicted != outcome").index)
    assert seen.answers["income is above 60"].isna().tolist() == DATA["income"].isna().tolist()
    many = DATA["outcome"][DATA["missed"] > 2]
    assert seen.rules.loc[0, ["holds", "right", "wrong"]].tolist() == [
        len(many),
        *many.value_counts()[list(BOOK.labels)],
    ]
    bins, error = seen.evaluation.reliability, seen.evaluation.calibration_error
    assert np.isclose(np.average(abs(bins["confidence"] - bins["accuracy"]), weights=bins["n"]), error.value)


def test_an_explanation_adds_up_and_knows_which_rule_decides(seen):
    without = [seen.under(replace(BOOK, rules=RULES[:at] + RULES[at + 1 :])).labels["predicted"] for at in range(3)]
    for row in range(0, len(DATA), 3):
        why = seen.explain(row)
        points = why.rules.query("holds").groupby("label")["points"].sum()
        assert all(each.points == each.start + points.get(each.label, 0) for each in why.labels.itertuples())
        assert why.rules["without"].fillna(why.predicted).tolist() == [each[row] for each in without]


def test_a_diff_lists_the_examples_that_move_even_by_a_column_that_was_not_loaded(tmp_path):
    DATA.to_csv(path := tmp_path / "loans.csv", index=False)
    other = replace(BOOK, labels=BOOK.labels[::-1], rules=(*RULES[1:], Rule("lost", 9, "home is rents")))
    found = imitgen.inspect(BOOK, path, label="outcome").diff(other)
    old, new = (imitgen.label(each, DATA)["predicted"] for each in (BOOK, other))
    assert sorted(found.examples.index) == np.flatnonzero(old != new).tolist() and "home" in found.examples
    assert found.mended - found.broken == (new == DATA["outcome"]).sum() - (old == DATA["outcome"]).sum()
    assert found.moves["examples"].sum() == len(found.examples) > 0
    assert found.difference.to_frame()[["old", "new"]].to_numpy().tolist() == [[4, 0], [0, 9]]


@pytest.mark.parametrize("label", ["outcome", None])
def test_everything_displays_itself_and_text_stays_text(label):
    seen = imitgen.inspect(BOOK, DATA, label=label)
    moved = seen.diff(replace(BOOK, rules=(Rule(HOSTILE, 9, "home is not rents"),)))
    noted = replace(BOOK, prose=(Passage(f"![a](http://x.invalid) {HOSTILE}", "label", "lost"),))
    things = [noted, seen, seen.explain(-1), moved, moved.difference, *([seen.evaluation] if label else [])]
    for html in (each._repr_html_() for each in things):
        assert "&lt;script&gt;" in html and "mathjax_ignore" in html
        assert "<script" not in html and "<img" not in html and "987654321" not in html
    assert "no rules" in seen.under(replace(BOOK, rules=()))._repr_html_()


STEPS = st.tuples(st.integers(0, 2), st.booleans() | st.sampled_from(CUES) | st.integers(2, 9))


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(STEPS, max_size=8))
def test_after_any_edits_the_labels_are_those_of_the_edited_guidebook_and_no_cue_was_read_twice(steps):
    cues, evidence = [], Readers.evidence
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Readers, "evidence", lambda self, new, some: cues.extend(new) or evidence(self, new, some))
        bench = imitgen.inspect(BOOK, DATA).workbench()
        for at, step in steps:
            if isinstance(step, bool):
                bench.switch(at, step)
            else:
                bench.edit(at, **{"text" if isinstance(step, str) else "points": step})
    assert len(cues) == len(set(cues)) > 0
    assert (
        bench.comparison.new.labels["predicted"].tolist() == imitgen.label(bench.guidebook, DATA)["predicted"].tolist()
    )


def test_the_widget_drives_the_bench_and_follows_it(seen):
    bench = seen.workbench()
    rows, (_, _, wording, add, reset), notice, result = (getattr(e, "children", e) for e in bench.widget().children)
    on, _, points, text = rows[0].children
    assert rows[1].children[3].value == RULES[1].condition and "0 of 60 labels" in result.value
    on.value = False
    assert bench.guidebook.rules == RULES[1:] and f"{len(bench.comparison.rows)} of 60 labels" in result.value
    bench.switch(0, True)
    points.value, text.value = 8, "home is rents, and missed is above 1"
    assert on.value and bench.guidebook.rules[0] == Rule("lost", 8, "home is rents", "and", "missed is above 1")
    text.value = f"{HOSTILE} is tall"
    assert "&lt;script&gt;" in notice.value and bench.guidebook.rules[0].cue == "home is rents"
    wording.value = "missed is above 4"
    add.click()
    assert len(bench.widget().children[0].children) == 4 and not notice.value and not wording.value
    reset.click()
    assert bench.guidebook == BOOK and text.value == RULES[0].cue and len(bench.widget().children[0].children) == 3


def test_without_ipywidgets_it_says_so_and_still_works(seen, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipywidgets", None)
    monkeypatch.delitem(sys.modules, "imitgen.pipeline.widget", raising=False)
    bench = seen.workbench()
    assert len(bench.switch(0, False).examples) and "pip install ipywidgets" in bench._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        (lambda seen: seen.explain(60), "from 0 to 59"),
        (lambda seen: seen.explain("a"), "position"),
        (lambda seen: seen.diff(3), "not a int"),
        (lambda seen: seen.diff(Guidebook.parse("# Why?\n## a\nIt is red.\n## b\n")), "reads this guidebook whole"),
        (lambda seen: seen.workbench().switch(3, False), "3 rules"),
        (lambda seen: seen.workbench().switch(0, "off"), "True or False"),
        (lambda seen: seen.workbench().edit(0, points=0), "whole number"),
        (lambda seen: seen.workbench().edit(0, " "), "not empty"),
        (lambda seen: seen.workbench().add("paid", CUES[0]), "not among the labels"),
    ],
)
def test_slips_are_named(seen, slip, complaint):
    with pytest.raises(InputError, match=complaint):
        slip(seen)
