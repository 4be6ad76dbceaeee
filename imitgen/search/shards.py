"""Putting the search's arrays on devices. A host builds only its own devices' parts, and one at a time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import prod
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec
from jaxtyping import Array, BFloat16, UInt8

from imitgen.runtime.mesh import CHAINS, DATA
from imitgen.search.layout import Layout

WHOLE, BY_EXAMPLE = PartitionSpec(), PartitionSpec(DATA)
MATRIX, POINTS = PartitionSpec(None, DATA), PartitionSpec(CHAINS, None, DATA)
_UNPACKED_BY_HOST = 2**28  # Answers. For fewer, compiling takes longer than the host does.


def placed(part: Callable[..., np.ndarray], shape: Sequence[int], spec: PartitionSpec, mesh: Any) -> Array:
    """`part` is given a range for each axis, and builds that part of the array."""
    if mesh is None:
        return jax.device_put(part(*map(range, shape)))
    sharding, holders = NamedSharding(mesh, spec), defaultdict(list)
    for device, index in sharding.addressable_devices_indices_map(tuple(shape)).items():
        holders[tuple(range(size)[cut] for size, cut in zip(shape, index or (), strict=True))].append(device)
    parts = []
    for ranges, devices in holders.items():
        parts += jax.block_until_ready(jax.device_put([part(*ranges)] * len(devices), devices))
    return jax.make_array_from_single_device_arrays(tuple(shape), sharding, parts)


def spread(array: np.ndarray, spec: PartitionSpec, mesh: Any) -> Array:
    return placed(lambda *ranges: array[tuple(slice(r.start, r.stop) for r in ranges)], array.shape, spec, mesh)


def matrix_of(rows: Sequence[bytes], layout: Layout) -> BFloat16[Array, "row example"] | UInt8[Array, "row byte"]:
    """From `Packed` rows, padded with zeros."""

    def bits(_: range, columns: range) -> UInt8[np.ndarray, "row byte"]:
        part = aligned_zeros((layout.rows, len(columns)), np.uint8)
        for into, row in zip(part, rows, strict=False):
            own = np.frombuffer(row, np.uint8)[columns.start : columns.stop]
            into[: len(own)] = own
        return part

    def dense(every: range, examples: range) -> BFloat16[np.ndarray, "row example"]:
        part, one = aligned_zeros((layout.rows, len(examples)), np.uint16), np.ones((), jnp.bfloat16).view(np.uint16)
        for into, row in zip(
            part[: len(rows)], bits(every, range(examples.start // 8, examples.stop // 8)), strict=False
        ):
            np.multiply(np.unpackbits(row), one, out=into)
        return part.view(jnp.bfloat16)

    if not layout.block and layout.rows * layout.width <= _UNPACKED_BY_HOST:
        return placed(dense, (layout.rows, layout.width), MATRIX, layout.mesh)
    packed = placed(bits, (layout.rows, layout.width // 8), MATRIX, layout.mesh)
    return packed if layout.block else jax.jit(unpacked, out_shardings=layout.mesh and packed.sharding)(packed)


def unpacked(bits: UInt8[Array, "*row byte"]) -> BFloat16[Array, "*row example"]:
    return jnp.unpackbits(bits, axis=-1).astype(jnp.bfloat16)


def aligned_zeros(shape: Sequence[int], dtype: Any) -> np.ndarray:
    """On the CPU, JAX adopts an array that starts on a 64-byte boundary, and copies any other."""
    size = prod(shape) * np.dtype(dtype).itemsize
    room = np.zeros(size + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][:size].view(dtype).reshape(shape)
