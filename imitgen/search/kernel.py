"""The sampler's step, compiled once for each padded shape and bound to one problem."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

import jax
import numpy as np

from imitgen.guidebook.packed import Packed
from imitgen.prior.structure import Term
from imitgen.runtime.stages import Stage
from imitgen.search import sampler
from imitgen.search.effort import steps_in_a_second
from imitgen.search.journal import Entry, Journal
from imitgen.search.layout import Layout
from imitgen.search.problem import Hypothesis, Objective, Problem, Settings, in_reading_order
from imitgen.search.refit import refit
from imitgen.search.sampler import Info, Steering
from imitgen.search.state import State, with_points, without_points
from imitgen.search.target import build_target, layout_for

# Compiling a step for the CPU takes longer than a whole search of a small problem. These cut it by more than half and
# slow the step by a twentieth.
_QUICK_COMPILE = {"xla_backend_optimization_level": 1, "xla_cpu_use_fusion_emitters": False}
_STEPS_A_PAGE = 256  # Of the journal, at most.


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

    `steps` counts the steps taken so far, and `on_step` hears each new count. With a `purpose`, which is all else that
    decides the calls to come, a job keeps their results in a `journal`. A state that is replayed from it has no points.
    """

    def __init__(
        self,
        problem: Problem,
        settings: Settings,
        on_step: Callable[[int], None] | None = None,
        *,
        purpose: object = None,
        layout: Layout | None = None,
    ) -> None:
        self.steps = 0
        self._on_step = on_step
        self.problem = problem = replace(problem, answers=Packed.of(problem.answers))
        self.settings = settings
        self.layout = layout or layout_for(problem, settings)
        stage = None if purpose is None else Stage.of("search", lambda: [purpose, settings, *_contents(problem)])
        self.journal = Journal(stage, min(max(steps_in_a_second(self.layout), 1), _STEPS_A_PAGE))
        self.objective = replace(Objective.of(problem, settings), journal=self.journal)
        self.target, self.codec = build_target(problem, settings, self.layout)
        self._unsteered = Steering.off(self.target) if self.layout.mesh else jax.device_put(Steering.off(self.target))

    def init(self, guidebooks: Sequence[Hypothesis]) -> State:
        if self.journal.replaying:
            return without_points(guidebooks, self.codec)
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

    def refitted(self, guidebook: Hypothesis, candidates: Iterable[Term]) -> Hypothesis:
        def work() -> np.ndarray:
            terms, starts = refit(self.objective, self.settings.strengths, guidebook, candidates)
            return np.append(starts, self.codec.slots(terms)[: len(terms)])

        starts, slots = np.split(self.journal.result(work, tick=True).astype(int), [self.problem.n_labels])
        return self.objective(in_reading_order(self.codec.terms(slots.reshape(-1, 4))), starts.tolist())

    def _step(self, key: np.ndarray, state: State, steering: Steering) -> tuple[State, Info]:
        if self.journal.replaying:
            after, info = _replayed(state, self.journal.recall())
        else:
            if state.points is None:
                state = with_points(state, self.problem, self.target, self.codec)
            after, info = _compiled_step()(key, state, self.target, steering)
            if self.layout.mesh:
                # Arrays from the host and from the mesh would be compiled for apart. And no device may still be in this
                # step's exchanges when the hosts begin one of their own.
                points = after.points.block_until_ready()
                after, info = jax.device_get((after.small, info))
                after = after._replace(points=points)
            self.journal.note(partial(_entry, state.small, after.small, info), tick=True)
        self.steps += 1
        if self._on_step:
            self._on_step(self.steps)
        return after, info


def _contents(problem: Problem) -> Iterator[object]:
    answers = Packed.of(problem.answers)
    patterns, which = answers.patterns
    yield from (np.frombuffer(row, np.uint8) for row in answers.true + patterns)
    yield from (which, problem.labels, problem.n_labels, problem.log_prior, problem.family, problem.example_weights)


def _entry(before: State, after: State, info: Info) -> Entry:
    """Of the slots, only the numbers that changed."""
    slots = np.asarray(after.slots).ravel()
    changed = (slots != np.asarray(before.slots).ravel()).nonzero()[0]
    parts = [*map(np.asarray, (*info, after.chain_at)), np.asarray(after.starts).ravel(), changed, slots[changed]]
    return np.concatenate(parts, dtype=float)


def _replayed(before: State, entry: Entry) -> tuple[State, Info]:
    slots, (chains, labels) = np.array(before.slots), before.starts.shape
    by_chain, starts, changes = np.split(entry, [5 * chains, (5 + labels) * chains])
    log_prior, log_likelihood, accepted, swapped, chain_at = by_chain.astype(np.float32).reshape(5, chains)
    slots.put(*changes.astype(int).reshape(2, -1))
    starts, parity = starts.astype(np.int32).reshape(chains, labels), np.int32(1 - np.asarray(before.parity))
    after = State._make([slots, starts, None, chain_at.astype(np.int32), parity])
    return after, Info._make([log_prior, log_likelihood, accepted > 0, swapped > 0])
