"""Hosts that each take a share of a table get every row once, in chunks that do not depend on how many they are."""

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from hypothesis import given, settings
from hypothesis import strategies as st

from imitgen.data import stream
from imitgen.data.parts import Share


def chunks_of(source, readers, rows):
    whole = stream(source, inputs={"n": "number"}, rows=16)
    shares = (whole.share(Share(reader, readers, rows)) for reader in range(readers))
    return sorted((first, chunk.columns["n"].values.tolist()) for share in shares for first, chunk in share)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(st.integers(1, 40), min_size=1, max_size=4),
    st.integers(1, 50),
    st.integers(1, 20),
    st.integers(2, 5),
    st.sampled_from(["shards", "csv", "frame"]),
)
def test_shares_cover_the_table(tmp_path_factory, sizes, group, rows, readers, kind):
    folder, table = tmp_path_factory.mktemp("table"), pd.DataFrame({"n": np.arange(sum(sizes))})
    source = {"shards": folder, "csv": folder / "table.csv", "frame": table}[kind]
    if kind == "csv":
        table.to_csv(source, index=False)
    for at, end in enumerate(np.cumsum(sizes) if kind == "shards" else ()):
        table[end - sizes[at] : end].to_parquet(folder / f"part-{at}.parquet", row_group_size=group, index=False)
    found = chunks_of(source, readers, rows)
    assert [n for _, values in found for n in values] == table["n"].tolist()
    assert all(first == values[0] and len(values) <= rows for first, values in found)
    assert found == chunks_of(source, 1, rows)


def test_a_host_reads_only_its_own_row_groups(tmp_path, monkeypatch):
    pd.DataFrame({"n": np.arange(80)}).to_parquet(tmp_path / "table.parquet", row_group_size=10)
    whole, read, batches = stream(tmp_path / "table.parquet"), [], pq.ParquetFile.iter_batches
    monkeypatch.setattr(
        pq.ParquetFile, "iter_batches", lambda *given, **more: read.extend(given[2]) or batches(*given, **more)
    )
    assert [first for first, _ in whole.share(Share(1, 2, 20))] == [20, 60]
    assert read == [2, 3, 6, 7]
