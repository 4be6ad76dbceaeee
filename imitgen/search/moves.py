"""Which part of a guidebook a step resamples.

A move names a slot, a label, the literal to hold and a window of starting points. It is drawn given the guidebook, and
the step then weighs every candidate by the chance that it would have drawn the same move. That keeps the step exact,
although moves favour filled slots and cues that are already in use.
"""

from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from imitgen.search.target import ALWAYS, FIRST, LABEL, POINTS, SECOND, Target

DRAWS = 6  # Uniform numbers that `draw_move` takes.
_BIRTH = 0.3  # The share of moves that go to an empty slot.
_FROM_PRIOR, _FROM_RULES = 0.25, 0.35  # Where such a move gets its held literal. The rest hold ALWAYS.


class Move(NamedTuple):
    """Resample the free literal, label and points in `slot`, together with the starting points of `label`.

    Attributes:
        lift: what the slot now adds to `label`. For an empty slot it is a make-believe strength, which never fires.
        floor: the lowest level of the window, from the present starting points of `label`.
    """

    slot: Int[Array, "*chain"]
    label: Int[Array, "*chain"]
    held: Int[Array, "*chain"]
    free: Int[Array, "*chain"]
    lift: Int[Array, "*chain"]
    floor: Int[Array, "*chain"]


def filled(slots: Int[Array, "*chain slot 4"], target: Target) -> Bool[Array, "*chain slot"]:
    return slots[..., SECOND] != target.never


def draw_move(uniform: Float[Array, " draw"], slots: Int[Array, "slot 4"], target: Target) -> Move:
    used = filled(slots, target)
    count = used.sum()
    birth = uniform[0] < _birth_share(count, len(slots))
    some = jnp.argmax(jnp.cumsum(used) > _below(count, uniform[1]))
    rule = slots[some]
    side = uniform[2] < 0.5
    held, free = jnp.where(side, rule[FIRST], rule[SECOND]), jnp.where(side, rule[SECOND], rule[FIRST])

    # Past `_FROM_PRIOR` no row's running share is large enough, and `argmax` gives row 0, which is ALWAYS.
    cumulative = jnp.cumsum(target.cue_share)
    from_prior = jnp.argmax(cumulative > uniform[3] / _FROM_PRIOR * cumulative[-1])
    fresh = jnp.where((uniform[3] > 1 - _FROM_RULES) & (count > 0), held, from_prior)

    n_strengths = len(target.strengths)
    choice = _below(target.n_labels * n_strengths, uniform[4])
    label = jnp.where(birth, choice // n_strengths, rule[LABEL])
    points = jnp.where(birth, jnp.array(target.strengths)[choice % n_strengths], rule[POINTS])
    lift = points
    if target.n_labels == 2:
        label, lift = jnp.zeros_like(label), jnp.where(label == 0, points, -points)
    return Move(
        slot=jnp.where(birth, jnp.argmin(used), some),
        label=label,
        held=jnp.where(birth, fresh, held),
        free=jnp.where(birth, target.never, free),
        lift=lift,
        floor=jnp.minimum(lift, 0) - _below(target.levels - points, uniform[5]),
    )


def log_chance_of_slot(
    move: Move, slots: Int[Array, "slot 4"], others: Bool[Array, " slot"], target: Target
) -> tuple[Float[Array, ""], Float[Array, ""]]:
    """The log chance of the move's slot, label and held literal: if the slot were empty, and if it held a rule."""
    count = others.sum()
    uses = (others[:, None] & (slots[:, FIRST:] == move.held)).sum()
    lone = move.held == ALWAYS
    held = (
        _FROM_PRIOR * jnp.where(move.held < target.never, target.cue_share[move.held % target.never], 0)
        + _FROM_RULES * jnp.where(count > 0, uses / (2 * jnp.maximum(count, 1)), lone)
        + (1 - _FROM_PRIOR - _FROM_RULES) * lone
    )
    empty = _birth_share(count, len(slots)) * held / (target.n_labels * len(target.strengths))
    return jnp.log(empty), jnp.log((1 - _birth_share(count + 1, len(slots))) / (2 * (count + 1)))


def log_chance_of_window(target: Target) -> Float[np.ndarray, " strength"]:
    """Every window that holds both of a rule's levels, where it fires and where it does not, is equally likely."""
    return -np.log(target.levels - np.array(target.strengths, np.float32))


def _birth_share(count: Array, capacity: int) -> Array:
    return jnp.where(count == 0, 1.0, jnp.where(count == capacity, 0.0, _BIRTH))


def _below(bound: Array | int, uniform: Array) -> Array:
    return jnp.minimum((uniform * bound).astype(jnp.int32), bound - 1)
