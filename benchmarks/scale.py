"""The search from 10,000 to a million examples: the time and the memory of its step, and the host's own work."""

import argparse
import json
import statistics
import time
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple
from unittest import mock

import jax
import numpy as np

from benchmarks._processes import in_new_process
from benchmarks.streaming import peak_mib
from imitgen.likelihood.pencil import tally
from imitgen.search import Packed, Problem, Settings, Term, search
from imitgen.search import kernel as kernels

SIZES = (10_000, 100_000, 1_000_000)
CUES, PLANTED = 10_000, 10
CUES_A_COLUMN = 50  # These are unknown on the same examples, as are those about one column of a table.
SEARCHED_CUES = 100  # For whole searches. What the host does between steps hardly depends on the cues.
STEP_SECONDS = 5.0  # Steps are timed for about so long, and at least twice.


class Step(NamedTuple):
    examples: int
    packed: bool
    seconds: list[float]
    peak_gib: float
    added_gib: float  # To the peak after the imports.
    estimate_gib: float

    @property
    def costs(self) -> np.ndarray:
        """Seconds, bytes and added bytes an example."""
        return (
            np.array([statistics.median(self.seconds), 2**30 * self.peak_gib, 2**30 * self.added_gib]) / self.examples
        )


class Whole(NamedTuple):
    examples: int
    steps: int
    host_seconds: float
    found: int


def planted(examples: int, cues: int) -> tuple[Problem, list[Term]]:
    """Cues hold for a quarter of the examples and are unknown for 1%. Labels are drawn from ten lone rules."""
    random, answers = np.random.default_rng(0), Packed((), (), examples)
    for first in range(0, cues, CUES_A_COLUMN):
        [known] = Packed.of(random.random((1, examples), np.float32) >= 0.01).true
        one, other = random.integers(
            2**64, size=(2, min(CUES_A_COLUMN, cues - first), len(known) // 8), dtype=np.uint64
        )
        true = tuple(row.tobytes() for row in one & other & np.frombuffer(known, np.uint64))
        answers += Packed(true, (known,) * len(true), examples)
    chosen = random.choice(cues, PLANTED, replace=False)
    terms = [Term(rule % 2, (1, 2, 4, 8)[rule // 2 % 4], int(cue)) for rule, cue in enumerate(chosen)]
    labels = (Settings.scale * tally(answers, terms, [0, 0]) + random.gumbel(size=(2, examples))).argmax(0)
    return Problem(answers, labels, 2, np.full(cues, -np.log(cues)), np.arange(cues), np.ones(examples)), terms


def time_steps(examples: int, cues: int) -> Step:
    """The first step compiles, and is not timed."""
    before = peak_mib()
    problem, terms = planted(examples, cues)
    kernel, random = kernels.Kernel(problem, Settings()), np.random.default_rng(0)
    state, seconds = kernel.init([kernel.objective(terms, [0, 0])] * Settings.chains), list[float]()
    while len(seconds) < 3 or sum(seconds[1:]) < STEP_SECONDS:
        began = time.perf_counter()
        state, _ = jax.block_until_ready(kernel.sample(random, state))
        seconds.append(time.perf_counter() - began)
    held = sum(map(len, {*Packed.of(problem.answers).true, *Packed.of(problem.answers).known}))
    peak, estimate = peak_mib(), held + sum(kernel.layout.need)
    return Step(examples, kernel.layout.block > 0, seconds[1:], peak / 1024, (peak - before) / 1024, estimate / 2**30)


def time_search(examples: int) -> Whole:
    """The host's time is all that is not spent compiling the step or waiting for it."""
    problem, terms = planted(examples, SEARCHED_CUES)
    step, waits = kernels._compiled_step(), []

    def timed(*arguments: object) -> object:
        began = time.perf_counter()
        result = jax.block_until_ready(step(*arguments))
        waits.append(time.perf_counter() - began)
        return result

    with mock.patch.object(kernels, "_compiled_step", lambda: timed):
        began = time.perf_counter()
        best = search(problem, Settings(steps=8)).best
        seconds = time.perf_counter() - began
    found = {term.identity for term in terms} & {term.identity for term in best.terms}
    return Whole(examples, len(waits), seconds - sum(waits), len(found))


def growth_of(steps: Sequence[Step]) -> float:
    """The worst rise in a cost an example, from any size to a larger one. Fixed costs swell those of the smallest."""
    return max(float((larger.costs / smaller.costs).max()) for smaller, larger in combinations(steps, 2))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks scale", description=__doc__)
    parser.add_argument("--examples", type=int, nargs="+", default=SIZES)
    parser.add_argument("--cues", type=int, default=CUES)
    options = parser.parse_args()
    if len(set(options.examples)) < 2 or min(options.examples) < 100 or options.cues < PLANTED:
        parser.error(f"give two or more sizes of at least 100 examples, and at least {PLANTED} cues")

    print(f"One step: {options.cues:,} cues, {Settings.chains} chains, on {jax.devices()[0].device_kind}")
    memory = "peak GiB  added  estimate  added kB an example"
    print(f"   examples  matrix    step s  (least to most, n)  µs an example  {memory}")
    steps = []
    for examples in sorted(set(options.examples)):
        steps.append(step := in_new_process(time_steps, examples, options.cues))
        spread = f"({min(step.seconds):.3g} to {max(step.seconds):.3g}, {len(step.seconds)})"
        times = f"{statistics.median(step.seconds):8.3f}  {spread:21}{1e6 * step.costs[0]:12.1f}"
        sizes = f"{step.peak_gib:10.2f}{step.added_gib:7.2f}{step.estimate_gib:10.2f}{step.costs[2] / 1e3:21.1f}"
        print(f"{examples:11,}  {'bits' if step.packed else 'bfloat16':8}{times}{sizes}", flush=True)
    growth, last = growth_of(steps), (steps[-1].costs / steps[-2].costs).tolist()
    print(f"Worst growth an example, from any size to a larger one: {growth:.2f}.")
    print(f"Between the two largest sizes: {last[0]:.2f} in time, and {last[2]:.2f} in added memory.")

    print(f"\nThe host's work in a short search of {SEARCHED_CUES} cues, and its share beside steps like those above")
    print("   examples  steps  host s  ms a step  share  planted rules found")
    searches = []
    for step in steps:
        whole = in_new_process(time_search, step.examples)
        each = whole.host_seconds / whole.steps
        share = each / (each + statistics.median(step.seconds))
        searches.append({**whole._asdict(), "host_share": share})
        line = f"{whole.examples:11,}{whole.steps:7}{whole.host_seconds:8.2f}{1e3 * each:11.1f}{share:7.1%}"
        print(f"{line}{whole.found:15} of {PLANTED}", flush=True)
    figures = {"growth": growth, "peak_gib": max(step.peak_gib for step in steps), "last_time_growth": last[0]}
    figures["last_memory_growth"] = last[2]
    print(json.dumps({**figures, "steps": [step._asdict() for step in steps], "searches": searches}))


if __name__ == "__main__":
    main()
