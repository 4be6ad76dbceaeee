"""The search on a mesh gives what it does on one device, exchanges only its scores, and lowers for accelerators."""

import json
import math
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock

import jax
import numpy as np
import pytest
from jax.sharding import AbstractMesh, Mesh, NamedSharding, PartitionSpec

from imitgen.likelihood.pencil import tally
from imitgen.runtime import mesh as meshes
from imitgen.runtime.clusters import Cluster
from imitgen.runtime.jobs import job
from imitgen.search import Problem, Settings, Term, sampler, search, shards
from imitgen.search.kernel import Kernel, _compiled_step
from imitgen.search.layout import ACCELERATOR_BLOCK, Layout
from imitgen.search.target import SPLIT

TOLERANCE = 1e-5  # Of a score, relative.
SETTINGS = Settings(chains=7, strengths=(1, 4), steps=12)  # Neither the chains nor the examples divide evenly.
TRUTH = Term(0, 4, 0), Term(1, 4, 1, "and", 2), Term(2, 4, 3, "unless", 4)
CLUSTERS = sorted((Path(__file__).parents[2] / "tpu_configs").glob("*.yaml"))
SHAPES = sorted({(each.data, each.chains) for each in (Cluster.load(path).mesh for path in CLUSTERS)})


def planted(examples=1700):
    random = np.random.default_rng(0)
    answers = random.choice(np.array([-1, 0, 1], np.int8), size=(20, examples), p=[0.1, 0.45, 0.45])
    labels = (0.5 * tally(answers, TRUTH, [0] * 3) + random.gumbel(size=(3, examples))).argmax(0)
    return Problem(answers, labels, 3, np.full(20, -3.0), np.arange(20))


def started(kernel):
    return kernel.init([kernel.objective(TRUTH[: chain % 3], (0, 1, 0)) for chain in range(SETTINGS.chains)])


def arguments_for(layout):
    """The shapes of a step's arguments, for a problem too large to build."""
    kernel = Kernel(planted(100), layout.settings)
    rows, chains = layout.rows, layout.own_chains * layout.mesh.shape[meshes.CHAINS]

    def shaped(like, shape, spec=shards.WHOLE):
        return jax.ShapeDtypeStruct(shape, like.dtype, sharding=NamedSharding(layout.mesh, spec))

    small, state = kernel.target, kernel.init([kernel.objective((), [0] * 3)] * layout.settings.chains)
    arrays = {name: shaped(getattr(small, name), (rows,)) for name in ("known", "family", "cue_log_mass", "cue_share")}
    arrays |= {
        name: shaped(getattr(small, name), (layout.width,), spec) for name, spec in SPLIT.items() if name != "matrix"
    }
    like, width = (np.uint8(0), layout.width // 8) if layout.block else (small.matrix, layout.width)
    target = replace(small, **arrays, matrix=shaped(like, (rows, width), shards.MATRIX))
    state = state._replace(points=shaped(state.points, (chains, 3, layout.width), shards.POINTS))
    return np.zeros(2, np.uint32), state, replace(target, mesh=layout.mesh, block=layout.block)


def test_the_step_lowers_for_gpu_and_tpu():
    kernel = Kernel(planted(), SETTINGS)
    with jax.numpy_rank_promotion("raise"):
        exported = jax.export.export(jax.jit(sampler.step), platforms=["cuda", "tpu"])(
            jax.random.key(0), started(kernel), kernel.target
        )
    assert "xbf16>) -> tensor<42x128xf32>" in exported.mlir_module()


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_a_million_examples_lower_for_tpu_on_each_shipped_mesh(shape, packed):
    layout = Layout(10_048, 1_000_000, 3, Settings(strengths=(1,)), AbstractMesh(shape, meshes.AXES))
    layout = layout.packed(ACCELERATOR_BLOCK) if packed else layout
    with jax.numpy_rank_promotion("raise"):
        exported = jax.export.export(jax.jit(sampler.step), platforms=["tpu"])(*arguments_for(layout))
    assert exported.nr_devices == math.prod(shape)
    product = f"10048x{layout.block or layout.own_examples}xbf16>) -> tensor<{3 * 32 // shape[1]}x10048xf32>"
    assert product in exported.mlir_module()


@pytest.mark.parametrize("path", [each for each in CLUSTERS if each.stem[0] == "v"], ids=lambda path: path.stem)
def test_any_mesh_can_be_laid_on_each_shipped_slice(path):
    cluster, generation = Cluster.load(path), path.stem.split("-")[0]
    kind = {"v4": "TPU v4", "v5p": "TPU v5p", "v5e": "TPU v5 lite", "v6e": "TPU v6 lite"}[generation]
    flat = {8: (2, 4, 1), 16: (4, 4, 1), 256: (16, 16, 1)}
    sides = (flat if "lite" in kind else {16: (2, 2, 4)})[cluster.hosts * cluster.devices]
    chips = [
        Mock(spec=[], device_kind=kind, platform="tpu", core_on_chip=0, num_cores=1, coords=coords)
        for coords in np.ndindex(sides)
    ]
    for chains in (1, 2, 4, 8):
        assert set(meshes.over(chips, len(chips) // chains, chains).devices.flat) == set(chips)


@pytest.fixture(scope="module")
def seen():
    """What `on_six_devices` saw. The number of devices is fixed when JAX starts, so it has a process of its own."""
    flags = {"JAX_NUM_CPU_DEVICES": "6", "PJRT_NPROC": "18", "JAX_PLATFORMS": "cpu"}
    done = subprocess.run([sys.executable, __file__], env=os.environ | flags, check=True, stdout=-1, timeout=600)
    return json.loads(done.stdout)


@pytest.mark.parametrize("form", ["dense", "packed"])
def test_a_step_on_a_mesh_is_the_step_on_one_device(seen, form):
    one, many = (np.array(seen["steps"][name]) for name in ("one", form))
    assert len(np.unique(one.round(1))) > 15
    np.testing.assert_allclose(many, one, rtol=TOLERANCE)
    np.testing.assert_allclose(many[-1], seen["exact"][form], rtol=TOLERANCE)
    assert seen["points"][form] == {"dense": [4, 3, 704], "packed": [4, 3, 768]}[form]


def test_a_step_that_is_sharded_by_hand_gathers_no_examples(seen):
    gathers, own_examples, scores, exact = seen["by hand"]
    assert not gathers and own_examples == 1024
    np.testing.assert_allclose(scores, exact, rtol=TOLERANCE)


@pytest.mark.parametrize("where", ["mesh", "begun on the mesh", "ended on the mesh"])
def test_a_search_gives_the_same_on_a_mesh_and_resumes_on_another(seen, where):
    (rules, means, steps), (one_rules, one_means, one_steps) = seen["searches"][where], seen["searches"]["one"]
    assert rules == one_rules and all(repr(term) in rules for term in TRUTH)
    np.testing.assert_allclose(means, one_means, rtol=TOLERANCE)
    assert steps == one_steps


def test_the_step_exchanges_no_more_than_its_scores(seen):
    chains, levels, rows, labels = 4, 6, 128, 3
    sums = chains * levels * (rows + 1) + 2 * chains  # For each row and for all examples; and two exact ones.
    outcomes = 2 * chains * (4 + labels + 2)
    dense, packed, larger = (seen["exchanged"][name] for name in ("dense", "packed", "larger"))
    assert 4 * sums <= dense == packed == larger <= 4 * (sums + outcomes) < seen["exchanged"]["the points"]


def test_the_estimate_of_memory_is_a_close_lower_bound(seen):
    for name, (estimate, compiled) in seen["memory"].items():
        assert 0.4 * compiled < estimate < compiled, name


def exchanged(compiled):
    """The bytes that a device receives from collectives. One in a loop would run for each block, so none may be."""
    others, entry = compiled.as_text().split("\nENTRY ")
    collective = re.compile(r"= (.*?) (?:all-\w+(?:-all)?|reduce-scatter|collective-\w+|send|recv)(?:-start)?\(")
    assert not collective.search(others)
    arrays = re.findall(r"([a-z]+)(\d*)\[([\d,]*)\]", " ".join(collective.findall(entry)))
    return sum(int(bits or 8) // 8 * math.prod(json.loads(f"[{shape}]")) for _, bits, shape in arrays)


def searched(problem, folder=None, stop_at=None):
    """The result, and how many steps the devices took for it."""
    taken = []

    def step(*arguments):
        if len(taken) == stop_at:
            raise KeyboardInterrupt
        taken.append(None)
        return _compiled_step()(*arguments)

    with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt), job("search", folder, {}):
        patch.setattr("imitgen.search.kernel._compiled_step", lambda: step)
        found = search(problem, SETTINGS)
        return [repr(found.best), [point.mean for point in found.trace], len(taken)]
    return len(taken)


def by_hand(kernel):
    """As docs/search.md says, on a mesh of the caller's own."""
    mesh, state = Mesh(np.array(jax.devices()[:2]), ("example",)), started(kernel)

    def shard(array):
        return jax.device_put(array, NamedSharding(mesh, PartitionSpec(*[None] * (array.ndim - 1), "example")))

    names = "matrix", "labels", "weights", "dither"
    target = replace(kernel.target, **{name: shard(getattr(kernel.target, name)) for name in names})
    arguments = jax.random.key(0), state._replace(points=shard(state.points)), target
    compiled = _compiled_step().lower(*arguments).compile()
    after, info = compiled(*arguments)
    exact = [kernel.hypothesis(after, chain).score for chain in range(SETTINGS.chains)]
    own_examples = after.points.addressable_shards[0].data.shape[-1]
    return "all-gather" in compiled.as_text(), own_examples, (info.log_prior + info.log_likelihood).tolist(), exact


def on_six_devices():
    problem, mesh = planted(), Mesh(np.array(jax.devices()).reshape(3, 2), meshes.AXES)
    seen = {name: {} for name in ("steps", "exact", "points", "exchanged", "memory", "searches")}

    def inspect(name, kernel, state):
        compiled = _compiled_step().lower(np.zeros(2, np.uint32), state, kernel.target, kernel._unsteered).compile()
        sizes, seen["exchanged"][name] = compiled.memory_analysis(), exchanged(compiled)
        held = sizes.argument_size_in_bytes + sizes.output_size_in_bytes + sizes.temp_size_in_bytes
        seen["memory"][name] = kernel.layout.need.device, held

    one = Kernel(problem, SETTINGS)
    seen["by hand"] = by_hand(one)
    dense = replace(one.layout, mesh=mesh)
    for name, layout in {"one": one.layout, "dense": dense, "packed": dense.packed(256)}.items():
        kernel, random = Kernel(problem, SETTINGS, layout=layout), np.random.default_rng(0)
        state, seen["steps"][name] = started(kernel), []
        for _ in range(20):
            state, info = kernel.sample(random, state)
            seen["steps"][name].append((info.log_prior + info.log_likelihood).tolist())
        seen["exact"][name] = [kernel.hypothesis(state, chain).score for chain in range(SETTINGS.chains)]
        seen["points"][name] = state.points.addressable_shards[0].data.shape
        inspect(name, kernel, state)
    gather = jax.jit(lambda points: points + 1, out_shardings=NamedSharding(mesh, shards.WHOLE))
    seen["exchanged"]["the points"] = exchanged(gather.lower(state.points).compile())
    larger = Kernel(planted(40_000), SETTINGS, layout=replace(dense, examples=40_000).packed(256))
    inspect("larger", larger, started(larger))

    seen["searches"]["one"] = searched(problem)
    with meshes.using(mesh):
        seen["searches"]["mesh"] = searched(problem)
    alone = Mesh(mesh.devices[:1, :1], meshes.AXES)
    for name, (first, second) in {"begun on the mesh": (mesh, alone), "ended on the mesh": (alone, mesh)}.items():
        with tempfile.TemporaryDirectory() as folder:
            with meshes.using(first):
                before = searched(problem, folder, stop_at=seen["searches"]["one"][-1] // 2)
            with meshes.using(second):
                *found, after = searched(problem, folder)
        seen["searches"][name] = [*found, before + after]
    return seen


if __name__ == "__main__":
    print(json.dumps(on_six_devices()))
