"""The time and memory of `imitgen learn` with nothing cached but the weights, of a repeat, and of labelling."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

TASKS = {"breed": "husky_snow", "weather": "husky_snow", "food": "restaurant_reviews", "service": "restaurant_reviews"}
EXPERIMENTS = Path(__file__).parents[1] / "experiments"


def timed(arguments: list[str], cache: str) -> tuple[float, float]:
    """Seconds, and peak memory in GiB."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "imitgen", *arguments]
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(command, env=os.environ | {"IMITGEN_CACHE": cache}, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            raise SystemExit(log.read())
    return time.perf_counter() - began, usage.ru_maxrss / 2 ** (30 if sys.platform == "darwin" else 20)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks learning", description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--task", action="append", choices=TASKS)
    options = parser.parse_args()
    figures = {}
    print(f"{'':10}{'first, s':>10}{'GiB':>7}{'repeat, s':>11}{'label, s':>10}")
    for name in options.task or TASKS:
        task = yaml.safe_load((EXPERIMENTS / f"{TASKS[name]}.yaml").read_text())["tasks"][name]
        with tempfile.TemporaryDirectory() as folder:
            learn = ["learn", str(options.data / task["train"]), "--question", task["question"], "--out", folder]
            learn += ["--label", task["label"], "--input", *task["inputs"]]
            label = ["label", folder, str(options.data / task["test"]), "--out", f"{folder}/labels.csv"]
            (first, memory), (repeat, _), (labelling, _) = (timed(each, folder) for each in (learn, learn, label))
        print(f"{name:10}{first:10.1f}{memory:7.1f}{repeat:11.1f}{labelling:10.1f}", flush=True)
        figures[name] = {"first_s": first, "peak_gib": memory, "repeat_s": repeat, "label_s": labelling}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
