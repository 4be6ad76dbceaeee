"""Refusing a cue that names a label, which would have the reader use what it already knows of that label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from imitgen.models.sentences import SentenceModel

SYNONYM = 0.72
# Labels such as these say nothing by themselves, so there is nothing to give away.
EMPTY = re.compile(
    "an?|the|is|are|was|were|has|have|of|in|on|to|and|or|with|without|it|its|no|not|non|none|other|others|yes|true|false"
    "|class|label|group|type|category"
)


def _names(text: str) -> list[str]:
    """The words that carry meaning, also out of snake_case and camelCase."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    return [word for word in words if not EMPTY.fullmatch(word) and len(word) > 1]


def _stems(text: str) -> list[str]:
    """The same for a word and its plural."""
    return [re.sub(r"(?<=\w{3})(?:ies|ie|y|(?<=[hxs])es?|(?<!s)s)$", "", word) for word in _names(text)]


@dataclass(frozen=True)
class LabelNames:
    """Catches a label's name, its last word and its synonyms. Subtypes are left to the prior model.

    This guard alone sees the names, and all that leaves it is which cues to drop.
    """

    labels: Sequence[str]
    question: str
    similarity: SentenceModel
    allowed: Sequence[str] = ()

    @cached_property
    def _allowed(self) -> set[str]:
        return {stem for word in self.allowed for stem in _stems(word)}

    @cached_property
    def _forbidden(self) -> dict[str, str]:
        """Each forbidden phrase, and its label."""
        names = {label: words for label in self.labels if (words := _names(label))}
        heads = {words[-1] for words in names.values()}
        # What every label ends in ("red fox", "grey fox") tells none from another.
        shared = heads if len(heads) == 1 and len(names) > 1 else set()
        phrases = {" ".join(words): label for label, words in names.items()}
        phrases |= {words[-1]: label for label, words in names.items() if words[-1] not in shared}
        return {phrase: label for phrase, label in phrases.items() if not set(_stems(phrase)) <= self._allowed}

    def allows(self, statement: str) -> bool:
        return not self._allowed.isdisjoint(_stems(statement))

    def named(self, statements: Sequence[str]) -> list[str | None]:
        """The label that each statement gives away, if any."""
        if not self._forbidden or not statements:
            return [None] * len(statements)
        labels = list(self._forbidden.values())
        exempt = self._allowed | set(_stems(self.question))
        words = sorted({word for each in statements for word in _names(each) if _stems(word)[0] not in exempt})
        close = self.similarity.vectors(words) @ self.similarity.vectors(list(self._forbidden)).T
        # One word of a longer name ("golden" in "golden eagle") is close to that name, and is still an everyday word.
        parts = {word for phrase in self._forbidden for word in phrase.split()}
        synonyms = {w: labels[row.argmax()] for w, row in zip(words, close, strict=True) if row.max() >= SYNONYM}
        giveaways = self._forbidden | {word: label for word, label in synonyms.items() if word not in parts}
        stemmed = {f" {' '.join(_stems(phrase))} ": label for phrase, label in giveaways.items()}
        said = [f" {' '.join(_stems(statement))} " for statement in statements]
        # But "it is a Siamese" names a Siamese cat.
        kinds = {word: label for phrase, label in self._forbidden.items() for word in phrase.split()[:-1]}
        called = [re.search(r"(?:^| )an? (\w+)$", statement.casefold()) for statement in statements]
        return [
            next((label for phrase, label in stemmed.items() if phrase in each), kinds.get(kind[1]) if kind else None)
            for each, kind in zip(said, called, strict=True)
        ]
