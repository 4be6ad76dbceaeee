"""Runs of a file's rows, as a parser hands them on."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

import pandas as pd

ROWS_AT_ONCE = 16_384

Item = TypeVar("Item")
Keep = Callable[[Iterable[Any]], Iterable[Any]]  # Where items wait to be gone through again: a list, or a Spool.


class Part(NamedTuple):
    frame: pd.DataFrame
    lines: list[int]  # The line on which each row starts. Empty for a format without lines.


class Share(NamedTuple):
    """Rows come in blocks of `rows`, which the `readers` take in turn."""

    reader: int
    readers: int
    rows: int

    def cuts(self, first: int, length: int) -> Iterator[slice]:
        """This reader's stretches of the `length` rows from `first` on, counted from there."""
        for block in range(first // self.rows, -(-(first + length) // self.rows)):
            if length and block % self.readers == self.reader:
                yield slice(max(block * self.rows - first, 0), min((block + 1) * self.rows - first, length))


def in_parts(items: Iterator[Item], rows: int | None) -> Iterator[Iterator[Item]]:
    """Each must be used up before the next is asked for."""
    return (chain([first], islice(items, (rows or ROWS_AT_ONCE) - 1)) for first in items)


def joined(parts: Iterable[Part]) -> Part:
    parts = list(parts)
    frame = pd.concat([part.frame for part in parts] or [pd.DataFrame()], ignore_index=True)
    return Part(frame, [line for part in parts for line in part.lines])
