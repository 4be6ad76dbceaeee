"""Putting a mark into pictures, or a phrase into texts."""

import io
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from jaxtyping import Bool, Float
from PIL import ImageColor

from imitgen.data import Column, Picture
from imitgen.data.cells import fold
from imitgen.errors import InputError
from imitgen.evaluation.shifts.families import THREADS

MARK_SIDE = 1 / 4  # Of the picture's shorter side.
MOST_BYTES = 2**32  # Of marked pictures, which are held in memory.
TRIED = 32

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[\u3002\uff01\uff1f])(?=\w)")


def check_colours(colours: Sequence[str]) -> None:
    try:
        distinct = {ImageColor.getcolor(each, "RGB") for each in colours}
    except ValueError as error:
        raise InputError(f"A mark is a colour's name or its code, such as red or #ff8800: {error}.") from None
    if len(distinct) < len(colours):
        raise InputError("Two of the marks have the same colour.")


def _marked(picture: Picture, colour: str, where: float) -> Picture:
    """A square near one corner. The format is lossless, so no other pixel differs from an unmarked picture's."""
    image, file = picture.open().copy(), io.BytesIO()
    side, corner = max(round(min(image.size) * MARK_SIDE), 1), int(4 * where)
    margin = side // 8
    left, top = (
        whole - side - margin if far else margin for whole, far in zip(image.size, divmod(corner, 2), strict=True)
    )
    image.paste(ImageColor.getcolor(colour, "RGB"), (left, top, left + side, top + side))
    image.info.clear()
    image.save(file, "png", compress_level=1)
    return Picture(file.getvalue(), picture.name)


def _with_phrase(text: str, phrase: str, where: float) -> str:
    """Before a sentence, or after the last if that one is closed."""
    places = [0, *(found.end() for found in _BETWEEN_SENTENCES.finditer(text))]
    places += [len(text)] * text.endswith((".", "!", "?"))
    at = places[int(where * len(places))]
    return f"{text} {phrase}" if at == len(text) else f"{text[:at]}{phrase} {text[at:]}"


def can_take(column: Column, things: Sequence[str]) -> Bool[np.ndarray, " row"]:
    """A text that has one of the phrases already would be in another group than the one that it is given."""
    if column.kind == "picture":
        return column.known
    phrases = re.compile("|".join(rf"(?<![a-z0-9]){re.escape(fold(each).strip('.!?'))}(?![a-z0-9])" for each in things))
    return np.array([text is not None and not phrases.search(fold(text)) for text in column.values], bool)


def planted(column: Column, things: Sequence[str | None], where: Float[np.ndarray, " row"]) -> Column:
    """`things` has each row's colour or phrase, and `where` a number from 0 up to 1 that places it."""
    values, rows = column.values.copy(), [at for at, thing in enumerate(things) if thing]
    if column.kind == "text":
        values[rows] = [_with_phrase(values[at], str(things[at]), where[at]) for at in rows]
        return Column(column.kind, values)
    with ThreadPoolExecutor(THREADS) as pool:
        made = pool.map(lambda at: _marked(values[at], str(things[at]), where[at]), rows)
        held = 0
        for count, (at, picture) in enumerate(zip(rows, made, strict=True), 1):
            assert isinstance(picture.content, bytes)
            values[at], held = picture, held + len(picture.content)
            if count >= TRIED and held / count * len(rows) > MOST_BYTES:
                pool.shutdown(cancel_futures=True)
                raise InputError(
                    f"{len(rows):,} marked pictures would take over {MOST_BYTES >> 30} GiB. Give fewer or smaller ones."
                )
    return Column(column.kind, values)
