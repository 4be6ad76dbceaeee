"""The labeler that starts as a guidebook, reads its cues fast, and adds what its judges do differently."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from flax import nnx
from jaxtyping import Bool, Float
from scipy.special import expit, softmax

from imitgen.data import Examples
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook
from imitgen.labelers import storage
from imitgen.labelers.correction import Correction, Seen, correct
from imitgen.labelers.embedding import Embedding
from imitgen.labelers.familiarity import Familiarity
from imitgen.labelers.labeler import DISAGREEMENT, UNFAMILIAR, Labelled, in_parts
from imitgen.labelers.student import Student, imitate
from imitgen.readers import Readers
from imitgen.readers.calibration import answers
from imitgen.readers.clauses import words
from imitgen.readers.routing import route
from imitgen.readers.texts import mentioned

KIND, GUIDEBOOK = "distilled", "guidebook.md"
OVERRULED = "what the labeler learned outweighs the rules"

Margins = dict[str, Float[np.ndarray, " example"]]  # Each cue's evidence, less its threshold.


@dataclass(frozen=True)
class Reading:
    """The cues of some guidebooks, the first of which is the one to follow, as read by students where there are any."""

    books: Sequence[Guidebook]
    embedding: Embedding
    readers: Readers
    students: Mapping[str, Student] = field(default_factory=dict)

    @cached_property
    def cues(self) -> dict[str, float]:
        """Each with its threshold, in the first guidebook that has it. None applies to a plugged-in reader."""
        found: dict[str, float] = {}
        for book in self.books:
            found |= {cue: book.calibration.get(cue, 0.0) for cue in book.cues if cue not in found}
        return found | {cue: 0.0 for cue in found if self._plugged_in(cue)}

    def _plugged_in(self, cue: str) -> bool:
        return self.readers.asks(route(cue, self.embedding.kinds), self.embedding.kinds)

    @cached_property
    def costly(self) -> dict[str, dict[str, float]]:
        """For each text column, the cues that need a built-in model. A student could not learn what others answer."""
        kinds, found = self.embedding.kinds, dict[str, dict[str, float]]()
        for cue, threshold in self.cues.items():
            column, statement = route(cue, kinds)
            if kinds[column] == "text" and not mentioned(statement) and not self._plugged_in(cue):
                found.setdefault(column, {})[cue] = threshold
        return found

    def __call__(self, examples: Examples) -> tuple[Seen, Margins]:
        margins: Margins = {}
        bags = {}
        for column, student in self.students.items():
            rows, bags[column] = student.read(examples.columns[column], self.readers.text.similarity.model)
            margins |= zip(self.costly[column], rows, strict=True)
        if rest := [cue for cue in self.cues if cue not in margins]:
            evidence = self.readers.evidence(rest, examples)
            margins |= zip(rest, evidence - np.array([[self.cues[cue]] for cue in rest]), strict=True)
        book = self.books[0]
        fired = self._fired(book, margins, len(examples))
        leanings = [np.nan_to_num(expit(margins[cue]) - 0.5) for cue in self.cues]
        cues = np.column_stack([np.ones(len(examples)), fired, *leanings]).astype(np.float32)
        # In free text, the starting points only make up for a language model's bias.
        logits = (book.scale * _points(book, fired) * bool(book.rules)).astype(np.float32)
        return Seen(logits, cues, self.embedding(examples, self.readers, bags)), margins

    def disputed(self, margins: Margins, examples: int) -> Bool[np.ndarray, " example"]:
        chosen = np.array([_points(book, self._fired(book, margins, examples)).argmax(1) for book in self.books])
        return (chosen != chosen[0]).sum(0) > 0

    def _fired(self, book: Guidebook, margins: Margins, examples: int) -> Float[np.ndarray, "example rule"]:
        """A student's answer is a guess, so a rule fires as far as it is likely to. An unknown answer fires none."""
        guessed = {cue for column in self.students for cue in self.costly[column]}

        def holds(cue: str) -> np.ndarray:
            return expit(margins[cue]) if cue in guessed else np.heaviside(margins[cue], 0)

        fired = np.empty((examples, len(book.rules)))
        for at, rule in enumerate(book.rules):
            second = 1 if rule.second is None else holds(rule.second)
            fired[:, at] = holds(rule.cue) * (1 - second if rule.link == "unless" else second)
        return np.nan_to_num(fired)


def _points(book: Guidebook, fired: Float[np.ndarray, "example rule"]) -> Float[np.ndarray, "example label"]:
    worth = np.zeros((len(book.rules), len(book.labels)))
    for row, rule in zip(worth, book.rules, strict=True):
        row[book.labels.index(rule.label)] = rule.points
    return fired @ worth + np.array(list(book.starts.values()))


class _Weights(nnx.Module):
    def __init__(self, students: Sequence[Student], correction: Correction, familiarity: Familiarity) -> None:
        self.students, self.correction, self.familiarity = nnx.List(students), correction, familiarity


@dataclass(frozen=True, eq=False, repr=False)
class Distilled:
    """`summary` says who taught it, and how it did in the spot checks."""

    reading: Reading
    correction: Correction
    familiarity: Familiarity
    summary: dict[str, Any] = field(default_factory=dict)

    @property
    def guidebook(self) -> Guidebook:
        return self.reading.books[0]

    @property
    def labels(self) -> tuple[str, ...]:
        return self.guidebook.labels

    @property
    def embedding(self) -> Embedding:
        return self.reading.embedding

    @classmethod
    def train(
        cls,
        books: Sequence[Guidebook],
        examples: Examples,
        verdicts: Float[np.ndarray, "example label"],
        texts: Mapping[str, Sequence[str]],
        readers: Readers,
        seed: int,
    ) -> "Distilled":
        """`verdicts` has zeros for an example that nobody has judged. `texts` are for each column's student."""
        embedding = Embedding.of(examples, books[0].cues)
        students = {
            column: imitate(cues, column, texts[column], readers, seed)
            for column, cues in Reading(books, embedding, readers).costly.items()
            if any(map(words, texts[column]))
        }
        reading = Reading(books, embedding, readers, students)
        seen, judged = reading(examples)[0], verdicts.sum(1) > 0
        taught = reading(examples.take(judged))[0] if 0 < judged.sum() < len(judged) else seen
        correction = correct(taught, verdicts[judged] if judged.any() else verdicts)
        return cls(reading, correction, Familiarity.of(seen.inputs.flat()))

    @property
    def kinds(self) -> dict[str, str]:
        return self.embedding.kinds

    def __call__(self, examples: Examples) -> Labelled:
        return in_parts(self, self._label, examples)

    def _label(self, examples: Examples) -> Labelled:
        book, (seen, margins) = self.guidebook, self.reading(examples)
        probabilities = softmax(np.asarray(self.correction(seen.padded()), float)[: len(examples)], axis=1)
        read = {cue: answers(margins[cue][None], np.zeros(1))[0] for cue in book.cues}
        tally = book.apply(read, len(examples))
        agreed = tally.predicted == probabilities.argmax(1)
        reasons = [each if same else f"{each}; {OVERRULED}" for each, same in zip(tally.reasons(), agreed, strict=True)]
        flags = self.reading.disputed(margins, len(examples)) + 2 * self.familiarity.strange(seen.inputs.flat())
        doubts = ("", DISAGREEMENT, UNFAMILIAR, f"{DISAGREEMENT}; {UNFAMILIAR}")
        reasons = reasons if book.rules else ["learned from labels alone"] * len(examples)
        return Labelled(probabilities, reasons, [doubts[flag] for flag in flags])

    def save(self, folder: str | Path) -> None:
        reading, students = self.reading, self.reading.students
        stated = {
            "kind": KIND,
            "summary": self.summary,
            **storage.sources(self.embedding, reading.readers, reading.readers.asked),
            "widths": [kernel.shape[0] for kernel in self.correction.vectors.kernels],
            "students": {column: student.narrow.in_features for column, student in students.items()},
            "rivals": [rival.to_markdown() for rival in reading.books[1:]],
        }
        weights = _Weights(list(students.values()), self.correction, self.familiarity)
        storage.save(Path(folder).expanduser(), stated, {GUIDEBOOK: self.guidebook.to_markdown()}, weights)

    @classmethod
    def load(cls, folder: str | Path, readers: Sequence[str] = ()) -> "Distilled":
        folder = Path(folder).expanduser()
        stated, book = storage.described(folder), Guidebook.load(folder / GUIDEBOOK)
        if storage.edited(folder, GUIDEBOOK):
            raise InputError(
                f"{folder / GUIDEBOOK} was edited after the labeler was trained, and the labeler would not follow it. "
                "Distil that file into a new folder."
            )
        with storage.reading(folder):
            books = [book, *(Guidebook.parse(text, f"a rival in {folder}") for text in stated["rivals"])]
            embedding = Embedding(**stated["embedding"])
            plain = Reading(books, embedding, storage.readers_for(stated, embedding, readers))

            def build() -> _Weights:
                students = stated["students"].items()
                return _Weights(
                    [Student(width, len(plain.costly[column]), nnx.Rngs(0)) for column, width in students],
                    Correction(1 + len(book.rules) + len(plain.cues), stated["widths"], len(book.labels)),
                    Familiarity(sum(stated["widths"])),
                )

            weights = storage.restored(build, folder)
            students = dict(zip(stated["students"], weights.students, strict=True))
            reading = Reading(books, embedding, plain.readers, students)
            return cls(reading, weights.correction, weights.familiarity, stated["summary"])

    def __repr__(self) -> str:
        return f"<Labeler for {self.guidebook.question!r}>"

    def __str__(self) -> str:
        return self.summary.get("report", repr(self))
