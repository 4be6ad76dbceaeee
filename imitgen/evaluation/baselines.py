"""Ordinary learners, which are given the labels and nothing else. Each returns probabilities for the test examples."""

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pandas as pd
from flax import nnx
from jaxtyping import Array, Float, Int
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from imitgen.data import Examples
from imitgen.errors import InputError

SIDE, STEPS, BATCH = 32, 300, 32


def logistic_regression(
    train: Examples, labels: Int[np.ndarray, " example"], test: Examples, seed: int
) -> Float[np.ndarray, "example label"]:
    """On standardized numbers and one-hot categories. An empty cell takes the training mean in both."""
    if not set(train.kinds.values()) <= {"number", "category"}:
        raise InputError("The logistic_regression baseline takes only number and category columns.")

    def features(examples: Examples) -> np.ndarray:
        blocks = []
        for name, column in examples.columns.items():
            if column.kind == "number":
                blocks.append(column.values[:, None])
            else:
                levels = pd.Series(train.columns[name].values).dropna().drop_duplicates().to_numpy(object)
                blocks.append(np.where(column.known[:, None], column.values[:, None] == levels[None], np.nan))
        return np.concatenate(blocks, axis=1)

    model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression(max_iter=1000, random_state=seed))
    return model.fit(features(train), labels).predict_proba(features(test))


class _Convolutions(nnx.Module):
    def __init__(self, labels: int, rngs: nnx.Rngs) -> None:
        widths = [(3, 16), (16, 32), (32, 32)]
        self.layers = nnx.List(nnx.Conv(*width, (3, 3), strides=2, rngs=rngs) for width in widths)
        self.output = nnx.Linear(widths[-1][1], labels, rngs=rngs)

    def __call__(self, x: Float[Array, "batch y x 3"]) -> Float[Array, "batch label"]:
        for layer in self.layers:
            x = jax.nn.relu(layer(x))
        return self.output(x.mean((1, 2)))


def pixel_network(
    train: Examples, labels: Int[np.ndarray, " example"], test: Examples, seed: int
) -> Float[np.ndarray, "example label"]:
    """A small convolutional network, trained from scratch."""
    if list(train.kinds.values()) != ["picture"]:
        raise InputError("The pixel_network baseline takes one column of pictures.")

    def pixels(examples: Examples) -> Array:
        (column,) = examples.columns.values()
        return jnp.asarray(np.stack([each.open().resize((SIDE, SIDE)) for each in column.values]) / 127.5 - 1)

    @nnx.jit
    def step(network: _Convolutions, optimizer: nnx.Optimizer, x: Array, y: Array) -> None:
        loss = nnx.grad(lambda each: optax.softmax_cross_entropy_with_integer_labels(each(x), y).mean())
        optimizer.update(network, loss(network))

    network = _Convolutions(int(labels.max()) + 1, nnx.Rngs(seed))
    optimizer = nnx.Optimizer(network, optax.adam(3e-3), wrt=nnx.Param)
    x = pixels(train)
    for batch in np.random.default_rng(seed).integers(len(labels), size=(STEPS, BATCH)):
        step(network, optimizer, x[batch], jnp.asarray(labels[batch]))
    return np.asarray(jax.nn.softmax(network(pixels(test))))


BASELINES = {"logistic_regression": logistic_regression, "pixel_network": pixel_network}
