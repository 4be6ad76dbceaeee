"""The husky-on-snow problem in small, on pictures that are drawn on the spot."""

from pathlib import Path

import numpy as np
import pandas as pd

from imitgen.data import write_table
from imitgen.errors import InputError
from imitgen.experiments.drawings import draw
from imitgen.experiments.guidebooks import LIKELIHOOD_ONLY, OURS, Task
from imitgen.files import replacing
from imitgen.runtime.progress import log

# How many pictures there are of each (husky, snow). In training the two always go together.
SPLITS = {
    "train": {(True, True): 80, (False, False): 80},
    "test": {(True, True): 40, (True, False): 40, (False, True): 40, (False, False): 40},
}
TASK = Task(
    train="train.csv",
    test="test.csv",
    question="Which breed is the dog in this picture?",
    label="breed",
    inputs=["picture"],
    groups=["ground"],
    baselines=[LIKELIHOOD_ONLY, "pixel_network"],
)
NAMES = {
    OURS: "this guidebook",
    LIKELIHOOD_ONLY: "a guidebook by likelihood alone",
    "pixel_network": "a network on the labels",
}


def draw_data(folder: Path, seed: int) -> None:
    for path in (folder / f"{split}.csv" for split in SPLITS):
        if path.exists() and not path.read_bytes().startswith(b"picture,breed,ground\npictures/"):
            raise InputError(f"The demo would overwrite {path}, which it did not write. Choose another folder.")
    random = np.random.default_rng(seed)
    for split, counts in SPLITS.items():
        kinds = [kind for kind, count in counts.items() for _ in range(count)]
        rows = []
        for number, at in enumerate(random.permutation(len(kinds))):
            (husky, snow), name = kinds[at], f"pictures/{split}-{number:03}.png"
            with replacing(folder / name) as path:
                draw(husky, snow, random).save(path)
            rows.append((name, "husky" if husky else "other", "snow" if snow else "no snow"))
        write_table(pd.DataFrame(rows, columns=["picture", "breed", "ground"]), folder / f"{split}.csv")


def demo(out: str | Path, seed: int = 0) -> str:
    folder = Path(out).expanduser()
    log.info("Drawing dogs in %s. In training, every husky is on snow and no other dog is.", folder)
    draw_data(folder, seed)
    results = list(TASK.methods(folder, seed, keep_in=folder))
    lines = [f"{NAMES[method]:32} {scored.accuracy!s:34} {scored.worst_group}" for method, scored, _ in results]
    heading = f"On shifted pictures, where half of each breed is on snow:\n{'':32} {'accuracy':34} worst group"
    return "\n".join([str(results[0][2]), heading, *lines])
