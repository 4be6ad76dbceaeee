"""Taking a sample from a stream."""

import tracemalloc
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from imitgen.data import stream
from imitgen.errors import InputError

TABLE = pd.DataFrame(np.arange(20_000.0).reshape(-1, 4), columns=list("abcd"))


def repeated(times):
    whole = stream(TABLE)
    return replace(whole, chunks=lambda: [*whole] * times)


def test_a_sample_is_held_only_once():
    chunks, rows = repeated(20), np.arange(100_000)
    tracemalloc.start()
    sample = chunks.take(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    np.testing.assert_array_equal(sample.columns["b"].values, np.tile(TABLE["b"], 20), strict=True)
    assert peak < 1.2 * 8 * 4 * len(rows)


def test_a_table_that_has_lost_rows_is_refused():
    with pytest.raises(InputError, match="changed while"):
        repeated(1).take(np.array([0, len(TABLE)]))
