"""Where the sampler's chains stand, and building that on the devices."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Array, Int, Int16

from imitgen.likelihood.pencil import tally
from imitgen.search import shards
from imitgen.search.problem import Hypothesis, Problem
from imitgen.search.target import Codec, Target


class State(NamedTuple):
    """Each chain's guidebook, the points that its rules give, and which chain stands at each place of the ladders.

    A mesh splits only `points`, whose chains are padded to equal shares with copies of the last.
    """

    slots: Int[Array, "chain slot 4"]
    starts: Int[Array, "chain label"]
    points: Int16[Array, "chain label example"]
    chain_at: Int[Array, " place"]
    parity: Int[Array, ""]

    @property
    def small(self) -> "State":
        """Without the points, which `with_points` works out again."""
        return State._make([self.slots, self.starts, None, self.chain_at, self.parity])


def without_points(guidebooks: Sequence[Hypothesis], codec: Codec) -> State:
    distinct = {id(guidebook): guidebook for guidebook in guidebooks}
    slots_of = {each: codec.slots(guidebook.terms) for each, guidebook in distinct.items()}
    slots = np.stack([slots_of[id(guidebook)] for guidebook in guidebooks])
    starts = np.array([guidebook.starts for guidebook in guidebooks], np.int32)
    return State._make([slots, starts, None, np.arange(len(guidebooks), dtype=np.int32), np.int32(0)])


def with_points(state: State, problem: Problem, target: Target, codec: Codec) -> State:
    """The points follow from the slots."""
    slots = np.asarray(state.slots)

    def part(chains: range, _: range, examples: range) -> Int16[np.ndarray, "chain label example"]:
        points = shards.aligned_zeros((len(chains), problem.n_labels, len(examples)), np.int16)
        first: dict[bytes, int] = {}
        for at, own in enumerate(slots.take(chains, axis=0, mode="clip")):
            if (same := first.setdefault(own.tobytes(), at)) < at:
                points[at] = points[same]
            else:
                real = tally(problem.answers, codec.terms(own), [0] * problem.n_labels, examples)
                points[at, :, : real.shape[1]] = real
        return points

    shape = len(slots) + -len(slots) % target.shares, problem.n_labels, len(target.labels)
    return state._replace(points=shards.placed(part, shape, shards.POINTS, target.mesh))
