"""Long work that keeps its progress in a stage: a loop of steps, one piece, or many independent pieces."""

import hashlib
import math
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any, TypeVar

import jax
import numpy as np
from flax.serialization import msgpack_restore, msgpack_serialize

from imitgen.runtime import hosts, mesh
from imitgen.runtime.mesh import local_devices
from imitgen.runtime.parallel import own, replicated
from imitgen.runtime.stages import Stage
from imitgen.runtime.threads import on_every_core, stretches

UNKEPT = Stage(b"")  # For work that depends on something which cannot be told apart, such as a user's object.
WORK_FOR_A_KEEP = 50  # A loop works this many times as long as it takes to keep its state.
ROUND = 4  # Pieces for each device, between two meetings of the hosts.

Job = TypeVar("Job")
Tree = TypeVar("Tree")


def stepped(
    stage: Stage,
    advance: Callable[[Tree, int, int], Tree],
    state: Tree,
    steps: int,
    heard: Callable[[Tree, int, int], object],
) -> Tree:
    """The state after that many steps. `advance` takes it from one step's number to another's, wherever they fall.

    `heard` is told of every stretch, with the state at its end. Steps that were restored are one stretch.
    """
    done, cost, due = 0, math.inf, -math.inf
    if stage.key and (found := stage.restored((done, state))):
        done, state = int(found[0]), replicated(found[1], None)
        heard(state, 0, done)
    for start, end in stretches(steps, done):
        state = jax.block_until_ready(own(advance(state, start, end)))
        heard(state, start, end)
        now = time.monotonic()
        # The hosts' clocks may differ, since either branch passes one safe point.
        if stage.key and (end == steps or now >= due):
            stage.keep((end, state))
            cost = min(cost, time.monotonic() - now)
            due = now + WORK_FOR_A_KEEP * cost
        else:
            hosts.safe_point()
    return state


def once(stage: Stage, work: Callable[[], Tree], like: Any, name: object = "") -> Tree:
    """What `work` gives, in the structure of `like`. What it gave before comes back as JAX's arrays, of 32 bits."""
    if stage.key and (found := stage.restored(like, name)) is not None:
        return replicated(found, None)
    result = work()
    if stage.key:
        stage.keep(result, name)
    else:
        hosts.safe_point()
    return result


def in_pieces(stage: Stage, work: Callable[[Job], Tree], jobs: Sequence[Job], like: Any, doing: str) -> list[Tree]:
    """Independent jobs, shared out among hosts, devices and cores. Each gives NumPy arrays, arranged as in `like`."""
    devices = local_devices() if mesh.local() else []

    def piece(turn: tuple[int, int]) -> Tree:
        with jax.default_device(devices[turn[0] % len(devices)]) if devices else nullcontext():
            return keep(turn[1], work(jobs[turn[1]]))

    def keep(at: int, result: Tree) -> Tree:
        if stage.key:
            stage.keep(result, at)
        return result

    def worked(some: Sequence[int]) -> dict[int, Tree]:
        return dict(zip(some, on_every_core(piece, list(enumerate(some)), doing, len(devices)), strict=True))

    def restored() -> dict[int, Tree]:
        found = {at: stage.restored(like, at) for at in range(len(jobs) if stage.key else 0)}
        return {at: each for at, each in found.items() if each is not None}

    if (count := hosts.count()) == 1:
        results = restored()
        results |= worked([at for at in range(len(jobs)) if at not in results])
        return [results[at] for at in range(len(jobs))]
    results = _unpacked(hosts.agreed(doing, lambda: _packed(restored())), like)
    missing, size = [at for at in range(len(jobs)) if at not in results], ROUND * count * max(len(devices), 1)
    for first in range(0, len(missing), size):
        share = missing[first : first + size][hosts.index() :: count]
        lead, *others = hosts.gathered(doing, lambda share=share: _packed(worked(share)))  # type: ignore[misc]
        with hosts.alone():  # A signal stops the job only when the whole round is kept.
            results |= {at: keep(at, each) for part in others for at, each in _unpacked(part, like).items()}
        results |= _unpacked(lead, like)
        hosts.safe_point()
    return [results[at] for at in range(len(jobs))]


def _packed(results: dict[int, Any]) -> bytes:
    return msgpack_serialize({str(at): list(map(np.asarray, jax.tree.leaves(each))) for at, each in results.items()})


def _unpacked(packed: bytes, like: Any) -> dict[int, Any]:
    return {int(at): jax.tree.unflatten(jax.tree.structure(like), each) for at, each in msgpack_restore(packed).items()}


def program_of(function: Callable[..., Any], *arguments: Any) -> str | None:
    """Tells a JAX function apart by what it computes on such arguments, with the arrays that it closes over.

    None if it calls back into Python, or cannot be traced: whoever runs it will say why.
    """
    try:
        text = jax.jit(lambda *given: function(*given)).lower(*arguments).as_text()
    except Exception:
        return None
    # JAX can be set to pass those arrays as arguments, which it marks. Their values are then not in the text.
    return None if "callback" in text or "jax.const" in text else hashlib.sha256(text.encode()).hexdigest()
