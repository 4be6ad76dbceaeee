"""A guidebook laid against some examples: its rules' records, why one example got its label, and what edits change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from jaxtyping import Int

from imitgen.data import Examples, load
from imitgen.errors import InputError
from imitgen.evaluation import Evaluation
from imitgen.guidebook import FALSE, TRUE, UNKNOWN, Difference, Guidebook, Tally, diff
from imitgen.guidebook.display import displayed
from imitgen.likelihood.shares import rule_shares
from imitgen.pipeline.answering import Answerer, Answers, Reread
from imitgen.pipeline.labelling import Source, fetched, needed_inputs, opened
from imitgen.pipeline.reading import Desk, catalogue_for, reads_whole
from imitgen.pipeline.run import Run
from imitgen.readers.own import chosen_readers
from imitgen.readers.readers import TERMINAL
from imitgen.readers.routing import route
from imitgen.reports.cards import Card, Cards

if TYPE_CHECKING:
    from imitgen.pipeline.workbench import Workbench

VIEWS = "reports/templates/views.html"
SAID = {TRUE: "true", FALSE: "false", UNKNOWN: "unknown"}
LIMITS = ("max_calls", "max_tokens", "concurrency")

Book = Guidebook | Run | str | Path


def inspect(
    guidebook: Book,
    data: Source,
    *,
    label: str | None = None,
    groups: Sequence[str] = (),
    inputs: Sequence[str] = (),
    readers: Sequence[str] = (),
    **limits: int,
) -> "Inspection":
    """Read the guidebook's cues on `data`, which is held in memory. The arguments are those of `evaluate`."""
    if odd := limits.keys() - set(LIMITS):
        raise InputError(f"{odd.pop()!r} is not an option. The limits on a served reader are {', '.join(LIMITS)}.")
    book, chosen = _of_rules(guidebook), chosen_readers(readers)
    if TERMINAL in chosen:
        raise InputError("A person's answers must be kept, which only label, evaluate and score do.")
    loaded = load(data, label=label, inputs=needed_inputs(book, inputs), groups=groups)
    found = Inspection(book, Reread(loaded, inputs, Desk(chosen, False, catalogue_for(None, **limits))))
    _ = found.truth, found.tally  # A slip in the labels or the cues shows now, and not when it is displayed.
    return found


def _of_rules(guidebook: Book) -> Guidebook:
    if not isinstance(guidebook, Book):
        raise InputError(f"Give a guidebook, a run or the path of either, not a {type(guidebook).__name__}.")
    book = guidebook.guidebook if isinstance(guidebook, Run) else opened(fetched(guidebook))
    if reads_whole(book, False):
        raise InputError("A model reads this guidebook whole, so it has no rules to inspect. Use `imitgen.score`.")
    return book


@dataclass(frozen=True, eq=False, repr=False)
class Inspection:
    """A row is an example's position in the data, from 0."""

    guidebook: Guidebook
    answerer: Answerer
    cards: Cards = field(default_factory=Cards)

    @cached_property
    def examples(self) -> Examples:
        return self.answerer.examples(self.guidebook)

    @cached_property
    def truth(self) -> Int[np.ndarray, " example"]:
        return self.answerer.truth(self.guidebook)

    @cached_property
    def read(self) -> Answers:
        return self.answerer.answers(self.guidebook)

    @cached_property
    def tally(self) -> Tally:
        return self.guidebook.apply(self.read, len(self.examples))

    @property
    def labelled(self) -> bool:
        return bool((self.truth >= 0).any())

    @cached_property
    def evaluation(self) -> Evaluation:
        return Evaluation.of(self.tally.probabilities, self.truth, self.guidebook.labels, self.examples.groups)

    @property
    def answers(self) -> pd.DataFrame:
        """A column for each cue: true, false, or missing where that is unknown."""
        columns = {cue: pd.arrays.BooleanArray(each == TRUE, each == UNKNOWN) for cue, each in self.read.items()}
        return pd.DataFrame(columns, index=range(len(self.examples)))

    @property
    def labels(self) -> pd.DataFrame:
        """A row for each example, with the cells that the rules are about."""
        said = {"predicted": self.named(self.tally.predicted), "probability": self.tally.probabilities.max(1)}
        return self.beside(self.examples, self.columns(), said | {"reasons": self.tally.reasons()})

    @property
    def mistakes(self) -> pd.DataFrame:
        """Those `labels` that are wrong, the most confident first."""
        wrong = (self.truth >= 0) & (self.truth != self.tally.predicted)
        return self.labels[wrong].sort_values("probability", ascending=False, kind="stable")

    @cached_property
    def rules(self) -> pd.DataFrame:
        """How many examples each `holds` for. Of those with a label, how many have its own, and its `worth` in nats."""
        book, fired, known = self.guidebook, self.tally.fired, self.truth >= 0
        table = book.to_frame().assign(holds=fired.sum(0))
        if not self.labelled:
            return table
        own = self.truth[:, None] == np.array([book.labels.index(rule.label) for rule in book.rules], int)
        scored = replace(self.tally, fired=fired[known], points=self.tally.points[known])
        worth = rule_shares(book, scored, self.truth[known])[1][:-1]
        return table.assign(right=(fired & own).sum(0), wrong=(fired & ~own)[known].sum(0), worth=worth)

    def named(self, places: np.ndarray) -> np.ndarray:
        return np.array([*self.guidebook.labels, None], object)[places]

    def columns(self, cues: Sequence[str] | None = None) -> list[str]:
        """Those that the cues are about. By default, the guidebook's."""
        kinds = self.examples.kinds
        return list(dict.fromkeys(route(cue, kinds).column for cue in (self.guidebook.cues if cues is None else cues)))

    def beside(self, examples: Examples, columns: Sequence[str], said: Mapping[str, Any]) -> pd.DataFrame:
        """These inputs, the true label if there is one, and `said`."""
        said = ({"label": self.named(self.truth)} if self.labelled else {}) | dict(said)
        cells = {f"{name}_input" if name in said else name: examples.columns[name].values for name in columns}
        return pd.DataFrame(cells | said).rename_axis("row")

    def under(self, guidebook: Guidebook) -> "Inspection":
        """Another guidebook on the same examples. Only its new cues are read."""
        return replace(self, guidebook=guidebook)

    def diff(self, other: Book) -> "Comparison":
        """From this guidebook to another, with the examples whose labels differ."""
        after = self.under(_of_rules(other))
        _ = after.truth, after.tally
        return Comparison(self, after)

    def explain(self, row: int) -> "Explanation":
        size = len(self.examples)
        if not isinstance(row, Integral) or isinstance(row, bool) or not -size <= row < size:
            raise InputError(f"row is {row!r}: give an example's position, from 0 to {size - 1:,}.")
        return Explanation(self, int(row) % size)

    def workbench(self) -> "Workbench":
        """For switching rules off and editing them. In a notebook it is a widget."""
        from imitgen.pipeline.workbench import Workbench

        return Workbench(self)

    def __repr__(self) -> str:
        return f"<Inspection: {len(self.guidebook.rules)} rules on {len(self.examples):,} examples>"

    def _repr_html_(self) -> str:
        return displayed(VIEWS, "inspection", self)


@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """Why one example got its label. It is the guidebook's own arithmetic, and no approximation."""

    inspection: Inspection
    row: int

    @property
    def predicted(self) -> str:
        return self.inspection.guidebook.labels[self.inspection.tally.predicted[self.row]]

    @property
    def label(self) -> str | None:
        return self.inspection.named(self.inspection.truth[[self.row]])[0]

    @property
    def labels(self) -> pd.DataFrame:
        """Each label's starting points, points and probability, the winner first."""
        book, tally = self.inspection.guidebook, self.inspection.tally
        table = pd.DataFrame({"label": book.labels, "start": list(book.starts.values())})
        table = table.assign(points=tally.points[self.row], probability=tally.probabilities[self.row])
        return table.sort_values("points", ascending=False, kind="stable", ignore_index=True)

    @property
    def rules(self) -> pd.DataFrame:
        """Each rule's cues' `answers`, whether it `holds`, and the label `without` it, where that is another."""
        seen, row = self.inspection, self.row
        book, points, fired = seen.guidebook, seen.tally.points[row], seen.tally.fired[row]
        without = []
        for rule, holds in zip(book.rules, fired, strict=True):
            winner = book.labels[(points - holds * rule.points * (np.array(book.labels) == rule.label)).argmax()]
            without.append(None if winner == self.predicted else winner)
        answers = [", ".join(SAID[seen.read[cue][row]] for cue in rule.cues) for rule in book.rules]
        return book.to_frame().assign(answers=answers, holds=fired, without=pd.Series(without, dtype=object))

    @property
    def card(self) -> Card:
        seen = self.inspection
        return seen.cards(seen.examples, self.row, seen.columns(), f"Row {self.row}", whole=True)

    def __repr__(self) -> str:
        held = self.rules[self.rules["holds"]]
        lines = [f"Row {self.row}: {self.predicted}, with probability {self.labels['probability'][0]:.2f}"]
        return "\n".join(lines + [f"  {each.condition} ({each.label} +{each.points})" for each in held.itertuples()])

    def _repr_html_(self) -> str:
        return displayed(VIEWS, "explanation", self)


@dataclass(frozen=True, eq=False, repr=False)
class Comparison:
    """Two guidebooks on the same examples."""

    old: Inspection
    new: Inspection

    @cached_property
    def difference(self) -> Difference:
        return diff(self.old.guidebook, self.new.guidebook)

    @cached_property
    def _said(self) -> dict[str, np.ndarray]:
        return {name: each.named(each.tally.predicted) for name, each in (("old", self.old), ("new", self.new))}

    @cached_property
    def rows(self) -> Int[np.ndarray, " example"]:
        """Where the labels differ. The first are those where both guidebooks are surest, which best tell them apart."""
        rows = np.flatnonzero(self._said["old"] != self._said["new"])
        sure = self.old.tally.probabilities[rows].max(1) * self.new.tally.probabilities[rows].max(1)
        return rows[np.argsort(-sure, kind="stable")]

    @property
    def mended(self) -> int:
        return self._right("new")

    @property
    def broken(self) -> int:
        return self._right("old")

    def _right(self, side: str) -> int:
        return int((self._said[side][self.rows] == self.old.named(self.old.truth[self.rows])).sum())

    @cached_property
    def _both(self) -> tuple[Examples, list[str]]:
        """With the columns of both guidebooks, and those of the rules that differ first."""
        old, new, changed = self.old, self.new, self.difference
        rules = (*changed.added, *changed.removed, *(rule for rule, _ in changed.reweighed))
        differing = {cue for rule in rules for cue in rule.cues}
        columns = [name for each in (old, new) for name in each.columns([*filter(differing.__contains__, each.read)])]
        both = replace(old.examples, columns={**new.examples.columns, **old.examples.columns})
        return both, list(dict.fromkeys([*columns, *old.columns(), *new.columns()]))

    @property
    def examples(self) -> pd.DataFrame:
        """Those `rows`, with their `old` and `new` labels."""
        return self.old.beside(*self._both, self._said).iloc[self.rows]

    @property
    def moves(self) -> pd.DataFrame:
        """How many examples went from each label to each other, the most first."""
        pairs = pd.DataFrame({name: said[self.rows] for name, said in self._said.items()})
        return pairs.value_counts().rename("examples").reset_index()

    def shown(self, count: int, numbered: bool = True) -> list[Card]:
        (both, columns), cards = self._both, []
        for row in self.rows[:count]:
            truth = self.old.named(self.old.truth[[row]])[0]
            caption = f"{self._said['old'][row]} \N{RIGHTWARDS ARROW} {self._said['new'][row]}"
            caption = f"Row {row}: " * numbered + caption + ("" if truth is None else f"\nit is {truth}")
            cards.append(self.old.cards(both, row, columns, caption))
        return cards

    def __repr__(self) -> str:
        scored = f": {self.mended:,} become right and {self.broken:,} wrong" * self.old.labelled
        return f"{self.difference}\n{len(self.rows):,} of {len(self.old.examples):,} labels change{scored}."

    def _repr_html_(self) -> str:
        return displayed(VIEWS, "comparison", self)
