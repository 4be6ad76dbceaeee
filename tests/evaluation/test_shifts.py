import re
import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import imitgen
from imitgen import Guidebook, InputError, Rule, shift
from imitgen.cli import main
from imitgen.cli.parser import parse


def reviews(rows=600, labels=2, groups=2, seed=0):
    random = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "text": [f"This is review number {at}. It has a second sentence." for at in range(rows)],
            "y": [f"label {at}" for at in random.integers(labels, size=rows)],
            "city": [f"city {at}" for at in random.integers(groups, size=rows)],
        }
    )


def number(examples):
    return [int(re.search(r"\d+", text)[0]) for text in examples.columns["text"].values]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(2, 4), st.integers(2, 5), st.sampled_from([0, 0.25, 0.5, 0.77, 0.95, 1]), st.integers(0, 99))
def test_any_labels_and_groups_get_the_correlation(labels, groups, correlation, seed):
    table = reviews(2000, labels, groups, seed)
    made = shift(table, label="y", group="city", correlation=correlation, seed=seed)
    train, test = made.train.table.join(made.train_groups), made.test.table
    follows = pd.Series([city in made.pairs[y] for y, city in zip(train["y"], train["city"], strict=True)])
    assert (follows.groupby(train["y"]).mean() - correlation).abs().max() <= 0.0101
    assert len(set(made.pairs.values())) == min(labels, groups)
    assert train["y"].value_counts().nunique() == 1
    assert set(test.value_counts(["y", "city"])) == {round(600 / labels / groups)}
    both = pd.concat([train, test])
    assert both["text"].is_unique and len(both.merge(table)) == len(both)


@pytest.mark.parametrize("way", [{"group": "city"}, {"phrases": "We came by bus.", "inputs": ["text"]}])
def test_a_sweep_keeps_its_test_set_and_a_seed_its_rows(way):
    weak, strong, again, other = (
        shift(reviews(), label="y", correlation=correlation, size=100, seed=seed, **way)
        for correlation, seed in [(0.5, 0), (0.9, 0), (0.9, 0), (0.9, 1)]
    )
    assert (weak.correlation, strong.correlation, len(strong.train)) == (0.5, 0.9, 100)
    assert weak.test_correlation == pytest.approx(0.5, abs=0.01)
    assert weak.test.table.equals(strong.test.table) and strong.train.table.equals(again.train.table)
    assert number(strong.test) != number(other.test)


def test_pairs_choose_the_groups():
    made = shift(reviews(groups=3), label="y", group="city", pairs={"LABEL 0": "city 2", "label 1": "city 0"})
    assert set(zip(made.train.labels, made.train.groups["city"], strict=True)) == {
        ("label 0", "city 2"),
        ("label 1", "city 0"),
    }
    assert set(made.test.table["city"]) == {"city 0", "city 2"}


WAYS = [{"group": "city"}, {"group": "city", "hold_out": "city 0"}, {"phrases": "We came by bus.", "inputs": ["text"]}]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.sampled_from(WAYS), st.integers(0, 99))
def test_no_chain_of_copies_and_units_straddles_the_split(way, seed):
    random, table = np.random.default_rng(seed), reviews(groups=4, seed=seed)
    spellings = [str.upper, lambda text: text.replace(" ", " \n "), lambda text: text.replace(". ", ".")]
    for row, source in zip(range(500, 600), random.integers(500, size=100), strict=True):
        table.loc[row, "text"] = spellings[row % 3](table["text"][source])
    table["author"] = [f"a{at}" if at < 200 else "" for at in random.integers(400, size=600)]
    made = shift(table, label="y", unit="author", seed=seed, **way)
    assert set(number(made.train)).isdisjoint(number(made.test))
    assert set(made.train_groups["author"]) & set(made.test.table["author"]) == {""}


@pytest.mark.parametrize("way", WAYS)
def test_the_training_table_has_only_what_may_be_learned_from(way, tmp_path):
    table = reviews(groups=3).assign(author=np.arange(600) // 2)
    made = shift(table, label="y", unit="author", out=tmp_path, **way)
    for source in (made.train, made.train.table, tmp_path / "train.csv"):
        assert imitgen.load(source, label="y").kinds == {"text": "text"}
    saved = pd.read_csv(tmp_path / "train_groups.csv")
    assert list(saved[made.group]) == list(made.train.groups[made.group])
    assert list(saved["author"]) == [at // 2 for at in number(made.train)]


def test_a_test_set_that_the_data_cannot_even_out_says_so():
    table = reviews(1000).assign(y=["a", "b"] * 500, city=["b", "a"] * 20 + ["a", "b"] * 480)
    made = shift(table, label="y", group="city")
    assert made.test_correlation == 75 / 85 and "In the test set, 88.2% do." in repr(made)


def test_a_stock_question_ties_no_rows_and_equal_rows_of_a_table_do():
    assert len(shift(reviews().assign(ask="What do you make of all this?"), label="y", group="city").test) == 180
    table = reviews().assign(text=np.arange(600) // 3)
    made = shift(table, label="y", group="city")
    assert list(made.train.kinds) == ["text", "city"]  # Nothing else would show the shortcut.
    assert made.train.table.merge(made.test.table, on=["text", "city"]).empty


def test_a_domain_is_held_out_whole():
    table = reviews(groups=3)
    made = shift(table, label="y", group="city", hold_out=["City 1", "city 2"])
    assert sorted(number(made.test)) == list(table.index[table["city"] != "city 0"])
    assert sorted(number(made.train)) == list(table.index[table["city"] == "city 0"])


def test_a_phrase_is_in_just_the_texts_of_its_group():
    table, phrases = reviews(labels=3), ["We came by bus.", "It was a Monday."]
    table.loc[0, "text"] += " we came  BY bus, too"
    made = shift(table, label="y", inputs=["text"], phrases=phrases, correlation=0.8)
    assert made.correlation == pytest.approx(0.8, abs=0.01) and len(made.train) + len(made.test) == 599
    for examples in (made.train, made.test):
        for at, text, group in zip(number(examples), examples.table["text"], examples.groups["planted"], strict=True):
            assert [each for each in phrases if each in text] == [group] * (group != "nothing")
            assert " ".join(text.replace(group, "").split()) == table["text"][at]
    assert made.counts.groupby("label")["test"].agg(np.ptp).max() <= 1


def test_marked_pictures_are_written_as_learn_and_evaluate_take_them(tmp_path, capsys):
    for at in range(40):
        (folder := tmp_path / "pets" / ("cat", "dog")[at % 2]).mkdir(parents=True, exist_ok=True)
        for ending in ("png", "bmp"):  # The same pixels in other bytes.
            Image.new("RGB", (24, 16), (0, at, 0)).save(folder / f"{at}.{ending}")
    before = {path: path.read_bytes() for path in (tmp_path / "pets").rglob("*.*")}
    words = ["shift", str(tmp_path / "pets"), "--mark", "red", "--out", str(tmp_path / "out")]
    assert main(words) == 0
    learn, evaluate = (parse(shlex.split(line)[1:]) for line in capsys.readouterr().err.splitlines()[-2:])
    train = imitgen.load(learn["train"], label=learn["label"])
    train = replace(train, groups=pd.read_csv(tmp_path / "out/train_groups.csv"))
    test = imitgen.load(evaluate["data"], label=evaluate["label"], groups=evaluate["groups"])
    seen = []
    for examples in (train, test):
        pixels = np.array([each.open() for each in examples.columns["picture"].values])
        assert list((pixels[..., 0] == 255).sum((1, 2))) == [
            16 * (each == "red") for each in examples.groups["planted"]
        ]
        assert list(examples.labels) == [("cat", "dog")[at % 2] for at in pixels[:, 8, 12, 1]]
        assert not examples.table["picture"].str.contains("cat|dog").any()
        assert examples.table["picture"].str.endswith(".png").all()  # The format tells no group.
        seen.append(set(pixels[:, 8, 12, 1]))
    assert seen[0].isdisjoint(seen[1]) and len(seen[0] | seen[1]) == 40
    assert main(words) == 2 and "is not empty" in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in (tmp_path / "pets").rglob("*.*")}


@pytest.mark.parametrize("format", ["csv", "tsv", "jsonl", "parquet"])
def test_the_shortcut_fails_on_the_saved_test_set(tmp_path, format):
    table = reviews().assign(text=np.arange(600.0), gap=[np.nan, 0.25] * 300)
    made = shift(table, label="y", group="city", out=tmp_path, format=format)
    rule = Rule("label 1", 1, f"city is {made.pairs['label 1'][0]}")
    book = Guidebook("Which?", ("label 0", "label 1"), (rule,), inputs=made.train.kinds)
    assert imitgen.evaluate(book, tmp_path / f"train.{format}", label="y").accuracy.value == 1
    saved = imitgen.evaluate(book, tmp_path / f"test.{format}", label="y", groups=["city"])
    assert (saved.accuracy.value, saved.worst_group.value) == (0.5, 0)
    assert saved.groups.equals(imitgen.evaluate(book, made.test).groups)


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({"city": lambda t: t["y"]}, {"group": "city"}, "no example can be set aside for testing of 'label 0 in"),
        ({}, {"group": "city", "size": 500}, r"allows \d+ training examples at most, because only \d+ examples of"),
        ({}, {"group": "city", "size": 10, "correlation": 0.9}, "too few for a correlation of 0.9"),
        ({"who": "me"}, {"group": "city", "unit": "who"}, "tie too many"),
        ({"who": "me"}, {"phrases": "Hello.", "unit": "who"}, "cannot be split"),
        ({"city": lambda t: t["y"]}, {"group": "city", "hold_out": "label 0"}, "No example of 'label 0' is left"),
        ({}, {"group": "city", "hold_out": ["city 0", "city 1"]}, "nothing to train on"),
        ({}, {"group": "city", "hold_out": "Rome"}, "'Rome' is not one of the values"),
        ({}, {"group": "city", "hold_out": "city 0", "correlation": 1}, "do not apply"),
        ({}, {"group": "text"}, "600 different values"),
        ({}, {"group": "Y"}, "different columns"),
        ({}, {}, "Choose one shift"),
        ({}, {"group": "city", "marks": "red"}, "Choose one shift"),
        ({}, {"marks": "red"}, "planted in a picture"),
        ({}, {"marks": "reddish"}, "colour's name"),
        ({}, {"phrases": ["x", "y", "z"]}, "at most 2"),
        ({}, {"phrases": "A second sentence"}, "600 rows that have no text, or have a phrase already"),
        ({}, {"phrases": ["By bus.", "We came by bus, then."]}, "is part of"),
        ({}, {"phrases": " "}, "must be words"),
        ({}, {"group": "city", "correlation": 90}, "from 0 to 1"),
        ({}, {"group": "city", "test_share": 1}, "between 0 and 1"),
        ({}, {"group": "city", "size": 0}, "size must be"),
        ({}, {"group": "city", "pairs": {"label 0": "city 0"}}, "a group to each"),
    ],
)
def test_what_cannot_be_given_is_said(change, options, message, tmp_path):
    with pytest.raises(InputError, match=message):
        shift(reviews().assign(**change), label="y", out=tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_the_pages_python_runs(monkeypatch, capsys):
    monkeypatch.chdir(root := Path(__file__).parents[2])
    for code in re.findall(r"(?s)```python\n(.*?)```", (root / "docs/shifts.md").read_text()):
        exec(code, {})
    printed = capsys.readouterr().out
    assert "follow the shortcut" in printed and "rules recovered" in printed
