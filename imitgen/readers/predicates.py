"""Cues about a table's columns, in words: "age is above 40", "colour is red or blue"."""

import json
import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from jaxtyping import Bool, Float

from imitgen.data import Column
from imitgen.data.classes import as_names, as_numbers
from imitgen.errors import InputError

COMPARISONS = {"above": operator.gt, "at least": operator.ge, "below": operator.lt, "at most": operator.le}
COMPARISON = re.compile(rf"is (?:not )?({'|'.join(COMPARISONS)}) [-+]?\.?\d", re.IGNORECASE)
_NUMBER = re.compile(rf"(?:({'|'.join(COMPARISONS)}) )?([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)", re.IGNORECASE)
_VALUE = re.compile(r'("(?:[^"\\]|\\.)*"|.+?)(?: or |$)', re.IGNORECASE | re.DOTALL)
# A value that could be taken for part of the wording goes in quotes.
_AMBIGUOUS = re.compile(
    rf'^(?:not|{"|".join(COMPARISONS)})\b|\b(?:or|unless)\b|^(?:empty|missing)$|[,"\x00-\x1f]', re.IGNORECASE
)


def fold(value: str) -> str:
    return " ".join(value.casefold().split())


def compares(comparison: str, number: float) -> str:
    return f"is {comparison} {np.format_float_positional(number, trim='-')}"


def is_one_of(values: Sequence[str], *, negated: bool = False, quoted: bool = False) -> str:
    words = [json.dumps(each, ensure_ascii=False) if quoted or _AMBIGUOUS.search(each) else each for each in values]
    return f"is {'not ' * negated}{' or '.join(words)}"


@dataclass(frozen=True)
class TableReader:
    """Reads what follows a column's name in a cue. Letter case and spacing of values do not matter."""

    def evidence(self, statements: Sequence[str], column: Column) -> Float[np.ndarray, "cue example"]:
        if column.kind == "category":
            codes, values = pd.factorize(column.values[column.known])
            classes = column.classes  # A cue may give a class by its name or by its number.
            spelled = np.array([as_names(values, classes), as_numbers(values, classes)] if classes else [values])
            folded = np.array([fold(value) for value in (*spelled.flat, *column.elsewhere, *classes)], dtype=object)
        evidence = np.full((len(statements), len(column.values)), np.nan, np.float32)
        for row, statement in zip(evidence, statements, strict=True):
            parts = re.fullmatch(r"is (not )?(.+)", statement, re.IGNORECASE | re.DOTALL)
            if parts is None:
                raise InputError(f'After a column\'s name comes "is" or "is not" and a value, not {statement!r}.')
            if not column.known.any():
                continue
            if column.kind == "number":
                holds = _compare(parts[2], column.values[column.known])
            else:
                if parts[1] and fold(parts[1] + parts[2]) in folded:
                    raise InputError(f"{statement!r} can be read in two ways here. Put the value in double quotes.")
                holds = _among(parts[2], folded)[: spelled.size].reshape(spelled.shape).sum(0)[codes] > 0
            row[column.known] = np.where(holds != bool(parts[1]), 1, -1)
        return evidence


def _compare(words: str, numbers: Float[np.ndarray, " example"]) -> Bool[np.ndarray, " example"]:
    holds = np.zeros(len(numbers), bool)
    for choice in words.lower().split(" or "):
        parts = _NUMBER.fullmatch(choice)
        if parts is None:
            raise InputError(
                f"The column holds numbers, so {words!r} must be a number, alone or after one of: "
                f'{", ".join(COMPARISONS)}. Join two cues with ", and" or ", unless".'
            )
        holds |= COMPARISONS.get(parts[1], operator.eq)(numbers, float(parts[2]))
    return holds


def _among(words: str, values: np.ndarray) -> Bool[np.ndarray, " value"]:
    if fold(words) in values:
        return values == fold(words)
    if COMPARISON.match(f"is {words}"):
        raise InputError(f"The column holds words, so it cannot be {words!r}. Put a value that reads so in quotes.")
    choices = _VALUE.findall(words)
    for choice in (choice for choice in choices if choice[0] != '"' and fold(choice) not in values):
        if re.search(r"\band .+ is\b", choice):
            raise InputError(f'{words!r} looks like two cues. Join them with a comma: ", and".')
        if "," in choice:
            raise InputError(f'{words!r} looks like a list. Put "or" between all its values, or one value in quotes.')
        if fold(choice) in ("empty", "missing"):
            raise InputError(f"No rule fires on an empty cell. If {choice!r} is a value, put it in double quotes.")
    try:
        named = [json.loads(choice) if choice[0] == choice[-1] == '"' else choice for choice in choices]
    except ValueError:
        raise InputError(f"The quotes in {words!r} do not pair up.") from None
    return np.isin(values, [fold(value) for value in named])
