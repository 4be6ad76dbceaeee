"""A run as one self-contained page. Its two plots are drawn by the template, which is far quicker than matplotlib."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from imitgen.evaluation import Evaluation
from imitgen.evaluation.metrics import Estimate
from imitgen.guidebook import Difference, Guidebook, Rule, Shortcut
from imitgen.guidebook.display import displayed, rendered
from imitgen.ledger.report_file import Mark
from imitgen.reports.cards import Card

TRAINING, HELD_OUT, UNLABELLED = "training", "held-out", "unlabelled"


class Said(NamedTuple):
    """A verdict on whether `subject` is a plausible reason. An abstention has no probability of `yes`."""

    subject: str
    judge: str
    yes: float | None
    by_lot: bool
    remark: str


class Gallery(NamedTuple):
    title: str
    size: int
    cards: Sequence[Card]


class Record(NamedTuple):
    """Of a rule on one set of examples. `right` is the share with its label where it holds, and `usual` among all."""

    on: str
    holds: int
    examples: int
    right: Estimate | None
    usual: Estimate | None
    galleries: Sequence[Gallery]


class CueEntry(NamedTuple):
    """Of `checked` answers drawn by lot, a judge `agreed` with so many."""

    text: str
    plausibility: float | None = None
    vouched: bool = False
    verdicts: Sequence[Said] = ()
    checked: int = 0
    agreed: int = 0
    standing: bool | None = None  # By the latest asking.


class RuleEntry(NamedTuple):
    """With two labels, a rule about a table has a `mirror` image: its opposite, for the other label.

    One that was `split` off from its mirror image, so that an empty cell favours no label, has that one's figures.
    """

    rule: Rule
    cues: Sequence[CueEntry]
    log_prior: float | None
    worth: float | None
    probability: float | None
    mirror: Any  # A row of the posterior.
    split: bool
    edited: bool
    alike: pd.DataFrame  # Rules of the posterior that speak of the same things.
    records: Sequence[Record]
    debates: str  # HTML.

    @property
    def plausibility(self) -> float | None:
        """That of its weaker cue."""
        given = [each.plausibility for each in self.cues if each.plausibility is not None]
        return min(given) if len(given) == len(self.cues) else None

    @property
    def verdict(self) -> str | None:
        standings = [each.standing for each in self.cues]
        if False in standings:
            return "ruled out"
        return "upheld" if all(standings) else "half upheld" if any(standings) else None


class Lean(NamedTuple):
    """How often a shortcut holds for its label and for the rest, and the accuracy where it points the wrong way."""

    on: str
    label: str
    own: Estimate | None
    rest: Estimate | None
    misled: Estimate | None


class ShortcutEntry(NamedTuple):
    shortcut: Shortcut
    cue: CueEntry
    leans: Sequence[Lean]
    debates: str


class Contrast(NamedTuple):
    """Of the examples that a rival labels otherwise, for how many `it` is right, and for how many the `guidebook`."""

    on: str
    examples: int
    differing: int
    it: int | None
    guidebook: int | None
    cards: Sequence[Card]


class RivalEntry(NamedTuple):
    gap: float  # Its score less the best.
    difference: Difference
    contrasts: Sequence[Contrast]


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """What a run's page says. `figures` are by the kind of examples, and `notes` say what those were."""

    mark: Mark
    guidebook: Guidebook
    summary: Mapping[str, Any]
    posterior: pd.DataFrame
    trace: pd.DataFrame
    rules: Sequence[RuleEntry]
    shortcuts: Sequence[ShortcutEntry]
    rivals: Sequence[RivalEntry]
    verdicts: Sequence[Said]
    bounds: Sequence[str]
    figures: Mapping[str, Evaluation]
    notes: Mapping[str, str]
    warnings: Sequence[str]
    examples: str = "shown"  # Or "left out", or "absent" where the training data was not at hand.

    @property
    def grouped(self) -> bool:
        """Whether the held-out groups are more than the labels."""
        return not set(self.figures[HELD_OUT].groups["group"]) <= set(self.guidebook.labels)

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """The page's tables, by name."""
        figures = ("plausibility", "log_prior", "worth", "probability", "verdict")
        rules = self.guidebook.to_frame().head(len(self.rules))
        ends = ("", "_low", "_high", "_n")
        shared = [name + end for name in Lean._fields[2:] for end in ends]
        leans = [
            (each.shortcut.cue, on, label, *(part for share in shares for part in share or [None] * len(ends)))
            for each in self.shortcuts
            for on, label, *shares in each.leans
        ]
        contrasts = [(at, each.gap, *one[:-1]) for at, each in enumerate(self.rivals, 1) for one in each.contrasts]
        tables = {
            "rules": rules.assign(**{name: [getattr(each, name) for each in self.rules] for name in figures}),
            "shortcuts": pd.DataFrame(leans, columns=["cue", "on", "label", *shared]),
            "rivals": pd.DataFrame(contrasts, columns=["rival", "gap", *Contrast._fields[:-1]]),
            "verdicts": pd.DataFrame(list(self.verdicts), columns=list(Said._fields)),
            "posterior": self.posterior,
            "trace": self.trace,
        }
        for on, each in self.figures.items():
            parts = {"figures": each.to_frame(), "groups": each.groups, "calibration": each.reliability}
            tables |= {f"{on} {name}": table for name, table in parts.items()}
        return tables

    @property
    def left_out(self) -> pd.DataFrame:
        """The posterior's rules that the guidebook has in neither form."""
        written = {(each.rule.label, each.rule.condition) for each in self.rules}
        written |= {(each.mirror.label, each.mirror.condition) for each in self.rules if each.mirror}
        rows = self.posterior.itertuples() if "condition" in self.posterior else ()
        kept = [each.Index for each in rows if not each.in_guidebook and (each.label, each.condition) not in written]
        return self.posterior.loc[kept]

    @property
    def html(self) -> str:
        page = rendered("reports/templates/run.html", report=self, plot=_plot(self.trace))
        return page.encode(errors="replace").decode()  # A cell may hold half of a surrogate pair.

    def __repr__(self) -> str:
        return f"<Report on {self.guidebook.question!r}, with the tables {', '.join(self.tables)}>"

    def _repr_html_(self) -> str:
        # Without a base, a link to a section would open the notebook's own address in the frame.
        page = self.html.replace("<title>", '<base href="about:srcdoc"><title>', 1)
        return displayed("reports/templates/views.html", "framed", page)


class Plot(NamedTuple):
    """Places run from 0 to 1, rightwards and upwards."""

    lines: Mapping[str, np.ndarray]
    steps: Sequence[tuple[float, str]]
    scores: Sequence[tuple[float, str]]


def _plot(trace: pd.DataFrame) -> Plot | None:
    if not len(trace) or not np.isfinite(trace.to_numpy(float)).all():
        return None
    both = trace[["best", "mean"]].to_numpy()
    steps, scores = _ticks(0, trace["step"].max()), _ticks(both.min() - 0.5, both.max() + 0.5)

    def placed(values: Any, ticks: np.ndarray) -> np.ndarray:
        return (np.asarray(values) - ticks[0]) / (ticks[-1] - ticks[0])

    lines = {name: np.c_[placed(trace["step"], steps), placed(trace[name], scores)] for name in ("mean", "best")}
    axes = ([*zip(placed(each, each), map("{:,}".format, each), strict=True)] for each in (steps, scores))
    return Plot(lines, *axes)


def _ticks(low: float, high: float) -> np.ndarray:
    """A few round whole numbers that enclose both."""
    rough = max((high - low) / 4, 1)
    step = next(size for each in (1, 2, 5, 10) if (size := each * 10 ** math.floor(math.log10(rough))) >= rough)
    return np.arange(math.floor(low / step), math.ceil(high / step) + 1) * step
