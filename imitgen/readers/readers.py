"""The readers of every kind of column, behind one call."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from jaxtyping import Float

from imitgen.data import Column, Examples
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook
from imitgen.guidebook.masking import EVERYDAY
from imitgen.guidebook.passages import WHOLE
from imitgen.models.budget import BudgetSpent
from imitgen.models.pretrained import Pretrained
from imitgen.models.sentences import SentenceModel
from imitgen.readers import calibration
from imitgen.readers.own import OWN, chosen_readers
from imitgen.readers.pictures import PictureReader, plain
from imitgen.readers.predicates import TableReader
from imitgen.readers.routing import MEDIA, Route, route
from imitgen.readers.texts import TextReader, mentioned

DEFAULTS = {
    "picture": "google/siglip-base-patch16-224",
    "text": "cross-encoder/nli-MiniLM2-L6-H768",
    "similarity": "sentence-transformers/all-MiniLM-L6-v2",
}
CALIBRATED_ON = "picture weights"
CUES = "cues"  # The role of a language model that answers cues.
SERVED = " (served)"  # Follows the name of a served model in a guidebook.
TERMINAL = "terminal"


class Reader(Protocol):
    """A reader is given statements and one column. It has no way to see a label or a label's name."""

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        """Above zero where a statement holds, and NaN where that is unknown."""
        ...


class Asked(Reader, Protocol):
    """A language model or a person. It answers yes or no for columns of some `kinds`, so no threshold applies."""

    @property
    def name(self) -> str: ...

    @property
    def kinds(self) -> tuple[str, ...]: ...


def local_name(name: str) -> str:
    folder = Path(name).expanduser()
    return str(folder.resolve()) if folder.is_dir() else name


def asked_among(chosen: Sequence[str]) -> tuple[str | None, list[str]]:
    """The language model or person among the readers that a user has chosen, and the other models."""
    chosen = [each for each in chosen_readers(chosen) if isinstance(each, str)]
    asked = [name for name in chosen if name == TERMINAL or "://" in name or _role(Pretrained(name)) == CUES]
    if len(set(asked)) > 1:
        raise InputError("Choose only one language model, or the terminal, as a reader.")
    return next(iter(asked), None), [name for name in chosen if name not in asked]


def _role(model: Pretrained) -> str:
    if model.config.get("model_type") == "siglip":
        return "picture"
    if "entailment" in map(str.lower, model.config.get("id2label", {}).values()):
        return "text"
    if model.config.get("architectures") in (["BertModel"], ["RobertaModel"]):
        return "similarity"
    if any(name.endswith("ForCausalLM") for name in model.config.get("architectures") or ()):
        return CUES
    raise InputError(f"{model.name!r} is not a SigLIP, entailment, sentence-vector or chat model, so it cannot read.")


@dataclass(frozen=True)
class _Absent:
    """Stands for a language model that a guidebook names, where none has been opened."""

    name: str
    kinds: tuple[str, ...] = MEDIA

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        raise InputError(f"The cues are read by {self.name}, which only learn, label, evaluate and score can ask.")


@dataclass(frozen=True)
class Readers:
    """No model is fetched or loaded before a cue needs it."""

    picture: PictureReader
    text: TextReader
    asked: Asked | None = None
    everyday: str = ""  # Labels that the user allowed in cues, which are therefore not masked.

    @classmethod
    def of(cls, stated: Mapping[str, str] | None = None, chosen: Sequence[str] = ()) -> "Readers":
        """The defaults, overridden by what a guidebook states, and that by the models that the user has chosen."""
        names = {**DEFAULTS, **(stated or {})}
        if odd := names.keys() - {*DEFAULTS, CUES, WHOLE, CALIBRATED_ON, EVERYDAY}:
            roles = ", ".join([*DEFAULTS, CUES, WHOLE])
            raise InputError(f"{odd.pop()!r} is not a reader's role. The roles are {roles}.")
        for name in chosen_readers(chosen):
            if not isinstance(name, str):
                raise InputError(f"Only a guidebook can be read by {name.name.removesuffix(OWN)}. Name a model here.")
            names[_role(Pretrained(name))] = local_name(name)
        picture, text, similarity = (Pretrained(names[role]) for role in DEFAULTS)
        asked = _Absent(names[CUES]) if CUES in names else None
        return cls(PictureReader(picture), TextReader(text, SentenceModel(similarity)), asked, names.get(EVERYDAY, ""))

    def stated(self, kinds: Mapping[str, str]) -> dict[str, str]:
        """What a guidebook must record to be read the same way again."""
        names = {EVERYDAY: self.everyday} if self.everyday else {}
        asked = set(self.asked.kinds if self.asked else ()) & set(kinds.values())
        if self.asked and asked:
            names[CUES] = self.asked.name
        if "picture" in kinds.values() and "picture" not in asked:
            names |= {"picture": self.picture.model.name, CALIBRATED_ON: self.picture.model.revision}
        if "text" in kinds.values() and "text" not in asked:
            names |= {"text": self.text.entailment.name, "similarity": self.text.similarity.model.name}
        return names

    def check_calibrated_for(self, stated: Mapping[str, str]) -> None:
        if CALIBRATED_ON in stated and stated[CALIBRATED_ON] != self.picture.model.revision:
            raise InputError(
                f"The guidebook's calibration was fitted to other weights than those of {self.picture.model.name!r}, "
                "and would give wrong answers. Use the reader that it was learned with, or learn it again."
            )

    def thresholds(self, book: Guidebook, kinds: Mapping[str, str]) -> Float[np.ndarray, " cue"]:
        """For each of its cues. They mean nothing to another model than the one they were fitted to."""
        routes = {cue: route(cue, kinds) for cue in book.cues if cue in book.calibration}
        fitted = {cue: kinds[each.column] for cue, each in routes.items() if not self.asks(each, kinds)}
        if "picture" in fitted.values():
            self.check_calibrated_for(book.readers)
        for role, model in {"text": self.text.entailment, "similarity": self.text.similarity.model}.items():
            stated = book.readers.get(role, model.name)
            if "text" in fitted.values() and stated != model.name and Pretrained(stated).revision != model.revision:
                raise InputError(
                    f"The guidebook's calibration was fitted to {stated!r}, and would give wrong answers with "
                    f"{model.name!r}. Use the reader that it was learned with, or learn it again."
                )
        return np.array([book.calibration[cue] if cue in fitted else 0.0 for cue in book.cues])

    def asks(self, cue: Route, kinds: Mapping[str, str]) -> bool:
        """Whether the cue goes to the language model or person. Looking a phrase up needs neither."""
        kind = kinds[cue.column]
        return self.asked is not None and kind in self.asked.kinds and not (kind == "text" and mentioned(cue.statement))

    def to_ask(self, cues: Sequence[str], kinds: Mapping[str, str]) -> Counter[str]:
        """How many of the cues do, by column."""
        return Counter(each.column for cue in cues if self.asks(each := route(cue, kinds), kinds))

    def evidence(self, cues: Sequence[str], examples: Examples) -> Float[np.ndarray, "cue example"]:
        kinds = examples.kinds
        by_column: dict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
        for row, cue in enumerate(cues):
            found = route(cue, kinds)
            by_column[found.column, self.asks(found, kinds)][row] = found.statement
        readers: dict[str, Reader] = {"picture": self.picture, "text": self.text}
        evidence = np.empty((len(cues), len(examples)), np.float32)
        for (column, asks), statements in by_column.items():
            reader = self.asked if self.asked and asks else readers.get(kinds[column], TableReader())
            try:
                evidence[list(statements)] = reader.evidence(list(statements.values()), examples.columns[column])
            except BudgetSpent:
                raise
            except InputError as error:
                raise InputError(f"Reading the column {column!r}: {error}") from error
        return evidence

    def calibrate(
        self, cues: Sequence[str], kinds: Mapping[str, str], evidence: Float[np.ndarray, "cue example"]
    ) -> dict[str, float]:
        """Thresholds for the cues about pictures. The other readers' zero already means "as likely as not"."""
        return {
            cue: calibration.threshold(row, strict=plain(cue) != cue)
            for cue, row in zip(cues, evidence, strict=True)
            if kinds[route(cue, kinds).column] == "picture" and not self.asks(route(cue, kinds), kinds)
        }
