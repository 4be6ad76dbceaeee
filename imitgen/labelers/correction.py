"""What the judges add to a guidebook. With few verdicts it stays near zero, and the labeler near the guidebook."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import nnx
from jaxtyping import Array, Float

from imitgen.labelers.embedding import Inputs, Layer, Statistic, pad
from imitgen.labelers.fitting import descend
from imitgen.runtime.jobs import log_metrics
from imitgen.runtime.loops import once
from imitgen.runtime.parallel import parallel, split
from imitgen.runtime.stages import Stage

# The spreads of Gaussian priors on the weights of the cues and of the embedding, the most cautious first.
SPREADS = np.array([(0, 0), *((cues, vectors) for vectors, cues in product((0, 1, 4, 16), (0.2, 1)))], np.float32)
FOLDS = 4
RATE, STEPS = 0.1, 120
TIE = 1e-3  # In nats for each verdict.


class Seen(NamedTuple):
    """`logits` are the guidebook's. `cues` has how far each rule fires and each cue holds, and a constant."""

    logits: Float[np.ndarray, "example label"]
    cues: Float[np.ndarray, "example feature"]
    inputs: Inputs

    def padded(self) -> "Seen":
        return Seen(pad(self.logits), pad(self.cues), self.inputs.padded())


class Correction(nnx.Module):
    def __init__(self, cues: int, widths: Sequence[int], labels: int) -> None:
        self.spreads = Statistic(jnp.zeros(2))
        self.sharpness = nnx.Param(jnp.zeros(1))
        self.cues = nnx.Param(jnp.zeros((cues, labels)))
        self.vectors = Layer(widths, labels)

    @jax.jit
    def __call__(self, seen: Seen) -> Float[Array, "example label"]:
        cues, vectors = self.spreads[...]
        logits = jnp.exp(cues * self.sharpness[0]) * seen.logits
        return logits + cues * (seen.cues @ self.cues[...]) + vectors * self.vectors(seen.inputs)


def correct(seen: Seen, verdicts: Float[np.ndarray, "example label"]) -> Correction:
    """Cross-validation chooses how far to depart from the guidebook, if at all. A row of zeros is no verdict."""
    start = Correction(seen.cues.shape[1], seen.inputs.widths, verdicts.shape[1])
    start.vectors.centre_on(seen.inputs)
    judged = verdicts.any(1)
    if not judged.any():
        return start
    # The last fold is empty, so that it trains on every verdict.
    held = judged & (np.cumsum(judged) % FOLDS == np.arange(FOLDS + 1)[:, None])
    stage = Stage.of("correction", lambda: [seen, verdicts])
    fits = (partial(_fit, start, spreads, held, seen, verdicts) for spreads in SPREADS)
    fitted, losses, curves = zip(*(once(stage, fit, (start, 0, 0), at) for at, fit in enumerate(fits)), strict=True)
    mean = np.array(losses) / judged.sum()
    chosen = int(np.argmax(mean <= mean.min() + TIE))
    for step, loss in enumerate(np.asarray(curves[chosen]) / judged.sum()):
        log_metrics("correction", step, loss=loss)
    return fitted[chosen]


@parallel()
def _fit(
    start: Correction, spreads: np.ndarray, held: np.ndarray, seen: Seen, verdicts: np.ndarray
) -> tuple[Correction, Array, Array]:
    graph, weights, statistics = nnx.graphdef(start), nnx.state(start, nnx.Param), nnx.state(start, Statistic)
    statistics["spreads"] = Statistic(spreads)
    seen, verdicts = split((seen, verdicts))

    def nats(weights: nnx.State, among: Array | np.ndarray) -> Array:
        return optax.softmax_cross_entropy(nnx.merge(graph, weights, statistics)(seen), verdicts).sum(where=among)

    def loss(held: Array, weights: nnx.State, _: Array) -> Array:
        return nats(weights, ~held) + optax.tree.norm(weights, squared=True) / 2

    folds, curves = jax.vmap(lambda held: descend(partial(loss, held), weights, RATE, STEPS))(held)
    whole = jax.tree.map(lambda leaf: leaf[-1], folds)
    return nnx.merge(graph, whole, statistics), jax.vmap(nats)(folds, held).sum(), curves[-1]
