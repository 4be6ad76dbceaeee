"""Examples as vectors, and the layer that reads them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
from flax import nnx
from jaxtyping import Array, Float, Int

from imitgen.data import Column, Examples
from imitgen.readers import Readers
from imitgen.readers.clauses import clauses
from imitgen.readers.pictures import WHOLE, subject_of
from imitgen.readers.predicates import fold
from imitgen.readers.routing import route
from imitgen.readers.texts import as_sentence

MOST_LEVELS = 32
MOST_VIEWS = 4


class Statistic(nnx.Variable):
    """Measured, and not trained."""


class Bag(NamedTuple):
    """The clauses of a column's texts. `owners` ascend, and one past the last example marks padding."""

    vectors: Float[np.ndarray, "clause width"]
    owners: Int[np.ndarray, " clause"]

    def pooled(self, reduce: np.ufunc, examples: int, empty: float) -> Float[np.ndarray, "example width"]:
        pooled = np.full((examples, self.vectors.shape[1]), empty, np.float32)
        having, firsts = np.unique(self.owners, return_index=True)
        pooled[having] = reduce.reduceat(self.vectors, firsts)
        return pooled


class Inputs(NamedTuple):
    dense: Float[np.ndarray, "example width"]
    bags: tuple[Bag, ...]

    @property
    def widths(self) -> list[int]:
        return [self.dense.shape[1], *(bag.vectors.shape[1] for bag in self.bags)]

    def flat(self) -> Float[np.ndarray, "example width"]:
        """With each text as the direction of its clauses' sum."""
        sums = [bag.pooled(np.add, len(self.dense), 0.0) for bag in self.bags]
        return np.hstack([self.dense, *(each / np.linalg.norm(each, axis=1)[:, None].clip(1e-6) for each in sums)])

    def padded(self) -> "Inputs":
        """In one of a few shapes, so that little is compiled."""
        dense = pad(self.dense)
        return Inputs(dense, tuple(Bag(pad(bag.vectors), pad(bag.owners, len(dense))) for bag in self.bags))


def pad(rows: np.ndarray, value: float = 0) -> np.ndarray:
    size = max(256, 1 << (len(rows) - 1).bit_length())
    return np.pad(rows, [(0, size - len(rows))] + [(0, 0)] * (rows.ndim - 1), constant_values=value)


def split(column: Column) -> tuple[list[str], Int[np.ndarray, " clause"]]:
    """Every clause of a column, and the example that it is from."""
    parts = [clauses(text or "") for text in column.values]
    owners = np.repeat(np.arange(len(parts), dtype=np.int32), list(map(len, parts)))
    return [clause for part in parts for clause in part], owners


@dataclass(frozen=True)
class Embedding:
    """How each column becomes numbers: a picture's views, a category's levels, a number's mean and spread."""

    kinds: dict[str, str]
    names: dict[str, list[str]]
    moments: dict[str, tuple[float, float]]

    @classmethod
    def of(cls, examples: Examples, cues: Sequence[str]) -> "Embedding":
        """A picture is looked at where most of the cues point."""
        names, moments, routes = {}, {}, [route(cue, examples.kinds) for cue in cues]
        for name, column in examples.columns.items():
            known = column.values[column.known]
            if column.kind == "picture":
                views = pd.Series([subject_of(statement) for about, statement in routes if about == name], dtype=object)
                names[name] = views.value_counts().index[:MOST_VIEWS].tolist() or [WHOLE]
            elif column.kind == "category":
                counts = pd.Series(list(map(fold, known)), dtype=object).value_counts()
                names[name] = counts.index[counts > 1][:MOST_LEVELS].tolist()
            elif column.kind == "number":
                moments[name] = (float(known.mean()), float(known.std()) or 1.0) if len(known) else (0.0, 1.0)
        return cls(examples.kinds, names, moments)

    def weights(self, readers: Readers) -> dict[str, str]:
        """The revision of each model that the vectors come from."""
        models = {"picture": readers.picture.model, "text": readers.text.similarity.model}
        return {kind: model.revision for kind, model in models.items() if kind in self.kinds.values()}

    def __call__(self, examples: Examples, readers: Readers, ready: Mapping[str, Bag] | None = None) -> Inputs:
        """`ready` has the clauses of the columns that a student has read."""
        blocks, bags = [], []
        for name, kind in self.kinds.items():
            column = examples.columns[name].like(self.names.get(name, ()))
            blocks.append(~column.known[:, None])
            if kind != "text":
                blocks.append(_where_known(column, self._encoder(name, readers)))
            elif ready and name in ready:
                bags.append(ready[name])
            else:
                said, owners = split(column)
                bags.append(Bag(readers.text.similarity.vectors(list(map(as_sentence, said))), owners))
        return Inputs(np.hstack(blocks, dtype=np.float32), tuple(bags))

    def origins(self, examples: Examples, readers: Readers) -> np.ndarray:
        """The name of the column behind each feature, in the order of `Inputs.flat`."""
        alone = {name: replace(self, kinds={name: kind}) for name, kind in self.kinds.items()}
        widths = {name: each(examples.take(slice(1)), readers).widths for name, each in alone.items()}
        dense = [name for name, each in widths.items() for _ in range(each[0])]
        return np.array(dense + [name for name, each in widths.items() for _ in range(sum(each[1:]))], object)

    def _encoder(self, name: str, readers: Readers) -> Callable[[np.ndarray], np.ndarray]:
        def number(values: np.ndarray) -> np.ndarray:
            mean, spread = self.moments[name]
            return np.arcsinh((values[:, None] - mean) / spread)

        def category(values: np.ndarray) -> np.ndarray:
            """The last place is for any other value."""
            levels = self.names[name]
            return np.eye(len(levels) + 1)[pd.Index(levels, object).get_indexer(list(map(fold, values)))]

        def picture(values: np.ndarray) -> np.ndarray:
            views = self.names[name]
            if not len(values):
                return np.zeros((0, len(views) * readers.picture.captions(["a photo"]).shape[1]))
            return readers.picture.pictures(values, views).reshape(len(values), -1)

        return {"number": number, "category": category, "picture": picture}[self.kinds[name]]


def _where_known(column: Column, encode: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    known = encode(column.values[column.known])
    block = np.zeros((len(column.values), known.shape[1]), np.float32)
    block[column.known] = known
    return block


class Layer(nnx.Module):
    """Linear, except that each output takes from a text only the clause that excites it most. It starts at zero."""

    def __init__(self, widths: Sequence[int], outputs: int) -> None:
        self.centres = nnx.List(Statistic(jnp.zeros((1, width))) for width in widths)
        self.kernels = nnx.List(nnx.Param(jnp.zeros((width, outputs))) for width in widths)

    def centre_on(self, inputs: Inputs) -> None:
        for centre, rows in zip(self.centres, (inputs.dense, *(bag.vectors for bag in inputs.bags)), strict=True):
            centre[...] = jnp.asarray(rows.sum(0, keepdims=True) / max(len(rows), 1))

    def __call__(self, inputs: Inputs) -> Float[Array, "example output"]:
        rows = (inputs.dense, *(bag.vectors for bag in inputs.bags))
        total, *by_clause = (
            each @ kernel[...] - centre[...] @ kernel[...]
            for each, centre, kernel in zip(rows, self.centres, self.kernels, strict=True)
        )
        for outputs, bag in zip(by_clause, inputs.bags, strict=True):
            best = jax.ops.segment_max(outputs, bag.owners, len(total), indices_are_sorted=True)
            total += jnp.where(jnp.isfinite(best), best, 0.0)
        return total
