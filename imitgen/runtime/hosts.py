"""The hosts of a job. Each runs the same program, and they exchange only plain values, never objects or code.

Every host must reach the same exchanges in the same order. So only the thread that joined the job takes part, and a
choice that rests on a clock or on a file is made by the lead, which is host 0.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, cast

import msgpack
import numpy as np

from imitgen.errors import InputError, Preempted

BYTES_AT_ONCE = 2**26  # That a host takes in, from all the others together.
WITHIN = 2**32  # The depth of an exchange that ends no block.

Plain = TypeVar("Plain")


@dataclass
class Membership:
    index: int = 0
    count: int = 1
    safe_points: int = 0
    depth: int = 0  # Of `in_step` blocks.


_process = Membership()
_together = ContextVar("together", default=False)


def count() -> int:
    """The hosts that are doing this piece of work."""
    return _process.count if _together.get() else 1


def index() -> int:
    """This host's number among them."""
    return _process.index if _together.get() else 0


def follows() -> bool:
    """Whether another host writes the job's files."""
    return _process.index > 0


@contextmanager
def joined(index: int, count: int) -> Iterator[None]:
    _process.index, _process.count = index, count
    token = _together.set(True)
    try:
        yield
    finally:
        _together.reset(token)
        _process.index, _process.count = 0, 1


@contextmanager
def alone() -> Iterator[None]:
    """For work that the other hosts do not do, and that therefore uses only this host's devices."""
    token = _together.set(False)
    try:
        yield
    finally:
        _together.reset(token)


def safe_point() -> None:
    """If any host has had a preemption signal, all stop at one and the same of these."""
    if count() > 1:
        from jax.experimental.multihost_utils import reached_preemption_sync_point

        _process.safe_points += 1
        if reached_preemption_sync_point(_process.safe_points):
            raise Preempted


def gathered(doing: str, work: Callable[[], Plain]) -> list[Plain]:
    """What `work` gives on each host, working alone: bytes, text, numbers, lists and dictionaries.

    Bad input on one host is raised on all. It is an error for hosts to differ in what they are `doing`.
    """
    if count() == 1:
        return [work()]
    try:
        with alone():
            given: Plain | InputError = work()
    except InputError as error:
        given = error
    heard, _ = _exchange(doing, given, WITHIN)
    if isinstance(heard, InputError):
        raise heard
    return heard


def agreed(doing: str, choose: Callable[[], Plain]) -> Plain:
    """What the lead gives. No other host calls `choose`."""
    leading = index() == 0
    return cast(Plain, gathered(doing, lambda: choose() if leading else None)[0])


def meet(doing: str) -> None:
    gathered(doing, lambda: None)


@contextmanager
def in_step(doing: str) -> Iterator[None]:
    """The hosts leave the block together. Bad input that one meets by itself is raised on all, so a caller may go on.

    That host repeats its error at each of the others' exchanges, since they may catch it, until they have left too.
    """
    if count() == 1:
        yield
        return
    failure = None
    depth = _process.depth = _process.depth + 1
    try:
        yield
    except InputError as error:
        failure = error
    finally:
        _process.depth -= 1
    deepest = WITHIN
    while deepest > depth:
        heard, deepest = _exchange(doing, failure, depth)
        failure = failure or (heard if isinstance(heard, InputError) else None)
    if failure:
        raise failure


def _exchange(doing: str, value: Any, depth: int) -> tuple[list[Any] | InputError, int]:
    """Every host's value, or the error that all are to raise. Then the greatest of their depths."""
    from jax.experimental.multihost_utils import process_allgather

    failed = isinstance(value, InputError)
    plain = [type(value).__name__, str(value)] if failed else value
    given = b"" if value is None else msgpack.packb(plain, unicode_errors="surrogatepass")
    tag = hashlib.blake2b(doing.encode(errors="replace"), digest_size=8).digest()
    header = np.array([int.from_bytes(tag), failed, len(given), depth, _process.safe_points], np.uint64)
    tags, failures, sizes, depths, safe_points = process_allgather(header.view(np.uint32)).view(np.uint64).T
    # A host that failed has passed fewer, and a signal stops each at the same number.
    deepest, _process.safe_points = int(depths.max()), int(safe_points.max())
    if not failures.any() and (tags != tags[0]).any():
        return InputError(
            f"Host {int((tags != tags[0]).argmax())} is not doing what host 0 is. Give every host the same command, "
            "data and version of imitgen, and seed any random choice in your own code."
        ), deepest
    unpacked = partial(msgpack.unpackb, unicode_errors="surrogatepass", strict_map_key=False)
    parts: list[Any] = [unpacked(each) if each else None for each in _bytes_of_all(given, sizes.tolist())]
    if not failures.any():
        return parts, deepest
    name, message = parts[host := int(failures.argmax())]
    # Callers go on after some kinds of error, so each host must see the same kind.
    kinds: dict[str, Any] = {e.__name__: e for e in InputError.__subclasses__() if "__init__" not in vars(e)}
    return kinds.get(name, InputError)(f"On host {host}: {message}" if host else message), deepest


def _bytes_of_all(given: bytes, sizes: list[int]) -> list[bytes]:
    from jax.experimental.multihost_utils import broadcast_one_to_all, process_allgather

    several = any(sizes[1:])
    # Pieces come in few sizes, since each size is compiled.
    piece = min(1 << 2 * max(4, -(-max(sizes).bit_length() // 2)), BYTES_AT_ONCE // (len(sizes) if several else 1))
    parts = [bytearray() for _ in sizes]
    for first in range(0, max(sizes), piece):
        own = np.frombuffer(given[first : first + piece].ljust(piece, b"\0"), np.uint8)
        rows = process_allgather(own) if several else [broadcast_one_to_all(own)]
        for part, row, size in zip(parts, rows, sizes, strict=False):
            part += row[: size - len(part)].tobytes()
    return list(map(bytes, parts))
