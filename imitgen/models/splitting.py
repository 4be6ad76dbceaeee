"""How a Llama-family model is split among one host's devices: by heads, feed-forward columns and words.

Sizes that do not divide are filled up with zeros, which add nothing to any sum.
"""

from typing import Any, NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from jaxtyping import Array, Int

from imitgen.errors import InputError
from imitgen.models.pretrained import Pretrained, Weights
from imitgen.runtime import hosts
from imitgen.runtime.memory import Need, Room
from imitgen.runtime.mesh import DATA, local_devices

BLANK = -1

Tree = TypeVar("Tree")
Places = Int[np.ndarray, " place"]  # For each place along an axis, where it is in the file's tensor, or BLANK.


def evenly(dense: Weights) -> Places:
    """For a matrix's outputs."""
    size = dense.shape("weight")[0]
    return np.pad(np.arange(size), (0, -size % len(local_devices())), constant_values=BLANK)


def by_heads(queries: int, keys: int, depth: int, devices: int) -> tuple[Places, Places]:
    """For the queries, and for the keys and values. A device has the key head of each of its query heads.

    With more devices than key heads, each of those is copied, and its query heads are dealt among the copies.
    """
    copies = max(1, devices // keys)
    groups = np.arange(queries).reshape(keys, -1)
    groups = np.pad(groups, [(0, 0), (0, -groups.shape[1] % copies)], constant_values=BLANK)

    def places(heads: np.ndarray) -> Places:
        heads = heads.reshape(keys * copies, -1)
        heads = np.pad(heads, [(0, -len(heads) % devices), (0, 0)], constant_values=BLANK).reshape(-1, 1)
        return np.where(heads == BLANK, BLANK, heads * depth + np.arange(depth)).ravel()

    return places(groups), places(np.arange(keys).repeat(copies))


class Layout(NamedTuple):
    """Of one layer, on this host's devices."""

    depth: int  # Of a head.
    queries: Places
    keys: Places
    columns: Places

    @classmethod
    def of(cls, layer: Weights, heads: int) -> "Layout":
        queries, keys = (layer.shape(f"self_attn.{name}_proj.weight")[0] for name in "qk")
        depth = queries // heads
        return cls(depth, *by_heads(heads, keys // depth, depth, len(local_devices())), evenly(layer / "mlp.up_proj"))


def sharded(weights: Weights, name: str, places: Places, axis: int, devices: Mesh, dtype: Any) -> Array:
    """Each device's part is read from the file by itself, and goes to that device alone."""
    shape = list(weights.shape(name))
    if shape[axis] != places.max() + 1:
        raise InputError(f"The model's tensor {weights.prefix}{name} does not fit the tensors beside it.")
    shape[axis] = len(places)

    def part(index: Any) -> np.ndarray:
        wanted = places[index[axis]]
        real, before = wanted != BLANK, (slice(None),) * axis
        values = np.zeros((*shape[:axis], len(wanted), *shape[axis + 1 :]), dtype)
        if real.any():
            first, last = int(wanted[real].min()), int(wanted[real].max())
            found = weights.part(name, (*before, slice(first, last + 1)))
            if real.all() and np.array_equal(wanted, np.arange(first, last + 1)):
                return found.astype(dtype)
            values[(*before, real)] = found.take(wanted[real] - first, axis)
        return values

    return jax.make_array_from_callback(tuple(shape), NamedSharding(devices, along(axis)), part)


def along(axis: int | None) -> PartitionSpec:
    return PartitionSpec() if axis is None else PartitionSpec(*[None] * axis, DATA)


def is_split(weight: Array) -> bool:
    """It can be asked while tracing."""
    return jax.typeof(weight).sharding.mesh.size > 1


def laid_out(tree: Tree, beside: Array, axis: int | None = None) -> Tree:
    """On the devices of the weight `beside`: split along `axis`, or whole on each."""
    if not is_split(beside):
        return tree
    return jax.lax.with_sharding_constraint(tree, NamedSharding(jax.typeof(beside).sharding.mesh, along(axis)))


def room_here() -> Room:
    with hosts.alone():  # The other hosts may have no need of the model.
        return Room.left()


def check_fits(model: Pretrained, layers: int, tables: int) -> None:
    """`tables` are matrices with a row for each word."""
    weights = model.weights() / "model"
    _, queries, keys, columns = Layout.of(weights / "layers.0", model.config["num_attention_heads"])
    words = evenly(weights / "embed_tokens")
    rows = layers * (2 * len(queries) + 2 * len(keys) + 3 * len(columns)) + tables * len(words)
    size = rows * weights.shape("embed_tokens.weight")[1] * jnp.dtype(model.dtype).itemsize
    room_here().check(
        Need(0, size / len(local_devices())),
        f"The model {model.name!r}",
        "Give --cluster a file with more or larger devices on each host, choose a smaller model, "
        "or use this one through a server, as MODEL@URL.",
    )
