import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import imitgen
from imitgen import Guidebook, InputError, Rule, known_task, recovery
from imitgen.experiments import run_experiment

TABLE = pd.DataFrame(np.random.default_rng(0).random((2000, 3)) * 100, columns=list("abc"))
LONE, PAIR = Rule("p", 4, "a is above 50"), Rule("q", 4, "b is above 50", "and", "c is above 50")
EXPERIMENT = Path(__file__).parents[2] / "experiments/recovery.yaml"


def book(*rules, labels=("p", "q")):
    return Guidebook("Which?", labels, rules, inputs=dict.fromkeys("abc", "number"))


@pytest.mark.parametrize(
    ("learned", "found", "extra"),
    [
        ([LONE, PAIR], [True, True], 0),
        ([], [False, False], 0),
        ([Rule("q", 2, "a is at most 51")], [True, False], 0),
        ([LONE, Rule("q", 2, "a is at most 50")], [True, False], 0),
        ([Rule("q", 4, "a is above 50")], [False, False], 1),
        ([Rule("p", 4, "a is above 70")], [False, False], 1),
        ([Rule("q", 4, "c is above 50", "unless", "b is at most 50")], [False, True], 0),
        ([Rule("q", 4, "b is above 50"), Rule("p", 4, "b is above 50", "unless", "c is above 50")], [False, True], 0),
        ([Rule("q", 2, "b is above 50"), Rule("q", 2, "c is above 50")], [False, False], 2),
        ([LONE, replace(LONE, label="q")], [False, False], 2),
        ([LONE, Rule("p", 1, "b is above 10")], [True, False], 1),
    ],
)
def test_rules_count_by_what_they_do(learned, found, extra):
    result = recovery(book(*learned, labels=("q", "p")), book(LONE, PAIR), TABLE)
    assert (list(result.rules["recovered"]), len(result.extra)) == (found, extra)


def test_with_three_labels_the_opposite_takes_two_rules():
    truth, opposite = book(LONE, labels=tuple("pqr")), [Rule(label, 4, "a is at most 50") for label in "qr"]
    assert [recovery(replace(truth, rules=opposite[:n]), truth, TABLE).recovered for n in (1, 2)] == [0, 1]


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.sampled_from(["table", "text"]), st.integers(2, 4))
def test_a_task_is_labelled_by_its_guidebook(seed, kind, labels):
    task = known_task(seed, kind=kind, labels=labels, examples=1000)
    truth = task.guidebook
    labelled = imitgen.label(Guidebook.parse(truth.to_markdown()), task.test)
    right = (labelled["predicted"] == labelled[task.label]).mean()
    assert right == pytest.approx(labelled["probability"].mean(), abs=0.05) and right > 1 / labels + 0.1
    itself = recovery(truth, truth, task.test)
    assert itself.rules["word_for_word"].all() and np.allclose(itself.rules["strength"], 1)
    assert recovery(replace(truth, rules=truth.rules[1:]), truth, task.test).recovered == 4
    assert task.train.equals(known_task(seed, kind=kind, labels=labels, examples=1000).train)


@pytest.mark.parametrize("options", [{"kind": "film"}, {"rules": 0}, {"pairs": 9}, {"scale": 0}, {"decoys": 10**6}])
def test_bad_tasks_are_refused(options):
    with pytest.raises(InputError):
        known_task(**options)


def test_the_experiment(tmp_path):
    with pytest.raises(InputError, match="no settings but"):
        run_experiment(EXPERIMENT, ["tasks.words.rule=3"], out=tmp_path)
    small = ["tasks={small: {rules: 2, pairs: 0, decoys: 1, examples: 400}}", "seeds=[0]", "options.rounds=1"]
    run_experiment(EXPERIMENT, small, out=tmp_path)
    [run] = json.loads((tmp_path / "results.json").read_text())["seeds"]
    assert run["rules"] == 2 and run["recovered"] >= 1 and run["agreement"] > 0.8
