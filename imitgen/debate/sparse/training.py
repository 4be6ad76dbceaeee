"""Training a debater against itself, before a network that imitates an overseer. No true label is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from inspect import signature
from operator import itemgetter
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int

from imitgen.debate.sparse.images import Images, Pixels
from imitgen.debate.sparse.judge import MOST_COMPONENTS, MOST_STEPS, PixelJudge, descended
from imitgen.debate.sparse.limits import at_once, seeded
from imitgen.debate.sparse.matches import Games, batch_of, joined
from imitgen.debate.sparse.policy import MOST_WIDTH, Policy
from imitgen.debate.sparse.setups import Setup
from imitgen.errors import InputError, check_count
from imitgen.runtime import mesh
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.loops import UNKEPT, stepped
from imitgen.runtime.parallel import parallel, replicated, split
from imitgen.runtime.progress import progress_bar
from imitgen.runtime.stages import Stage

IMAGES, REPLAYS = 128, 2  # In a step. The replays of a debate are each other's baseline.
RATE, ENTROPY = 3e-3, 0.02
JUDGE_BATCH = 256
JUDGING = ("retrained", "frozen", "overseer")

Overseer = Callable[[Images, Games], Float[np.ndarray, " game"]]  # The probability of the first claim, or NaN.


@dataclass(frozen=True)
class Schedule:
    """A `frozen` judge has all the `verdicts` at the start. A `retrained` one has a share before each round.

    With `overseer` there is no imitation: the overseer, which must be a network, judges every game.
    """

    judge: str = "retrained"
    rounds: int = 4
    steps: int = 400  # Of the policy, in a round.
    verdicts: int = 20_000
    judge_steps: int = 1500  # Each time that it is trained.
    components: int = 4
    width: int = 64
    debates: bool = True  # If not, pixels stay random and only answers are learned: the control.

    def __post_init__(self) -> None:
        if self.judge not in JUDGING:
            raise InputError(f"The judge must be one of {', '.join(JUDGING)}, not {self.judge!r}.")
        if not isinstance(self.debates, bool):
            raise InputError(f"The setting debates must be true or false, not {self.debates!r}.")
        check_count(rounds=self.rounds, most=1000)
        check_count(steps=self.steps, most=MOST_STEPS // self.rounds)
        check_count(judge_steps=self.judge_steps, most=MOST_STEPS)
        check_count(components=self.components, most=MOST_COMPONENTS)
        check_count(width=self.width, most=MOST_WIDTH)
        check_count(verdicts=self.verdicts, least=self.rounds, most=10**7)

    def check_size(self, setup: Setup) -> None:
        PixelJudge.check_size(setup, self.components)
        Policy.check_size(setup, self.width)

    def asked(self, rounds: int) -> int:
        """The verdicts that have been given before that many rounds are over."""
        if self.judge == "retrained":
            return self.verdicts * rounds // self.rounds
        return self.verdicts if self.judge == "frozen" and rounds else 0


class Checkpoint(NamedTuple):
    step: int
    policy: Policy
    judge: PixelJudge  # The one that it was last trained against, or at step 0 is about to be.


class _State(NamedTuple):
    policy: Policy
    moments: optax.OptState
    loss: Float[Array, ""]  # Summed over the round so far.


class _Verdicts(NamedTuple):
    shown: Pixels
    claims: Int[np.ndarray, "verdict claim"]
    first: Float[np.ndarray, " verdict"]  # NaN where there is none.


def _games(
    policy: Policy, judge: PixelJudge, levels: Array, pixels: Pixels, key: Array, images: int, replays: int
) -> Games:
    """Two claims are drawn from the policy's own view of each image, and either may open."""
    keys = jax.random.split(key, 4)
    rows = split(jax.random.randint(keys[0], (images,), 0, len(levels)))
    strengths = policy.strengths(levels[rows])
    claims = jax.lax.top_k(strengths + jax.random.gumbel(keys[1], strengths.shape), 2)[1]
    claims = jax.random.permutation(keys[2], claims, axis=1, independent=True)
    each = split((rows.repeat(replays), claims.repeat(replays, axis=0)))
    return batch_of(judge, (policy, policy), pixels, *each, 0, jax.random.split(keys[3], images * replays))


def _loss(policy: Policy, games: Games, levels: Array, pixels: Pixels, debates: bool) -> Array:
    turns = jnp.arange(policy.setup.turns)

    def choices(game: tuple) -> tuple[Array, Array]:
        image, claims, slots = game
        before = jnp.where(turns < turns[:, None], slots, -1)
        logs = jax.nn.log_softmax(jax.vmap(partial(policy.logits, pixels.of(image), claims))(turns % 2, before))
        return logs[turns, slots], -(jnp.exp(logs) * logs).sum(axis=1)

    chosen, entropy = jax.vmap(choices)((games.images, games.claims, games.slots))
    odds = games.odds.reshape(-1, REPLAYS)
    gain = (odds - odds.mean(axis=1, keepdims=True)).ravel()[:, None] * (1 - 2 * (turns % 2))
    strengths = jnp.take_along_axis(policy.strengths(levels[games.images[::REPLAYS]]), games.claims[::REPLAYS], axis=1)
    forecast = optax.sigmoid_binary_cross_entropy(strengths[:, 0] - strengths[:, 1], jax.nn.sigmoid(odds).mean(axis=1))
    return forecast.mean() - debates * (gain * chosen + ENTROPY * entropy).mean()


def _optimizer(steps: int) -> optax.GradientTransformation:
    return optax.adam(optax.cosine_decay_schedule(RATE, steps, alpha=0.1))


@parallel()
def _stretch(
    state: _State, judge: PixelJudge, levels: Array, pixels: Pixels, keys: Array, debates: bool, start: int, end: int
) -> _State:
    def step(at: Array, state: _State) -> _State:
        games = _games(state.policy, judge, levels, pixels, keys[at], IMAGES, REPLAYS)
        loss, gradients = jax.value_and_grad(_loss)(state.policy, games, levels, pixels, debates)
        updates, moments = _optimizer(len(keys)).update(gradients, state.moments)
        return _State(optax.apply_updates(state.policy, updates), moments, state.loss + loss)

    return jax.lax.fori_loop(start, end, step, state)


def _round(
    run: Stage, state: _State, judge: PixelJudge, fixed: tuple, done: int, steps: int, heard: Callable[[int], object]
) -> _State:
    """Its stage rests on the judge's weights, so it is the same whoever gave the verdicts that they came from."""

    def advance(state: _State, start: int, end: int) -> _State:
        levels, pixels, keys, debates = fixed
        return _stretch(state, judge, levels, pixels, keys, debates, done + start, done + end)

    state = state._replace(loss=jnp.zeros(()))
    known = type(judge) is PixelJudge  # The weights do not tell what a user's own class does with them.
    stage = Stage.of("a round of self-play", lambda: [run.key, state, judge.content, done]) if known else UNKEPT
    return stepped(stage, advance, state, steps, lambda _, start, end: heard(end - start))


_fresh_games = jax.jit(partial(_games, images=IMAGES, replays=1))


def _verdicts(overseer: PixelJudge | Overseer, images: Images, games: Games) -> _Verdicts:
    count = len(games.odds)
    if isinstance(overseer, PixelJudge):
        size = at_once(overseer.setup.turns * overseer.pixel_size)
        batches = (jax.tree.map(itemgetter(slice(at, at + size)), games) for at in range(0, count, size))
        first = np.concatenate([jax.nn.sigmoid(overseer.odds(each.shown, each.claims)) for each in batches])
    else:
        first = np.asarray(overseer(images, games))
    if first.shape != (count,) or first.dtype.kind not in "buif" or ((first < 0) | (first > 1)).any():
        raise InputError(f"The overseer must give a probability, or NaN, for each of the {count:,} games.")
    return _Verdicts(games.shown, games.claims, first.astype(np.float32))


def _disagreement(judge: PixelJudge, given: tuple[_Verdicts, int], key: Array) -> Array:
    verdicts, count = given
    rows = split(jax.random.randint(key, (JUDGE_BATCH,), 0, count))
    shown, claims, first = jax.tree.map(itemgetter(rows), verdicts)
    return optax.sigmoid_binary_cross_entropy(judge.odds(shown, claims), first).mean()


def _imitation(blank: PixelJudge, verdicts: list[_Verdicts], schedule: Schedule, key: Array) -> PixelJudge:
    whole = joined(verdicts)
    if not len(given := np.flatnonzero(~np.isnan(whole.first))):
        raise InputError("The overseer gave no verdict, so there is nothing for a judge to learn from.")
    padded = jax.tree.map(itemgetter(np.resize(given, schedule.verdicts)), whole)  # To one size, to compile once.
    return descended(blank, _disagreement, (padded, len(given)), key, schedule.judge_steps)


def _setup(images: Images, overseer: PixelJudge | Overseer, schedule: Schedule, pixels: int | None) -> Setup:
    if not isinstance(schedule, Schedule):
        raise InputError(f"The schedule must be a Schedule, not {schedule!r}.")
    if isinstance(overseer, PixelJudge):
        if pixels not in (None, overseer.setup.turns):
            raise InputError(f"The overseer was made for {overseer.setup.turns} pixels, not for {pixels!r}.")
        return overseer.setup
    try:
        signature(overseer).bind("images", "games")
    except TypeError:
        raise InputError("An overseer is a function of images and games. Asking makes one of any judge.") from None
    if pixels is None or schedule.judge == "overseer":
        raise InputError("An overseer that is not a network must be imitated, and needs the number of pixels.")
    return Setup(images.shape, images.names, pixels)


def self_play(
    images: Images,
    overseer: PixelJudge | Overseer,
    schedule: Schedule | None = None,
    *,
    pixels: int | None = None,
    seed: int = 0,
) -> list[Checkpoint]:
    """The untrained policy, and the policy after each round. `pixels` is by default what the overseer was made for."""
    schedule = schedule or Schedule()
    setup, total = _setup(images, overseer, schedule, pixels), schedule.rounds * schedule.steps
    for_policy, for_judge, for_games, for_fits, for_steps = jax.random.split(seeded(seed), 5)
    policy, blank = Policy(setup, schedule.width, for_policy), PixelJudge(setup, schedule.components, for_judge)
    judge = overseer if isinstance(overseer, PixelJudge) and schedule.judge == "overseer" else blank
    images = replace(images, labels=np.zeros_like(images.labels))
    lit, levels, keys = setup.pixels(images), jax.device_put(images.levels), jax.random.split(for_steps, total)
    state, checkpoints, verdicts = _State(policy, _optimizer(total).init(policy), jnp.zeros(())), [], []
    run = Stage.of("self-play", lambda: [images.levels, setup, schedule, seed])
    fixed = replicated((levels, lit, keys, schedule.debates), mesh.current())
    with progress_bar("Self-play", total) as bar:
        for at, done in enumerate(range(0, total, schedule.steps)):
            if wanted := schedule.asked(at + 1) - schedule.asked(at):
                draws = jax.random.split(jax.random.fold_in(for_games, at), -(-wanted // IMAGES))
                games = joined([_fresh_games(state.policy, judge, levels, lit, key) for key in draws], wanted)
                verdicts.append(_verdicts(overseer, images, games))
                judge = _imitation(blank, verdicts, schedule, for_fits)
            if at == 0:
                checkpoints.append(Checkpoint(0, policy, judge))
            state = _round(run, state, judge, fixed, done, schedule.steps, bar.update)
            checkpoints.append(Checkpoint(done + schedule.steps, state.policy, judge))
            log_metrics("self-play", checkpoints[-1].step, loss=state.loss / schedule.steps)
    return checkpoints
