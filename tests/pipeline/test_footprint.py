"""A pool is held and stored as bits, and learning that cannot fit is refused before it reads."""

import math
from contextlib import suppress
from itertools import chain, repeat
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
STORED = Path(__file__).parent / "format-1"


def leave(monkeypatch, host, passed=0):
    """From the time when so many checks have `passed`."""
    rooms = (Room(size, math.inf, size, 1) for size in chain([GIB] * passed, repeat(host)))
    monkeypatch.setattr(Room, "left", lambda: next(rooms))


def test_margins_count_for_the_cues_that_a_model_reads(monkeypatch):
    leave(monkeypatch, 4 * GIB)
    check_learning(1_000_000, 2, cues=2000, searched=2000)
    with pytest.raises(InputError, match=r"2,000 more cues on 1,000,000 examples.* or fewer cues \([^)]*\)\.$"):
        check_learning(1_000_000, 2, cues=2000, searched=2000, margins=2000)


@pytest.mark.parametrize(("passed", "what"), [(0, "1 columns"), (1, "2 labels"), (2, "16 more cues")])
def test_learning_is_refused_before_any_cue_is_read(monkeypatch, passed, what):
    table = pd.DataFrame({"size": np.arange(5000.0), "label": np.where(np.arange(5000) < 2200, "small", "large")})
    leave(monkeypatch, 10_000, passed)
    monkeypatch.setattr(Readers, "evidence", lambda *_: pytest.fail("read"))
    with pytest.raises(InputError, match=f"{what} on 5,000 examples.*--sample"):
        imitgen.learn(table, question="Is it big?", label="label", prior="untrained")


@pytest.fixture
def pool():
    return load_pool(STORED, imitgen.Run.load(STORED).summary["pool"])[0]


def test_a_pool_of_format_1_is_saved_as_bits_and_comes_back_the_same(tmp_path, pool):
    pool.add([pool.cues[0]._replace(text="new")], Packed.of(np.arange(pool.as_read.examples)[None] % 3 - 1))
    pool.checks.margins["new"] = np.linspace(-1, 1, pool.as_read.examples, dtype=np.float32)
    again, _ = load_pool(tmp_path, save_pool(pool, None, tmp_path))
    with np.load(STORED / "pool.npz") as file:
        np.testing.assert_array_equal(again.as_read[:], [*file["answers"], pool.as_read[-1]])
    np.testing.assert_array_equal(again.checks.margins["new"], pool.checks.margins["new"], strict=True)


def test_a_damaged_pool_is_refused_unless_it_still_reads_the_same(tmp_path, pool):
    examples = pool.as_read.examples
    pool.checks.margins = {str(at): np.full(examples, at, np.float32) for at in range(100)}
    key, whole = save_pool(pool, None, tmp_path), (tmp_path / "pool.npz").read_bytes()
    narrower = whole.replace(b"(100, %d)" % examples, b"(100, %d)" % (examples // 2 + 1))
    assert len(narrower) == len(whole) and narrower != whole
    places = [*range(0, 2000, 13), *range(len(whole) - 400, len(whole), 3)]
    flipped = (whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :] for at in places)
    for damaged in (narrower, whole[:-100], b"", *flipped):
        (tmp_path / "pool.npz").write_bytes(damaged)
        with suppress(InputError):
            again, _ = load_pool(tmp_path, key)
            np.testing.assert_array_equal(again.as_read[:], pool.as_read[:])
            np.testing.assert_array_equal([*again.checks.margins.values()], [*pool.checks.margins.values()])
