"""Running a Llama-family model over many prompts: reading what they share once, then writing in batches."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from imitgen.models.llama import LEAST_ROWS, Head, LlamaTrunk, Memory
from imitgen.models.prefixes import Chunk, bucket, chunks, shared_length
from imitgen.models.splitting import room_here
from imitgen.runtime.mesh import local_devices
from imitgen.runtime.parallel import mesh_of, replicated

LEAST_SLOTS = 128

Seen = list[tuple[Memory, Bool[Array, "batch 1 slot"]]]


class Room(NamedTuple):
    """How much is worked on at once."""

    chunk: int  # Tokens read.
    rows: int  # Prompts continued.
    cache_bytes: float  # The keys and values that those rows do not share.

    @classmethod
    def here(cls) -> "Room":
        free = room_here().device  # A CPU has no bound of its own.
        return cls(384, 32, 1.5e9) if np.isinf(free) else cls(2048, 128, free * len(local_devices()) / 4)


class Read(NamedTuple):
    """A chunk's state after each layer, and what a path through it leads to in each layer."""

    chunk: Chunk
    states: list[Float[Array, "1 token width"]]
    memories: list[tuple[Memory, Memory]]

    def along(self, path: Int[np.ndarray, " position"], slots: int) -> list[Memory]:
        padded = replicated(np.pad(path, (0, slots - len(path))).astype(np.int32), mesh_of(self.states[0]))
        return [_take(trail, fresh, padded) for trail, fresh in self.memories]


@jax.jit
def _take(trail: Memory, fresh: Memory, path: Int[Array, " slot"]) -> Memory:
    return jax.tree.map(lambda *parts: jnp.concatenate(parts, axis=2)[:, :, path], trail, fresh)


@jax.jit
def _stack(rows: list[Memory]) -> Memory:
    return jax.tree.map(lambda *parts: jnp.concatenate(parts), *rows)


class Reading:
    """A trunk and its trail. The trail outlasts a call, so a later round about the same source does not reread it."""

    def __init__(self, trunk: LlamaTrunk) -> None:
        self.trunk = trunk
        self.trail: tuple[Sequence[int], list[Memory]] = ((), [block.blank(LEAST_SLOTS) for block in trunk.blocks])

    def __call__(self, prompts: Mapping[int, Sequence[int]]) -> Iterator[Read]:
        for chunk in chunks(prompts, Room.here().chunk, self.trail[0]):
            tokens, positions, sees, behind = self.trunk.placed(
                (chunk.tokens[None], chunk.positions[None], chunk.sees[None], chunk.behind[None])
            )
            x, read = self.trunk.words(tokens), Read(chunk, [], [])
            for block, trail in zip(self.trunk.blocks, self.trail[1], strict=True):
                x, fresh = block.read(x, positions, sees, trail, behind)
                read.states.append(x)
                read.memories.append((trail, fresh))
            self.trail = chunk.trail, read.along(chunk.path(chunk.last), bucket(len(chunk.trail), LEAST_SLOTS))
            yield read


@dataclass(frozen=True)
class Request:
    """A prompt to continue by at most `most` tokens. The same seed draws the same numbers in any batch."""

    tokens: Sequence[int]
    most: int
    temperature: float = 0.0
    seed: int = 0


@jax.jit
def _sample(
    logits: Float[Array, "batch 1 word"], temperatures: Float[Array, " batch"], seeds: Int[Array, " batch"], step: int
) -> Int[Array, "batch 1"]:
    def draw(row: Float[Array, " word"], temperature: Array, seed: Array) -> Array:
        # One random number for a row, where `categorical` would draw one for every word.
        key, shares = jax.random.fold_in(jax.random.key(seed), step), jax.nn.softmax(row / (temperature + 1e-6))
        return jnp.where(temperature > 0, jax.random.choice(key, len(row), p=shares), row.argmax())

    return jax.vmap(draw)(logits[:, 0], temperatures, seeds)[:, None].astype(jnp.int32)


class Generator:
    def __init__(self, trunk: LlamaTrunk, head: Head) -> None:
        self.trunk, self.head, self.read = trunk, head, Reading(trunk)

    def next_logits(self, prompts: Mapping[int, Sequence[int]]) -> Iterator[tuple[int, Float[np.ndarray, " word"]]]:
        """Each prompt's key, and the logits of the token that would follow it."""
        for chunk, states, _ in self.read(prompts):
            if ends := list(chunk.ends.values()):
                last = np.asarray(states[-1])[0, np.resize(ends, bucket(len(ends), LEAST_ROWS))]
                yield from zip(chunk.ends, np.asarray(self.head(self.trunk.placed(last))), strict=False)

    def generate(self, requests: Mapping[int, Request], stops: Collection[int]) -> Iterator[tuple[int, list[int]]]:
        """Each request's key and its new tokens, less the one that stopped it, as soon as it has ended."""
        for batch in self._batches(requests):
            yield from self._continue({key: requests[key] for key in batch}, stops)

    def _batches(self, requests: Mapping[int, Request]) -> Iterator[list[int]]:
        room, batch, trail = Room.here(), list[int](), self.read.trail[1]
        slot_bytes = sum(held.nbytes for memory in trail for held in memory) / trail[0].keys.shape[2]
        for key in sorted(requests, key=lambda key: list(requests[key].tokens)):
            _, own, written = _layout([requests[each] for each in (*batch, key)])
            if batch and (
                len(batch) == room.rows or (len(batch) + 1) * (own + written) * slot_bytes > room.cache_bytes
            ):
                yield batch
                batch = []
            batch.append(key)
        if batch:
            yield batch

    def _begin(self, rows: Sequence[Request]) -> tuple[Float[Array, "batch 1 width"], list[Seen]]:
        """Each prompt's last state, and for each layer what all rows share and what each has of its own."""
        common, slots, _ = _layout(rows)
        begun: dict[int, tuple[np.ndarray, list[Memory]]] = {}
        for read in self.read({at: row.tokens for at, row in enumerate(rows)}):
            for at, end in read.chunk.ends.items():
                begun[at] = np.asarray(read.states[-1])[:, end], read.along(read.chunk.path(end)[common:], slots)
        shared_slots = bucket(common, LEAST_SLOTS)
        shared = read.along(read.chunk.path(read.chunk.last)[:common], shared_slots)
        sees_shared = self.trunk.placed(np.tile(np.arange(shared_slots) < common, (len(rows), 1, 1)))
        sees_own = self.trunk.placed(np.array([[np.arange(slots) < len(row.tokens) - common] for row in rows]))
        states, owns = zip(*(begun[at] for at in range(len(rows))), strict=True)
        # Each layer is let go of as it is stacked, so that no second copy of the whole is ever held.
        seen = [[(each, sees_shared), (_stack([own.pop(0) for own in owns]), sees_own)] for each in shared]
        return self.trunk.placed(np.stack(states)), seen

    def _continue(self, requests: dict[int, Request], stops: Collection[int]) -> Iterator[tuple[int, list[int]]]:
        rows = list(requests.values())
        rows += rows[-1:] * (bucket(len(rows), LEAST_ROWS) - len(rows))
        x, seen = self._begin(rows)
        *_, slots = _layout(rows)
        memories = [block.blank(slots, len(rows)) for block in self.trunk.blocks]
        temperatures = np.array([row.temperature for row in rows], np.float32)
        seeds = np.array([row.seed for row in rows], np.uint32)
        lengths = np.array([[len(row.tokens)] for row in rows], np.int32)
        written: dict[int, list[int]] = {key: [] for key in requests}
        for step in count():
            tokens = _sample(self.head(x), temperatures, seeds, step)
            for key, token in zip(requests, np.asarray(tokens)[:, 0].tolist(), strict=False):
                if key in written:
                    written[key] += [] if token in stops else [token]
                    if token in stops or step + 1 >= requests[key].most:
                        yield key, written.pop(key)
            if not written:
                return
            x = self.trunk.words(tokens)
            positions, slot = self.trunk.placed((lengths + step, np.array(step, np.int32)))
            for layer, block in enumerate(self.trunk.blocks):
                x, memories[layer] = block.step(x, positions, seen[layer], memories[layer], slot)


def _layout(requests: Sequence[Request]) -> tuple[int, int, int]:
    """How many tokens some sorted requests all share, and the slots that each needs for the rest and for new ones."""
    common = shared_length(requests[0].tokens, requests[-1].tokens)
    longest, most = max(len(each.tokens) for each in requests), max(each.most for each in requests)
    return common, bucket(longest - common, LEAST_SLOTS // 2), bucket(most, LEAST_SLOTS // 2)
