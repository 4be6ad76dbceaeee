"""A reader that a user has written, as the rest of the package sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from jaxtyping import Float

from imitgen.data import Column
from imitgen.errors import InputError
from imitgen.readers.routing import MEDIA
from imitgen.runtime.jobs import note_model

OWN = " (plugged in)"  # Follows its name in a guidebook.


@dataclass(frozen=True)
class OwnReader:
    """Checks what the reader returns. Only its name is ever written down, since the rest may hold a key."""

    reader: Any = field(repr=False)
    name: str
    kinds: tuple[str, ...]

    @classmethod
    def of(cls, reader: Any) -> "OwnReader":
        if isinstance(reader, cls):
            return reader
        name, kinds = getattr(reader, "name", None), getattr(reader, "kinds", None)
        named = isinstance(name, str) and name.strip() and "://" not in name
        if isinstance(reader, type) or not named or not callable(getattr(reader, "evidence", None)):
            raise InputError(
                "A reader is a model's name, or an object with a `name` that is no address, `kinds` and a method "
                f"`evidence`. This {type(reader).__name__} is neither."
            )
        kinds = [kinds] if isinstance(kinds, str) else kinds
        if not isinstance(kinds, list | tuple | set) or not kinds or any(kind not in MEDIA for kind in kinds):
            raise InputError(f"The kinds of the reader {name!r} must be 'picture', 'text' or both, not {kinds!r}.")
        return cls(reader, " ".join(f"{name} {getattr(reader, 'version', '')}".split()) + OWN, tuple(kinds))

    def __str__(self) -> str:
        return self.name

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        """It is not shown empty cells, whose answers are unknown."""
        evidence, known = np.full((len(statements), len(column.values)), np.nan, np.float32), column.known
        if not known.any():
            return evidence
        given = self.reader.evidence(statements, Column(column.kind, column.values[known]))
        try:
            given = np.asarray(given, np.float32)
        except (TypeError, ValueError) as error:
            raise InputError(f"The reader {self} must return numbers: {error}") from error
        if given.shape != (shape := (len(statements), int(known.sum()))):
            raise InputError(
                f"The reader {self} must return a row for each statement and a column for each example, which is "
                f"the shape {shape}, not {given.shape}."
            )
        evidence[:, known] = given
        return evidence


def chosen_readers(chosen: Any) -> list[Any]:
    """One reader or several, as a list of models' names and at most one `OwnReader`."""
    several = chosen if isinstance(chosen, list | tuple) else [chosen]
    found = [each if isinstance(each, str) else OwnReader.of(each) for each in several]
    if sum(isinstance(each, OwnReader) for each in found) > 1:
        raise InputError("Give only one reader of your own. It may read both pictures and texts.")
    return found


def check_needed(chosen: Any, kinds: Iterable[str]) -> None:
    """A user who gives a reader must not get a guidebook that was read without it."""
    if (own := own_among(chosen)) and set(own.kinds).isdisjoint(kinds):
        raise InputError(f"The reader {own} would not be asked: no cues about a {' or '.join(own.kinds)} are read.")


def own_for(stated: str | None, chosen: Any) -> OwnReader | None:
    """Nothing takes the place of a user's own reader that is `stated`, since its cues may mean nothing to another."""
    own = own_among(chosen)
    if stated and stated.endswith(OWN) and stated != (own and own.name):
        raise InputError(
            f"This was learned with the reader {stated.removesuffix(OWN)!r}, which was plugged in. Pass that in "
            "Python, as readers=[...]. To have another read a guidebook, delete `cues` from its front matter."
        )
    if own:
        note_model(own.name, dict)
    return own


def own_among(chosen: Any) -> OwnReader | None:
    return next((each for each in chosen_readers(chosen) if isinstance(each, OwnReader)), None)
