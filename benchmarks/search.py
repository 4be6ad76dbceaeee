"""The sampler's step beside a bare matrix product, and the whole search beside abess on planted rules."""

import argparse
import importlib.util
import json
import math
import os
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from benchmarks._processes import in_new_process
from imitgen.likelihood.pencil import tally
from imitgen.search import Problem, Settings, Term, search
from imitgen.search.kernel import Kernel

CUES = 4096
PLANTED = 10
STEP_EXAMPLES = 10_000
RECOVERY_EXAMPLES = 50_000
STEP_REPEATS = 30
RUN_SECONDS = 0.1  # Calls are made back to back for about so long, as waiting for each would flatter the slower one.


class Recovery(NamedTuple):
    seconds: float
    found: int
    spurious: int


def planted(examples: int, seed: int) -> tuple[Problem, list[Term]]:
    """Labels drawn from ten lone rules, which is a sparse logistic model, so abess can express the truth too.

    Cues hold for 10% to 50% of the examples. They come in groups of eight that copy half of their answers from a
    shared source, so each planted cue has seven correlated decoys. Examples weigh equally, as they do in abess.
    """
    random = np.random.default_rng(seed)
    answers = np.empty((CUES, examples), np.int8)
    for group in answers.reshape(-1, 8, examples):
        source, own, copies = np.split(random.integers(256, size=(17, examples), dtype=np.uint8), [1, 9])
        group[:] = np.where(copies < 128, source, own) < random.integers(26, 128)
    cues = random.choice(CUES, PLANTED, replace=False)
    terms = [Term(rule % 2, (1, 2, 4, 8)[rule // 2 % 4], int(cue)) for rule, cue in enumerate(cues)]
    labels = (Settings().scale * tally(answers, terms, [0, 0]) + random.gumbel(size=(2, examples))).argmax(0)
    return Problem(answers, labels, 2, np.full(CUES, -np.log(CUES)), np.arange(CUES), np.ones(examples)), terms


def time_step() -> dict[str, float]:
    """Median times of a whole step, and of the product inside it in whichever layout is fastest, taken in turns."""
    problem, terms = planted(STEP_EXAMPLES, seed=0)
    settings, random = Settings(), np.random.default_rng(0)
    kernel = Kernel(problem, settings)
    state = kernel.init([kernel.objective(terms, [0, 0])] * settings.chains)

    def step() -> object:
        nonlocal state
        state, _ = kernel.sample(random, state)
        return state

    # The bare product gets the problem's own shapes, without the sampler's padding.
    cues = jnp.asarray(problem.answers, jnp.bfloat16)
    columns = jnp.asarray(random.normal(size=(settings.chains * kernel.target.levels, STEP_EXAMPLES)), jnp.bfloat16)
    layouts = [("ke,ce->kc", columns, cues), ("ke,ec->kc", columns, cues.T), ("ce,ek->ck", cues, columns.T)]
    jobs = [step, *(_product(*layout) for layout in layouts)]
    calls = [math.ceil(RUN_SECONDS / min(_seconds(job) for _ in range(3))) for job in jobs]
    times = [list(map(_seconds, jobs, calls)) for _ in range(STEP_REPEATS)]
    step_seconds, *products = np.median(times, axis=0).tolist()
    return {
        "step_ms": 1e3 * step_seconds,
        "matmul_ms": 1e3 * min(products),
        "matmul_gflops": 2e-9 * CUES * columns.size / min(products),
        "share_of_matmul": min(products) / step_seconds,
    }


def recover_with_imitgen(seed: int) -> Recovery:
    """Default settings, from the table of answers to the posterior, with compilation."""
    jax.config.update("jax_enable_compilation_cache", False)
    problem, terms = planted(RECOVERY_EXAMPLES, seed)
    began = time.perf_counter()
    best = search(problem).best
    seconds = time.perf_counter() - began
    found = len({term.identity for term in terms} & {term.identity for term in best.terms})
    return Recovery(seconds, found, len(best.terms) - found)


def recover_with_abess(seed: int, told: bool = False) -> Recovery:
    """Has every core, and its input in its fastest layout before the clock starts.

    Like the search, it chooses how many rules to keep, up to the same limit, unless it is `told` the true number.
    """
    from abess import LogisticRegression

    problem, terms = planted(RECOVERY_EXAMPLES, seed)
    table = np.asfortranarray(np.transpose(problem.answers[:]), np.float64)
    sizes = [PLANTED] if told else range(Settings().max_rules + 1)
    model = LogisticRegression(support_size=sizes, thread=os.cpu_count())
    seconds = _seconds(lambda: model.fit(table, problem.labels))
    found = sum(bool(model.coef_[term.cue] * (2 * term.label - 1) > 0) for term in terms)
    return Recovery(seconds, found, int(np.count_nonzero(model.coef_)) - found)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks search", description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="planted problems to recover (default: 3)")
    seeds = range(parser.parse_args().seeds)

    step = in_new_process(time_step)
    print(f"One step: {STEP_EXAMPLES:,} examples, {CUES:,} cues, {Settings().chains} chains")
    print(f"  bare bfloat16 product {step['matmul_ms']:7.1f} ms  ({step['matmul_gflops']:.0f} GFLOP/s)")
    print(f"  whole step            {step['step_ms']:7.1f} ms  ({step['share_of_matmul']:.0%} of its speed)")

    methods: dict[str, Callable[[int], Recovery]] = {"imitgen": recover_with_imitgen}
    if importlib.util.find_spec("abess"):
        methods |= {"abess": recover_with_abess, "abess_told": partial(recover_with_abess, told=True)}
    print(f"\nRecovery: {RECOVERY_EXAMPLES:,} examples, {CUES:,} cues, {PLANTED} planted rules")
    print("  seed  method     seconds  found  spurious")
    runs: dict[str, list[Recovery]] = {name: [] for name in methods}
    for seed in seeds:
        for name, recover in methods.items():
            run = in_new_process(recover, seed)
            runs[name].append(run)
            print(f"  {seed:4}  {name:10} {run.seconds:7.1f}  {run.found:5}  {run.spurious:8}", flush=True)
    if "abess" in runs:
        print("  abess_told is given the true number of rules, which the other two have to find.")
    else:
        print("  abess is missing: install the `peers` extra to compare with it.")
    ratios = {
        f"vs_{name}": statistics.median(a.seconds / b.seconds for a, b in zip(runs[name], runs["imitgen"], strict=True))
        for name in methods
        if name != "imitgen"
    }
    recoveries = {name: [run._asdict() for run in each] for name, each in runs.items()}
    print(json.dumps({**step, "vs_abess": None, **ratios, **recoveries}))


def _product(pattern: str, left: jax.Array, right: jax.Array) -> Callable[[], object]:
    compiled = jax.jit(lambda a, b: jnp.einsum(pattern, a, b, preferred_element_type=jnp.float32))
    return lambda: compiled(left, right)


def _seconds(job: Callable[[], object], calls: int = 1) -> float:
    """Of one call. Only the last is waited for, since a device does its work in order."""
    began = time.perf_counter()
    for _ in range(calls):
        result = job()
    jax.block_until_ready(result)
    return (time.perf_counter() - began) / calls


if __name__ == "__main__":
    main()
