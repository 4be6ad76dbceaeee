"""Many cues' answers on many examples, at one bit an answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from jaxtyping import Bool, Int, Int8, UInt8, UInt64

from imitgen.errors import InputError

_AT_ONCE = 1 << 22  # Answers packed at a time.
_ALL = slice(None)

Answers: TypeAlias = "Int8[np.ndarray, 'cue example'] | Packed"


@dataclass(frozen=True, eq=False, repr=False)
class Packed:
    """Make one with `Packed.of`, and join batches of cues with `+`. Indexing gives int8, as an array of answers would.

    A row is `np.packbits` of the examples, padded with zeros to whole 64-bit words. Rows cannot change, so joining
    and replacing copy none, and cues that are unknown on the same examples share one row of `known`.
    """

    true: tuple[bytes, ...]
    known: tuple[bytes, ...]
    examples: int

    def __post_init__(self) -> None:
        if len(self.true) != len(self.known) or {*map(len, self.true + self.known)} - {row_bytes(self.examples)}:
            raise InputError(f"These are not the rows of {self.examples:,} examples. Make them with Packed.of.")
        shared: dict[bytes, bytes] = {}
        object.__setattr__(self, "known", tuple(shared.setdefault(row, row) for row in self.known))

    @classmethod
    def of(cls, answers: Answers) -> "Packed":
        if isinstance(answers, Packed):
            return answers
        check_answers(answers)
        true: list[bytes] = []
        known: list[bytes] = []
        shared: dict[bytes, bytes] = {}
        count = max(1, _AT_ONCE // max(answers.shape[1], 1))
        for first in range(0, len(answers), count):
            true += _rows(answers[first : first + count] == 1)
            known += [shared.setdefault(row, row) for row in _rows(answers[first : first + count] >= 0)]
        return cls(tuple(true), tuple(known), answers.shape[1])

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.examples

    @cached_property
    def everywhere(self) -> bytes:
        """The row that is set for every example."""
        return _rows(np.ones((1, self.examples), bool))[0]

    @cached_property
    def counts(self) -> Int[np.ndarray, " cue"]:
        """How many examples each cue is true of."""
        return self.counts_among(np.ones((1, self.examples), bool))[:, 0]

    def counts_among(self, groups: Bool[np.ndarray, "group example"]) -> Int[np.ndarray, "cue group"]:
        masks = Packed.of(groups).words(range(len(groups)))
        counts = [np.bitwise_count(masks & np.frombuffer(row, np.uint64)).sum(1) for row in self.true]
        return np.array(counts, int).reshape(len(self), len(groups))

    @cached_property
    def patterns(self) -> tuple[tuple[bytes, ...], Int[np.ndarray, " cue"]]:
        """The distinct rows of `known`, and which of them each cue has."""
        numbers: dict[bytes, int] = {}
        which = np.array([numbers.setdefault(row, len(numbers)) for row in self.known], int)
        return tuple(numbers), which

    def words(self, cues: Sequence[int] | np.ndarray) -> UInt64[np.ndarray, "cue word"]:
        """Where these cues are true, for counting bits."""
        return np.frombuffer(b"".join(self.true[cue] for cue in cues), np.uint64).reshape(len(cues), -1)

    def holds(self, cues: slice, examples: slice) -> Bool[np.ndarray, "cue example"]:
        return _block(self.true[cues], range(self.examples)[examples])

    def both(self, cue: int, second: int | None, true: bool, examples: range) -> Bool[np.ndarray, " example"]:
        """Where `cue` is true, and any `second` is known to be `true` or not."""
        bits = _part(self.true[cue], examples)
        if second is not None:
            other = _part(self.true[second], examples)
            bits = bits & (other if true else _part(self.known[second], examples) ^ other)
        return _unpacked(bits, examples)

    def replacing(self, rows: Mapping[int, Int8[np.ndarray, " example"]]) -> "Packed":
        true, known = list(self.true), list(self.known)
        for cue, row in rows.items():
            new = Packed.of(row[None])
            true[cue], known[cue] = new.true[0], new.known[0]
        return Packed(tuple(true), tuple(known), self.examples) if rows else self

    def __add__(self, other: Answers) -> "Packed":
        other = Packed.of(other)
        if other.examples != self.examples:
            raise InputError(f"Answers on {other.examples:,} examples cannot join those on {self.examples:,}.")
        return Packed(self.true + other.true, self.known + other.known, self.examples)

    def __len__(self) -> int:
        return len(self.true)

    def __iter__(self) -> Iterator[Int8[np.ndarray, " example"]]:
        return (self[cue] for cue in range(len(self)))

    def __getitem__(self, index: Any) -> Int8[np.ndarray, "..."]:
        """Only the chosen cues are unpacked."""
        cues, examples = index if isinstance(index, tuple) else (index, _ALL)
        chosen = np.arange(len(self))[cues]
        true, known = (
            _block([rows[cue] for cue in chosen.flat], range(self.examples)) for rows in (self.true, self.known)
        )
        rows = _ALL if isinstance(cues, slice) else np.arange(chosen.size).reshape(chosen.shape)
        return (true.view(np.int8) + known.view(np.int8) - 1)[rows, examples]

    def __repr__(self) -> str:
        return f"<the packed answers of {len(self):,} cues on {self.examples:,} examples>"


def check_answers(answers: Answers) -> None:
    if isinstance(answers, Packed):
        return
    if not isinstance(answers, np.ndarray) or answers.ndim != 2:
        raise InputError(f"answers has shape {np.shape(answers)}: give an array with a row for each cue.")
    if answers.size and not (answers.dtype.kind in "biu" and answers.min() >= -1 and answers.max() <= 1):
        raise InputError("answers must be whole numbers: 1 for true, 0 for false, -1 for unknown.")


def row_bytes(examples: int) -> int:
    return -(-examples // 64) * 8


def _block(rows: Sequence[bytes], examples: range) -> Bool[np.ndarray, "row example"]:
    bits = np.array([_part(row, examples) for row in rows])
    return _unpacked(bits, examples) if rows else np.zeros((0, len(examples)), bool)


def _part(row: bytes, examples: range) -> UInt8[np.ndarray, " byte"]:
    return np.frombuffer(row, np.uint8)[examples.start // 8 : (examples.stop + 7) // 8]


def _unpacked(part: UInt8[np.ndarray, "*row byte"], examples: range) -> Bool[np.ndarray, "*row example"]:
    skipped = examples.start % 8
    return np.unpackbits(part, axis=-1, count=skipped + len(examples)).view(bool)[..., skipped:]


def _rows(holds: Bool[np.ndarray, "row example"]) -> list[bytes]:
    return [row.tobytes().ljust(row_bytes(holds.shape[1]), b"\0") for row in np.packbits(holds, axis=1)]
