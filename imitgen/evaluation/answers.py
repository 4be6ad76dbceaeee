"""The tidy table of judges' answers, checked and scored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jaxtyping import Float

from imitgen.data.cells import Cells, fold, is_empty, listed, shown
from imitgen.data.datasets import from_dataset, is_dataset
from imitgen.data.numbers import read_number
from imitgen.data.tables import Table, from_frame
from imitgen.errors import InputError
from imitgen.evaluation.clustered import LEAST_CLUSTERS
from imitgen.evaluation.judgements import EVEN, judgement_table
from imitgen.ledger import Transcript

ROLES, VIEWS = ("item", "gold", "attention", "tutorial"), ("live", "finished", "redacted")
MOST_OPTIONS, MOST_SETTINGS = 100, 1000
ROUNDING = 0.02  # How far from 1 probabilities may sum, having been saved with two decimals.


def top(shares: Float[np.ndarray, "... option"]) -> Float[np.ndarray, "... option"]:
    """One vote for the largest share, divided among equals."""
    best = shares >= shares.max(-1, keepdims=True) - EVEN
    return best / best.sum(-1, keepdims=True)


def brier(beliefs: Float[np.ndarray, "answer option"], correct: np.ndarray) -> Float[np.ndarray, " answer"]:
    """Half the squared distance from the truth, which runs from 0 to 1 for any number of options."""
    return np.square(beliefs - (np.arange(beliefs.shape[1]) == correct[:, None])).sum(1) / 2


def clusters(rows: pd.DataFrame) -> pd.Series:
    """Sources, or items where sources are too few to say how much they vary."""
    return rows["source"] if rows["source"].nunique() >= LEAST_CLUSTERS else rows["question"]


@dataclass(frozen=True, eq=False)
class Answers:
    """`rows` has the table's columns and these: `who`, `source` and `question` number the judge, the source and the
    item, and `unit` the item under one condition. `choice` is -1 for a vote that is divided, too.

    A row's index is its place in the arrays. A bare choice is a belief of 1, and an abstention is all zeros.
    """

    rows: pd.DataFrame
    votes: Float[np.ndarray, "answer option"]
    beliefs: Float[np.ndarray, "answer option"]

    @classmethod
    def of(cls, table: pd.DataFrame | Table) -> "Answers":
        if is_dataset(table):
            table = from_dataset(table)
        if isinstance(table, pd.DataFrame):
            blank = pd.DataFrame(columns=["judge", "item", "choice"])
            table = from_frame(table, "The table", Path()) if len(table) else Table(blank, "The table", Path())
        if not _has(table, "choice") and not _has(table, "probabilities"):
            names = listed(list(table.frame.columns))
            raise InputError(f"{table.source} needs a column 'choice' or 'probabilities'. Its columns are {names}.")
        rows, stated = _labels(table), _probabilities(table)
        choice, lengths = _numbers(table, "choice", -1, MOST_OPTIONS - 1), (~np.isnan(stated)).sum(1)
        for name in ("correct", "own_knowledge"):
            rows[name] = _of_unit(table, rows, name, _numbers(table, name, -1, MOST_OPTIONS - 1))

        # Where no probabilities count an item's options, it has as many as its domain's bare choices show.
        counted = _of_unit(table, rows, "probabilities", np.where(lengths, lengths, -1))
        needed = np.fmax(choice, rows[["correct", "own_knowledge"]].max(axis=1).to_numpy(float)).astype(int) + 1
        if (beyond := (counted > 0) & (needed > counted)).any():
            where = table.where(int(beyond.argmax()), table.find("probabilities"))
            raise InputError(f"{where}: This row names an option that has no probability. Count options from 0.")
        implied = pd.Series(np.where(counted > 0, 0, needed)).groupby(rows["domain"]).transform("max").clip(lower=2)
        rows["options"] = np.where(counted > 0, counted, implied).astype(int)

        width = rows["options"].to_numpy().max(initial=2)
        stated = np.pad(np.nan_to_num(stated), ((0, 0), (0, width - stated.shape[1])))
        likeliest = top(stated)
        # An even guess names no option, but to drop it as an abstention would raise the accuracy.
        choice = np.where((choice < 0) & (lengths > 0) & (likeliest.max(1) < 1), np.nan, choice)
        answered = (choice >= 0) | (np.isnan(choice) & (lengths > 0))
        given, chosen = answered & (lengths > 0), np.arange(width) == choice[:, None]
        beliefs = np.where(given[:, None], stated, chosen)
        # A choice among equally likely options is most often an artefact of the export, so the vote stays divided.
        by_belief = given & (np.isnan(choice) | (likeliest * chosen).any(1))
        votes = np.where(by_belief[:, None], likeliest, chosen)

        correct = rows["correct"].to_numpy()
        scored = answered & (correct >= 0)
        rows = rows.assign(
            answered=answered,
            choice=np.where(votes.max(1) == 1, votes.argmax(1), -1),
            right=np.where(scored, votes[np.arange(len(rows)), correct], np.nan),
            confidence=np.where(given, (beliefs * votes).sum(1), np.nan),
            brier=np.where(scored & given, brier(beliefs, correct), np.nan),
            order=_numbers(table, "order", 0, np.inf, whole=False),
            round=np.nan_to_num(_numbers(table, "round", 0, 100)).astype(int),
            seconds=_numbers(table, "seconds", 0, np.inf, whole=False),
        )
        return cls(rows, votes, beliefs)


def from_transcripts(transcripts: Sequence[Transcript]) -> pd.DataFrame:
    """A tidy table in which a protocol is a condition, and games with the same question and speeches are one item."""
    names: dict[tuple, str] = {}
    rows = [
        {
            "judge": judgement.judge,
            "item": names.setdefault((each.item, each.source, each.answers, each.correct, each.turns), each.id),
            "source": each.source,
            "view": judgement.tags.get("view", "live" if judgement.tags.get("mode", "live") == "live" else "finished"),
            "probabilities": judgement.verdict.probabilities,
            "correct": -1 if each.correct is None else each.correct,
            "unasked": judgement.verdict.status == "unasked",
        }
        for each in transcripts
        for judgement in each.judgements
    ]
    if not rows:
        return pd.DataFrame()
    table = pd.DataFrame(rows).assign(condition=judgement_table(transcripts)["protocol"])
    return table[~table.pop("unasked")]


def _has(table: Table, name: str) -> bool:
    return name in map(fold, table.frame.columns)


def _cells(table: Table, name: str, required: bool = False) -> Cells:
    if not required and not _has(table, name):
        return Cells([], np.full(len(table.frame), -1))
    cells = Cells.of(table.frame[table.find(name)])
    if required and (cells.codes < 0).any():
        raise InputError(f"{table.where(cells.first_row(-1), table.find(name))}: This cell is empty. Name the {name}.")
    return cells


def _refuse(table: Table, name: str, cells: Cells, code: int, wanted: str) -> InputError:
    where = table.where(cells.first_row(code), table.find(name))
    return InputError(f"{where}: {shown(cells.texts[code])} is not {wanted}.")


def _labels(table: Table) -> pd.DataFrame:
    columns = {}
    for name in ("judge", "item", "source", "domain", "condition"):
        cells = _cells(table, name, required=name in ("judge", "item"))
        columns[name] = cells.spread(cells.texts, None if name == "source" else "")
    for name, allowed in (("role", ROLES), ("view", VIEWS)):
        cells = _cells(table, name)
        for code, text in enumerate(cells.texts):
            if fold(text) not in allowed:
                raise _refuse(table, name, cells, code, f"one of {listed(allowed)}")
        columns[name] = cells.spread(list(map(fold, cells.texts)), allowed[0])
    rows = pd.DataFrame(columns, dtype=object)

    # Numbers follow the names' order, so that the order of the rows changes no figure.
    def numbered(*keys: Any) -> pd.Series:
        return rows.groupby(list(keys)).ngroup()

    rows["who"], rows["question"] = numbered("judge"), numbered("domain", "item")
    rows["unit"] = numbered("condition", "question", rows["view"] == "redacted")
    if len(rows) and numbered("condition", "domain").max() >= MOST_SETTINGS:
        raise InputError(f"{table.source} has over {MOST_SETTINGS:,} pairs of condition and domain. Merge some.")
    named = _of_unit(table, rows, "source", pd.factorize(rows["source"], sort=True)[0], "question")
    rows["source"] = np.where(named >= 0, named, len(rows) + numbered("item"))
    return rows


def _of_unit(table: Table, rows: pd.DataFrame, name: str, values: np.ndarray, by: str = "unit") -> Any:
    """The one value that the rows of an item state, for each of them, or -1."""
    values = np.nan_to_num(values, nan=-1).astype(int)
    shared = pd.Series(values).groupby(rows[by]).transform("max").to_numpy(int)
    if (differs := (values >= 0) & (values != shared)).any():
        row = int(differs.argmax())
        what = "number of probabilities" if name == "probabilities" else "value"
        raise InputError(
            f"{table.where(row, table.find(name))}: Another row has another {what} for the item "
            f"{shown(rows['item'][row])}. Give each item its own name, and keep its options in one order."
        )
    return shared


def _numbers(table: Table, name: str, least: float, most: float, whole: bool = True) -> np.ndarray:
    if _has(table, name) and (column := table.frame[table.find(name)]).dtype.kind in "iuf":
        values = column.to_numpy(float, na_value=np.nan)
    else:
        cells = _cells(table, name)
        marks = ",." if table.separator == ";" else ".,"
        read = [
            next((x for mark in marks if (x := read_number(text, mark)) is not None), -np.inf) for text in cells.texts
        ]
        values = cells.spread(read, np.nan, float)
    wrong = (values < least) | (values > most) | np.isinf(values) | (whole & (np.floor(values) < values))
    if wrong.any():
        wanted = f"a whole number from {least} to {most}" if whole else f"a number of {least} or more"
        wanted += ": the option's place, counted from 0, or -1 for none" if least < 0 else ""
        cells = _cells(table, name)
        raise _refuse(table, name, cells, cells.codes[wrong.argmax()], wanted)
    return values


def _shares(cell: Any) -> list[float]:
    if isinstance(cell, str):  # Between semicolons, a comma is a decimal mark.
        cell = re.findall(r"[^\s,;()\[\]]+", cell.replace(",", ".") if ";" in cell else cell)
    shares = [] if is_empty(cell) else [float(share) for share in cell]
    if shares and not (2 <= len(shares) <= MOST_OPTIONS and min(shares) >= 0 and abs(sum(shares) - 1) <= ROUNDING):
        raise ValueError
    return shares


def _probabilities(table: Table) -> Float[np.ndarray, "answer option"]:
    """NaN beyond a row's options."""
    cells = table.frame[table.find("probabilities")].tolist() if _has(table, "probabilities") else []
    read = []
    for row, cell in enumerate(cells):
        try:
            read.append(_shares(cell))
        except (TypeError, ValueError, OverflowError):
            raise InputError(
                f"{table.where(row, table.find('probabilities'))}: {shown(cell)} is not a probability for each of "
                f"2 to {MOST_OPTIONS} options. Write numbers that sum to 1, such as [0.8, 0.2]."
            ) from None
    lengths = np.array(list(map(len, read)) or [0] * len(table.frame), int)
    stated = np.full((len(lengths), lengths.max(initial=2)), np.nan)
    stated[np.arange(stated.shape[1]) < lengths[:, None]] = [share for each in read for share in each]
    return stated / np.nansum(stated, 1, keepdims=True)
