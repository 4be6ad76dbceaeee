"""Stages of work on a task. A task and a solver are functions, and are known by what they compute."""

from typing import Any

import jax
import jax.numpy as jnp

from imitgen.amplification.task import Query, Solver, Task
from imitgen.runtime.loops import UNKEPT, program_of
from imitgen.runtime.stages import Stage


def stage_of(name: str, task: Task, size: int, solver: Solver | None, *settings: Any) -> Stage:
    """For problems of that size. The task's truth is no part of it, unless it is the `solver`."""
    programs: list[str | None] = []

    def depends_on() -> list[Any]:
        query = Query(1, 0, 0)
        programs.append(program_of(lambda key: task.draw(key, size), jax.random.key(0)))
        programs.append(program_of(task.step, query, jnp.zeros(task.turns, int), 0))
        if solver is not None:
            programs.append(program_of(solver, jnp.zeros((size, len(task.columns)), int), query))
        return [programs, task.columns, task.pairs, task.levels, task.turns, task.answers, size, settings]

    stage = Stage.of(name, depends_on)
    return stage if all(programs) else UNKEPT
