"""The labelled examples that a guidebook is learned from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from jaxtyping import Float, Int

from imitgen.data import Examples, Stream
from imitgen.errors import InputError
from imitgen.pipeline.footprint import check_learning
from imitgen.pipeline.sharing import taken
from imitgen.runtime.progress import log

MOST_LABELS = 100
LEAST_A_LABEL = 30
# How many examples are learned from, by the costliest kind of input.
SAMPLE = {"text": 1000, "picture": 3000, "number": 50_000, "category": 50_000}


@dataclass(frozen=True)
class TrainingSet:
    """`examples` holds the inputs alone. `labels` numbers the names by frequency, so renaming them changes nothing."""

    examples: Examples
    labels: Int[np.ndarray, " example"]
    names: tuple[str, ...]

    @classmethod
    def of(cls, loaded: Examples | Stream, sample: int | None, seed: int) -> "TrainingSet":
        """Of a stream, only the sample is ever held."""
        if loaded.labels is None:
            raise InputError(f"{loaded.source} has no labels. Name the label column, or give a folder for each label.")
        codes, names = pd.factorize(loaded.labels)
        if not 2 <= len(names) <= MOST_LABELS:
            raise InputError(
                f"{loaded.source} has {len(names)} different label{'s' * (len(names) != 1)}, and learning takes "
                f"2 to {MOST_LABELS}. Is that the right column?"
            )
        if unlabelled := int((codes < 0).sum()):
            log.info("%d of %d rows have no label, and are not learned from.", unlabelled, len(codes))
        order = np.argsort(-np.bincount(codes[codes >= 0]), kind="stable")
        sample = (
            max(sample, len(names))
            if sample
            else max(min(map(SAMPLE.__getitem__, loaded.kinds.values())), LEAST_A_LABEL * len(names))
        )
        rows = balanced_sample(codes, sample, seed)
        if len(rows) < len(codes) - unlabelled:
            log.info("Learning from a sample of %d of the %d labelled examples.", len(rows), len(codes) - unlabelled)
        check_learning(len(rows), len(names), columns=len(loaded.kinds), searched=None)
        drawn = taken(loaded, rows)
        inputs = Examples(drawn.columns, None, {}, drawn.table[[]], drawn.source)
        return cls(inputs, np.argsort(order)[codes[rows]], tuple(names[order]))

    @cached_property
    def weights(self) -> Float[np.ndarray, " example"]:
        """Labels weigh equally."""
        counts = np.bincount(self.labels)
        return len(self.labels) / (len(counts) * counts[self.labels])

    def errors(self, probabilities: Float[np.ndarray, "example label"]) -> Float[np.ndarray, "example label"]:
        return self.weights[:, None] * (np.eye(len(self.names))[self.labels] - probabilities)


def balanced_sample(codes: Int[np.ndarray, " row"], size: int, seed: int) -> Int[np.ndarray, " example"]:
    """Labelled rows, taken from each label in turn, so that a rare label keeps all of its examples."""
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(codes >= 0))
    turn = pd.Series(codes[rows]).groupby(codes[rows]).cumcount().to_numpy()
    return np.sort(rows[np.argsort(turn, kind="stable")[:size]])
