"""Running a network over many inputs in a few fixed shapes.

An input's shape depends on nothing but itself, so its output is the same to the bit whatever it is batched with.
On several devices a batch is as many times as long, so that each device's part has that same shape.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, pairwise
from typing import Any

import jax
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec
from jaxtyping import Array
from tokenizers import Tokenizer

from imitgen.runtime import mesh
from imitgen.runtime.mesh import local_devices

LENGTHS = (8, 12, 16, 20, 24, 28, 32, 40, 48, 64, 96, 128, 192, 256, 384, 512)


def rows_per_batch(tokens: int) -> int:
    """A CPU wants a batch that stays in its cache, and an accelerator one that fills it."""
    return max(1, (1024 if jax.default_backend() == "cpu" else 32768) // tokens) * len(local_devices())


def dealt(batch: Any) -> Any:
    """With the rows shared out among this host's devices."""
    devices = mesh.local()
    return jax.device_put(batch, devices and NamedSharding(devices, PartitionSpec(mesh.DATA)))


def padded(rows: np.ndarray, size: int) -> Array:
    return dealt(np.pad(rows, [(0, size - len(rows))] + [(0, 0)] * (rows.ndim - 1), mode="edge"))


def batches(positions: Sequence[int], rows: int) -> Iterator[Sequence[int]]:
    return (positions[first : first + rows] for first in range(0, len(positions), rows))


def overlapped(results: Iterable[tuple[Mapping[int, int] | Sequence[int], Array]]) -> Iterator[tuple[int, np.ndarray]]:
    """Each input's position and its row of a batch. A mapping gives the rows, which are otherwise in order.

    A batch is fetched only once the next is under way, so that the device never waits for Python.
    """
    for (positions, result), _ in pairwise(chain(results, [((), np.empty(0))])):
        rows = np.asarray(result)
        places = positions.items() if isinstance(positions, Mapping) else zip(positions, count())
        yield from ((position, rows[row]) for position, row in places)


def map_tokens(
    network: Callable[[Array, Array, Array], Array], tokenizer: Tokenizer, texts: Mapping[int, str | tuple[str, str]]
) -> Iterator[tuple[int, np.ndarray]]:
    """The output of `network(tokens, segments, real)` for each text or pair, in any order."""
    tokenizer.enable_truncation(LENGTHS[-1])
    encodings = dict(zip(texts, tokenizer.encode_batch_fast(list(texts.values())), strict=True))
    by_length = defaultdict(list)
    for position, encoding in encodings.items():
        by_length[LENGTHS[bisect_left(LENGTHS, len(encoding))]].append(position)

    def run(batch: Sequence[int], length: int) -> Array:
        tokens, segments, real = np.zeros((3, rows_per_batch(length), length), np.int32)
        real[:, 0] = 1
        for row, encoding in enumerate(map(encodings.__getitem__, batch)):
            used = len(encoding)
            tokens[row, :used], segments[row, :used], real[row, :used] = encoding.ids, encoding.type_ids, 1
        return network(*dealt((tokens, segments, real.astype(bool))))

    return overlapped(
        (batch, run(batch, length))
        for length, positions in by_length.items()
        for batch in batches(positions, rows_per_batch(length))
    )
