"""A pool is held and stored as bits, and learning that cannot fit is refused before it reads."""

import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import imitgen
from imitgen.errors import InputError
from imitgen.pipeline.footprint import check_learning
from imitgen.pipeline.pool_file import load_pool, save_pool
from imitgen.readers import Readers
from imitgen.runtime.memory import Room
from imitgen.search import Packed

GIB = 2**30


def leave(monkeypatch, host):
    monkeypatch.setattr(Room, "left", lambda: Room(host, math.inf, host, 1))


def test_margins_count_for_the_cues_that_a_model_reads(monkeypatch):
    leave(monkeypatch, 4 * GIB)
    check_learning(1_000_000, 2, cues=2000, searched=2000)
    with pytest.raises(InputError, match="2,000 more cues on 1,000,000 examples"):
        check_learning(1_000_000, 2, cues=2000, searched=2000, margins=2000)


@pytest.mark.parametrize(("left", "what"), [(10_000, "1 columns"), (1_000_000, "16 more cues")])
def test_learning_is_refused_before_any_cue_is_read(monkeypatch, left, what):
    table = pd.DataFrame({"size": np.arange(5000.0), "label": np.where(np.arange(5000) < 2200, "small", "large")})
    leave(monkeypatch, left)
    monkeypatch.setattr(Readers, "evidence", lambda *_: pytest.fail("read"))
    with pytest.raises(InputError, match=f"{what} on 5,000 examples.*--sample"):
        imitgen.learn(table, question="Is it big?", label="label", prior="untrained")


def test_a_pool_of_format_1_is_saved_as_bits_and_comes_back_the_same(tmp_path):
    stored = Path(__file__).parent / "format-1"
    pool, _ = load_pool(stored, imitgen.Run.load(stored).summary["pool"])
    pool.add([pool.cues[0]._replace(text="new")], Packed.of(np.arange(pool.as_read.examples)[None] % 3 - 1))
    pool.checks.margins["new"] = np.linspace(-1, 1, pool.as_read.examples, dtype=np.float32)
    again, _ = load_pool(tmp_path, save_pool(pool, None, tmp_path))
    with np.load(stored / "pool.npz") as file:
        np.testing.assert_array_equal(again.as_read[:], [*file["answers"], pool.as_read[-1]])
    np.testing.assert_array_equal(again.checks.margins["new"], pool.checks.margins["new"], strict=True)
