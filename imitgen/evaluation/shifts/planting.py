"""Putting a mark into pictures, or a phrase into texts."""

import io
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import numpy as np
from jaxtyping import Bool, Float
from PIL import ImageColor

from imitgen.data import Column, Picture
from imitgen.data.cells import fold
from imitgen.errors import InputError
from imitgen.evaluation.shifts.families import THREADS

MARK_SIDE = 1 / 4  # Of the picture's shorter side.
MOST_BYTES = 2**32  # Of either part's pictures, which are held in memory as PNG.
TRIED = 32

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+(?=[^a-z\s])|(?<=[\u3002\uff01\uff1f])(?=\w)")


def check_colours(colours: Sequence[str]) -> None:
    try:
        distinct = {ImageColor.getcolor(each, "RGB") for each in colours}
    except ValueError as error:
        raise InputError(f"A mark is a colour's name or its code, such as red or #ff8800: {error}.") from None
    if len(distinct) < len(colours):
        raise InputError("Two of the marks have the same colour.")


def _marked(picture: Picture, colour: str | None, where: float) -> Picture:
    """A square near one corner. One with no mark is encoded alike, or its format and metadata would tell its group."""
    image, file = picture.open().copy(), io.BytesIO()
    side, corner = max(round(min(image.size) * MARK_SIDE), 1), int(4 * where)
    margin = side // 8
    left, top = (
        whole - side - margin if far else margin for whole, far in zip(image.size, divmod(corner, 2), strict=True)
    )
    if colour:
        image.paste(ImageColor.getcolor(colour, "RGB"), (left, top, left + side, top + side))
    image.info.clear()
    image.save(file, "png", compress_level=1)
    return Picture(file.getvalue(), picture.name)


def _with_phrase(text: str, phrase: str | None, where: float) -> str:
    """Before a sentence, or after the last if that one is closed."""
    if not phrase:
        return text
    places = [0, *(found.end() for found in _BETWEEN_SENTENCES.finditer(text))]
    places += [len(text)] * text.endswith((".", "!", "?"))
    at = places[int(where * len(places))]
    return f"{text} {phrase}" if at == len(text) else f"{text[:at]}{phrase} {text[at:]}"


def check_phrases(phrases: Sequence[str]) -> None:
    for inner, outer in permutations(phrases, 2):
        if _finding([inner]).search(fold(outer)):
            raise InputError(f"The phrase {inner!r} is part of {outer!r}, so a text would be in both groups.")


def _finding(phrases: Sequence[str]) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?<![a-z0-9]){re.escape(fold(each).strip('.!?'))}(?![a-z0-9])" for each in phrases))


def can_take(column: Column, things: Sequence[str]) -> Bool[np.ndarray, " row"]:
    """A text that has one of the phrases already would be in another group than the one that it is given."""
    if column.kind == "picture":
        return column.known
    phrases = _finding(things)
    return np.array([text is not None and not phrases.search(fold(text)) for text in column.values], bool)


def planted(column: Column, things: Sequence[str | None], where: Float[np.ndarray, " row"]) -> Column:
    """`things` has each row's colour or phrase, and `where` a number from 0 up to 1 that places it."""
    values, held = column.values.copy(), 0
    if column.kind == "text":
        values[:] = list(map(_with_phrase, column.values, things, where))
        return Column(column.kind, values)
    with ThreadPoolExecutor(THREADS) as pool:
        for count, picture in enumerate(pool.map(_marked, column.values, things, where), 1):
            assert isinstance(picture.content, bytes)
            values[count - 1], held = picture, held + len(picture.content)
            if count >= TRIED and held / count * len(values) > MOST_BYTES:
                pool.shutdown(cancel_futures=True)
                raise InputError(
                    f"{len(values):,} pictures would take over {MOST_BYTES >> 30} GiB. Give fewer or smaller ones."
                )
    return Column(column.kind, values)
