"""Work that cannot fit is refused before it starts, and work that fits only as bits is done in bits."""

import math
import re
from types import SimpleNamespace

import jax
import numpy as np
import pytest
from jax.sharding import AbstractMesh

from benchmarks.scale import Step, growth_of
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


@pytest.mark.parametrize(
    ("room", "cues", "chains", "where", "settings"),
    [
        ((GIB,), 10_000, 32, "the machine", "--sample --rounds --cues --input --cluster"),
        ((100 * GIB, GIB), 10_000, 32, "each device", "--sample --rounds --cues --input --cluster"),
        ((GIB,), 1, 320, "the machine", "--sample `chains` --cluster"),
        ((2**20, 100 * GIB), 1, 32, "the machine", "--sample"),
    ],
)
def test_a_search_that_cannot_fit_is_refused_with_the_settings_that_help(
    monkeypatch, room, cues, chains, where, settings
):
    leave(monkeypatch, *room)
    with pytest.raises(InputError, match=rf"{cues:,} cues .* of memory on {where}") as refusal:
        search(million_by(cues), Settings(chains=chains))
    assert re.findall(r"--\w+|`\w+`", str(refusal.value)) == settings.split()


def test_too_many_chains_are_refused_on_any_machine():
    with pytest.raises(InputError, match="chains"):
        search(million_by(1), Settings(chains=10**8))


def machine(monkeypatch, system, swap):
    monkeypatch.setattr(memory, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=16 * GIB))
    monkeypatch.setattr("psutil.swap_memory", lambda: SimpleNamespace(total=swap * GIB))


@pytest.mark.parametrize(
    ("groups", "files", "limit"),
    [
        ("", {}, 24),
        ("0::/pod/job", {"pod/memory.max": GIB, "pod/job/memory.max": "max", "pod/job/memory.swap.max": 0}, 1),
        ("0::/hidden/job", {"memory.max": GIB, "memory.swap.max": "max"}, 9),
        ("4:memory:/job\n0::/", {"memory/memory.limit_in_bytes": 2**63 - 4096}, 24),
        ("4:memory:/job\n3:cpu:/b", {"memory/job/memory.limit_in_bytes": GIB, "memory/b/memory.limit_in_bytes": 1}, 9),
        ("4:cpu,memory:/a", {"memory/memory.limit_in_bytes": GIB, "memory/memory.memsw.limit_in_bytes": 2 * GIB}, 2),
    ],
)
def test_a_container_has_only_its_share_of_memory_and_swap(tmp_path, monkeypatch, groups, files, limit):
    for name, text in {"own": groups, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "_GROUPS", tmp_path)
    machine(monkeypatch, "linux", swap=8)
    assert memory.host_limit() == limit * GIB


def test_a_mac_with_no_swap_yet_can_still_go_past_its_memory(monkeypatch):
    machine(monkeypatch, "darwin", swap=0)
    assert memory.host_limit() == 32 * GIB


@pytest.mark.parametrize(("machines", "left"), [("aa", 2), ("ab", 6)])
def test_hosts_share_what_is_left_only_if_they_are_on_one_machine(monkeypatch, machines, left):
    monkeypatch.setattr(memory, "host_limit", lambda: 16 * GIB)
    names, sizes = iter(machines), iter([10, 2])
    monkeypatch.setattr(memory, "platform", SimpleNamespace(node=lambda: next(names)))
    monkeypatch.setattr(
        "psutil.Process.memory_info", lambda _: SimpleNamespace(rss=(next(sizes) + 1) * GIB, shared=GIB)
    )
    monkeypatch.setattr(memory.hosts, "gathered", lambda _, work: [work(), work()])
    assert Room.left().host == left * GIB


def test_the_benchmark_does_not_hide_growth_behind_the_fixed_costs_of_the_smallest_size():
    steps = [Step(size, True, [seconds], 1, 1, 1) for size, seconds in [(10, 4.0), (100, 10.0), (1000, 200.0)]]
    assert growth_of(steps) == pytest.approx(2)


def test_an_accelerator_has_what_it_reports(monkeypatch):
    device = SimpleNamespace(platform="tpu", memory_stats=lambda: {"bytes_limit": 16 * GIB, "bytes_in_use": GIB})
    monkeypatch.setattr("jax.local_devices", lambda backend: [device])
    assert Room.left()[1:] == (15 * GIB, 16 * GIB, 0)
    with jax.default_device(jax.devices("cpu")[0]):  # As when work that is too large for a GPU is done beside it.
        assert Room.left().device == float("inf")
