"""Tables back to files."""

import csv
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from imitgen.data import load, write_table
from imitgen.errors import InputError
from imitgen.files import replacing, write_text

cell = st.text("ab1 ,;|\t\n\r\"'\\é\u2028", max_size=6).map(lambda text: text if text.strip() else "")
reusing = [HealthCheck.function_scoped_fixture]


@pytest.mark.parametrize("name", ["a.csv", "a.tsv.gz", "a.jsonl", "a.jsonl.gz", "a.parquet"])
@settings(max_examples=50, deadline=None, derandomize=True, suppress_health_check=reusing)
@given(rows=st.lists(st.tuples(cell, cell).filter(any), min_size=1, max_size=5))
def test_what_is_written_loads_again(tmp_path, name, rows):
    write_table(pd.DataFrame(rows, columns=["x", "y"]), tmp_path / name)
    table = load(tmp_path / name, inputs={"x": "text", "y": "text"}).table
    assert list(table.itertuples(index=False, name=None)) == rows


def test_formulas_stay_text_and_signs_stay_as_they_are(tmp_path):
    formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "-cmd|x"]
    harmless = ["-1", "-2.5e-3", "+1", "+", "-", "--", "<=50K", "a=b"]
    write_table(pd.DataFrame({"=x": pd.Categorical(formulas + harmless), "y": -1}), tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["'=x", "y"]
    assert rows == [[text, "-1"] for text in ["'" + each for each in formulas] + harmless]


def test_odd_cells(tmp_path):
    frame = pd.DataFrame({"p": [1 / 3, np.nan], "mixed": [1, "=a"], "photo": [{"bytes": b"\0", "path": "a.png"}, None]})
    for name in ("a.jsonl", "a.parquet", "a.csv"):
        write_table(frame, tmp_path / name)
    assert [json.loads(line) for line in (tmp_path / "a.jsonl").read_text().splitlines()] == [
        {"p": 1 / 3, "mixed": 1, "photo": "a.png"},
        {"p": None, "mixed": "=a", "photo": None},
    ]
    assert pd.read_parquet(tmp_path / "a.parquet").iloc[0].tolist() == [1 / 3, "1", frame["photo"][0]]
    assert (tmp_path / "a.csv").read_text() == f"p,mixed,photo\n{1 / 3},1,a.png\n,'=a,\n"
    assert frame["mixed"].tolist() == [1, "=a"]


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "a.txt"
    write_text(path, "old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    with pytest.raises(InputError, match="how to write"):
        write_table(pd.DataFrame({"x": [1]}), path)
    with pytest.raises(InputError, match="Cannot write"):
        write_text(path / "below.txt", "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_writing_keeps_links_and_permissions(tmp_path):
    (real := tmp_path / "real").touch(mode=0o600)
    (tmp_path / "link").symlink_to(real)
    write_text(tmp_path / "link", "new")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)
