"""A tempered Gibbs sampler over guidebooks, as a state and two pure functions: `init` and `step`.

A step empties one slot in each chain and draws its new rule, together with a label's starting points, from among all
candidates. The candidates' scores come from a bfloat16 product, so a Metropolis test in float32 follows the draw and
keeps the chain exact. Neighbouring temperatures then trade places.
"""

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int, Int16, PRNGKeyArray

from imitgen.likelihood.pencil import tally
from imitgen.prior.structure import starts_log_mass
from imitgen.search import edits, moves
from imitgen.search.moves import Move
from imitgen.search.problem import Hypothesis, Problem
from imitgen.search.target import FIRST, LABEL, POINTS, SECOND, Codec, Target


class State(NamedTuple):
    """Each chain's guidebook, the points that its rules give, and which chain stands at each place of the ladders."""

    slots: Int[Array, "chain slot 4"]
    starts: Int[Array, "chain label"]
    points: Int16[Array, "chain label example"]
    chain_at: Int[Array, " place"]
    parity: Int[Array, ""]


class Info(NamedTuple):
    """What a step did to each chain. The score's terms are those of the new guidebook, untempered."""

    log_prior: Float[Array, " chain"]
    log_likelihood: Float[Array, " chain"]
    accepted: Bool[Array, " chain"]
    swapped: Bool[Array, " place"]


class _Vacancy(NamedTuple):
    """One chain with the move's slot emptied."""

    points: Int16[Array, "label example"]
    margin: edits.Margins
    held: Bool[Array, " example"]
    fired: Bool[Array, " example"]


def init(guidebooks: Sequence[Hypothesis], problem: Problem, target: Target, codec: Codec) -> State:
    """Starts a chain at each guidebook, coldest first. Each must have prior mass, and points among the strengths."""
    slots = np.empty((len(guidebooks), codec.max_rules, 4), np.int32)
    points = np.zeros((len(guidebooks), problem.n_labels, len(target.labels)), np.int16)
    for guidebook in set(guidebooks):
        chains = [chain for chain, other in enumerate(guidebooks) if other == guidebook]
        slots[chains] = codec.slots(guidebook.terms)
        points[chains, :, : len(problem.labels)] = tally(problem.answers, guidebook.terms, [0] * problem.n_labels)
    starts = np.array([guidebook.starts for guidebook in guidebooks], np.int32)
    return jax.device_put(State(slots, starts, points, np.arange(len(guidebooks), dtype=np.int32), np.int32(0)))


def step(key: PRNGKeyArray, state: State, target: Target) -> tuple[State, Info]:
    """One move in every chain, then one round of trades between temperatures."""
    return _advance(key, state, target, Move(*np.zeros((len(Move._fields), len(state.slots)), np.int32)), False)


def best_edits(state: State, target: Target, move: Move) -> tuple[State, Info]:
    """Gives each chain the candidate of its move with the best untempered score."""
    return _advance(np.zeros(2, np.uint32), state, target, move, True)


# `greedy` is traced, so that sampling and climbing share one compilation.
@jax.jit
def _advance(key: PRNGKeyArray, state: State, target: Target, given: Move, greedy: Array) -> tuple[State, Info]:
    uniform = jax.random.uniform(key, (len(state.slots), moves.DRAWS + 5))
    for_move, for_rule, for_trade = uniform[:, : moves.DRAWS], uniform[:, moves.DRAWS : -1], uniform[:, -1]
    drawn = jax.vmap(partial(moves.draw_move, target=target))(for_move, state.slots)
    move = jax.tree.map(partial(jnp.where, greedy), given, drawn)
    coldness = jnp.where(greedy, 1, jnp.zeros_like(target.coldness).at[state.chain_at].set(target.coldness))

    vacancy = jax.vmap(partial(_vacate, target=target))(move, state.slots, state.starts, state.points)
    everywhere, where_fired = edits.level_sums(vacancy.margin, move.floor, vacancy.held, target)
    slots, starts, points, log_prior, log_likelihood, accepted = jax.vmap(partial(_fill, target=target, greedy=greedy))(
        for_rule, move, state.slots, state.starts, vacancy, coldness, everywhere, where_fired
    )
    chain_at, swapped = _trade(for_trade, state.chain_at, state.parity, log_likelihood, target)
    return State(slots, starts, points, chain_at, 1 - state.parity), Info(log_prior, log_likelihood, accepted, swapped)


def _vacate(move: Move, slots: Array, starts: Array, points: Array, target: Target) -> _Vacancy:
    held = edits.truth(move.held, target)
    rule = slots[move.slot]
    fired = edits.truth(rule[FIRST], target) & edits.truth(rule[SECOND], target)
    points = points - _points_of(rule, fired, target)
    return _Vacancy(points, edits.margins(points + starts[:, None], move.label, target), held, fired)


def _fill(
    uniform: Float[Array, " 4"],
    move: Move,
    slots: Int[Array, "slot 4"],
    starts: Int[Array, " label"],
    vacancy: _Vacancy,
    coldness: Float[Array, ""],
    everywhere: Float[Array, " level"],
    where_fired: Float[Array, "level literal"],
    target: Target,
    greedy: Bool[Array, ""],
) -> tuple[Array, ...]:
    """Draws one chain's new rule: first its sign and free literal, then its strength and starting points."""
    others = moves.filled(slots, target) & (jnp.arange(len(slots)) != move.slot)
    literals = jnp.arange(2 * target.never)
    empty = (literals == target.never)[None]
    if_empty, if_filled = (jnp.where(greedy, 0, x) for x in moves.log_chance_of_slot(move, slots, others, target))
    allowed = jnp.where(
        edits.repeats(move, slots, others, target), -jnp.inf, edits.rule_log_mass(move.held, literals, target)[None]
    )
    condition = jnp.where(empty, if_empty, allowed + if_filled)
    window = jnp.where(greedy, 0, moves.log_chance_of_window(target))

    shifts = move.floor + jnp.arange(target.levels)
    lifted = starts[None] + shifts[:, None] * (jnp.arange(target.n_labels) == move.label)[None]
    start_mass = starts_log_mass(lifted, target.start_spread)
    base = start_mass + coldness * everywhere
    on = coldness * where_fired
    off = base[:, None] - on

    # A condition is proposed by its best strength and level, which spares an exponential for each of the others.
    peak = jnp.stack(
        [
            reduce(
                jnp.maximum,
                (
                    window[s] + reduce(jnp.maximum, (off[k] + on[k + lift] for k in _levels_for(lift, target)))
                    for s, lift in enumerate(sign * np.array(target.strengths))
                ),
            )
            for sign in target.signs
        ]
    )
    peak += jnp.where(empty & ~greedy, np.log(len(target.strengths)), 0)
    proposal = (condition + peak).reshape(-1, 64)
    weights = jnp.exp(proposal - proposal.max())
    block = _draw(jnp.where(greedy, weights.max(1), weights.sum(1)), uniform[0], greedy)
    sign, free = jnp.divmod(64 * block + _draw(weights[block], uniform[1], greedy), len(literals))

    def options(sign: Array, free: Array) -> tuple[Array, Array]:
        """A condition's rough score at each strength and level, and the log of how far its peak understates it."""
        column = coldness * where_fired[:, free]
        top = jnp.arange(target.levels)[None] + (1 - 2 * sign) * jnp.array(target.strengths)[:, None]
        rough = window[:, None] + (base - column)[None] + column[jnp.clip(top, 0, target.levels - 1)]
        rough = jnp.where((top >= 0) & (top < target.levels), rough, -jnp.inf)
        bonus = jnp.where(free == target.never, np.log(len(target.strengths)), 0)
        return rough, jax.nn.logsumexp(rough - rough.max()) - bonus

    old_sign = (move.lift < 0).astype(jnp.int32)
    (old, new), (old_excess, new_excess) = jax.vmap(options)(jnp.stack([old_sign, sign]), jnp.stack([move.free, free]))
    strength, level = jnp.divmod(_draw(jnp.exp(new - new.max()).ravel(), uniform[2], greedy), target.levels)
    old_strength, old_level = jnp.argmax(jnp.array(target.strengths) == abs(move.lift)), -move.floor
    points = jnp.array(target.strengths)[strength]

    fired = vacancy.held & edits.truth(free, target)
    before = edits.log_likelihoods(vacancy.margin, move.lift * vacancy.fired, target)
    after = edits.log_likelihoods(vacancy.margin, shifts[level] + (1 - 2 * sign) * points * fired, target)
    gain = (after - before).sum()
    exact = coldness * gain + start_mass[level] - start_mass[old_level] + window[strength] - window[old_strength]
    rough = new[strength, level] - old[old_strength, old_level]
    accepted = greedy | (jnp.log(uniform[3]) < exact - rough + new_excess - old_excess)

    rule = jnp.stack([jnp.where(sign == 0, move.label, 1 - move.label), points, move.held, free])
    rule = jnp.where(accepted, rule, slots[move.slot])
    slots = jnp.where((jnp.arange(len(slots)) == move.slot)[:, None], rule[None], slots)
    starts = jnp.where(accepted, lifted[level], starts)
    masses = jnp.where(moves.filled(slots, target), edits.rule_log_mass(slots[:, FIRST], slots[:, SECOND], target), 0)
    return (
        slots,
        starts - starts.min(),
        vacancy.points + _points_of(rule, jnp.where(accepted, fired, vacancy.fired), target),
        masses.sum() + starts_log_mass(starts, target.start_spread),
        vacancy.margin.settled + jnp.where(accepted, after, before).sum(),
        accepted,
    )


def _trade(
    uniform: Array, chain_at: Array, parity: Array, log_likelihood: Array, target: Target
) -> tuple[Array, Array]:
    """Even and odd pairs of rungs take turns, which carries a chain along its ladder faster than random pairs do."""
    place = jnp.arange(len(chain_at))
    partner = place + jnp.where(place // target.ladders % 2 == parity, target.ladders, -target.ladders)
    partner = jnp.where((partner >= 0) & (partner < len(place)), partner, place)
    fit = log_likelihood[chain_at]
    ratio = (target.coldness - target.coldness[partner]) * (fit[partner] - fit)
    swapped = (partner != place) & (jnp.log(uniform[jnp.minimum(place, partner)]) < ratio)
    return jnp.where(swapped, chain_at[partner], chain_at), swapped


def _levels_for(lift: int, target: Target) -> range:
    return range(max(0, -lift), target.levels - max(0, lift))


def _points_of(rule: Int[Array, " 4"], fired: Bool[Array, " example"], target: Target) -> Array:
    own = jnp.arange(target.n_labels) == rule[LABEL]
    return jnp.where(own[:, None] & fired[None], rule[POINTS], 0).astype(jnp.int16)


def _draw(weights: Float[Array, " option"], uniform: Array, greedy: Array) -> Int[Array, ""]:
    cumulative = jnp.cumsum(weights)
    return jnp.argmax(jnp.where(greedy, weights, (weights > 0) & (cumulative >= uniform * cumulative[-1])))
