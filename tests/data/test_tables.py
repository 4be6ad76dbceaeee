"""Tables as people really save them."""

import gzip
import re

import numpy as np
import pandas as pd
import pytest

from imitgen.data import load, tables
from imitgen.errors import InputError

CSV = 'note,price,label\n"Dry, but ""fine"" overall",1234.5,yes\nThe café was shut,,no\nWe would come again,-2.25,yes\n'
FRAME = pd.DataFrame(
    {
        "note": ['Dry, but "fine" overall', "The café was shut", "We would come again"],
        "price": [1234.5, None, -2.25],
        "label": ["yes", "no", "yes"],
    }
)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="rows.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def check(examples):
    assert examples.kinds == {"note": "text", "price": "number"}
    assert examples.columns["note"].values.tolist() == FRAME["note"].tolist()
    np.testing.assert_array_equal(examples.columns["price"].values, FRAME["price"])
    assert examples.columns["price"].known.tolist() == [True, False, True]
    assert examples.labels.tolist() == ["yes", "no", "yes"]


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        "\ufeff" + CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace("-2.25", "(2.25)").replace("was shut", "was\u00a0shut").replace("é", "e\u0301"),
        CSV.replace("-2.25", "2.25-").replace("1234", "\uff11\uff12\uff13\uff14"),
        CSV.replace("\n", "\n\n,,\n"),
        CSV.replace("\n", ",\n"),
        CSV.replace("yes\n", "yes,\n"),
        CSV.replace("note,price,label", " note , price, LABEL "),
        CSV.replace(",,", ",NA,").replace("1234.5", '"$1,234.50"').replace("-2", "\u22122"),
        "Survey of visits\n" + CSV,
        "Survey of visits,,\n,,\n" + CSV,
        "# Exported on Monday, by Kim\n\n" + CSV,
        FRAME.to_csv(),
        FRAME.to_csv(index=False, sep="|"),
        FRAME.to_csv(index=False, sep="\t"),
        "sep=;\n" + FRAME.to_csv(index=False, sep=";", decimal=",").replace("1234", "1.234"),
    ],
)
def test_ways_of_saving_give_the_same_examples(saved, text):
    check(load(saved(text), label="label"))
    assert load(saved(text)).columns["note"].values.tolist() == FRAME["note"].tolist()  # With no name to look for.


@pytest.mark.parametrize("name", ["a.CSV", "a.csv.gz", "a.csv.zip", "a.tsv.xz", "a.jsonl.bz2", "a.json", "a.parquet"])
def test_formats(tmp_path, name):
    path = tmp_path / name
    if "json" in name:
        FRAME.to_json(path, orient="records", lines="jsonl" in name)
    elif "parquet" in name:
        FRAME.to_parquet(path)
    else:
        FRAME.to_csv(path, sep="\t" if "tsv" in name else ",", index=False)
    check(load(path, label="label"))


def test_a_data_frame_keeps_every_row_and_is_left_alone():
    frame = FRAME.set_axis([9, 4, 4])
    examples = load(frame, label="label")
    check(examples)
    examples.columns["price"].values[0] = 0
    pd.testing.assert_frame_equal(frame, FRAME.set_axis([9, 4, 4]))
    assert len(load(FRAME.reindex([0, 7, 1]))) == 3


def test_the_table_keeps_cells_as_they_were(saved):
    assert load(saved("id,x\n007, 1.50\nNA,\n")).table.values.tolist() == [["007", " 1.50"], ["NA", ""]]


@pytest.mark.parametrize(
    "texts",
    [
        ['"Never again, I said', "plain", 'a screen of 5"'],
        ['"Great" is too much', 'it is "fine"', "plain"],
        ["plain", '"open to the end', "plain"],
    ],
)
def test_stray_quotes_in_tsv_swallow_no_rows(saved, texts):
    for text in ("x\ty\n" + "".join(f"{t}\t1\n" for t in texts), "y\tx\n" + "".join(f"1\t{t}\n" for t in texts)):
        assert load(saved(text, "a.tsv")).table["x"].tolist() == texts


def test_quoted_tsv_and_long_cells(saved):
    frame = pd.DataFrame({"x": ['say "hi"', "two\nlines", "a\tb", "long " * 100_000], "y": "1"})
    assert load(saved(frame.to_csv(sep="\t", index=False), "a.tsv")).table["x"].tolist() == frame["x"].tolist()


@pytest.mark.parametrize("inputs", [None, ["note"]])
@pytest.mark.parametrize(
    ("rows", "values"),
    [
        ('a\n\nb\n""\n\n\n', ["a", None, "b", None]),
        ("Good, cheap\nBad, cold\n", ["Good, cheap", "Bad, cold"]),
        ('"Good, cheap"\nfine; really\nBad, cold\n', ["Good, cheap", "fine; really", "Bad, cold"]),
    ],
)
def test_one_column(saved, rows, values, inputs):
    assert load(saved("note\n" + rows), inputs=inputs).columns["note"].values.tolist() == values


def test_half_an_emoji_and_other_line_ends_in_json(saved):
    examples = load(saved('{"x": "cut \\ud83d"}\r{"x": "\\ud83d\\ude00\u2028!"}\r\n', "a.jsonl"))
    assert examples.columns["x"].values.tolist() == ["cut ?", "\U0001f600\u2028!"]


def test_json_keys_in_another_case_and_missing_keys(saved):
    examples = load(saved('{"x": 1, "y": true}\n\n{"X": "2.5"}\n{"x": null, "y": "TRUE"}\n', "a.jsonl"))
    np.testing.assert_array_equal(examples.columns["x"].values, [1, 2.5, np.nan])
    assert examples.columns["y"].values.tolist() == ["true", None, "true"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "x,label\n", "no examples"),
        ("a.csv", "x,y\n1,2\n", "no column 'label'. Its columns are 'x', 'y'"),
        ("a.csv", "label\na\n", "no column left"),
        ("a.csv", "x,x,label\n1,2,a\n", "more than one column called 'x'"),
        ("a.csv", 'x,label\n"1\n2",a\nb, c,d\n', "line 4: This row has 3"),
        ("a.csv", "x,y,label\n1,2,a\n1,b\n", "line 3: This row has 2"),
        ("a.csv", 'x,label\n1,a\n"2,b\n3,c\n', "line 3: A quoted cell"),
        ("a.csv", "x,label\n1,a\nx,label\n2,b\n", "line 3: The header is repeated"),
        ("a.csv", "x,label\nkg,\n1,a\n2,b\n3,a\n", "line 2: This looks like units"),
        ("a.csv", "w,x,label\np,1,a\nq,2,b\nr,3,a\nTotal,6,\n", "line 5: This looks like a row of totals"),
        ("a.csv", CSV.encode("cp1252"), "line 3: This is not UTF-8"),
        ("a.csv", CSV.encode("utf-16"), "UTF-8"),
        ("a.csv.gz", gzip.compress(CSV.encode(), mtime=0)[:-20], "Cannot read"),
        ("a.jsonl", '{"x": 1}\n{"x": \n', "line 2: This is not valid JSON"),
        ("a.jsonl", '{"x": 1}\n7\n', "line 2: Each example"),
        ("a.jsonl", "[" * 100_000, "nested"),
        ("a.parquet", CSV, "Cannot read"),
        ("a.xlsx", "PK", "Save the table as"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_files(saved, name, content, words):
    with pytest.raises(InputError, match=re.escape(words)) as caught:
        load(saved(content, name), label="label")
    assert name in str(caught.value)


def test_the_limit_counts_unpacked_bytes(saved, monkeypatch):
    monkeypatch.setattr(tables, "MAX_TEXT", 1000)
    with pytest.raises(InputError, match="more than 1,000 bytes"):
        load(saved(gzip.compress(b"x\n" * 1000), "a.csv.gz"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x,y\n1.234,a\n2,b", [1.234, 2]),
        ("x;y\n1,234;a\n2,5;b", [1.234, 2.5]),
        ("x;y\n1.234;0,5\n2;1", [1234, 2]),
        ('x,y\n"1,234",0.5\n2,1', [1234, 2]),
        ("x;y\n1 234,5 €;a\n12%;b", [1234.5, 12]),
        ('x,y\n"1,234",a\n2,b', "could have a decimal mark"),
        ("x;y\n1.234;a\n2;b", "could have a decimal mark"),
        ("x;y\n1,5;a\n2.5;b", "decimal comma"),
        ("x,y\ninf,a\n2,b", "infinite"),
        ("x,y\n\n12o,a\n2,b", "row 1 (line 3), column 'x': '12o' is not a number"),
    ],
)
def test_numbers_are_not_guessed(saved, text, expected):
    if isinstance(expected, str):
        with pytest.raises(InputError, match=re.escape(expected)):
            load(saved(text), inputs={"x": "number"})
    else:
        assert load(saved(text)).columns["x"].values.tolist() == expected
        assert load(saved(text), inputs={"x": "number"}).columns["x"].values.tolist() == expected
