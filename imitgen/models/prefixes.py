"""Packing prompts that begin alike into one row, so that a language model reads what they share once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Int


@dataclass(frozen=True)
class Row:
    """A tree of tokens. Each sees only its ancestors and itself, just as it would in a prompt of its own."""

    tokens: Int[np.ndarray, " token"]
    positions: Int[np.ndarray, " token"]
    sees: Bool[np.ndarray, "token token"]
    ends: dict[int, int]  # Where each prompt's last token is, by the prompt's key.

    @classmethod
    def empty(cls, length: int) -> "Row":
        return cls(np.zeros(length, np.int32), np.zeros(length, np.int32), np.eye(length, dtype=bool), {})


def pack(prompts: Mapping[int, Sequence[int]], length: int) -> Iterator[Row]:
    """Rows of `length` tokens that hold all the prompts, none of which may be empty or longer than that."""
    row, used = Row.empty(length), 0
    path: list[int] = []  # The places of the last prompt's tokens. In sorted order, no other shares more with the next.
    for index in sorted(prompts, key=lambda index: list(prompts[index])):
        prompt = prompts[index]
        shared = 0
        while shared < min(len(path), len(prompt)) and row.tokens[path[shared]] == prompt[shared]:
            shared += 1
        if used + len(prompt) - shared > length:
            yield row
            row, used, shared = Row.empty(length), 0, 0
        path = path[:shared]
        for token in prompt[shared:]:
            row.tokens[used], row.positions[used], row.sees[used, path] = token, len(path), True
            path.append(used)
            used += 1
        row.ends[index] = path[-1]
    if row.ends:
        yield row
