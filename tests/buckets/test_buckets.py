"""Runs whose folder is in a bucket. fsspec's file system in memory stands in for one."""

import re
import threading
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import fsspec
import pandas as pd
import pytest

import imitgen
from imitgen import InputError
from imitgen.buckets import lease, local_copy, mirror, mirrored
from imitgen.cli import main
from imitgen.errors import Preempted
from imitgen.judges import RecordedJudge
from imitgen.ledger import Ledger, Question, Verdict, merge
from imitgen.pipeline.debating import export_unanswered

MISSED = [n % 6 for n in range(300)]
LOANS = pd.DataFrame({"missed payments": MISSED, "outcome": ["lost" if n > 2 else "recovered" for n in MISSED]})
LEARNING = {"question": "Will the borrower default?", "label": "outcome", "prior": "untrained", "rounds": 1}
STORE = fsspec.filesystem("memory")


@pytest.fixture
def url(monkeypatch):
    monkeypatch.setattr(lease, "BEAT", 0.02)
    monkeypatch.setattr(lease, "MISSED", 25)
    monkeypatch.setattr(mirror, "SECONDS", 0.02)
    return f"memory://{uuid4().hex}/run"


def names(url):
    return {name.partition("/run/")[2] for name in STORE.find(url)}


def test_a_run_is_learned_into_a_bucket_and_labels_from_it_into_another(url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    here = imitgen.learn(LOANS, out="run", **LEARNING)
    imitgen.learn(LOANS, out=url, **LEARNING)
    assert STORE.cat_file(f"{url}/guidebook.md").decode() == here.guidebook.to_markdown()
    assert {"run.json", "pool.npz", "provenance.json"} < names(url) and ".job.lock" not in names(url)

    LOANS.to_csv("loans.csv", index=False)
    assert main(["label", url, "loans.csv", "--out", f"{url}/labels.csv"]) == 0
    imitgen.label("run", "loans.csv", out="labels.csv")
    assert STORE.cat_file(f"{url}/labels.csv") == Path("labels.csv").read_bytes()
    assert not any("unfinished" in name for name in names(url))
    assert imitgen.evaluate(f"{url}/guidebook.md", LOANS, label="outcome").accuracy.value == 1
    assert {each.name for each in tmp_path.iterdir()} == {"run", "loans.csv", "labels.csv"}


@pytest.mark.parametrize(
    ("data", "out"), [("/a.csv", "/a.csv"), ("", "/labels.parquet"), ("/*.parquet", "/labels.parquet")]
)
def test_labels_never_replace_or_join_their_data(url, data, out):
    with pytest.raises(InputError, match="would overwrite the data"):
        imitgen.label("guidebook.md", url + data, out=url + out)


def test_changes_arrive_while_the_job_runs_and_after_it_fails(url, monkeypatch):
    STORE.pipe_file(f"{url}/old/gone.txt", b"old")
    arrived, put = threading.Event(), STORE.put_file
    monkeypatch.setattr(type(STORE), "put_file", lambda _, *both: (put(*both), arrived.set()))
    with pytest.raises(ZeroDivisionError), mirrored(url) as folder:
        (folder / "early.txt").write_text("early")
        assert arrived.wait(30) and "early.txt" in names(url)
        (folder / "old" / "gone.txt").unlink()
        (folder / "late.txt").write_text("late")
        raise ZeroDivisionError
    assert names(url) == {"early.txt", "late.txt"} and not folder.exists()


def test_a_second_job_is_refused_and_a_dead_one_is_replaced(url):
    with mirrored(url), pytest.raises(InputError, match="Another job is writing"), mirrored(url):
        pass
    STORE.pipe_file(f"{url}/.job.lock", b"a job that was killed")
    with mirrored(url) as folder:
        (folder / "new.txt").write_text("new")
    assert names(url) == {"new.txt"}


@pytest.mark.parametrize("fault", ["taken over", "unreachable"])
def test_files_that_cannot_be_sent_are_kept(url, monkeypatch, fault):
    monkeypatch.setattr(lease, "BEAT", 60)
    with pytest.raises(InputError, match=fault) as raised, mirrored(url) as folder:
        if fault == "taken over":
            STORE.pipe_file(f"{url}/.job.lock", b"another job")
        else:
            monkeypatch.setattr(type(STORE), "put_file", lambda *_: (_ for _ in ()).throw(OSError("unreachable")))
        (folder / "guidebook.md").write_text("hours of work")
    assert Path(re.search(r"kept in (.*)\.$", str(raised.value))[1], "guidebook.md").read_text() == "hours of work"
    assert names(url) == ({".job.lock"} if fault == "taken over" else set())


def test_an_edit_in_the_bucket_during_a_job_is_kept(url):
    STORE.pipe_file(f"{url}/guidebook.md", b"first")
    with mirrored(url) as folder:
        STORE.pipe_file(f"{url}/guidebook.md", b"edited")
        (folder / "guidebook.md").write_text("learned")
    assert {name: STORE.cat_file(f"{url}/{name}") for name in names(url)} == {
        "guidebook.md": b"learned",
        "guidebook.changed-1.md": b"edited",
    }


def test_clearing_the_copy_costs_nothing_in_the_bucket(url):
    STORE.pipe({f"{url}/guidebook.md": b"learned", f"{url}/verdicts.csv": b"a day's work"})
    with mirrored(url) as folder:
        for file in sorted(folder.iterdir(), key=lambda each: each.stat().st_mtime):
            file.unlink()
        (folder / "verdicts.csv").write_text("afresh")
    assert set(STORE.cat(STORE.find(url)).values()) == {b"learned", b"a day's work", b"afresh"}


def test_a_signal_does_not_cut_the_last_changes_off(url, monkeypatch):
    monkeypatch.setattr(mirror, "SECONDS", 60)
    put, signals = STORE.put_file, [Preempted]

    def signalled(_, *both):
        if signals:
            raise signals.pop()
        put(*both)

    monkeypatch.setattr(type(STORE), "put_file", signalled)
    with pytest.raises(Preempted), mirrored(url) as folder:
        (folder / "guidebook.md").write_text("learned")
    assert names(url) == {"guidebook.md"} and not folder.exists()


def test_a_reader_of_a_run_copies_neither_its_data_nor_its_labels(url):
    wanted = {"guidebook.md", "ledger.sqlite", "state"}
    for name in ("guidebook.md", "ledger.sqlite", "state/d/0", "labels.parquet", "train/0.json", "readings/0"):
        STORE.pipe_file(f"{url}/{name}", b"")
    assert {each.name for each in local_copy(url).iterdir()} == wanted


@pytest.mark.parametrize(
    "command",
    ["audit book.md --out URL", "edit book.md loans.csv --out URL/new.md", "demo --out URL", "score URL loans.csv"],
)
def test_a_url_is_never_taken_for_a_local_path(url, tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    Path("book.md").write_text("# Is it big?\n## yes\n- Strong (4): size is above 2.\n## no (starts with 1)\n")
    assert main(command.replace("URL", url).split()) == 2
    assert re.search(f"{url}.* is a URL", capsys.readouterr().err) and len(list(tmp_path.iterdir())) == 1


def test_a_table_of_questions_is_named_and_read_where_it_lasts(url, caplog):
    question, blank = Question("Why?", ("Yes", "No"), "reason", cue="it is so"), RecordedJudge()
    blank([question])
    with mirrored(url) as folder:
        export_unanswered(blank, folder)
    assert f"recorded:{url}/questions-1.csv" in caplog.text
    STORE.pipe_file(f"{url}/questions-1.csv", f"id,answer\n{question.key},Yes\n".encode())
    assert RecordedJudge(f"{url}/questions-1.csv")([question])[0].first > 0.5


def test_an_objects_name_reaches_no_file_outside_the_copy(url):
    STORE.pipe_file(f"{url}/../outside.txt", b"no")
    STORE.pipe_file(f"{url}/inside.txt", b"yes")
    copy = local_copy(url)
    assert [each.name for each in copy.parent.rglob("*.txt")] == ["inside.txt"]
    with pytest.raises(InputError, match="There is no file or folder"):
        local_copy(f"{url}-misspelt")


def test_a_laptops_verdicts_are_merged_into_a_bucket(url, tmp_path):
    question = Question("Why?", ("Yes", "No"), "reason", cue="it is so")
    with closing(Ledger(tmp_path)) as laptop:
        laptop.record("terminal", [(question, Verdict((1.0, 0.0), by="ada"))])
        with pytest.raises(InputError, match="There is no ledger or folder"):
            merge(tmp_path, url)
        STORE.pipe_file(f"{url}/guidebook.md", b"# Why?")
        assert "in a bucket" in str(merged := merge(tmp_path, url)) and merged.verdicts == 1
        assert laptop.borrowers() == [f"{url}/ledger.sqlite"]
    assert merge(tmp_path, f"{url}/ledger.sqlite").verdicts == 0
    (tmp_path / "back").mkdir()
    assert merge(url, tmp_path / "back").verdicts == 1
