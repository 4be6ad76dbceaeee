"""Examples as a page shows them: a few cells each, with long text cut and pictures made small."""

import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from imitgen.data import Examples, Picture
from imitgen.errors import InputError

SIDE = 128  # Pixels.
LONGEST = 400  # Characters of a cell.
MOST_CELLS = 8


class Cell(NamedTuple):
    """`name` is empty where an example has only this one picture or text. A `picture` is a data URL."""

    name: str
    text: str = ""
    picture: str = ""


class Card(NamedTuple):
    cells: tuple[Cell, ...]
    caption: str


def thumbnail(picture: Picture) -> str:
    """A data URL of the pixels alone, with no name or metadata. It is empty for a picture that cannot be read."""
    try:
        image = picture.open().copy()
    except InputError:
        return ""
    image.thumbnail((SIDE, SIDE))
    image.info.clear()
    image.save(file := io.BytesIO(), "jpeg", quality=75, optimize=True)
    return f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"


def shortened(text: str, longest: int = LONGEST) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "\N{HORIZONTAL ELLIPSIS}"


@dataclass(frozen=True)
class Cards:
    """Of one set of examples. Each picture is decoded once."""

    _thumbnails: dict[tuple[str, int], str] = field(default_factory=dict)

    def __call__(self, examples: Examples, row: int, columns: Sequence[str], caption: str, whole: bool = False) -> Card:
        cells = []
        for name in columns if whole else columns[:MOST_CELLS]:
            column = examples.columns[name]
            value, shown = column.values[row], "" if [*examples.kinds.values()] in (["text"], ["picture"]) else name
            if not column.known[row]:
                cells.append(Cell(shown, "(empty)"))
            elif isinstance(value, Picture):
                if (name, row) not in self._thumbnails:
                    self._thumbnails[name, row] = thumbnail(value)
                cells.append(Cell(shown, "(unreadable)", self._thumbnails[name, row]))
            else:
                text = f"{value:.15g}" if isinstance(value, float) else str(value)
                cells.append(Cell(shown, shortened(text, 50 * LONGEST if whole else LONGEST)))
        return Card(tuple(cells), caption)
