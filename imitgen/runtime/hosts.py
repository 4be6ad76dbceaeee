"""The hosts of a job. Each runs the same program, and they exchange only bytes, never objects or code.

Every host must reach the same exchanges in the same order. So only the thread that joined the job takes part, and a
choice that rests on a clock or on a file is made by the lead, which is host 0.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from imitgen.errors import InputError, Preempted

BYTES_AT_ONCE = 2**26  # That a host takes in, from all the others together.

Plain = TypeVar("Plain")


@dataclass
class Membership:
    index: int = 0
    count: int = 1
    safe_points: int = 0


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


def gathered(doing: str, work: Callable[[], bytes]) -> list[bytes]:
    """What `work` gives on each host, working alone. Bad input on one is raised on all.

    Hosts that differ in what they are `doing` have come apart, which is an error.
    """
    if count() == 1:
        return [work()]
    failure = None
    try:
        with alone():
            given = work()
    except InputError as error:
        failure, given = error, _told(error)
    parts = _exchange(doing, given, failure is not None)
    assert failure is None  # The exchange has raised it.
    return parts


def from_lead(doing: str, work: Callable[[], bytes]) -> bytes:
    """Only the lead does the work."""
    leading = index() == 0
    return gathered(doing, lambda: work() if leading else b"")[0]


def agreed(doing: str, choose: Callable[[], Plain]) -> Plain:
    """The lead's choice, which must be the same after a trip through JSON."""
    return choose() if count() == 1 else json.loads(from_lead(doing, lambda: json.dumps(choose()).encode()))


def meet(doing: str) -> None:
    gathered(doing, bytes)


def tell(error: InputError) -> None:
    """Pass on an error that this host met by itself. The others raise it at their next exchange."""
    if count() > 1 and not getattr(error, "told", False):
        _exchange("", _told(error), failed=True)


def _told(error: InputError) -> bytes:
    return json.dumps([type(error).__name__, str(error)]).encode()


def _exchange(doing: str, given: bytes, failed: bool) -> list[bytes]:
    from jax.experimental.multihost_utils import process_allgather

    tag = hashlib.blake2b(doing.encode(errors="replace"), digest_size=8).digest()
    header = np.array([int.from_bytes(tag), failed, len(given)], np.uint64)
    tags, failures, sizes = process_allgather(header.view(np.uint32)).view(np.uint64).T
    if not failures.any() and (tags != tags[0]).any():
        raise _shared(
            InputError(
                f"Host {int((tags != tags[0]).argmax())} is not doing what host 0 is. Give every host the same "
                "command, data and version of imitgen, and seed any random choice in your own code."
            )
        )
    parts = _bytes_of_all(given, sizes.tolist())
    if failures.any():
        host = int(failures.argmax())
        name, message = json.loads(parts[host])
        # Callers go on after some kinds of error, so each host must see the same kind.
        kinds: dict[str, Any] = {e.__name__: e for e in InputError.__subclasses__() if "__init__" not in vars(e)}
        raise _shared(kinds.get(name, InputError)(f"On host {host}: {message}" if host else message))
    return parts


def _shared(error: InputError) -> InputError:
    vars(error)["told"] = True
    return error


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
