"""Draws one chain's new rule from the scores of all candidates.

The draw has two stages. The first picks a condition (a sign and a free literal) by its best strength and level, which
spares an exponential for each of the others. The second picks the strength and level. `Proposal.correction` tells the
Metropolis test how far that, and the rounding of the scores, departs from a Gibbs draw.
"""

from functools import reduce
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from imitgen.search.moves import Move, log_chance_of_window
from imitgen.search.target import Target

DRAWS = 3  # Uniform numbers that `propose` takes.
_BLOCK = 64  # Conditions are drawn a block at a time, as a running sum over all of them would be slow.


class Scores(NamedTuple):
    """A candidate's tempered score is `condition + base[level] + fired[level + lift] - fired[level]`.

    Attributes:
        condition: the log prior of each rule, with the log chance of the move; -inf for a rule that is not allowed.
        base: the score of each level of the starting points, with no rule in the slot.
        fired: the likelihood's part of `base`, summed only where the held literal and each row are true.
    """

    condition: Float[Array, "sign literal"]
    base: Float[Array, " level"]
    fired: Float[Array, "level row"]


class Proposal(NamedTuple):
    """A candidate. The Metropolis ratio is `correction` plus the exact change in `base` and `fired`."""

    free: Int[Array, ""]
    lift: Int[Array, ""]
    level: Int[Array, ""]
    correction: Float[Array, ""]


def propose(uniform: Float[Array, " draw"], scores: Scores, move: Move, target: Target, greedy: Array) -> Proposal:
    strengths = jnp.array(target.strengths)
    window = jnp.where(greedy, 0, log_chance_of_window(target))
    # An empty slot scores alike at every make-believe strength, so its best one alone would understate it.
    ties = jnp.where(greedy, 0, np.log(len(target.strengths)))

    polarities = scores.fired, scores.fired[:, target.known] - scores.fired
    peaks = [[_peaks(scores.base, fired, sign, window, target) for fired in polarities] for sign in target.signs]
    literals = 2 * target.never
    weight = scores.condition + jnp.block([[peak[None] for peak in row] for row in peaks])
    weight += jnp.where(jnp.arange(literals) == target.never, ties, 0)[None]
    blocks = jnp.exp(weight - weight.max()).reshape(-1, _BLOCK)
    block = _draw(jnp.where(greedy, blocks.max(1), blocks.sum(1)), uniform[0], greedy)
    negative, free = jnp.divmod(_BLOCK * block + _draw(blocks[block], uniform[1], greedy), literals)
    sign = 1 - 2 * negative

    def options(sign: Array, free: Array) -> tuple[Float[Array, "strength level"], Float[Array, ""]]:
        """A condition's scores, and the log of how far the first stage understates their sum."""
        row = free % target.never
        true = scores.fired[:, row]
        fired = jnp.where(free < target.never, true, scores.fired[:, target.known[row]] - true)
        top = jnp.arange(target.levels)[None] + sign * strengths[:, None]
        rough = (scores.base - fired)[None] + fired[jnp.clip(top, 0, target.levels - 1)]
        rough = jnp.where((top >= 0) & (top < target.levels), rough, -jnp.inf)
        weight = rough + window[:, None]
        return rough, jnp.log(jnp.exp(weight - weight.max()).sum()) - jnp.where(free == target.never, ties, 0)

    (old, new), excess = jax.vmap(options)(jnp.stack([jnp.sign(move.lift), sign]), jnp.stack([move.free, free]))
    weight = (new + window[:, None]).ravel()
    strength, level = jnp.divmod(_draw(jnp.exp(weight - weight.max()), uniform[2], greedy), target.levels)
    rough_change = new[strength, level] - old[jnp.argmax(strengths == abs(move.lift)), -move.floor]
    return Proposal(free, sign * strengths[strength], level, excess[1] - excess[0] - rough_change)


def _peaks(base: Array, fired: Array, sign: int, window: Array, target: Target) -> Float[Array, " row"]:
    """Each row's best score over strengths and levels, unrolled so that it fuses into one pass over the rows."""

    def best_level(lift: int) -> Array:
        levels = range(max(0, -lift), target.levels - max(0, lift))
        return reduce(jnp.maximum, (off[level] + on[level + lift] for level in levels))

    on = list(fired)
    off = [total - part for total, part in zip(base, on, strict=True)]
    return reduce(jnp.maximum, (window[s] + best_level(sign * points) for s, points in enumerate(target.strengths)))


def _draw(weights: Float[Array, " option"], uniform: Float[Array, ""], greedy: Bool[Array, ""]) -> Int[Array, ""]:
    cumulative = jnp.cumsum(weights)
    return jnp.argmax(jnp.where(greedy, weights, (weights > 0) & (cumulative >= uniform * cumulative[-1])))
