"""A layer of units, trained together with a description of each.

Every unit starts with a description of its own. As training goes on it is handed to whichever candidate predicts it
best, shortcuts included, and is pulled towards that. So a unit that drifts towards a shortcut comes to be described as
one, and is switched off.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import nnx
from jaxtyping import Array, Bool, Float, Int

from imitgen.labelers.embedding import Inputs, Layer, Statistic
from imitgen.labelers.fitting import descend
from imitgen.runtime.loops import once
from imitgen.runtime.parallel import parallel, split
from imitgen.runtime.stages import Stage

UNITS = 48
GAIN = 10.0  # Embeddings have unit length, and a unit's log-odds must range far wider.
RATE, STEPS = 0.05, 400
ANNOTATION = 1.0  # What each unit's description weighs, against the labels.
STRAYING = 100.0
UNIT_DECAY, OUTPUT_DECAY = 0.1, 1.0
LEAST_FIT, LEAST_WEIGHT = 0.25, 0.01


class Lesson(NamedTuple):
    """Units learn nothing from the `held` examples, so that these can tell how well a description predicts one."""

    inputs: Inputs
    labels: Float[np.ndarray, "example label"]  # One-hot, times the example's weight.
    held: Bool[np.ndarray, " example"]
    holds: Float[np.ndarray, "cue example"]  # How far each candidate description does.
    elsewhere: Bool[np.ndarray, "cue feature"]  # The inputs from other columns than a description is about.
    prior: Float[np.ndarray, " cue"]  # From 0, for a candidate that does not pass, to 1.
    first: Int[np.ndarray, " unit"]  # The description that each unit starts with.


class Units(nnx.Module):
    def __init__(self, widths: Sequence[int], labels: int) -> None:
        self.layer = Layer(widths, UNITS)
        self.bias = nnx.Param(jnp.zeros((1, UNITS)))
        self.gates = Statistic(jnp.ones((UNITS, labels)))
        self.strengths = nnx.Param(jnp.full((UNITS, labels), 0.1))
        self.starts = nnx.Param(jnp.zeros((1, labels)))

    def odds(self, inputs: Inputs) -> Float[Array, "example unit"]:
        return GAIN * (self.layer(inputs) + self.bias[...])

    @jax.jit
    def __call__(self, inputs: Inputs) -> tuple[Float[Array, "example label"], Float[Array, "example unit"]]:
        active = jax.nn.sigmoid(self.odds(inputs))
        return self.logits(active, self.gates[...]), active

    def weights(self, gates: Float[Array, "unit label"]) -> Float[Array, "unit label"]:
        return gates * jnp.abs(self.strengths[...])

    def logits(self, active: Float[Array, "example unit"], gates: Float[Array, "unit label"]) -> Array:
        return active @ self.weights(gates) + self.starts[...]


def fit_units(lesson: Lesson, seed: int, annotated: bool) -> tuple[Units, np.ndarray, np.ndarray]:
    """The network, each unit's description, and the share of the unit's variance that this explains.

    Unless `annotated`, the descriptions are only found afterwards, and do nothing.
    """
    start = Units(lesson.inputs.widths, lesson.labels.shape[1])
    start.layer.centre_on(lesson.inputs)
    random = np.random.default_rng(seed)
    for kernel in start.layer.kernels:
        kernel[...] = jnp.asarray(random.normal(0, 0.02, kernel.shape), jnp.float32)
    stage = Stage.of("units", lambda: [lesson, seed, annotated])
    network, described, fits = once(stage, partial(_fit, start, lesson, annotated), (start, 0, 0))
    return network, np.asarray(described), np.asarray(fits)


@parallel(static_argnames="annotated")
def _fit(start: Units, lesson: Lesson, annotated: bool) -> tuple[Units, Array, Array]:
    graph, weights, statistics = nnx.graphdef(start), nnx.state(start, nnx.Param), nnx.state(start, Statistic)
    inputs, labels, among, holds = split((lesson.inputs, lesson.labels, lesson.held, lesson.holds.T))
    lesson = lesson._replace(inputs=inputs, labels=labels, held=among, holds=holds.T)
    taught, held = jnp.asarray(~lesson.held[:, None]), jnp.asarray(lesson.held[:, None])
    candidates = _standard(jnp.asarray(lesson.holds.T), taught)

    def describe(active: Array, progress: Array | float) -> tuple[Array, Array, Array]:
        """Each unit's description, how well that predicts it, and its gates."""
        settled, standard = jnp.clip(4 * progress - 1, 0, 1), _standard(active, taught)
        first = jax.nn.one_hot(lesson.first, len(lesson.holds))
        described = ((1 - settled) * first + settled * standard.T @ candidates).argmax(1)
        fits = (_standard(active, held) * _standard(jnp.asarray(lesson.holds)[described].T, held)).sum(0).clip(0) ** 2
        trust = jnp.where(fits < LEAST_FIT, 0, fits * lesson.prior[described]) if annotated else jnp.ones(UNITS)
        # A unit counts only for labels that it goes with. Two that cancelled would leave what neither describes.
        return described, fits, trust[:, None] * (standard.T @ lesson.labels > 0)

    def loss(weights: nnx.State, progress: Array) -> Array:
        network = nnx.merge(graph, weights, statistics)
        odds = network.odds(lesson.inputs)
        active = jax.nn.sigmoid(jnp.where(held, jax.lax.stop_gradient(odds), odds))
        described, _, gates = describe(jax.lax.stop_gradient(active), progress)
        total = optax.softmax_cross_entropy(network.logits(active, gates), lesson.labels).sum()
        total += UNIT_DECAY * optax.tree.norm(weights["layer"], squared=True) / 2
        total += OUTPUT_DECAY * jnp.square(network.strengths[...]).sum() / 2
        if annotated:
            total += ANNOTATION * optax.sigmoid_binary_cross_entropy(odds, lesson.holds[described].T).sum(where=taught)
            # Another column can help to predict a description in training, and fail to once the data shifts.
            kernel = jnp.vstack([each[...] for each in network.layer.kernels])
            total += STRAYING * len(taught) * jnp.square(kernel.T).sum(where=jnp.asarray(lesson.elsewhere)[described])
        return total

    network = nnx.merge(graph, descend(loss, weights, RATE, STEPS)[0], statistics, copy=True)
    described, fits, gates = describe(jax.nn.sigmoid(network.odds(lesson.inputs)), 1.0)
    network.gates[...] = gates * (network.weights(gates) >= LEAST_WEIGHT)
    return network, described, fits


def _standard(columns: Float[Array, "example column"], among: Bool[Array, "example 1"]) -> Array:
    """Centred and of unit length over some examples, so that a product of two is their correlation."""
    centred = (columns - columns.sum(0, where=among, keepdims=True) / jnp.maximum(among.sum(), 1)) * among
    return centred / jnp.maximum(jnp.linalg.norm(centred, axis=0, keepdims=True), 1e-4)
