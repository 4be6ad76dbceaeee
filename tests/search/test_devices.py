"""The step is a pure function that lowers for accelerators and shards over examples."""

import os
import subprocess
import sys
from dataclasses import replace

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from imitgen.search import Problem, Settings, Term, sampler
from imitgen.search.kernel import Kernel


def kernel_and_state():
    random = np.random.default_rng(0)
    answers = random.integers(-1, 2, size=(20, 256)).astype(np.int8)
    problem = Problem(answers, answers[0] + 1, 3, np.full(20, -3.0), np.arange(20))
    kernel = Kernel(problem, Settings(chains=7, strengths=(1, 4)))
    return kernel, kernel.init([kernel.objective([Term(2, 4, 0, "unless", 1)], (0, 1, 0))] * 7)


def test_the_step_lowers_for_gpu_and_tpu():
    kernel, state = kernel_and_state()
    with jax.numpy_rank_promotion("raise"):
        exported = jax.export.export(jax.jit(sampler.step), platforms=["cuda", "tpu"])(
            jax.random.key(0), state, kernel.target
        )
    assert "xbf16>) -> tensor<42x128xf32>" in exported.mlir_module()


def test_sharding_the_examples_keeps_the_scores_exact():
    flags = {"XLA_FLAGS": "--xla_force_host_platform_device_count=2", "JAX_PLATFORMS": "cpu"}
    subprocess.run([sys.executable, __file__], env=os.environ | flags, check=True, timeout=120)


def step_on_two_devices():
    kernel, state = kernel_and_state()
    mesh = Mesh(np.array(jax.devices()), ("example",))

    def shard(array):
        return jax.device_put(array, NamedSharding(mesh, PartitionSpec(*[None] * (array.ndim - 1), "example")))

    names = "matrix", "labels", "weights", "dither"
    target = replace(kernel.target, **{name: shard(getattr(kernel.target, name)) for name in names})
    arguments = jax.random.key(0), state._replace(points=shard(state.points)), target
    compiled = jax.jit(sampler.step).lower(*arguments).compile()
    after, info = compiled(*arguments)
    assert "all-gather" not in compiled.as_text()
    assert after.points.addressable_shards[0].data.shape[-1] == 128
    assert (after.slots != state.slots).any()
    exact = [kernel.hypothesis(after, chain).score for chain in range(7)]
    np.testing.assert_allclose(info.log_prior + info.log_likelihood, exact, rtol=1e-5)


if __name__ == "__main__":
    step_on_two_devices()
