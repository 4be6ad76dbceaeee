"""A run's report.html."""

import io
import logging
import math
import re
import shutil
from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import imitgen
from imitgen import Guidebook, InputError, Rule, Run
from imitgen.cli import main
from imitgen.data import Picture
from imitgen.debate.disputes import YES_NO, Claim, Dispute
from imitgen.guidebook import Passage
from imitgen.judges import Simulated
from imitgen.judges.exhibits import cue_question
from imitgen.judges.reasons import reason_question
from imitgen.ledger import Ledger, Verdict, merge
from imitgen.ledger.pages import keep_transcripts
from imitgen.ledger.staleness import retract_results
from imitgen.pipeline import dossier, testimony
from imitgen.pipeline.pool_file import load_pool
from imitgen.pipeline.report_writing import keep_report
from imitgen.pipeline.searching import CHEAP_RULE
from imitgen.reports.cards import SIDE, thumbnail
from imitgen.runtime import hosts

HOSTILE = '<script>alert("x")</script><img src=http://x.invalid/a>'
QUESTION, LOST = f"Will the borrower default? {HOSTILE}", "<b>lost</b>"


def loans(n, seed, shifted=False):
    """A count of missed payments ends in .125, by which it can be found in a page."""
    random = np.random.default_rng(seed)
    missed = random.integers(0, 6, n)
    default = (missed > 2) ^ (random.random(n) < 0.06)
    blue = random.random(n) < 0.5 if shifted else default
    columns = {"missed": missed + 0.125, "colour": np.where(blue, "blue", "white"), "pin": 987654321}
    return pd.DataFrame({**columns, "outcome": np.where(default, LOST, "repaid")})


TRAIN, TEST = loans(200, 0), loans(100, 1, shifted=True)


def judge(question):
    return replace(Verdict.choosing(int("colour" in question.cue), 2, text=f"Quokka {HOSTILE}"), by="ann")


def learn(out, **options):
    cues = ["missed is above 3", "missed is at most 3", "missed is above 2", "colour is blue"]
    settings = {"prior": "untrained", "rounds": 0, "cues": cues, "max_rules": 3}
    return imitgen.learn(TRAIN, question=QUESTION, label="outcome", out=out, **settings | options)


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    learn(folder := tmp_path_factory.mktemp("learned"), judge=Simulated(judge), verdicts=2)
    return folder


@pytest.fixture
def run(learned, tmp_path):
    return shutil.copytree(learned, tmp_path / "run")


def page(folder):
    return (folder / "report.html").read_text(encoding="utf-8")


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_learning_writes_a_page_that_fetches_nothing_and_keeps_text_as_text(run):
    html = page(run)
    for part in ("Training figures", "colour is blue", "Quokka", "The debates that led", "<polyline", ".125", "upheld"):
        assert part in html
    assert "Held-out figures" not in html and "987654321" not in html and LOST not in html
    for each in (html, Run.load(run)._repr_html_()):
        assert "&lt;script&gt;" in each and "url(" not in each
        assert not [tag for tag, _ in tags(each) if tag in ("script", "img", "link", "iframe")]
        assert all(attributes.get("href", "#").startswith("#") for _, attributes in tags(each))


def test_its_figures_are_those_of_evaluate_and_of_the_search(run):
    report, stored = imitgen.report(run, TEST, label="outcome", groups=["colour"]), Run.load(run)
    held, trained = (imitgen.evaluate(run, each, label="outcome", groups=["colour"]) for each in (TEST, TRAIN))
    tables = report.tables
    assert tables["held-out groups"].equals(held.groups) and report.figures["training"].accuracy == trained.accuracy
    assert f"{held.worst_group.value:.3f}" in page(run) and "flatters it" not in page(run)
    assert tables["rules"][["log_prior", "probability"]].notna().all(axis=None)
    best = stored.rules[stored.rules["in_guidebook"]]
    assert set(tables["rules"]["probability"]) == set(best["probability"])
    assert 0 <= best["log_prior"].sum() - stored.summary["log_prior"] < 1  # The rest is the starting points'.
    assert stored.trace["best"].iloc[-1] == round(stored.summary["log_prior"] + stored.summary["log_likelihood"], 2)
    blue = tables["shortcuts"].set_index("on")
    assert blue.loc["training", "own"] == 1 and blue.loc["held-out", "own"] < 0.7
    assert blue["own_n"].tolist() == [(each["outcome"] == blue["label"].iloc[0]).sum() for each in (TRAIN, TEST)]
    assert "Held-out worst group" in page(run)
    assert "Held-out worst label" in imitgen.report(run, TEST, label="outcome").html


def test_rules_have_the_prior_of_the_last_search_where_that_made_them_cheaper():
    found = learn(None, cues=["missed is above 4", "missed is at most 1"])
    best = found.rules[found.rules["in_guidebook"]]
    assert len(best) and found.summary["search"]["rule_cost"] == CHEAP_RULE
    assert 0 <= best["log_prior"].sum() - found.summary["log_prior"] < 1


def test_worth_on_a_sample_stands_for_the_whole(run, monkeypatch):
    whole = imitgen.report(run).tables["rules"]["worth"]
    assert np.allclose(whole, imitgen.inspect(run, TRAIN, label="outcome").rules["worth"])
    monkeypatch.setattr(dossier, "MOST_EXAMPLES", 100)
    assert math.isclose(imitgen.report(run).tables["rules"]["worth"].sum(), whole.sum(), rel_tol=0.3)
    assert "100 of the 200 examples" in page(run)


def test_a_rival_comes_with_the_examples_that_divide_them_labelled_or_not(run):
    stored = Run.load(run)
    rival = replace(stored.guidebook, rules=(Rule(LOST, 8, "missed is above 2"),), starts={"repaid": 4})
    replace(stored, rivals=(rival,), summary=stored.summary | {"rival_scores": [-99.0]}).save(run)
    assert not (run / "report.html").exists()
    [entry] = imitgen.report(run, TEST[["missed"]]).rivals
    training, new = entry.contrasts
    assert (training.differing, new.differing) == tuple((each["missed"] == 2.125).sum() for each in (TRAIN, TEST))
    assert new.on == "unlabelled" and {card.cells[0].text for card in new.cards} == {"2.125"} and not training.cards


def test_training_data_is_not_passed_off_as_held_out_nor_other_data_as_training(run):
    imitgen.report(run, TRAIN, label="outcome")
    assert "learned from 200 of the examples" in page(run)
    for other in (TEST, TRAIN.assign(missed=TRAIN["missed"][::-1].to_numpy())):
        with pytest.raises(InputError, match="not what the run learned from"):
            imitgen.report(run, train=other, label="outcome")


def test_a_review_renews_the_page_only_if_something_changed_and_train_brings_the_examples_back(run):
    before = page(run)
    imitgen.review(run, judge=Simulated(judge), verdicts=0)
    assert page(run) == before
    imitgen.review(run, judge=Simulated(lambda _: Verdict.choosing(0, 2, text="Wombat")), verdicts=1)
    assert "Wombat" in page(run) and "--train" in page(run) and ".125" not in page(run)
    imitgen.report(run, train=TRAIN, label="outcome")
    assert ".125" in page(run)


def test_examples_stay_out_until_they_are_asked_for_again(run, tmp_path):
    TEST.to_csv(test := tmp_path / "test.csv", index=False)
    command = ["report", str(run), "--data", str(test), "--label", "outcome", "--group", "colour"]
    assert main([*command, "--no-examples"]) == 0 and ".125" not in page(run) and "colour = blue" in page(run)
    learn(run)
    assert ".125" not in page(run) and "Examples are left out" in page(run)
    assert main([*command, "--examples"]) == 0 and ".125" in page(run) and str(tmp_path) not in page(run)


def test_an_edit_is_announced_and_then_described(run, caplog):
    book = Guidebook.load(run / "guidebook.md")
    replace(book, rules=(*book.rules, Rule(LOST, 9, "missed is above 4.5"))).save(run / "guidebook.md")
    with caplog.at_level(logging.WARNING, "imitgen"):
        imitgen.label(run, TEST)
        assert "before its last edit" in caplog.text
        caplog.clear()
        report = imitgen.report(run, TEST, label="outcome")
        imitgen.label(run, TEST)
        assert not caplog.text
    assert [each.rule.points for each in report.rules if each.edited] == [9] and list(report.figures) == ["held-out"]
    assert "was edited after the search" in page(run) and "has not read 1 of" in page(run)


@pytest.mark.parametrize("free_text", [False, True])
def test_a_guidebook_that_the_pool_cannot_answer_for_still_gets_a_page(run, free_text):
    prose = (Passage(f"![x](http://x.invalid/a) *Late* {HOSTILE}", "label", "no"),) * free_text
    Guidebook("Other?", ("yes", "no"), prose=prose).save(run / "guidebook.md")
    assert not imitgen.report(run).figures and "no training figures" in page(run)
    assert ("<em>Late</em>" in page(run)) == free_text and not {"img", "script"} & {tag for tag, _ in tags(page(run))}


def test_someone_elses_page_is_never_replaced_or_deleted(run, caplog):
    (run / "report.html").write_text("<!doctype html>\nMine")
    with caplog.at_level(logging.WARNING, "imitgen"):
        learn(run, seed=1)
    retract_results(run)
    with pytest.raises(InputError, match="Move it"):
        imitgen.report(run)
    assert page(run).endswith("Mine") and "without a report" in caplog.text


def test_a_page_that_fails_costs_the_run_nothing_and_leaves_no_old_one(run, monkeypatch, caplog):
    monkeypatch.setattr(dossier.Dossier, "rules", lambda _: 1 / 0)
    with caplog.at_level(logging.WARNING, "imitgen"):
        book = learn(run, seed=1).guidebook
    assert Run.load(run).guidebook == book and "ZeroDivisionError" in caplog.text
    assert not (run / "report.html").exists()


def test_verdicts_leave_the_page_with_their_judge(run):
    with closing(Ledger(run)) as ledger:
        ledger.withdraw("someone else")
        assert "Quokka" in page(run)
        ledger.withdraw("ann")
    assert not (run / "report.html").exists() and "Quokka" in (run / "transcripts.jsonl").read_text()
    assert not imitgen.report(run).verdicts and "Quokka" not in page(run) and "verdicts have changed" in page(run)
    retract_results(run)
    assert not (run / "report.html").exists()
    assert "has withdrawn" in imitgen.report(run).html


@pytest.mark.parametrize("change", ["verdict", "merge", "edit"])
def test_the_page_itself_says_when_it_is_out_of_date(run, tmp_path, change):
    def flagged():
        return ["hidden" not in each for _, each in tags(page(run)) if each.get("id") == "outdated"]

    assert flagged() == [False]
    if change == "edit":  # Of a copy, so that the run's own ledger does not change.
        text = (run / "guidebook.md").read_text().replace("# Will", "# Shall")
        copy = shutil.copy(run / "guidebook.md", tmp_path)
        editor = Simulated(lambda _: Verdict(text=text))
        imitgen.edit(copy, TEST, label="outcome", judge=editor, out=run / "guidebook.md")
    else:
        with closing(Ledger(run if change == "verdict" else tmp_path)) as ledger:
            ledger.record("bo", [(reason_question(QUESTION, "missed"), Verdict.choosing(1, 2))])
        if change == "merge":
            merge(tmp_path, run)
    assert flagged() == [True] and ".125" in page(run)
    imitgen.report(run)
    assert flagged() == [False]


def test_only_the_lead_draws_and_it_does_so_alone(run, monkeypatch):
    pool, counts = load_pool(run, Run.load(run).summary["pool"])[0], []
    monkeypatch.setattr(dossier.Dossier, "shortcuts", lambda _: counts.append(hosts.count()) or [])
    for index in (1, 0):
        (run / "report.html").unlink(missing_ok=True)
        with hosts.joined(index, 2):
            keep_report(run, pool, has_content=False)
        assert (run / "report.html").exists() == (index == 0)
    assert counts == [1]


@pytest.mark.parametrize("pool", [True, False])
def test_a_run_from_before_there_were_reports_gets_one(tmp_path, pool):
    old = shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "old", ignore=lambda *_: ["pool.npz"][pool:])
    record, report = (old / "run.json").read_bytes(), imitgen.report(old)
    assert report.tables["rules"]["probability"].min() > 0.8 and ("training" in report.figures) == pool
    assert "without its trace" in page(old) and (old / "run.json").read_bytes() == record


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"groups": ["colour"]}, "held-out data"),
        ({"examples": "no"}, "True or False"),
        ({"data": TEST, "lable": "outcome"}, "'lable' is not an option"),
        ({"data": TEST, "label": "absent"}, "absent"),
        ({"run": "nowhere"}, "no folder"),
    ],
)
def test_bad_input_is_refused_and_the_page_stays(run, options, complaint):
    before = page(run)
    with pytest.raises(InputError, match=complaint):
        imitgen.report(**{"run": run} | options)
    assert page(run) == before


def pictures_in(html):
    return [Image.open(io.BytesIO(b64decode(each))) for each in re.findall(r"data:image/\w+;base64,([^\"]+)", html)]


def test_a_picture_is_small_and_bare_in_a_card_and_in_a_debate(tmp_path):
    exif = Image.Exif()
    exif[0x010F] = "Quokka"
    Image.new("RGB", (900, 600), "red").save(path := tmp_path / "a.jpg", exif=exif, comment="Quokka")
    question = cue_question("it is red", imitgen.load(pd.DataFrame({"photo": [str(path)]})), 0)
    dispute = Dispute("likelihood", (Claim("Does that rule hold?", YES_NO, "it is red"),), question)
    keep_transcripts([dispute.transcript("m@http://127.0.0.1:9/v1", Verdict.choosing(0, 2))], tmp_path)
    with closing(Ledger()) as ledger:
        heard = testimony.Testimony.of(tmp_path, ledger, "Why?")
    debate = heard.debates([], ["it is red"], {question.example})
    found = pictures_in(debate) + pictures_in(thumbnail(Picture(path)))
    assert [each.width for each in found] == [SIDE] * 2 and not any("Quokka" in str(each.info) for each in found)
    assert "127.0.0.1" not in debate and heard.debates([], ["it is red"], ()) == ""
    assert thumbnail(Picture(b"damaged")) == ""
