"""A tempered Gibbs sampler over guidebooks, as a state and two pure functions: `init` and `step`.

A step empties one slot in each chain and draws its new rule, together with a label's starting points, from among all
candidates. The candidates' scores come from a bfloat16 product, so a Metropolis test in float32 follows the draw and
keeps the chain exact. Neighbouring temperatures then trade places.

On a mesh, a device works on its own chains and examples. Only sums over examples and chains' outcomes cross devices.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, ArrayLike, Bool, Float, Int, Int16

from imitgen.prior.structure import starts_log_mass
from imitgen.search import edits, moves, proposal, shards
from imitgen.search.moves import Move
from imitgen.search.problem import Hypothesis, Problem
from imitgen.search.state import State, with_points, without_points
from imitgen.search.target import FIRST, LABEL, POINTS, SECOND, SPLIT, Codec, Target


class Info(NamedTuple):
    """What a step did to each chain. The score's terms are those of the new guidebook, untempered."""

    log_prior: Float[Array, " chain"]
    log_likelihood: Float[Array, " chain"]
    accepted: Bool[Array, " chain"]
    swapped: Bool[Array, " place"]


class Steering(NamedTuple):
    """If `greedy`, each chain takes the best candidate of a given move, with a free literal from the `open` rows.

    This is data, not a second function, so that sampling and climbing share one compilation.
    """

    greedy: Bool[ArrayLike, ""]
    move: Move
    open: Bool[ArrayLike, "chain row"]

    @classmethod
    def off(cls, target: Target) -> "Steering":
        chains = len(target.coldness)
        move = Move(*np.zeros((len(Move._fields), chains), np.int32))
        return cls(np.False_, move, np.ones((chains, target.never), bool))


class _Vacancy(NamedTuple):
    """One chain with the move's slot emptied."""

    points: Int16[Array, "label example"]
    margin: edits.Margins
    held: Bool[Array, " example"]
    fired: Bool[Array, " example"]


class _Outcome(NamedTuple):
    """The rule that a chain has in the move's slot after the step, and what goes with it."""

    rule: Int[Array, "*chain 4"]
    starts: Int[Array, "*chain label"]
    log_likelihood: Float[Array, "*chain"]
    accepted: Bool[Array, "*chain"]


def init(guidebooks: Sequence[Hypothesis], problem: Problem, target: Target, codec: Codec) -> State:
    """Starts a chain at each guidebook, coldest first. Each must have prior mass, and points among the strengths."""
    return with_points(without_points(guidebooks, codec), problem, target, codec)


def step(key: ArrayLike, state: State, target: Target, steering: Steering | None = None) -> tuple[State, Info]:
    """One move in every chain, then one round of trades between temperatures."""
    arguments = key, state, target, steering or Steering.off(target)
    if target.mesh is None:
        return _step(*arguments)
    whole: Any = shards.WHOLE
    of_state = State._make([whole, whole, shards.POINTS, whole, whole])
    of_target = replace(jax.tree.map(lambda _: whole, target), **SPLIT)
    specs: dict[str, Any] = {"in_specs": (whole, of_state, of_target, whole), "out_specs": (of_state, whole)}
    return jax.shard_map(_step, mesh=target.mesh, **specs, check_vma=False)(*arguments)


def _step(key: ArrayLike, state: State, target: Target, steering: Steering) -> tuple[State, Info]:
    """Every device draws the numbers and moves of all chains, so the mesh cannot change them."""
    greedy, given, open_rows = jax.tree.map(jnp.asarray, steering)
    uniform = jax.random.uniform(key, (len(state.slots), moves.DRAWS + proposal.DRAWS + 2))
    for_move, for_rule, for_trade = uniform[:, : moves.DRAWS], uniform[:, moves.DRAWS : -1], uniform[:, -1]
    drawn = jax.vmap(partial(moves.draw_move, target=target))(for_move, state.slots)
    move = jax.tree.map(partial(jnp.where, greedy), given, drawn)
    coldness = jnp.where(greedy, 1, jnp.zeros_like(target.coldness).at[state.chain_at].set(target.coldness))

    for_rule, own, slots, starts, coldness, open_rows = target.own(
        (for_rule, move, state.slots, state.starts, coldness, open_rows)
    )
    vacancy = jax.vmap(partial(_vacate, target=target))(own, slots, starts, state.points)
    sums = edits.level_sums(vacancy.margin, own.floor, vacancy.held, target)
    fill = jax.vmap(partial(_fill, target=target, greedy=greedy))
    points, outcome = fill(for_rule, own, slots, starts, vacancy, coldness, sums, open_rows)
    rule, starts, log_likelihood, accepted = target.joined(outcome)

    here = jnp.arange(state.slots.shape[1])[None] == move.slot[:, None]
    slots = jnp.where(here[..., None], rule[:, None], state.slots)
    masses = edits.rule_log_mass(slots[..., FIRST], slots[..., SECOND], target)
    log_prior = masses.sum(-1, where=moves.filled(slots, target)) + starts_log_mass(starts, target.start_spread)
    chain_at, swapped = _trade(for_trade, state, log_likelihood, target)
    return State(slots, starts, points, chain_at, 1 - state.parity), Info(log_prior, log_likelihood, accepted, swapped)


def _vacate(move: Move, slots: Array, starts: Array, points: Array, target: Target) -> _Vacancy:
    rule = slots[move.slot]
    held, first, second = jax.vmap(partial(edits.truth, target=target))(jnp.append(move.held, rule[FIRST:]))
    fired = first & second
    margin = edits.margins(points, starts, move.label, target)
    lift = jnp.where(rule[LABEL] == move.label, rule[POINTS], -rule[POINTS])
    margin = margin._replace(lead=margin.lead - target.scale * lift * fired)
    return _Vacancy(points - _points_of(rule, fired, target), margin, held, fired)


def _fill(
    uniform: Float[Array, " draw"],
    move: Move,
    slots: Int[Array, "slot 4"],
    starts: Int[Array, " label"],
    vacancy: _Vacancy,
    coldness: Float[Array, ""],
    sums: tuple[Float[Array, " level"], Float[Array, "level row"]],
    open_rows: Bool[Array, " row"],
    target: Target,
    greedy: Bool[Array, ""],
) -> tuple[Int16[Array, "label example"], _Outcome]:
    """Proposes one chain's new rule and starting points, and accepts them or keeps the old."""
    here = jnp.arange(len(slots)) == move.slot
    others = moves.filled(slots, target) & ~here
    literals = jnp.arange(2 * target.never)
    if_empty, if_filled = (jnp.where(greedy, 0, x) for x in moves.log_chance_of_slot(move, slots, others, target))
    allowed = jnp.tile(open_rows, 2)[None] & ~edits.repeats(move, slots, others, target)
    condition = jnp.where(allowed, edits.rule_log_mass(move.held, literals, target)[None] + if_filled, -jnp.inf)
    condition = jnp.where((literals == target.never)[None], if_empty, condition)

    shifts = move.floor + jnp.arange(target.levels)
    lifted = starts[None] + shifts[:, None] * (jnp.arange(target.n_labels) == move.label)[None]
    start_mass = starts_log_mass(lifted, target.start_spread)
    scores = proposal.Scores(condition, start_mass + coldness * sums[0], coldness * sums[1])
    new = proposal.propose(uniform[:-1], scores, move, target, greedy)

    fired = vacancy.held & edits.truth(new.free, target)
    before = edits.log_likelihoods(vacancy.margin, move.lift * vacancy.fired, target)
    after = edits.log_likelihoods(vacancy.margin, shifts[new.level] + new.lift * fired, target)
    change = coldness * target.total((after - before).sum()) + start_mass[new.level] - start_mass[-move.floor]
    accepted = greedy | (jnp.log(uniform[-1]) < change + new.correction)

    rule = jnp.stack([jnp.where(new.lift > 0, move.label, 1 - move.label), abs(new.lift), move.held, new.free])
    rule = jnp.where(accepted, rule, slots[move.slot])
    starts = jnp.where(accepted, lifted[new.level], starts)
    points = vacancy.points + _points_of(rule, jnp.where(accepted, fired, vacancy.fired), target)
    log_likelihood = target.total(vacancy.margin.settled + jnp.where(accepted, after, before).sum())
    return points, _Outcome(rule, starts - starts.min(), log_likelihood, accepted)


def _trade(uniform: Array, state: State, log_likelihood: Array, target: Target) -> tuple[Array, Array]:
    """Even and odd pairs of rungs take turns, which carries a chain along its ladder faster than random pairs do."""
    place = jnp.arange(len(state.chain_at))
    partner = place + jnp.where(place // target.ladders % 2 == state.parity, target.ladders, -target.ladders)
    partner = jnp.where((partner >= 0) & (partner < len(place)), partner, place)
    fit = log_likelihood[state.chain_at]
    ratio = (target.coldness - target.coldness[partner]) * (fit[partner] - fit)
    swapped = (partner != place) & (jnp.log(uniform[jnp.minimum(place, partner)]) < ratio)
    return jnp.where(swapped, state.chain_at[partner], state.chain_at), swapped


def _points_of(rule: Int[Array, " 4"], fired: Bool[Array, " example"], target: Target) -> Array:
    own = jnp.arange(target.n_labels) == rule[LABEL]
    return jnp.where(own[:, None] & fired[None], rule[POINTS], 0).astype(jnp.int16)
