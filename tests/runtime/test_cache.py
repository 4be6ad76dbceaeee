import numpy as np
import pytest

from imitgen import InputError
from imitgen.runtime.cache import cached, digest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("IMITGEN_CACHE", str(tmp_path))
    return tmp_path


def test_an_interruption_loses_nothing_and_nothing_is_read_twice():
    keys, asked = [digest(str(n % 5)) for n in range(7)], []

    def compute(positions):
        for position in positions:
            if len(asked) == 3:
                asked.append(None)
                raise KeyboardInterrupt
            asked.append(position % 5)
            yield position, np.array([position % 5])

    with pytest.raises(KeyboardInterrupt):
        cached(keys, compute, "Reading")
    assert np.concatenate(cached(keys, compute, "Reading")).tolist() == [0, 1, 2, 3, 4, 0, 1]
    assert asked == [0, 1, 2, None, 3, 4]


def test_keys_keep_their_parts_apart():
    assert digest("ab", "c") != digest("a", "bc")


def test_a_damaged_cache_is_named(folder):
    (folder / "readings-1.sqlite").write_text("not a database" * 100)
    with pytest.raises(InputError, match=r"readings-1\.sqlite cannot be used"):
        cached([digest("a")], lambda positions: [], "Reading")
