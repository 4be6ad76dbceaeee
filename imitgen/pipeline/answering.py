"""Where an inspection gets its cues' answers: from the readers, once each, or from a run's pool."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from jaxtyping import Float, Int, Int8

from imitgen.data import Examples, load
from imitgen.guidebook import UNKNOWN, Guidebook
from imitgen.likelihood.asked import Cost, ServedReader, announce
from imitgen.pipeline.labelling import needed_inputs, true_labels
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.reading import Desk, cue_readers
from imitgen.readers import Readers
from imitgen.readers.calibration import answers
from imitgen.readers.routing import route
from imitgen.runtime.cache import keep_compilations

Answers = Mapping[str, Int8[np.ndarray, " example"]]


class Answerer(Protocol):
    """Of one set of examples, for any guidebook."""

    def examples(self, book: Guidebook) -> Examples:
        """With the columns that its rules are about."""
        ...

    def truth(self, book: Guidebook) -> Int[np.ndarray, " example"]:
        """Places among its labels, and -1 for no label."""
        ...

    def answers(self, book: Guidebook) -> Answers: ...


@dataclass(frozen=True, eq=False)
class Reread:
    """Answers as `label` would. The evidence is kept, and not the answer, so a new threshold needs no new reading."""

    loaded: Examples
    inputs: Sequence[str]
    desk: Desk
    _examples: dict[Any, Examples] = field(default_factory=dict)
    _truth: dict[Any, np.ndarray] = field(default_factory=dict)
    _readers: dict[Any, Readers] = field(default_factory=dict)
    _evidence: dict[Any, Float[np.ndarray, " example"]] = field(default_factory=dict)

    def examples(self, book: Guidebook) -> Examples:
        wanted = needed_inputs(book, self.inputs) if book.rules else ()
        if not wanted or wanted == self.loaded.kinds:
            return self.loaded
        if (key := str(wanted)) not in self._examples:
            self._examples[key] = load(self.loaded, inputs=wanted)
        return self._examples[key]

    def truth(self, book: Guidebook) -> Int[np.ndarray, " example"]:
        if book.labels not in self._truth:
            unlabelled = self.loaded.labels is None
            found = np.full(len(self.loaded), -1) if unlabelled else true_labels(self.loaded, book.labels)
            self._truth[book.labels] = found
        return self._truth[book.labels]

    def answers(self, book: Guidebook) -> Answers:
        examples, desk = self.examples(book), self.desk
        if (stated := frozenset(book.readers.items())) not in self._readers:
            self._readers[stated] = cue_readers(book.readers, desk.chosen, desk.catalogue, desk.ledger)
        readers, kinds = self._readers[stated], examples.kinds
        thresholds = readers.thresholds(book, kinds)
        routes = {cue: route(cue, kinds) for cue in book.cues}
        who = {kind: frozenset(readers.stated({"": kind}).items()) for kind in set(kinds.values())}
        keys = {cue: (each, kinds[each.column], who[kinds[each.column]]) for cue, each in routes.items()}
        if unread := {key: cue for cue, key in keys.items() if key not in self._evidence}:
            keep_compilations()
            if isinstance(readers.asked, ServedReader):
                for column, count in readers.to_ask([*unread.values()], kinds).items():
                    announce(readers.asked.model, "Reading the cues", Cost.of_cues(count, examples.columns[column]))
            self._evidence.update(zip(unread, readers.evidence([*unread.values()], examples), strict=True))
        return {
            cue: answers(self._evidence[keys[cue]][None], thresholds[at, None])[0] for at, cue in enumerate(book.cues)
        }


@dataclass(frozen=True, eq=False)
class Recalled:
    """Some `rows` of a pool, as the search saw them, with judges' corrections. A cue that it lacks is unknown."""

    pool: Pool
    rows: Int[np.ndarray, " example"]
    _answers: dict[str, np.ndarray] = field(default_factory=dict)

    @cached_property
    def places(self) -> dict[str, int]:
        return {cue.text: at for at, cue in enumerate(self.pool.cues)}

    @cached_property
    def _taken(self) -> Examples:
        return self.pool.training.examples.take(self.rows)

    def examples(self, book: Guidebook) -> Examples:
        return self._taken

    def truth(self, book: Guidebook) -> Int[np.ndarray, " example"]:
        training = self.pool.training
        return np.array([book.labels.index(name) for name in training.names])[training.labels[self.rows]]

    def unread(self, book: Guidebook) -> set[str]:
        """Its cues that the run did not read, or read at another threshold."""
        thresholds = self.pool.thresholds
        moved = {cue for cue in book.cues if abs(book.calibration.get(cue, 0.0) - thresholds.get(cue, 0.0)) > 1e-6}
        return moved | (set(book.cues) - self.places.keys())

    def answers(self, book: Guidebook) -> Answers:
        return {cue: self.answer(cue) for cue in book.cues}

    def answer(self, cue: str) -> Int8[np.ndarray, " example"]:
        if cue not in self.places:
            return np.full(len(self.rows), UNKNOWN, np.int8)
        if cue not in self._answers:
            pool, checked = self.pool, self.pool.checked.get(cue)
            read = pool.checks.answers(cue, checked) if checked else pool.as_read[self.places[cue]]
            self._answers[cue] = read[self.rows]
        return self._answers[cue]
