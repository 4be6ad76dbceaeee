"""A job that was cut short, and the same command again. test_hosts.py does this with real processes."""

import logging
import os
import signal
from contextlib import closing, suppress

import numpy as np
import pandas as pd
import pytest

import imitgen
from imitgen.cli import main
from imitgen.guidebook import Guidebook
from imitgen.judges import Simulated
from imitgen.judges.reasons import reason_question
from imitgen.ledger import Ledger, Verdict
from imitgen.pipeline import sharing
from imitgen.runtime.jobs import job
from imitgen.runtime.stages import Stage

QUESTION = "Will the borrower default on the loan?"
RANDOM = np.random.default_rng(0)
LOANS = pd.DataFrame(RANDOM.integers(6, size=(300, 4)), columns=["missed payments", "loans", "shoe size", "pets"])
LOANS["outcome"] = np.where(LOANS.sum(axis=1) + RANDOM.normal(size=300) > 10, "lost", "recovered")
BOOK = """# Will they default?
## lost
- Strong (4): missed payments is at least 3.
## recovered (starts with 1)
"""


def learn(out, asked, stop_at=None, train=LOANS, **options):
    def decide(question):
        if len(asked) == stop_at:
            raise KeyboardInterrupt
        asked.append(question.cue)
        return Verdict.choosing(int("shoe" in question.cue or "pets" in question.cue), 2)

    settings = {"prior": "untrained", "rounds": 2, "verdicts": 6, "judge": Simulated(decide, version="1")}
    return imitgen.learn(train, question=QUESTION, label="outcome", out=out, **settings | options)


def test_a_resumed_job_asks_its_judge_what_an_unbroken_one_does(tmp_path):
    unbroken, resumed = [], []
    learn(tmp_path / "unbroken", unbroken)
    for stop_at in (2, 4):
        with pytest.raises(KeyboardInterrupt):
            learn(tmp_path / "resumed", resumed, stop_at)
    learn(tmp_path / "resumed", resumed)
    assert resumed == unbroken and len(unbroken) == 6
    for name in ("guidebook.md", "run.json"):
        assert (tmp_path / "resumed" / name).read_text() == (tmp_path / "unbroken" / name).read_text()
    assert not (tmp_path / "resumed" / "checkpoints").exists()


def test_verdicts_that_come_while_a_job_is_stopped_count(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        learn(tmp_path, [], 0, verdicts=1, rounds=1)
    with closing(Ledger(tmp_path)) as ledger:
        for cue in (f'the column "{name}"' for name in LOANS.columns[:4]):
            ledger.record("ada", [(reason_question(QUESTION, cue, again), Verdict.choosing(1, 2)) for again in (1, 2)])
    assert not learn(tmp_path, [], verdicts=1, rounds=1).guidebook.rules


@pytest.mark.parametrize(("change", "named"), [({"seed": 1}, "seed"), ({"train": LOANS[1:]}, "training examples")])
def test_changed_data_or_settings_are_noticed(tmp_path, caplog, change, named):
    for options in ({}, change, {"max_calls": 5}):
        caplog.clear()
        with caplog.at_level(logging.INFO, "imitgen"), pytest.raises(KeyboardInterrupt):
            learn(tmp_path, [], 0, rounds=1, **options)
        assert (f"differs in: {named}." in caplog.text) == (options is change)
    assert "Resuming" in caplog.text


def attempt(folder, inputs, *, finish=False):
    """What the stage finds from earlier attempts."""
    with suppress(KeyboardInterrupt), job("mine", folder, {}):
        stage = Stage.of("counting", lambda: [inputs])
        found = stage.restored({"count": 0})
        stage.keep({"count": 1 + (found["count"] if found else 0)})
        if not finish:
            raise KeyboardInterrupt
    return found and int(found["count"])


def test_a_stage_finds_only_its_own_work(tmp_path):
    same, others = np.arange(4), [np.arange(1, 5), np.arange(4).reshape(2, 2), np.arange(4).view(float), "0123"]
    assert [attempt(tmp_path, each) for each in (same, same, *others, same)] == [None, 1, *[None] * 4, 2]


def test_a_damaged_checkpoint_costs_only_its_work_and_the_users_files_stay(tmp_path, caplog):
    assert [attempt(tmp_path, 0) for _ in range(2)] == [None, 1]
    for file in tmp_path.glob("checkpoints/*/000002/**/d/*"):
        file.write_bytes(file.read_bytes()[:-9])
    (tmp_path / "checkpoints" / "imitgen-mine").mkdir()
    assert attempt(tmp_path, 0, finish=True) == 1 and "000002 is damaged" in caplog.text
    assert [each.name for each in (tmp_path / "checkpoints").iterdir()] == ["imitgen-mine"]


def test_labelling_leaves_the_progress_of_a_job_in_the_same_folder(tmp_path):
    attempt(tmp_path, 0)
    imitgen.label(Guidebook.parse(BOOK), LOANS, checkpoints=tmp_path)
    assert attempt(tmp_path, 0) == 1


def test_rows_that_change_while_they_are_labelled_are_noticed(tmp_path, monkeypatch):
    LOANS.to_parquet(data := tmp_path / "loans.parquet")
    beside = sharing.Results.beside
    monkeypatch.setattr(
        sharing.Results, "beside", lambda *both: LOANS[::-1].to_parquet(data, index=False) or beside(*both)
    )
    with pytest.raises(imitgen.InputError, match="changed while it was being labelled"):
        imitgen.label(Guidebook.parse(BOOK), data, out=tmp_path / "labels.csv", checkpoints=tmp_path)


@pytest.mark.parametrize("ending", ["csv", "parquet", "jsonl"])
def test_labelling_resumes_after_a_signal_and_redoes_only_what_has_changed(tmp_path, monkeypatch, capsys, ending):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sharing, "ROWS_AT_ONCE", 64)
    (tmp_path / "book.md").write_text(BOOK)
    LOANS.to_csv("loans.csv", index=False)
    apply, applied = Guidebook.apply, []

    def signalled(*arguments):
        applied.append(arguments[2])
        if len(applied) == 4:
            os.kill(os.getpid(), signal.SIGTERM)
        return apply(*arguments)

    monkeypatch.setattr(Guidebook, "apply", signalled)
    command = ["label", "book.md", "loans.csv", "--out", f"resumed.{ending}", "--checkpoints", "progress"]
    assert main(command) == 143 and not (tmp_path / f"resumed.{ending}").exists()
    LOANS.assign(**{"missed payments": [5 - LOANS.iloc[0, 0], *LOANS.iloc[1:, 0]]}).to_csv("loans.csv", index=False)
    assert main(command) == 0 and "128 of the 300 rows were done before" in capsys.readouterr().err
    assert applied[4:] == [64, 64, 44] and not any((tmp_path / "progress").iterdir())
    imitgen.label("book.md", "loans.csv", out=f"unbroken.{ending}")
    assert (tmp_path / f"resumed.{ending}").read_bytes() == (tmp_path / f"unbroken.{ending}").read_bytes()
