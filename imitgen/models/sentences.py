"""Sentence vectors from a pretrained text encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import jax
import numpy as np
from jaxtyping import Array, Bool, Float

from imitgen.models.batching import LENGTHS, map_tokens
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

    def vectors(self, texts: Sequence[str]) -> Float[np.ndarray, "text width"]:
        """The mean of each text's token states, at unit length."""

        def compute(positions: list[int]) -> list[np.ndarray]:
            self.model.tokenizer.enable_truncation(LENGTHS[-1])
            encodings = self.model.tokenizer.encode_batch([texts[position] for position in positions])
            return map_tokens(lambda *batch: _mean(self.encoder(*batch), batch[2]), encodings)

        identity = self.model.identity
        keys = [digest("sentence", identity, text) for text in texts]
        found = cached(keys, compute, chunk=2048, doing="Embedding text", size=lambda at: len(texts[at]))
        return np.array(found, np.float32).reshape(len(texts), self.model.config["hidden_size"])
