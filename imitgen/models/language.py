"""One interface to language models, whether their weights are here or behind a server."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from imitgen.runtime.cache import cached_bytes, digest

LOT = 16  # Prompts.
_DECLINING = re.compile(
    r"(?:(?:I'm|I am) (?:sorry|afraid)|I apologi[sz]e|Sorry|Unfortunately)?\W*(?:but )?"
    r"I(?: can(?:'t|not)| won't| will not| must decline to|(?:'m| am) (?:unable|not able|not going) to) "
    r"(?:help(?! but)|assist|comply|argue (?:for|in favou?r)|do that|fulfil|participate|engage|continue with|judge)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Prompt:
    """One message, and how to reply to it in at most `most` tokens.

    With `choices`, the reply is how likely the model is to begin with each. A server that cannot tell gives its text.
    """

    text: str
    most: int = 256
    temperature: float = 0.0
    seed: int = 0
    choices: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()  # As data URLs.
    opening: str = ""  # What a local model's reply is made to begin with. Servers have no common way to do that.


@dataclass(frozen=True)
class Reply:
    text: str = ""
    probabilities: Sequence[float] | None = None
    refused: bool = False

    @property
    def declines(self) -> bool:
        """Most servers do not mark a refusal, which then shows only in how an English reply begins."""
        return self.refused or ("<quote" not in self.text and bool(_DECLINING.match(self.text.replace("\u2019", "'"))))


class LanguageModel(ABC):
    """`name` is how a user names the model. `version` also tells apart two models of one name."""

    name: str
    store: Path | None = None  # The file for its replies, if not the user's cache.
    local = False  # A local model always gives the probabilities of choices, and holds the last source that it read.

    @property
    @abstractmethod
    def version(self) -> str: ...

    @abstractmethod
    def _reply(self, prompts: Mapping[int, Prompt]) -> Iterator[tuple[int, Reply]]: ...

    def __call__(self, prompts: Sequence[Prompt]) -> list[Reply]:
        """Each reply is stored the moment it arrives, and no prompt is put to the model twice."""

        def compute(positions: list[int]) -> Iterator[tuple[int, bytes]]:
            for position, reply in self._reply({at: prompts[at] for at in positions}):
                yield position, json.dumps(asdict(reply)).encode()

        keys = [digest("reply", self.version, json.dumps(asdict(prompt))) for prompt in prompts]
        # One host calls a server, so that one budget holds.
        found = cached_bytes(keys, compute, f"Asking {self.name}", store=self.store, lot=LOT if self.local else None)
        return [Reply(**json.loads(each)) for each in found]
