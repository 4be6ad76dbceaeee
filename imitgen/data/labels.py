"""Labels: one spelling for each, and their places among a guidebook's labels."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from imitgen.data.cells import Cells, fold, listed, shown, without_zero_decimals
from imitgen.data.numbers import is_number, means_absent
from imitgen.errors import InputError


def _key(text: str) -> str:
    return without_zero_decimals(fold(text))


def _loose_key(text: str) -> str:
    return without_zero_decimals(fold(text).replace(" ", "").removesuffix("."))


def _numeric_key(text: str) -> str:
    """A spreadsheet turns 007 and +7 into 7."""
    return re.sub(r"^\+?0*(?=\d+$)", "", _loose_key(text))


def one_spelling(cells: Cells, empty: str | None = None) -> np.ndarray:
    """Each row's text, where spellings that differ only in case, spacing or a closing ".0" become the commonest."""
    commonest: dict[str, str] = {}
    for code in np.argsort(-cells.counts, kind="stable"):
        commonest.setdefault(_key(cells.texts[code]), without_zero_decimals(cells.texts[code]))
    return cells.spread([commonest[_key(text)] for text in cells.texts], empty)


def read_labels(cells: Cells) -> np.ndarray:
    labels = one_spelling(cells)
    present = [text for text in cells.texts if not means_absent(text)]
    # With a single number left, the word must be the other label: 1 against "none".
    if len(set(map(_key, present))) > 1 and all(map(is_number, present)):
        labels[cells.spread([means_absent(text) for text in cells.texts], False, bool)] = None
    return labels


def match_labels(values: Sequence[object] | np.ndarray | pd.Series, known: Sequence[str]) -> np.ndarray:
    """int[example]: each label's index in `known`, or -1 where it is empty.

    The closest spelling wins, so `known` may hold both "a" and "a.".
    """
    keys: tuple[Callable[[str], str], ...] = (str.strip, _key, _loose_key, _numeric_key)
    places: dict[tuple[int, str], list[int]] = defaultdict(list)
    for index, label in enumerate(known):
        for looseness, key in enumerate(keys):
            places[looseness, key(label)].append(index)
    cells = Cells.of(pd.Series(values, dtype=object))
    indices = []
    for code, text in enumerate(cells.texts):
        found = next(filter(None, (places.get((looseness, key(text))) for looseness, key in enumerate(keys))), [])
        if len(found) != 1:
            problem = "could be more than one" if found else "is not one"
            raise InputError(
                f"The label {shown(text)} (example {cells.first_row(code) + 1}) {problem} of the guidebook's labels: "
                f"{listed(known)}. Correct it in the data or in the guidebook."
            )
        indices.append(found[0])
    return cells.spread(indices, -1, int)
