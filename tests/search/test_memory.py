"""Work that cannot fit is refused before it starts, and work that fits only as bits is done in bits."""

import math
from types import SimpleNamespace

import numpy as np
import pytest
from jax.sharding import AbstractMesh

from imitgen.errors import InputError
from imitgen.runtime import memory
from imitgen.runtime import mesh as meshes
from imitgen.runtime.memory import Room
from imitgen.search import Packed, Problem, Settings, search
from imitgen.search.target import layout_for

GIB = 2**30


def million_by(cues):
    """The cues share one row, so the problem itself is small."""
    row = Packed.of(np.arange(1_000_000)[None] % 2)
    return Problem(Packed(row.true * cues, row.known * cues, 1_000_000), row[0], 2, np.zeros(cues), np.arange(cues))


def leave(monkeypatch, host, device=None):
    room = Room(host, math.inf, host, 1) if device is None else Room(host, device, device, 0)
    monkeypatch.setattr(Room, "left", lambda: room)


def test_a_million_by_ten_thousand_fits_a_laptop_as_bits_and_is_dense_on_a_slice(monkeypatch):
    problem = million_by(10_000)
    leave(monkeypatch, 2 * GIB)
    assert layout_for(problem, Settings()).block
    leave(monkeypatch, 100 * GIB, 16 * GIB)
    assert layout_for(problem, Settings()).block
    monkeypatch.setattr(meshes, "current", lambda: AbstractMesh((8, 2), meshes.AXES))
    assert not layout_for(problem, Settings()).block


@pytest.mark.parametrize(("room", "where"), [((GIB,), "the machine"), ((100 * GIB, GIB), "each device")])
def test_a_search_that_cannot_fit_is_refused_with_the_settings_to_change(monkeypatch, room, where):
    leave(monkeypatch, *room)
    with pytest.raises(
        InputError, match=rf"10,000 cues .* [12]\.\d GiB of memory on {where}.*--sample.*--cluster.*chains"
    ):
        search(million_by(10_000))


def test_too_many_chains_are_refused_on_any_machine():
    with pytest.raises(InputError, match="chains"):
        search(million_by(1), Settings(chains=10**8))


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        ("0::/pod/job", {"pod/memory.max": GIB, "pod/job/memory.max": "max"}),
        ("0::/hidden/job", {"memory.max": GIB}),
        (
            "3:cpu:/other\n4:memory:/job",
            {"memory/job/memory.limit_in_bytes": GIB, "memory/other/memory.limit_in_bytes": 1},
        ),
    ],
)
def test_a_container_has_only_its_share(tmp_path, monkeypatch, groups, files):
    for name, text in {"own": groups, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "_GROUPS", tmp_path)
    monkeypatch.setattr("psutil.swap_memory", lambda: SimpleNamespace(total=0))
    assert memory.host_limit() == GIB > Room.left().host


def test_an_accelerator_has_what_it_reports(monkeypatch):
    device = SimpleNamespace(platform="tpu", memory_stats=lambda: {"bytes_limit": 16 * GIB, "bytes_in_use": GIB})
    monkeypatch.setattr("jax.local_devices", lambda: [device])
    assert Room.left()[1:] == (15 * GIB, 16 * GIB, 0)
