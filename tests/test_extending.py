"""The examples in docs/extending.md, run as they stand, and what guards the parts that they plug in."""

import json
import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import imitgen
from imitgen import Guidebook, InputError, Rule
from imitgen.data import Column
from imitgen.proposers.own import cues_from
from imitgen.readers.own import OwnReader

ROOT = Path(__file__).parents[1]
SECTIONS = re.findall(r"(?ms)^## (.+?)$(.*?)(?=^## |\Z)", (ROOT / "docs/extending.md").read_text())
EXAMPLES = {title: "\n".join(re.findall(r"(?s)```python\n(.*?)```", text)) for title, text in SECTIONS}
TEXTS = pd.DataFrame({"review": ["a b c", None, "d e f"], "buyer": ["one", "two", "two"]})
BOOK = Guidebook("Which?", ("one", "two"), (Rule("two", 1, "it is so"),), inputs={"review": "text"})


@pytest.fixture
def example(monkeypatch):
    monkeypatch.chdir(ROOT)

    def run(title):
        exec(EXAMPLES[title], names := {"__name__": "example"})
        return SimpleNamespace(**names)

    return run


def reader(evidence=lambda statements, column: np.ones((len(statements), len(column.values))), **rest):
    return SimpleNamespace(**{"name": "mine", "kinds": ["text"], "evidence": evidence} | rest)


def test_the_page_has_no_example_that_is_not_run():
    assert len(EXAMPLES) == 7 and all(EXAMPLES.values())


def test_scikit_learn(example):
    assert example("scikit-learn").folds["test_score"].min() > 0.65


def test_data_sets_and_export(example):
    assert "husky" not in example("Exporting a guidebook").messages[0]["content"]
    pytest.importorskip("datasets")
    assert len(example("Hugging Face data sets").examples) == 2


def test_a_guidebook_is_read_only_by_the_reader_that_it_was_learned_with(example, tmp_path):
    done, data = example("Your own reader"), "examples/headphones/test.csv"
    book = done.run.guidebook
    assert book.rules and book.readers == {"cues": "overlap 1 (plugged in)"}
    own = done.Overlap().evidence(book.cues, imitgen.load(data, inputs=["review"]).columns["review"])
    tally = book.apply(dict(zip(book.cues, own.astype(int), strict=True)), own.shape[1])
    assert own.any() and list(done.labelled["reasons"]) == tally.reasons()

    done.run.save(tmp_path)
    assert json.loads((tmp_path / "run.json").read_text())["summary"]["options"]["readers"] == [book.readers["cues"]]
    for others in ([], [reader()], [reader(name="overlap", version="2")], ["sentence-transformers/all-MiniLM-L6-v2"]):
        for attempt in (
            lambda readers: imitgen.label(tmp_path, data, readers=readers),
            lambda readers: imitgen.evaluate(tmp_path, data, label="buyer", readers=readers),
            lambda readers: imitgen.learn(data, question="So?", label="buyer", start=book, readers=readers),
        ):
            with pytest.raises(InputError, match="learned with the reader 'overlap 1'"):
                attempt(others)


def test_a_labeler_keeps_the_reader_of_its_guidebook(tmp_path):
    odd = reader(lambda _, column: [[9 if len(text) % 2 else -9 for text in column.values]], key="secret")
    book = replace(BOOK, readers={"cues": "mine (plugged in)"}, calibration={"it is so": 20.0})
    texts = pd.DataFrame({"review": ["It is so" + "!" * count for count in range(24)]})
    imitgen.distil(book, texts[:12], readers=[odd], out=tmp_path)
    for again in ({}, {"checkpoints": tmp_path}):
        labelled = imitgen.label(tmp_path, texts[12:], readers=[odd], **again)
        assert list(labelled["predicted"]) == ["one", "two"] * 6
    assert list(labelled["reasons"]) == list(imitgen.label(book, texts[12:], readers=[odd])["reasons"])
    record = (tmp_path / "provenance.json").read_text()
    assert "mine (plugged in)" in record and "secret" not in record
    for attempt in (lambda: imitgen.label(tmp_path, texts), lambda: imitgen.distil(book, texts, judge="recorded")):
        with pytest.raises(InputError, match="learned with the reader 'mine'"):
            attempt()


def test_a_reader_is_shown_no_empty_cell():
    labelled = imitgen.label(BOOK, TEXTS, readers=reader(lambda _, column: [[len(text) for text in column.values]]))
    assert list(labelled["predicted"]) == ["two", "one", "two"]


@pytest.mark.parametrize(
    ("readers", "message"),
    [
        ([3], "is neither"),
        ([reader(name="a@http://b")], "no address"),
        ([reader(kinds=["number"])], "kinds of the reader"),
        ([reader(), reader(name="other")], "only one reader"),
        ([reader(lambda *_: np.ones((2, 1)))], r"shape \(1, 2\), not \(2, 1\)"),
        ([reader(lambda *_: [["yes", "no"]])], "must return numbers"),
    ],
)
def test_a_bad_reader_is_named(readers, message):
    with pytest.raises(InputError, match=message):
        imitgen.label(BOOK, TEXTS, readers=readers)


def test_a_reader_is_never_passed_over_or_written_down():
    with pytest.raises(InputError, match="would not be asked"):
        imitgen.learn(TEXTS, question="So?", label="buyer", readers=[reader(kinds=["picture"])])
    with pytest.raises(InputError, match="cannot read a guidebook whole"):
        imitgen.label(BOOK, TEXTS, readers=[reader()], whole=True)
    assert "secret" not in repr(OwnReader.of(reader(key="secret")))


def test_proposer(example):
    assert example("Your own proposer").run.cues["cue"].str.contains("is at least").any()


@pytest.mark.parametrize("given", ["one cue", None, [3], iter(lambda: "endless", None)])
def test_a_proposer_must_give_a_few_strings(given):
    with pytest.raises(InputError, match="at most 1,000 strings"):
        cues_from(
            SimpleNamespace(propose=lambda *_: given), "So?", {"x": Column("number", np.ones(2))}, np.ones((2, 2))
        )


def test_judge(example):
    run = example("Your own judge").run
    assert run.cues.loc[run.cues["gain"].idxmax(), "cue"].startswith("x1 ")
    assert run.guidebook.cues and not any(cue.startswith("x1 ") for cue in run.guidebook.cues)


def test_protocol(example):
    done = example("Your own protocol")
    assert {len(each.turns) for each in done.held.transcripts} == {2}

    def believes(question):
        return done.Verdict.choosing(question.turns[0].side, 2)

    settings = {"protocols": done.protocols, "debaters": [done.blunt], "judge": done.Simulated(believes)}
    assert {len(each.turns) for each in imitgen.tournament("examples/questions.csv", **settings).transcripts} == {1}
