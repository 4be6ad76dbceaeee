"""Cues mined from the texts themselves: statements, topics and single phrases."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from jaxtyping import Bool, Float
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from imitgen.data import Column
from imitgen.proposers.proposal import Errors, Proposal, best_first, check_candidates, promise
from imitgen.proposers.statements import composed, is_content, quoted, topics
from imitgen.readers.clauses import clauses, words
from imitgen.readers.grades import PROBABLY, graded
from imitgen.readers.texts import ON_TOPIC, TextReader, about, as_sentence, mentions

MOST_STATEMENTS, MOST_TOPICS = 3000, 2000
STATEMENTS_A_ROUND, PHRASES_A_ROUND, PHRASES_A_LABEL = 80, 30, 10
LEAST_TEXTS = 3  # A phrase in fewer texts would only memorize them.
ALIKE = 0.6  # Above this similarity a clause starts to count as saying what a statement says.
REWORDED = 0.93

Favour = Callable[[Sequence[str]], Float[np.ndarray, " cue"]]


@dataclass(frozen=True)
class PhraseProposer:
    """Statements are costly to read, so they are ranked by the errors of the texts that say something like them.

    That is weighed by how likely a person is to write each: by a rule of thumb, which takes turns with `favour`.
    """

    question: str
    column: Column
    reader: TextReader
    favour: Favour | None = None

    @cached_property
    def _clauses(self) -> list[list[str]]:
        return [clauses(text or "") for text in self.column.values]

    @cached_property
    def _flat(self) -> list[str]:
        return [clause for text in self._clauses for clause in text]

    @cached_property
    def _counts(self) -> Counter[str]:
        """A word that occurs only once is likely a name or a misspelling, and a reader would guess at its meaning."""
        uses = Counter(word for clause in self._flat for word in words(clause))
        counts = composed(self._flat) + quoted(self._flat)
        return Counter({each: n for each, n in counts.items() if all(uses[word] != 1 for word in words(each))})

    @cached_property
    def _statements(self) -> tuple[list[str], Float[np.ndarray, "cue width"], Float[np.ndarray, "cue example"]]:
        counts = self._counts
        statements = sorted(counts, key=lambda each: (-counts[each], len(each), each))[:MOST_STATEMENTS]
        sentences = [as_sentence(statement) for statement in statements]
        check_candidates(len(sentences), len(self.column.values), copies=2)
        nearest = self.reader.closeness(sentences, self.column.values)
        return statements, self.reader.similarity.vectors(sentences), ((nearest - ALIKE) / (1 - ALIKE)).clip(0, 1)

    @cached_property
    def _topics(self) -> tuple[list[str], Bool[np.ndarray, "cue example"]]:
        nouns = [noun for noun, _ in topics(self._flat).most_common(MOST_TOPICS)]
        return nouns, self.reader.closeness(nouns, self.column.values) > ON_TOPIC

    @cached_property
    def _phrases(self) -> tuple[list[str], sparse.csr_matrix]:
        runs = [_runs(text) for text in self._clauses]
        counter = CountVectorizer(analyzer=list, binary=True)
        if not any(runs):
            return [], sparse.csr_matrix((0, len(runs)))
        holds = counter.fit_transform(runs).T.tocsr()
        common = holds.getnnz(axis=1) >= LEAST_TEXTS
        return counter.get_feature_names_out()[common].tolist(), holds[common]

    @property
    def candidates(self) -> int:
        return len(self._statements[0]) + len(self._phrases[0]) + len(self._topics[0])

    def propose(self, errors: Errors, seen: set[str]) -> list[Proposal]:
        gists = self._choose(errors, seen)
        found = [Proposal(cue, gist) for gist in gists for cue in (gist, graded(gist, PROBABLY)) if cue]
        for wording, (phrases, holds) in ((about, self._topics), (mentions, self._phrases)):
            ranked = (wording(phrases[at]) for at in best_first(promise(holds, errors)))
            count = max(PHRASES_A_ROUND, PHRASES_A_LABEL * errors.shape[1])
            found += [Proposal(cue, cue) for cue in [cue for cue in ranked if cue not in seen][:count]]
        return found

    def _choose(self, errors: Errors, seen: set[str]) -> list[str]:
        statements, vectors, holds = self._statements
        # Without the pull of the question, a strong shortcut would take every place.
        relevance = (vectors @ self.reader.similarity.vectors([self.question])[0]).clip(0.1)
        # What many writers say in few words is likely to be general, and to read well.
        plainness = np.array([np.log1p(self._counts[each]) / max(len(each.split()), 4) for each in statements])
        taken = [at for at, statement in enumerate(statements) if statement in seen]
        before = len(taken)
        weights = [plainness * relevance, *([self.favour(statements)] if self.favour and statements else [])]
        rankings = (best_first(promise(holds, errors) * np.sqrt(likely)) for likely in weights)
        for at in chain.from_iterable(zip(*rankings, strict=True)):
            if len(taken) - before == STATEMENTS_A_ROUND:
                break
            if (vectors[taken] @ vectors[at]).max(initial=0) < REWORDED:
                taken.append(at)
        return [statements[at] for at in taken[before:]]


def _runs(text: list[str]) -> list[str]:
    """Words, and pairs of words within a clause, that end on a word with content."""
    runs: list[str] = []
    for said in map(words, text):
        runs += filter(is_content, said)
        pairs = pairwise(said)
        runs += [
            f"{a} {b}" for a, b in pairs if is_content(b) and (is_content(a) or a in ("not", "no", "never", "too"))
        ]
    return runs
