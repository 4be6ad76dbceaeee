"""The sampler's step, compiled once for each padded shape and bound to one problem."""

from collections.abc import Callable, Sequence
from functools import cache

import jax
import numpy as np

from imitgen.search import sampler
from imitgen.search.problem import Hypothesis, Objective, Problem, Settings, in_reading_order
from imitgen.search.sampler import Info, State, Steering
from imitgen.search.target import build_target

# Compiling a step for the CPU takes longer than a whole search of a small problem. These cut it by more than half and
# slow the step by a twentieth.
_QUICK_COMPILE = {"xla_backend_optimization_level": 1, "xla_cpu_use_fusion_emitters": False}


@cache
def _compiled_step() -> Callable[..., tuple[State, Info]]:
    options = _QUICK_COMPILE if jax.default_backend() == "cpu" else {}
    return jax.jit(sampler.step, compiler_options={name: value for name, value in options.items() if _has(name, value)})


def _has(option: str, value: object) -> bool:
    """XLA's options come and go between releases, and it refuses one that it does not know."""
    try:
        jax.jit(lambda: None, compiler_options={option: value}).lower().compile()
    except jax.errors.JaxRuntimeError:
        return False
    return True


class Kernel:
    """Everything that a search needs of one problem: its exact score, its device arrays and the step.

    `steps` counts the steps taken so far, and `on_step` hears each new count.
    """

    def __init__(self, problem: Problem, settings: Settings, on_step: Callable[[int], None] | None = None) -> None:
        self.steps = 0
        self._on_step = on_step
        self.problem = problem
        self.settings = settings
        self.objective = Objective.of(problem, settings)
        self.target, self.codec = build_target(problem, settings)
        self._unsteered = jax.device_put(Steering.off(self.target))

    def init(self, guidebooks: Sequence[Hypothesis]) -> State:
        return sampler.init(guidebooks, self.problem, self.target, self.codec)

    def sample(self, random: np.random.Generator, state: State) -> tuple[State, Info]:
        key = random.integers(1 << 32, size=2, dtype=np.uint32)
        return self._step(key, state, self._unsteered)

    def steer(self, state: State, steering: Steering) -> tuple[State, Info]:
        return self._step(np.zeros(2, np.uint32), state, steering)

    def hypothesis(self, state: State, chain: int) -> Hypothesis:
        """One chain's guidebook, with its exact score."""
        terms = self.codec.terms(np.asarray(state.slots)[chain])
        return self.objective(in_reading_order(terms), np.asarray(state.starts)[chain].tolist())

    def _step(self, key: np.ndarray, state: State, steering: Steering) -> tuple[State, Info]:
        result = _compiled_step()(key, state, self.target, steering)
        self.steps += 1
        if self._on_step:
            self._on_step(self.steps)
        return result
