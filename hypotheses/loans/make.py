"""Makes up the loans in this folder, and learns from them without a judge and with a simulated one."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import imitgen
from imitgen.judges import Simulated
from imitgen.ledger import Verdict

HERE = Path(__file__).parent
KEPT = ("guidebook.md", "run.json", "pool.npz", "ledger.sqlite", "transcripts.jsonl")


def loans(count: int, seed: int, shifted: bool) -> pd.DataFrame:
    """In training, nearly all the loans that were lost had blue forms."""
    random = np.random.default_rng(seed)
    missed, income = random.integers(0, 6, count), random.normal(50, 12, count).round().astype(int)
    housing = random.choice(["owned", "rented"], count)
    lost = 1.2 * missed - (income - 50) / 8 + 2 * (housing == "rented") + random.logistic(0, 0.7, count) > 4
    blue = random.random(count) < 0.5 if shifted else lost ^ (random.random(count) < 0.02)
    inputs = {"missed payments": missed, "income": income, "housing": housing}
    return pd.DataFrame(inputs | {"form": np.where(blue, "blue", "white"), "outcome": np.where(lost, "lost", "repaid")})


if __name__ == "__main__":
    loans(300, 0, shifted=False).to_csv(HERE / "train.csv", index=False)
    loans(200, 1, shifted=True).to_csv(HERE / "test.csv", index=False)
    task: dict[str, Any] = {"question": "Will the loan be repaid?", "label": "outcome", "prior": "untrained"}
    imitgen.learn(HERE / "train.csv", max_rules=6, **task).guidebook.save(HERE / "unjudged.md")
    judge = Simulated(lambda question: Verdict.choosing(int("form" in question.cue), 2))
    with tempfile.TemporaryDirectory() as folder:
        imitgen.learn(HERE / "train.csv", max_rules=6, judge=judge, verdicts=5, out=folder, **task)
        (HERE / "run").mkdir(exist_ok=True)
        for name in KEPT:
            shutil.copyfile(Path(folder, name), HERE / "run" / name)
