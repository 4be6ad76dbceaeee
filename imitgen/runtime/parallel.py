"""Data parallelism: every device holds the weights and the data, and works on its part of each batch."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from imitgen.runtime import mesh

Arguments = ParamSpec("Arguments")
Tree = TypeVar("Tree")

_launching = threading.Lock()  # Devices that met two threads' programs in different orders would wait for ever.


class Parallel(Generic[Arguments, Tree]):
    """A step that is compiled as by `jax.jit` with these `options`, and runs on the current mesh if there is one.

    Every host must call it with the same values. It marks its batch with `split`.
    """

    def __init__(self, step: Callable[Arguments, Tree], **options: Any) -> None:
        @wraps(step)
        def whole(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Tree:
            return _laid_out(step(*arguments, **keywords), PartitionSpec())

        self._compiled = jax.jit(whole, **options)

    def __call__(self, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Tree:
        return own(self.staying(*arguments, **keywords))

    def staying(self, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Tree:
        """The result stays on the mesh, for the next step. Anything else needs it as this host's `own`."""
        if (devices := mesh.current()) is None or _inside_a_step():
            return self._compiled(*arguments, **keywords)
        placed, named = replicated((arguments, keywords), devices)
        with _launching, jax.sharding.use_abstract_mesh(devices.abstract_mesh):  # It is part of jit's key.
            return self._compiled(*placed, **named)


def parallel(**options: Any) -> Callable[[Callable[Arguments, Tree]], Parallel[Arguments, Tree]]:
    return lambda step: Parallel(step, **options)


def split(batch: Tree) -> Tree:
    """In a parallel step, each device takes a part of the first axes, which need not divide. Elsewhere, nothing."""
    return _laid_out(batch, PartitionSpec(mesh.AXES))


def _laid_out(tree: Tree, layout: PartitionSpec) -> Tree:
    return jax.lax.with_sharding_constraint(tree, layout) if _inside_a_step() else tree


def _inside_a_step() -> bool:
    return jax.sharding.get_abstract_mesh().axis_names == mesh.AXES


def replicated(tree: Tree, devices: Mesh | None) -> Tree:
    """A copy of each array on every device, or with None on the default one. Nothing passes between hosts."""
    everywhere = None if devices is None else NamedSharding(devices, PartitionSpec())

    def placed(leaf: Any) -> Any:
        if not isinstance(leaf, jax.Array | np.ndarray) or (devices and mesh_of(leaf) == devices):
            return leaf
        if everywhere is None or everywhere.is_fully_addressable:
            return jax.device_put(leaf, everywhere)
        copies = [jax.device_put(leaf, each) for each in everywhere.mesh.local_devices]  # In the mesh's order.
        return jax.make_array_from_single_device_arrays(leaf.shape, everywhere, copies)

    return jax.tree.map(placed, tree)


def own(tree: Tree) -> Tree:
    """Replicated arrays as ones that are tied to no device, and so can meet those of any mesh."""

    def freed(leaf: Any) -> Any:
        if not mesh_of(leaf):
            return leaf
        if jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key):  # NumPy cannot hold one.
            return jax.random.wrap_key_data(freed(jax.random.key_data(leaf)), impl=jax.random.key_impl(leaf))
        return jax.device_put(np.asarray(leaf))

    return tree if mesh.current() is None else jax.tree.map(freed, tree)


def mesh_of(leaf: Any) -> Mesh | None:
    return getattr(getattr(leaf, "sharding", None), "mesh", None)
