"""Sentence vectors from a pretrained text encoder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import jax
import numpy as np
from jaxtyping import Array, Bool, Float

from imitgen.models.batching import map_tokens
from imitgen.models.encoder import TextEncoder
from imitgen.models.layers import unit
from imitgen.models.pretrained import Pretrained
from imitgen.runtime.cache import cached, digest


@jax.jit
def _mean(states: Float[Array, "batch token width"], real: Bool[Array, "batch token"]) -> Float[Array, "batch width"]:
    return unit(states.sum(1, where=real[..., None]))


@dataclass(frozen=True)
class SentenceModel:
    model: Pretrained

    @cached_property
    def encoder(self) -> TextEncoder:
        return TextEncoder(self.model, self.model.weights())

    def _pooled(self, tokens: Array, segments: Array, real: Array) -> Array:
        return _mean(self.encoder(tokens, segments, real), real)

    def vectors(self, texts: Sequence[str]) -> Float[np.ndarray, "text width"]:
        """The mean of each text's token states, at unit length."""

        def compute(positions: list[int]) -> Iterator[tuple[int, np.ndarray]]:
            return map_tokens(self._pooled, self.model.tokenizer, {at: texts[at] for at in positions})

        identity = self.model.identity
        found = cached([digest("sentence", identity, text) for text in texts], compute, "Embedding text")
        return np.array(found, np.float32).reshape(len(texts), self.model.config["hidden_size"])
