"""What a language model makes of a question and a cue: the prior network's input."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from imitgen.errors import InputError
from imitgen.models.batching import overlapped
from imitgen.models.generation import Reading
from imitgen.models.llama import LlamaTrunk
from imitgen.models.pretrained import Pretrained
from imitgen.runtime.cache import cached, digest

MOST_TOKENS = 512
LOT = 256


@dataclass(frozen=True)
class Features:
    """The state at the end of `prompt` after each of `layers`. The later layers are never run."""

    model: str = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
    layers: tuple[int, ...] = (15, 17)
    prompt: str = (files(__package__) / "prompt.txt").read_text(encoding="utf-8").strip()

    @cached_property
    def _pretrained(self) -> Pretrained:
        return Pretrained(self.model)

    @cached_property
    def _trunk(self) -> LlamaTrunk:
        return LlamaTrunk(self._pretrained, max(self.layers))

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> Float[np.ndarray, "pair feature"]:
        """`pairs` are a question and a cue. Nothing else, such as a label or a figure of fit, can reach the prior."""
        prompts = [self._prompt(question, cue) for question, cue in pairs]
        keys = [digest("prior", self._pretrained.identity, str(self.layers), prompt) for prompt in prompts]

        def compute(positions: list[int]) -> Iterator[tuple[int, np.ndarray]]:
            return overlapped(self._read({at: prompts[at] for at in positions}))

        # Rounding depends on which prompts are read together, so a run that was cut short reads them together again.
        return np.stack(cached(keys, compute, "Weighing cues", LOT, save_every=math.inf))

    def _prompt(self, question: str, cue: str) -> str:
        # On one line each, neither can pose as another part of the prompt.
        head, _, tail = self.prompt.partition("{cue}")
        return head.replace("{question}", " ".join(question.split())) + " ".join(cue.split()) + tail

    def _read(self, prompts: dict[int, str]) -> Iterator[tuple[dict[int, int], Array]]:
        encodings = self._pretrained.tokenizer.encode_batch(list(prompts.values()))
        if max(map(len, encodings)) > MOST_TOKENS:
            raise InputError(f"The question and a cue come to over {MOST_TOKENS} tokens. Ask a shorter question.")
        for chunk, states, _ in Reading(self._trunk)(
            {at: each.ids for at, each in zip(prompts, encodings, strict=True)}
        ):
            yield chunk.ends, jnp.concatenate([states[layer - 1][0] for layer in self.layers], axis=1)
