"""What a language model makes of a question and a cue: the prior network's input."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float

from imitgen.errors import InputError
from imitgen.models.batching import overlapped
from imitgen.models.llama import LlamaTrunk
from imitgen.models.prefixes import pack
from imitgen.models.pretrained import Pretrained
from imitgen.runtime.cache import cached, digest

ROW = 512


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
        return np.stack(
            cached(keys, lambda at: overlapped(self._read({each: prompts[each] for each in at})), "Weighing cues")
        )

    def _prompt(self, question: str, cue: str) -> str:
        # On one line each, neither can pose as another part of the prompt.
        head, _, tail = self.prompt.partition("{cue}")
        return head.replace("{question}", " ".join(question.split())) + " ".join(cue.split()) + tail

    def _read(self, prompts: dict[int, str]) -> Iterator[tuple[dict[int, int], Array]]:
        encodings = self._pretrained.tokenizer.encode_batch(list(prompts.values()))
        if max(map(len, encodings)) > ROW:
            raise InputError(f"The question and a cue come to over {ROW} tokens. Ask a shorter question.")
        for row in pack({at: encoding.ids for at, encoding in zip(prompts, encodings, strict=True)}, ROW):
            states = self._trunk.states(*(jnp.asarray(x[None]) for x in (row.tokens, row.positions, row.sees)))
            yield row.ends, jnp.concatenate([x[0] for n, x in enumerate(states, 1) if n in self.layers], axis=1)
