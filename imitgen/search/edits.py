"""Scores every rule that could fill a slot: its prior by table look-up, and its likelihood by one matrix product."""

from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

import jax
import jax.numpy as jnp
from einops import rearrange
from jaxtyping import Array, Bool, Float, Int

from imitgen.search.moves import Move
from imitgen.search.shards import unpacked
from imitgen.search.target import ALWAYS, FIRST, LABEL, SECOND, Target

_SURE = 40.0  # Log odds past which a label is as good as certain, or ruled out.


class Margins(NamedTuple):
    """One label against the rest. As only that label's points change, any number of labels behaves like two.

    Attributes:
        lead: the log odds of the label.
        own: whether the example has that label.
        settled: the part of the log-likelihood that the label's points cannot change, on this device's examples.
    """

    lead: Float[Array, "*chain example"]
    own: Bool[Array, "*chain example"]
    settled: Float[Array, "*chain"]


def truth(literal: Int[Array, ""], target: Target) -> Bool[Array, " example"]:
    row = literal % target.never
    true, known = target.matrix[row], target.matrix[target.known[row]]
    if target.block:
        return unpacked(jnp.where(literal < target.never, true, known & ~true)) > 0
    return jnp.where(literal < target.never, true > 0, (known > 0) & ~(true > 0))


def margins(
    points: Int[Array, "label example"], starts: Int[Array, " label"], label: Int[Array, ""], target: Target
) -> Margins:
    own = target.labels == label

    if target.n_labels == 2:
        lead = points[0] + starts[0] - points[1] - starts[1]
        return Margins(jnp.where(label == 0, target.scale, -target.scale) * lead, own, jnp.zeros(()))
    # Unrolled over the labels, which spares an array of floats as large as `points`.
    offsets = jnp.where(jnp.arange(target.n_labels) == label, -jnp.inf, starts)
    totals = [row + offset for row, offset in zip(points, offsets, strict=True)]
    top = reduce(jnp.maximum, totals)
    rest = target.scale * top + jnp.log(reduce(jnp.add, (jnp.exp(target.scale * (total - top)) for total in totals)))
    right = (
        jnp.take_along_axis(points, target.labels[None], axis=0, mode="promise_in_bounds")[0] + starts[target.labels]
    )
    lead = target.scale * (points[label] + starts[label]) - rest
    return Margins(lead, own, jnp.where(own, 0, target.weights * (target.scale * right - rest)).sum())


def log_likelihoods(margin: Margins, lift: Int[Array, " example"], target: Target) -> Float[Array, " example"]:
    """Each example's term, apart from `settled`, when the label gains `lift` points on it."""
    lead = margin.lead + target.scale * lift
    # `softplus` would spend a slow `log1p` on digits that vanish from the sum.
    surprise = jnp.maximum(jnp.where(margin.own, -lead, lead), 0) + jnp.log(1 + jnp.exp(-abs(lead)))
    return -target.weights * surprise


def level_sums(
    margin: Margins, floor: Int[Array, " chain"], held: Bool[Array, "chain example"], target: Target
) -> tuple[Float[Array, "chain level"], Float[Array, "chain level row"]]:
    """The change in log-likelihood when examples move from the middle of the window to each of its levels.

    It is summed over all examples, and over those where both the held literal and each row are true.
    """
    if not target.block:
        return target.total(_level_sums(margin, floor, held, target))

    def of_block(number: Array | int) -> tuple[Array, Array]:
        def cut(array: Array, size: int = target.block) -> Array:
            return jax.lax.dynamic_slice_in_dim(array, number * size, size, axis=-1)

        matrix = unpacked(cut(target.matrix, target.block // 8))
        part = replace(target, matrix=matrix, weights=cut(target.weights), dither=cut(target.dither))
        return _level_sums(margin._replace(lead=cut(margin.lead), own=cut(margin.own)), floor, cut(held), part)

    def add(number: Array, sums: tuple[Array, Array]) -> tuple[Array, Array]:
        return jax.tree.map(jnp.add, sums, of_block(number))

    nothing = jax.tree.map(jnp.zeros_like, jax.eval_shape(partial(of_block, 0)))
    return target.total(jax.lax.fori_loop(0, len(target.weights) // target.block, add, nothing))


def _level_sums(margin: Margins, floor: Array, held: Array, target: Target) -> tuple[Array, Array]:
    middle = target.levels // 2
    lead = jnp.clip(margin.lead + target.scale * (floor + middle)[:, None], -_SURE, _SURE)
    # The label's probability there is `odds / (1 + odds)`, and a level multiplies the odds by `factor`.
    odds = jnp.exp(lead)[:, None]
    logit = target.scale * (jnp.arange(target.levels) - middle)[None, :, None]
    normaliser = jnp.log((1 + odds * jnp.exp(logit)) * (1 / (1 + odds)))
    own = jnp.where(margin.own, target.weights[None], 0)
    everywhere = own.sum(-1, keepdims=True) * logit[..., 0] - jnp.matmul(
        normaliser, target.weights, precision="highest"
    )

    change = jnp.where(held[:, None], own[:, None] * logit - target.weights[None, None] * normaliser, 0)
    columns = rearrange(_to_bfloat16(change, target), "chain level example -> (chain level) example")
    sums = jnp.einsum("ke,re->kr", columns, target.matrix, preferred_element_type=jnp.float32)
    return everywhere, rearrange(sums, "(chain level) row -> chain level row", level=target.levels)


def rule_log_mass(first: Int[Array, "..."], second: Int[Array, "..."], target: Target) -> Float[Array, "..."]:
    """The log prior of the rule with these literals, or -inf if they make no rule."""
    rows = first % target.never, second % target.never
    negated = first >= target.never, second >= target.never
    lone = (rows[0] == ALWAYS) | (rows[1] == ALWAYS)
    unless = negated[0] | negated[1]
    alone, both, but = target.form_log_mass
    mass = jnp.where(lone, alone, jnp.where(unless, but, both))
    mass += target.cue_log_mass[rows[0]] + target.cue_log_mass[rows[1]]
    malformed = (negated[0] & negated[1]) | (lone & unless) | (target.family[rows[0]] == target.family[rows[1]])
    return jnp.where(malformed, -jnp.inf, mass)


def repeats(
    move: Move, slots: Int[Array, "slot 4"], others: Bool[Array, " slot"], target: Target
) -> Bool[Array, "sign literal"]:
    """The free literals with which the slot would repeat one of the other rules."""
    rows = target.never
    first, second = slots[:, FIRST], slots[:, SECOND]
    labels = jnp.stack([move.label, 1 - move.label][: len(target.signs)])
    same_label = others[None] & (slots[None, :, LABEL] == labels[:, None])

    shares = same_label.any(0) & ((first == move.held) | (second == move.held))
    same_condition = jnp.zeros(2 * rows, bool).at[jnp.where(shares, first + second - move.held, 2 * rows)].set(True)

    lone = same_label & ((first == ALWAYS) | (second == ALWAYS))[None]
    families = jnp.where(lone, target.family[(first + second) % rows][None], rows)
    taken = jax.vmap(lambda family: jnp.zeros(rows, bool).at[family].set(True))(families)
    literal = jnp.arange(2 * rows)[None]
    same_family = jnp.where(
        move.held == ALWAYS,
        jnp.tile(taken[:, target.family], (1, 2)),
        (literal == ALWAYS) & taken[:, target.family[move.held % rows], None],
    )
    return same_condition[None] | same_family


def _to_bfloat16(values: Float[Array, "chain level example"], target: Target) -> Array:
    """Rounds each example at a threshold of its own.

    Many examples have equal points. Rounding to the nearest would err the same way on all of them, and the error of a
    sum would grow with the number of examples rather than with its root.
    """
    bits = jax.lax.bitcast_convert_type(values, jnp.uint32) + target.dither[None, None]
    return jax.lax.bitcast_convert_type((bits >> 16).astype(jnp.uint16), jnp.bfloat16)
