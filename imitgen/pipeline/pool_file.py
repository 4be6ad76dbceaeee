"""A run's cues and their answers on disk, so that it can be searched again without its data."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from imitgen.data import Column, Examples
from imitgen.errors import InputError
from imitgen.files import replacing
from imitgen.guidebook import Guidebook
from imitgen.guidebook.packed import Packed, row_bytes
from imitgen.pipeline.checks import Checks
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.training_set import TrainingSet
from imitgen.pipeline.weighing import Cue, Scales
from imitgen.readers import Readers
from imitgen.runtime.cache import digest

FORMAT = 2  # Format 1 has a byte for each answer.
POOL = "pool.npz"
STORED = Cue._fields[:-4]  # The others follow from the verdicts.


def save_pool(pool: Pool, start: Guidebook | None, folder: Path) -> str:
    """Returns a key of the content, by which a run knows its own pool."""
    kinds = pool.training.examples.kinds
    stated = {
        "format": FORMAT,
        "question": pool.question,
        "labels": pool.training.names,
        "inputs": kinds,
        "readers": pool.readers.stated(kinds),
        "thresholded": pool.scales.thresholded,
        "weighed": pool.scales.weighed,
        "cues": [{name: getattr(cue, name) for name in STORED} for cue in pool.cues],
        "calibration": pool.calibration,
        "candidates": pool.candidates,
        "examples": pool.checks.keys,
        "margins": list(pool.checks.margins),
        "start": start and start.to_markdown(),
    }
    labels, read, margins = pool.training.labels, pool.as_read, pool.checks.margins
    (patterns, which), width = read.patterns, row_bytes(read.examples)
    stated["key"] = key = digest(json.dumps(stated), *read.true, *patterns, which.tobytes(), labels.tobytes()).hex()
    with replacing(folder / POOL) as scratch:
        text = np.frombuffer(json.dumps(stated).encode(), np.uint8)
        np.savez_compressed(scratch, stated=text, labels=labels, pattern=which)
        with zipfile.ZipFile(scratch, "a") as archive:
            _write(archive, "true", read.true, "|u1", (len(read), width))
            _write(archive, "known", patterns, "|u1", (len(patterns), width))
            rows = (row.astype("<f4").tobytes() for row in margins.values())
            _write(archive, "margins", rows, "<f4", (len(margins), len(labels)))
    return key


def _write(archive: zipfile.ZipFile, name: str, rows: Iterable[bytes], dtype: str, shape: tuple[int, int]) -> None:
    """A row at a time, as there may be no room for a copy. Bits and floats are not worth compressing."""
    with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
        np.lib.format.write_array_header_1_0(file, {"descr": dtype, "fortran_order": False, "shape": shape})
        file.writelines(rows)


def _answers(file: Mapping[str, np.ndarray], version: int, examples: int) -> Packed:
    if version == 1:
        return Packed.of(file["answers"])
    if version != FORMAT:
        raise ValueError(f"its format is {version}, and this imitgen reads 1 to {FORMAT}")
    patterns = [row.tobytes() for row in file["known"]]
    return Packed(tuple(row.tobytes() for row in file["true"]), tuple(patterns[at] for at in file["pattern"]), examples)


def load_pool(folder: Path, key: str | None) -> tuple[Pool, Guidebook | None]:
    """A pool that can be searched and weighed again, but read no further; and the guidebook that it started from."""
    if not (folder / POOL).is_file():
        raise InputError(f"{folder} has no {POOL} to search again. Run `imitgen learn` with it as --out.")
    try:
        # NumPy reads only as far as an array's header says, so it can stop short of the checksum.
        with zipfile.ZipFile(folder / POOL) as archive:
            if damaged := archive.testzip():
                raise ValueError(f"its part {damaged} is damaged")
        with np.load(folder / POOL) as file:
            stated, labels = json.loads(file["stated"].tobytes()), file["labels"]
            answers = _answers(file, stated["format"], len(labels))
            margins = dict(zip(stated.get("margins", ()), file.get("margins", ()), strict=True))
    except (OSError, ValueError, LookupError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"Cannot read {folder / POOL}: {error}.") from error
    if stated["key"] != key:
        raise InputError(f"{folder / POOL} belongs to another run than the one beside it. Run `imitgen learn` again.")
    columns = {name: Column(kind, np.full(len(labels), None)) for name, kind in stated["inputs"].items()}
    examples = Examples(columns, None, {}, pd.DataFrame(index=range(len(labels))), str(folder))
    readers = Readers.of(stated["readers"])
    scales = Scales(stated["inputs"], readers.text.similarity, stated["thresholded"], stated["weighed"])
    pool = Pool(stated["question"], TrainingSet(examples, labels, tuple(stated["labels"])), readers, None, scales)
    pool.calibration, pool.candidates = stated["calibration"], stated["candidates"]
    pool.checks = Checks(stated.get("examples", {}), margins)
    pool.add([Cue(**each) for each in stated["cues"]], answers)
    return pool, stated["start"] and Guidebook.parse(stated["start"], f"the written guidebook in {folder / POOL}")
