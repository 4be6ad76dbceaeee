"""Drawing problems, and putting a solver to a batch of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Int, PRNGKeyArray

from imitgen.amplification.limits import MOST_PROBLEMS, MOST_SIZE, check_kind
from imitgen.amplification.task import Facts, Problem, Query, Solver, Task
from imitgen.errors import InputError, check_count
from imitgen.runtime.parallel import split

AT_ONCE = 64  # Problems that a solver is given together, which bounds its memory.


def draw(task: Task, key: PRNGKeyArray, size: int, problems: int, *, every_level: bool = False) -> Problem:
    """Fresh facts for each question. Its level is from the task's lowest, or from 1, and is less than the size."""
    check_kind(Task, task=task)
    check_kind(Array, key=key)
    check_count(size=size, least=2, most=MOST_SIZE)
    check_count(problems=problems, most=MOST_PROBLEMS)
    highest = min(task.levels, size - 1)
    drawn = _draw(task, key, size, problems, 1 if every_level else min(task.lowest, highest), highest)
    check_facts(task, drawn.facts, batch=True)
    if drawn.facts.shape[1] != size:
        raise InputError(f"The task was asked to draw {size} entities, and drew {drawn.facts.shape[1]}.")
    return drawn


@partial(jax.jit, static_argnums=(0, 2, 3))
def _draw(task: Task, key: PRNGKeyArray, size: int, problems: int, lowest: int, highest: int) -> Problem:
    for_facts, for_queries = jax.random.split(key)
    least, past = jnp.array([[lowest, 0, 0], [highest + 1, size, size if task.pairs else 1]])
    queries = jax.random.randint(for_queries, (problems, 3), least, past)
    return Problem(jax.vmap(lambda key: task.draw(key, size))(jax.random.split(for_facts, problems)), Query(*queries.T))


def check_facts(task: Task, facts: Facts, *, batch: bool = False) -> None:
    try:
        table = np.asarray(facts)
    except ValueError:
        raise InputError("Every entity must have one fact for each of the task's columns.") from None
    if (
        table.ndim != 2 + batch
        or not table.size
        or table.shape[-1] != len(task.columns)
        or table.dtype.kind not in "iu"
    ):
        shape = f"({'problem, ' * batch}entity, {len(task.columns)})"
        raise InputError(f"Facts must be whole numbers of the shape {shape}, not {table.dtype} of {table.shape}.")
    past = [len(column.values) or table.shape[-2] for column in task.columns]
    if (table < 0).any() or (table >= past).any():
        raise InputError("Each fact must be the number of an entity or the place of one of its column's values.")


def checked(task: Task, problems: Problem, *, batch: bool = False) -> Problem:
    check_kind(Task, task=task)
    check_kind(Problem, problems=problems)
    check_facts(task, problems.facts, batch=batch)
    facts = np.asarray(problems.facts)
    size = facts.shape[-2]
    ranges = {"level": (1, task.levels), "x": (0, size - 1), "y": (0, size - 1 if task.pairs else 0)}
    for (name, (least, most)), values in zip(ranges.items(), map(np.asarray, problems.query), strict=True):
        fits = values.dtype.kind in "iu" and values.shape in ((), facts.shape[:-2])
        if not fits or (values < least).any() or (values > most).any():
            raise InputError(
                f"A question's {name} must be a whole number from {least} to {most}, one for each problem."
            )
    return _as_arrays(problems)


def _as_arrays(problems: Problem) -> Problem:
    """As compiled functions take them. In a batch, one number may stand for all the problems."""
    facts = np.asarray(problems.facts, np.int32)
    queries = (np.broadcast_to(each, facts.shape[:-2]).astype(np.int32) for each in problems.query)
    return jax.device_put(Problem(facts, Query(*queries)))  # type: ignore[arg-type]


def solve(solver: Solver, problems: Problem) -> Int[Array, " problem"]:
    if np.ndim(problems.facts) != 3:
        raise InputError("`solve` takes a batch of problems. For a single one, call the solver on its facts and query.")
    return _solve(as_argument(solver), _as_arrays(problems))


@jax.jit
def _solve(solver: Solver, problems: Problem) -> Int[Array, " problem"]:
    return in_batches(lambda each: solver(*each), problems)


def in_batches(function: Callable[[Any], Any], inputs: Any, most: int = AT_ONCE) -> Any:
    """The last batch is filled up, since a shorter one would be compiled a second time."""
    count = len(jax.tree.leaves(inputs)[0])
    batches = -(-count // most)
    places = jnp.arange(batches * -(-count // batches)).reshape(batches, -1) % count
    found = jax.lax.map(lambda batch: jax.vmap(function)(split(batch)), jax.tree.map(lambda each: each[places], inputs))
    return jax.tree.map(lambda each: each.reshape(places.size, *each.shape[2:])[:count], found)


def as_argument(solver: Solver) -> Solver:
    """A network's weights are then traced, so that one compilation serves every state of its training."""
    if not callable(solver):
        raise InputError("A solver must be a function of the facts and a question, such as a task's truth.")
    return solver if not jax.tree_util.all_leaves([solver]) else jax.tree_util.Partial(solver)
