"""Iterated amplification: the weak agent, helped by the network, makes the targets that the network learns next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import nnx
from jaxtyping import Array, Bool, Float, Int, PRNGKeyArray

from imitgen.amplification.limits import MOST_LEVELS, MOST_SIZE, check_kind, check_seed, check_share
from imitgen.amplification.network import READ, Network
from imitgen.amplification.problems import AT_ONCE, as_argument, draw, in_batches
from imitgen.amplification.recursion import needs
from imitgen.amplification.sheets import FAULTY, amplified
from imitgen.amplification.stages import stage_of
from imitgen.amplification.task import UNKNOWN, Facts, Problem, Query, Solver, Task
from imitgen.errors import InputError, check_count
from imitgen.ledger.records import seed_of
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.loops import once
from imitgen.runtime.parallel import parallel, split
from imitgen.runtime.progress import log

MOST_NUMBERS = 2**28  # In one array.
SMOOTHING = 0.03  # Without it the loss falls to zero, and Adam's steps then throw the weights about.
PATIENCE = 5  # Iterations past the decomposition's height, and past the last that gained a tenth of a level.
ENOUGH = 0.95  # The share of questions with a target, under which training has fallen short.
FASTER = 10  # Logits and weights on passes have further to go than those of the layers.

Targets = Int[Array, "problem level x y"]


@dataclass(frozen=True)
class Training:
    size: int = 64  # Of the problems that are trained on.
    iterations: int | None = None  # By default, as many as the task takes.
    problems: int = 4  # Fresh in each iteration. Every question about them gets a target.
    steps: int = 100  # In each iteration.
    batch: int = 4  # A step takes every question that begins with one of this many entities of one problem.
    rate: float = 0.005
    sure: float = 0.7  # Under this probability, the network tells the agent that it does not know.
    width: int = 16
    passes: int | None = None  # By default, as many as the task has levels.

    def __post_init__(self) -> None:
        optional = {name: value for name in ("iterations", "passes") if (value := getattr(self, name)) is not None}
        check_count(problems=self.problems, batch=self.batch, width=self.width, **optional, most=MOST_LEVELS)
        check_count(size=self.size, least=2, most=MOST_SIZE)
        check_count(steps=self.steps, most=10**6)
        check_share(rate=self.rate, sure=self.sure)
        if not self.rate or self.sure >= 1 - SMOOTHING:
            raise InputError(f"The setting rate must be above 0, and sure below {1 - SMOOTHING}.")

    def check_fits(self, task: Task) -> None:
        if task.pairs and not task.answers:
            raise InputError("The network cannot name an entity for a pair. Give such a task a list of answers.")
        passes, ys = self.passes or task.levels, self.size if task.pairs else 1
        logits = task.levels * self.size * ys * task.choices(self.size)
        kept = passes * self.size * max(self.size * READ, self.batch * self.width * (1 + 2 * len(task.columns)))
        if max(logits, kept, self.problems * task.levels * self.size * ys) > MOST_NUMBERS:
            raise InputError(f"This training needs arrays of over {MOST_NUMBERS:,} numbers. Use smaller problems.")


class Iteration(NamedTuple):
    """`calls` of the teacher were made, and the share `taught` of them gave a target. Iteration 0 is untrained."""

    number: int
    network: Network
    loss: float
    calls: int
    taught: float


def iterate(
    task: Task, training: Training | None = None, *, seed: int = 0, teacher: Solver | None = None
) -> Iterator[Iteration]:
    """For a control, another `teacher` takes the place of the amplified agent."""
    training = training or Training()
    check_kind(Task, task=task)
    check_kind(Training, training=training)
    check_seed(seed=seed)
    training.check_fits(task)
    return _iterations(task, training, seed, None if teacher is None else as_argument(teacher))


def distil(task: Task, training: Training | None = None, *, seed: int = 0) -> Network:
    """The network of the last iteration."""
    for iteration in iterate(task, training, seed=seed):
        network, taught = iteration.network, iteration.taught
    if taught < ENOUGH:
        log.warning(
            "In the last iteration the agent could answer only %.0f%% of the questions, so the network guesses on the "
            "rest. Try more iterations, steps, width or passes.",
            100 * taught,
        )
    return network


def _iterations(task: Task, training: Training, seed: int, teacher: Solver | None) -> Iterator[Iteration]:
    # Not the plain key of the seed, which is the one that a user is likely to draw test problems with.
    start, key = jax.random.split(jax.random.key(seed_of(int(seed), "training")))
    network = Network(task, training.width, training.passes or task.levels, nnx.Rngs(start))
    state = _optimiser(training.rate).init(network)
    yield Iteration(0, network, np.nan, 0, 0.0)
    # A network can be sure and wrong, and what is right climbs the decomposition by only one call in an iteration.
    number, best, gained = 0, 0.0, 0 if training.iterations else _height(task, training.size, start)
    stage = stage_of("amplification", task, training.size, teacher, training, seed)
    while number < (training.iterations or gained + PATIENCE):
        number += 1
        key, *keys = jax.random.split(key, 3)
        work = partial(_iteration, task, training, teacher, network, state, *keys)
        network, state, loss, calls, share = once(stage, work, (network, state, 0, 0, 0), number)
        taught = float(share)
        if taught > best + 0.1 / task.levels:
            best, gained = taught, max(gained, number)
        log_metrics("amplification", number, loss=loss, taught=taught)
        yield Iteration(number, network, float(loss), int(calls), taught)


def _iteration(
    task: Task,
    training: Training,
    teacher: Solver | None,
    network: Network,
    state: optax.OptState,
    drawing: PRNGKeyArray,
    sampling: PRNGKeyArray,
) -> tuple:
    facts = draw(task, drawing, training.size, training.problems).facts
    if teacher is None:
        targets, faulty = _amplified_targets(task, network, facts, training.sure)
        if faulty.any():
            _, level, x, y = np.argwhere(faulty)[0]
            raise InputError(FAULTY.format(question=task.asking(Query(level + 1, x, y)), turns=task.turns))
    else:
        targets = _taught_targets(task, teacher, facts)
    # However many iterations there are, they share one compilation.
    fitted = _fit(replace(training, iterations=None), network, state, facts, targets, sampling)
    return *fitted, targets.size, (targets != UNKNOWN).mean()


def _height(task: Task, size: int, key: PRNGKeyArray) -> int:
    """The calls on the longest way down from a question of the highest level."""
    facts, query = draw(task, key, size, AT_ONCE)
    return int(needs(task, Problem(facts, query._replace(level=task.levels))).depth.max()) + 1


def _for_every_query(task: Task, size: int, answer: Callable[[Query], Any]) -> Any:
    axes = jnp.arange(1, task.levels + 1), jnp.arange(size), jnp.arange(size if task.pairs else 1)
    queries = Query(*jnp.meshgrid(*axes, indexing="ij"))
    found = in_batches(answer, jax.tree.map(jnp.ravel, queries), AT_ONCE**2)
    return jax.tree.map(lambda each: each.reshape(queries.x.shape), found)


@parallel(static_argnums=0)
def _amplified_targets(
    task: Task, network: Network, problems: Int[Array, "problem entity column"], sure: float
) -> tuple[Targets, Bool[Array, "problem level x y"]]:
    def of(facts: Facts) -> tuple[Array, Array]:
        # Sub-questions repeat, so the network answers them all once.
        shares = jax.nn.softmax(network.logits(facts, split(jnp.arange(len(facts)))))
        said = jnp.where(shares.max(-1) >= sure, shares.argmax(-1), UNKNOWN)
        agent = partial(amplified, task, lambda _, sub: said[sub.level - 1, sub.x, sub.y], facts)
        return _for_every_query(task, len(facts), lambda query: attrgetter("answer", "faulty")(agent(query)))

    return jax.lax.map(of, problems)


@parallel(static_argnums=0)
def _taught_targets(task: Task, teacher: Solver, problems: Int[Array, "problem entity column"]) -> Targets:
    return jax.lax.map(lambda facts: _for_every_query(task, len(facts), partial(teacher, facts)), problems)


def _optimiser(rate: float) -> optax.GradientTransformation:
    def faster(network: Network) -> Network:
        return jax.tree.map_with_path(
            lambda path, _: not isinstance(getattr(network, path[0].name), nnx.Linear), network
        )

    adam = optax.adam(rate, b2=0.99)
    return optax.chain(optax.clip_by_global_norm(1.0), adam, optax.masked(optax.scale(FASTER), faster))


@parallel(static_argnums=0)
def _fit(
    training: Training,
    network: Network,
    state: optax.OptState,
    problems: Int[Array, "problem entity column"],
    targets: Targets,
    key: PRNGKeyArray,
) -> tuple[Network, optax.OptState, Float[Array, ""]]:
    def loss(network: Network, at: Array, xs: Array) -> Float[Array, ""]:
        xs = split(xs)
        logits, wanted = network.logits(problems[at], xs), targets[at][:, xs]
        labels = optax.smooth_labels(jax.nn.one_hot(wanted, logits.shape[-1]), SMOOTHING)
        known = wanted != UNKNOWN
        return (optax.softmax_cross_entropy(logits, labels) * known).sum() / jnp.maximum(known.sum(), 1)

    def step(carried: tuple[Network, optax.OptState], batch: tuple[Array, Array]) -> tuple[tuple, Array]:
        network, state = carried
        value, gradients = jax.value_and_grad(loss)(network, *batch)
        updates, state = _optimiser(training.rate).update(gradients, state)
        return (optax.apply_updates(network, updates), state), value

    entities = jax.random.randint(key, (training.steps, training.batch), 0, training.size)
    batches = jnp.arange(training.steps) % len(problems), entities
    (network, state), losses = jax.lax.scan(step, (network, state), batches)
    return network, state, losses.mean()
