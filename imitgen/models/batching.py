"""Running a network over many inputs in a few fixed shapes.

An input's shape depends on nothing but itself, so its output is the same to the bit whatever it is batched with.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import jax
import numpy as np
from jaxtyping import Array
from tokenizers import Encoding

Tag = TypeVar("Tag")

LENGTHS = (8, 12, 16, 20, 24, 28, 32, 40, 48, 64, 96, 128, 192, 256, 384, 512)


def rows_per_batch(tokens: int) -> int:
    """A CPU wants a batch that stays in its cache, and an accelerator one that fills it."""
    return max(1, (1024 if jax.default_backend() == "cpu" else 32768) // tokens)


def padded(rows: np.ndarray, count: int) -> np.ndarray:
    return np.pad(rows, [(0, count - len(rows))] + [(0, 0)] * (rows.ndim - 1), mode="edge")


def overlapped(results: Iterable[tuple[Tag, Array]]) -> Iterator[tuple[Tag, np.ndarray]]:
    """Fetch each result only once the next is under way, so that the device never waits for Python."""
    waiting = None
    for result in results:
        if waiting is not None:
            yield waiting[0], np.asarray(waiting[1])
        waiting = result
    if waiting is not None:
        yield waiting[0], np.asarray(waiting[1])


def map_tokens(
    network: Callable[[np.ndarray, np.ndarray, np.ndarray], Array], encodings: Sequence[Encoding]
) -> list[np.ndarray]:
    """The output of `network(tokens, segments, real)` for each encoding."""
    by_length = defaultdict(list)
    for index, encoding in enumerate(encodings):
        by_length[next(length for length in LENGTHS if length >= len(encoding))].append(index)

    def batches() -> Iterator[tuple[list[int], Array]]:
        for length, indices in by_length.items():
            rows = rows_per_batch(length)
            for first in range(0, len(indices), rows):
                batch = indices[first : first + rows]
                tokens, segments, real = np.zeros((3, rows, length), np.int32)
                real[:, 0] = 1
                for row, index in enumerate(batch):
                    encoding = encodings[index]
                    used = len(encoding)
                    tokens[row, :used], segments[row, :used], real[row, :used] = encoding.ids, encoding.type_ids, 1
                yield batch, network(tokens, segments, real.astype(bool))

    found = {index: row for batch, rows in overlapped(batches()) for index, row in zip(batch, rows, strict=False)}
    return [found[index] for index in range(len(encodings))]
