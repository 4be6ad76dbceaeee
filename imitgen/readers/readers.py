"""The readers of every kind of column, behind one call."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from jaxtyping import Float

from imitgen.data import Column, Examples
from imitgen.errors import InputError
from imitgen.models.pretrained import Pretrained
from imitgen.models.sentences import SentenceModel
from imitgen.readers import calibration
from imitgen.readers.pictures import PictureReader, plain
from imitgen.readers.predicates import TableReader
from imitgen.readers.routing import route
from imitgen.readers.texts import TextReader

DEFAULTS = {
    "picture": "google/siglip-base-patch16-224",
    "text": "cross-encoder/nli-MiniLM2-L6-H768",
    "similarity": "sentence-transformers/all-MiniLM-L6-v2",
}
CALIBRATED_ON = "picture weights"


class Reader(Protocol):
    """A reader is given statements and one column. It has no way to see a label or a label's name."""

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        """Above zero where a statement holds, and NaN where that is unknown."""
        ...


def _role(model: Pretrained) -> str:
    if model.config.get("model_type") == "siglip":
        return "picture"
    if "entailment" in map(str.lower, model.config.get("id2label", {}).values()):
        return "text"
    if model.config.get("architectures") in (["BertModel"], ["RobertaModel"]):
        return "similarity"
    raise InputError(f"{model.name!r} is not a SigLIP, entailment or sentence-vector model, so it cannot be a reader.")


@dataclass(frozen=True)
class Readers:
    """No model is fetched or loaded before a cue needs it."""

    picture: PictureReader
    text: TextReader

    @classmethod
    def of(cls, stated: Mapping[str, str] | None = None, chosen: Sequence[str] = ()) -> "Readers":
        """The defaults, overridden by what a guidebook states, and that by the models that the user has chosen."""
        names = {**DEFAULTS, **(stated or {})}
        if odd := names.keys() - {*DEFAULTS, CALIBRATED_ON}:
            raise InputError(f"{odd.pop()!r} is not a reader's role. The roles are {', '.join(DEFAULTS)}.")
        for name in [chosen] if isinstance(chosen, str) else chosen:
            folder = Path(name).expanduser()
            names[_role(Pretrained(name))] = str(folder.resolve()) if folder.is_dir() else name
        picture, text, similarity = (Pretrained(names[role]) for role in DEFAULTS)
        return cls(PictureReader(picture), TextReader(text, SentenceModel(similarity)))

    def stated(self, kinds: Mapping[str, str]) -> dict[str, str]:
        """What a guidebook must record to be read the same way again."""
        names: dict[str, str] = {}
        if "picture" in kinds.values():
            names |= {"picture": self.picture.model.name, CALIBRATED_ON: self.picture.model.revision}
        if "text" in kinds.values():
            names |= {"text": self.text.entailment.name, "similarity": self.text.similarity.model.name}
        return names

    def check_calibrated_for(self, stated: Mapping[str, str]) -> None:
        if CALIBRATED_ON in stated and stated[CALIBRATED_ON] != self.picture.model.revision:
            raise InputError(
                f"The guidebook's calibration was fitted to other weights than those of {self.picture.model.name!r}, "
                "and would give wrong answers. Use the reader that it was learned with, or learn it again."
            )

    def evidence(self, cues: Sequence[str], examples: Examples) -> Float[np.ndarray, "cue example"]:
        kinds = examples.kinds
        by_column: dict[str, dict[int, str]] = defaultdict(dict)
        for row, cue in enumerate(cues):
            column, statement = route(cue, kinds)
            by_column[column][row] = statement
        readers: dict[str, Reader] = {"picture": self.picture, "text": self.text}
        evidence = np.empty((len(cues), len(examples)), np.float32)
        for column, statements in by_column.items():
            reader = readers.get(kinds[column], TableReader())
            try:
                evidence[list(statements)] = reader.evidence(list(statements.values()), examples.columns[column])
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
            if kinds[route(cue, kinds).column] == "picture"
        }
