"""The picture and text readers beside transformers on PyTorch, with the same weights and inputs.

Each contender goes from JPEG files or strings to vectors or logits, after a warm-up on other inputs. imitgen's time
also covers finding the subject in each picture and writing its cache, which starts empty.
"""

import argparse
import importlib.util
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks._processes import in_new_process

PICTURES, PAIRS = 80, 2048
BATCHES = {"cpu": (16, 32), "cuda": (128, 256)}  # PyTorch's, of pictures and of pairs.
CONTENDERS = ("imitgen", "default", "tuned")

Pair = tuple[str, str]


def inputs(folder: Path, pictures: int = PICTURES, pairs: int = PAIRS) -> tuple[list[Path], list[Pair]]:
    """Twice what is timed: the first half is the warm-up."""
    from imitgen.experiments.drawings import draw
    from imitgen.prior.judgement_files import read_judgements

    random = np.random.default_rng(0)
    paths = [folder / f"{number}.jpg" for number in range(2 * pictures)]
    for number, path in enumerate(paths):
        draw(number % 2 == 0, number % 3 == 0, random).resize((500, 375)).save(path)
    phrases = read_judgements().query("about == 'texts'")["cue"].unique()
    clauses = [" and ".join(random.choice(phrases, random.choice([1, 1, 1, 2, 2, 3]))) for _ in range(2 * pairs)]
    return paths, [(clause, str(random.choice(phrases))) for clause in clauses]


def _rate(read: Callable[[Any], object], items: Sequence[Any]) -> float:
    half = len(items) // 2
    read(items[:half])
    began = time.perf_counter()
    read(items[half:])
    return half / (time.perf_counter() - began)


def time_imitgen(paths: list[Path], pairs: list[Pair], models: dict[str, str]) -> tuple[float, float]:
    from imitgen.data import Picture
    from imitgen.readers import Readers

    with tempfile.TemporaryDirectory() as cache:
        os.environ["IMITGEN_CACHE"] = cache
        readers = Readers.of(models)
        pictures = _rate(lambda some: readers.picture.pictures(np.array([*map(Picture, some)]), ["dog"]), paths)
        return pictures, _rate(readers.text.entails, pairs)


def time_pytorch(paths: list[Path], pairs: list[Pair], models: dict[str, str], tuned: bool) -> tuple[float, float]:
    """By default float32 and batches in the given order. Tuned, bfloat16 and batches of like length."""
    import torch
    import transformers
    from PIL import Image

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    dtype = torch.bfloat16 if tuned else torch.float32
    device = "cuda" if torch.cuda.is_available() else "cpu"
    picture_batch, pair_batch = BATCHES[device]
    processor = transformers.SiglipImageProcessorPil.from_pretrained(models["picture"])
    tower = transformers.SiglipVisionModel.from_pretrained(models["picture"], dtype=dtype).to(device)
    tokenizer = transformers.AutoTokenizer.from_pretrained(models["text"])
    classifier = transformers.AutoModelForSequenceClassification.from_pretrained(models["text"], dtype=dtype).to(device)

    def see(some: list[Path]) -> None:
        for first in range(0, len(some), picture_batch):
            pictures = [Image.open(path) for path in some[first : first + picture_batch]]
            tower(processor(pictures, return_tensors="pt").pixel_values.to(device, dtype)).pooler_output.float().cpu()

    def infer(some: list[Pair]) -> None:
        some = sorted(some, key=lambda pair: len(pair[0] + pair[1])) if tuned else some
        for first in range(0, len(some), pair_batch):
            premises, claims = map(list, zip(*some[first : first + pair_batch], strict=True))
            classifier(**tokenizer(premises, claims, padding=True, return_tensors="pt").to(device)).logits.float().cpu()

    with torch.inference_mode():
        return _rate(see, paths), _rate(infer, pairs)


def main() -> None:
    from imitgen.readers.readers import DEFAULTS

    parser = argparse.ArgumentParser(prog="python -m benchmarks readers", description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    contenders = CONTENDERS if importlib.util.find_spec("torch") else CONTENDERS[:1]
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in contenders}
    with tempfile.TemporaryDirectory() as folder:
        data = inputs(Path(folder))
        for name in contenders * repeats:
            if name == "imitgen":
                runs[name].append(in_new_process(time_imitgen, *data, DEFAULTS))
            else:
                runs[name].append(in_new_process(time_pytorch, *data, DEFAULTS, name == "tuned"))
    rates = {name: [statistics.median(kind) for kind in zip(*each, strict=True)] for name, each in runs.items()}
    print(f"{'':10}{'pictures/s':>12}{'pairs/s':>12}   (medians of {repeats})")
    for name, (pictures, pairs) in rates.items():
        print(f"{name:10}{pictures:12.1f}{pairs:12.0f}")
    if len(contenders) == 1:
        print("PyTorch is missing: install the `peers` extra to compare with it.")
    figures: dict[str, Any] = {"vs_default": None, "vs_tuned": None}
    for name in contenders[1:]:
        pictures, pairs = (ours / theirs for ours, theirs in zip(rates["imitgen"], rates[name], strict=True))
        figures |= {f"vs_{name}": min(pictures, pairs), f"pictures_vs_{name}": pictures, f"text_vs_{name}": pairs}
    print(json.dumps(figures | {"rates": rates}))


if __name__ == "__main__":
    main()
