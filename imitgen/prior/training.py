"""Training the prior network on judgements."""

from collections.abc import Sequence
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pandas as pd
from flax import nnx
from jaxtyping import Array, Float, Int

from imitgen.prior.features import Features
from imitgen.prior.judgement_files import SHIPPED, read_judgements
from imitgen.prior.model import PriorModel, PriorNetwork, check_replaceable
from imitgen.runtime.folders import working_folder
from imitgen.runtime.parallel import parallel, split
from imitgen.runtime.progress import log

STEPS, BATCH = 2000, 128
DROPOUT = 0.5
OPTIMIZER = optax.adamw(optax.cosine_decay_schedule(1e-3, STEPS), weight_decay=1.0)


def train_prior(out: str | Path, judgements: Sequence[str | Path] = (), seed: int = 0) -> PriorModel:
    """Train on the judgements that ship and on those in the given folders, and save the model in `out`."""
    with working_folder(out, passing=True) as folder:
        check_replaceable(folder)
        rows = pd.concat([read_judgements(Path(each)) for each in (SHIPPED, *judgements)])
        log.info("Training on %d judgements of %d questions.", len(rows), rows["question"].nunique())
        features = Features()
        inputs = features(list(zip(rows["question"], rows["cue"], strict=True)))
        model = PriorModel(features, fit(inputs, rows["verdict"].to_numpy(), seed))
        model.save(folder)
    return model


def fit(features: Float[np.ndarray, "pair feature"], verdicts: Int[np.ndarray, " pair"], seed: int) -> PriorNetwork:
    rngs = nnx.Rngs(seed)
    network = PriorNetwork(features.shape[1], rngs)
    network.mean[...] = jnp.asarray(features.mean(0, keepdims=True))
    network.spread[...] = jnp.asarray(features.std(0, keepdims=True) + 1e-6)
    return _train(network, jnp.asarray(features), jnp.asarray(verdicts), rngs())


@parallel()
def _train(network: PriorNetwork, features: Array, verdicts: Array, key: Array) -> PriorNetwork:
    graph, parameters, *statistics = nnx.split(network, nnx.Param, ...)

    def loss(parameters: nnx.State, key: Array) -> Array:
        choosing, dropping = jax.random.split(key)
        batch = split(jax.random.randint(choosing, (BATCH,), 0, len(features)))
        kept = jax.random.bernoulli(dropping, 1 - DROPOUT, (1, features.shape[1])) / (1 - DROPOUT)
        logits = nnx.merge(graph, parameters, *statistics)(features[batch], kept)
        return optax.softmax_cross_entropy_with_integer_labels(logits, verdicts[batch]).mean()

    def step(state: tuple, key: Array) -> tuple[tuple, None]:
        parameters, moments = state
        updates, moments = OPTIMIZER.update(jax.grad(loss)(parameters, key), moments, parameters)
        return (optax.apply_updates(parameters, updates), moments), None

    (parameters, _), _ = jax.lax.scan(step, (parameters, OPTIMIZER.init(parameters)), jax.random.split(key, STEPS))
    return nnx.merge(graph, parameters, *statistics)
