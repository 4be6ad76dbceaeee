"""Cues about pictures, from a broad vocabulary that is fitted to the question and to what the pictures show."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
import yaml
from jaxtyping import Bool

from imitgen.data import Column
from imitgen.proposers.proposal import Errors, Proposal, best_first, check_candidates, promise
from imitgen.readers.calibration import threshold
from imitgen.readers.clauses import words
from imitgen.readers.grades import CLEARLY, graded
from imitgen.readers.pictures import WHOLE, PictureReader, photo_of

SAMPLE = 40  # Pictures looked at to learn what they show.
LEAST_SHARE = 0.2  # Of those, for a field to be used that the question does not name.
ONE_KIND = 0.7  # Of a field's pictures, for its cues to say "the bird" and not "the animal".
MOST_FIELDS = 2
BEST_DESCRIPTIONS, LEAST_DESCRIBED = 4, 0.01
CUES_A_ROUND = 100  # From each field.


@dataclass(frozen=True)
class Field:
    """Traits of one sort of thing, each with the kinds of it that can have that trait."""

    subject: str
    kinds: tuple[str, ...]
    traits: dict[str, frozenset[str]]

    def traits_of(self, kinds: Sequence[str]) -> list[str]:
        return [trait for trait, owners in self.traits.items() if not kinds or not owners.isdisjoint(kinds)]


@cache
def vocabulary() -> dict[str, Field]:
    fields = {}
    for file in sorted((files(__package__) / "vocabulary").iterdir(), key=lambda file: file.name):
        field = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)
        traits = {
            trait: frozenset(field["kinds"] if group["kinds"] == "all" else group["kinds"])
            for group in field["groups"]
            for trait in group["cues"]
        }
        fields[file.name.removesuffix(".yaml")] = Field(field["subject"], tuple(field["kinds"]), traits)
    return fields


@dataclass(frozen=True)
class VisualProposer:
    """`unsayable` tells whether a noun would give a label away, without the proposer seeing the labels' names."""

    question: str
    column: Column
    reader: PictureReader
    unsayable: Callable[[str], bool]

    @cached_property
    def _fields(self) -> list[list[Proposal]]:
        """The cues of each field that is used. The setting is always one, or no shortcut there would be seen."""
        things = [field for field in vocabulary().values() if field.kinds]
        seen = self._kinds_seen(sorted({kind for field in things for kind in field.kinds}))
        asked = {form for word in words(self.question) for form in (word, word.removesuffix("s"))}

        def weight(field: Field) -> float:
            return sum(seen[kind] for kind in field.kinds) / seen.total() + len(asked & {field.subject, *field.kinds})

        fields = []
        for rank, field in enumerate(sorted(things, key=weight, reverse=True)[:MOST_FIELDS]):
            if rank == 0 or weight(field) >= LEAST_SHARE:
                subject, kinds = self._subject(field, asked, Counter({kind: seen[kind] for kind in field.kinds}))
                fields.append([_both_grades(f"the {subject} {trait}") for trait in field.traits_of(kinds)])
        fields.append([_both_grades(cue) for cue in vocabulary()["scenes"].traits])
        return [[proposal for grades in field for proposal in grades] for field in fields]

    @cached_property
    def _holds(self) -> list[Bool[np.ndarray, "cue example"]]:
        proposals = [proposal for field in self._fields for proposal in field]
        check_candidates(len(proposals), len(self.column.values), copies=1)
        evidence = self.reader.evidence([proposal.statement for proposal in proposals], self.column)
        cuts = [threshold(row, strict=cue.statement != cue.gist) for cue, row in zip(proposals, evidence, strict=True)]
        holds = evidence > np.array(cuts)[:, None]
        # A threshold splits the pictures even on something that is in none of them, and the cue is then a code for
        # something else. So a cue about the setting must be among the best descriptions of a few pictures.
        scenes = evidence[-len(self._fields[-1]) :, self.column.known]
        gists = np.unique([cue.gist for cue in self._fields[-1]], return_index=True, return_inverse=True)
        plain = scenes[gists[1]]
        best = plain >= np.sort(plain, axis=0)[-BEST_DESCRIPTIONS]
        holds[-len(scenes) :] &= (best.mean(1) >= LEAST_DESCRIBED)[gists[2], None]
        return np.split(holds, np.cumsum([len(field) for field in self._fields])[:-1])

    @property
    def candidates(self) -> int:
        return sum(map(len, self._fields))

    def propose(self, errors: Errors, seen: set[str]) -> list[Proposal]:
        chosen = []
        for field, holds in zip(self._fields, self._holds, strict=True):
            ranked = dict.fromkeys(field[at].gist for at in best_first(promise(holds, errors)) if holds[at].any())
            gists = set([gist for gist in ranked if gist not in seen][:CUES_A_ROUND])
            chosen += [proposal for proposal in field if proposal.gist in gists]
        return chosen

    def _kinds_seen(self, kinds: list[str]) -> Counter[str]:
        pictures = self.column.values[self.column.known]
        sample = pictures[np.linspace(0, len(pictures) - 1, min(SAMPLE, len(pictures))).astype(int)]
        fits = self.reader.pictures(sample, [WHOLE])[:, 0] @ self.reader.captions([photo_of(kind) for kind in kinds]).T
        return Counter(kinds[at] for at in fits.argmax(1))

    def _subject(self, field: Field, asked: set[str], seen: Counter[str]) -> tuple[str, list[str]]:
        """The noun that the cues use, and the kinds whose traits they take."""
        named = [kind for kind in field.kinds if kind in asked]
        commonest, count = seen.most_common(1)[0]
        if len(named) == 1 and not self.unsayable(named[0]) and (seen[named[0]] or not count):
            return named[0], named
        if count and count >= ONE_KIND * seen.total() and not named and not self.unsayable(commonest):
            return commonest, [commonest]
        noun = "subject" if self.unsayable(field.subject) else field.subject
        return noun, [*named, *(kind for kind in seen if seen[kind])]


def _both_grades(statement: str) -> list[Proposal]:
    """A statement, and the same at a stricter threshold, which can single out a rare label."""
    strict = statement.replace(" has ", f" {CLEARLY} has ", 1) if " has " in statement else graded(statement, CLEARLY)
    return [Proposal(each, statement) for each in (statement, strict) if each]
