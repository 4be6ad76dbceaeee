"""Every check of a GPU, with no download: the search's tests, its step's speed, and the models beside PyTorch.

Without a GPU it runs on a few inputs, which shows only that it works.
"""

import argparse
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import generation, readers, search
from benchmarks._processes import in_new_process
from benchmarks._random_models import write_models

PARTS = ("tests", "search", "models")
SHARE, RATIO = 0.6, 2.0  # The targets.


class Sizes(NamedTuple):
    pictures: int
    pairs: int
    debates: int
    source_words: int
    tokens: int
    repeats: int


GPU, OTHER = Sizes(1024, 32_768, 32, 1000, 100, 3), Sizes(8, 128, 1, 50, 4, 1)


class Figure(NamedTuple):
    name: str
    values: Sequence[float]
    target: float | None = None

    def row(self, on_gpu: bool) -> str:
        middle = statistics.median(self.values)
        shown = f"  {self.name:34}{middle:11.4g}   ({min(self.values):.4g} to {max(self.values):.4g})"
        if self.target is None or not on_gpu:
            return shown
        return f"{shown}   target {self.target:g}: {'met' if middle >= self.target else 'MISSED'}"


def jax_device() -> tuple[str, str]:
    import jax

    return jax.default_backend(), jax.devices()[0].device_kind


def torch_platform() -> str:
    import torch

    return "gpu" if torch.cuda.is_available() else "cpu"


def run_tests() -> bool:
    """They use JAX's default device, and no pretrained weights."""
    checkout = Path(__file__).parents[1]
    return subprocess.run([sys.executable, "-m", "pytest", "-q", "tests/search"], cwd=checkout).returncode == 0


def time_search(sizes: Sizes) -> Iterator[Figure]:
    steps = [in_new_process(search.time_step) for _ in range(sizes.repeats)]
    for name in ("step_ms", "matmul_ms"):
        yield Figure(name, [step[name] for step in steps])
    yield Figure("share_of_matmul", [step["share_of_matmul"] for step in steps], SHARE)
    # An edit's score is one number of the product, which costs a multiplication and an addition for each example.
    rates = [1e9 * step["matmul_gflops"] * step["share_of_matmul"] / (2 * search.STEP_EXAMPLES) for step in steps]
    yield Figure("edits_per_second", rates)


def time_models(sizes: Sizes) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        models = in_new_process(write_models, Path(folder))
        chat = models.pop("chat")
        data = in_new_process(readers.inputs, Path(folder), sizes.pictures, sizes.pairs)
        turns = [
            (
                in_new_process(readers.time_imitgen, *data, models),
                in_new_process(readers.time_pytorch, *data, models, False),
            )
            for _ in range(sizes.repeats)
        ]
        for at, unit in enumerate(("pictures", "pairs")):
            yield from _compared(unit, [ours[at] for ours, _ in turns], [theirs[at] for _, theirs in turns])
        batches = in_new_process(generation.prompts, chat, sizes.debates, sizes.source_words, 1 + sizes.repeats)
        times = [
            in_new_process(generation.seconds, who, chat, batches, sizes.tokens) for who in generation.CONTENDERS[:2]
        ]
        written = len(batches[0]) * sizes.tokens
        yield from _compared("tokens", *([written / seconds for seconds in each[1:]] for each in times))


def _compared(unit: str, ours: Sequence[float], theirs: Sequence[float]) -> Iterator[Figure]:
    yield Figure(f"{unit}_per_second", ours)
    yield Figure(f"pytorch_{unit}_per_second", theirs)
    yield Figure(f"{unit}_vs_pytorch", [a / b for a, b in zip(ours, theirs, strict=True)], RATIO)


def obstacles(parts: Sequence[str], platform: str) -> dict[str, str]:
    """Why some of the parts cannot run here."""
    found = {}
    if "tests" in parts and not all(map(importlib.util.find_spec, ("pytest", "hypothesis"))):
        found["tests"] = "pytest or hypothesis is missing: install the `dev` extra."
    if "models" in parts and not importlib.util.find_spec("torch"):
        found["models"] = "PyTorch is missing: install the `peers` extra."
    elif "models" in parts and (theirs := in_new_process(torch_platform)) != platform:
        found["models"] = f"JAX uses a {platform.upper()} and PyTorch a {theirs.upper()}, so they cannot be compared."
    return found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks accelerator", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; may be repeated")
    parts = parser.parse_args().only or PARTS
    # This process never opens the GPU, and its children take turns. But a test has children of its own, and JAX would
    # take most of the memory at once.
    os.environ |= {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", "HF_HUB_OFFLINE": "1"}
    platform, device = in_new_process(jax_device)
    on_gpu = platform == "gpu"
    sizes, skipped = GPU if on_gpu else OTHER, obstacles(parts, platform)
    print(f"On {device}." if on_gpu else f"JAX finds no GPU, only {device}. This is NO GPU RESULT.")
    for part, reason in skipped.items():
        print(f"Not run: {part}. {reason}")
    sys.stdout.flush()
    parts = [part for part in parts if part not in skipped]
    found: dict[str, Any] = {"gpu": on_gpu, "device": device, "sizes": sizes._asdict(), "not_run": list(skipped)}
    found["tests_pass"] = run_tests() if "tests" in parts else None
    print(f"Medians of {sizes.repeats}, with the least and the greatest:")
    for part, timing in {"search": time_search, "models": time_models}.items():
        for figure in timing(sizes) if part in parts else ():
            print(figure.row(on_gpu), flush=True)
            found[figure.name] = statistics.median(figure.values)
    print(json.dumps(found))
    return int(found["tests_pass"] is False or bool(on_gpu and skipped))


if __name__ == "__main__":
    sys.exit(main())
