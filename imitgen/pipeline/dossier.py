"""Gathering what a run's report says. On the training examples it uses the pool's answers, and reads nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from jaxtyping import Bool, Int

from imitgen.errors import InputError
from imitgen.evaluation import Evaluation
from imitgen.evaluation.metrics import Estimate, wilson
from imitgen.guidebook import TRUE, UNKNOWN, Guidebook, Rule, Shortcut, diff
from imitgen.pipeline.answering import Recalled
from imitgen.pipeline.inspecting import Comparison, Inspection
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.reading import reads_whole
from imitgen.pipeline.run import Run
from imitgen.pipeline.testimony import Testimony
from imitgen.pipeline.training_set import balanced_sample
from imitgen.pipeline.weighing import Cue
from imitgen.readers.routing import MEDIA, route
from imitgen.reports.run import (
    HELD_OUT,
    TRAINING,
    UNLABELLED,
    Contrast,
    CueEntry,
    Gallery,
    Lean,
    Record,
    RivalEntry,
    RuleEntry,
    ShortcutEntry,
)
from imitgen.runtime.progress import log

# Figures are worked out on at most this many training examples, and on fewer with many labels or rules.
MOST_EXAMPLES, MOST_POINTS, MOST_TICKS = 50_000, 500_000, 10_000_000
MOST_RULES, MOST_ILLUSTRATED = 1000, 30
CARDS, RIVAL_CARDS = 3, 6


@dataclass(frozen=True, eq=False)
class Dossier:
    """`shows` names the sets of examples whose content may be shown, and is at hand."""

    run: Run
    pool: Pool | None
    testimony: Testimony
    other: Inspection | None
    shows: frozenset[str]
    quotes: bool  # Whether debates about examples may be shown.
    edited: bool

    @cached_property
    def recalled(self) -> Recalled | None:
        book, pool = self.run.guidebook, self.pool
        if pool is None or reads_whole(book, False) or set(book.labels) != set(pool.training.names):
            return None
        size = min(MOST_EXAMPLES, MOST_POINTS // len(book.labels), MOST_TICKS // max(len(book.rules), 1))
        return Recalled(pool, balanced_sample(pool.training.labels, max(size, len(book.labels)), 0))

    @cached_property
    def unread(self) -> set[str]:
        return self.recalled.unread(self.run.guidebook) if self.recalled else set()

    @cached_property
    def sets(self) -> dict[str, Inspection]:
        found = {TRAINING: Inspection(self.run.guidebook, self.recalled)} if self.recalled else {}
        return found | ({HELD_OUT if self.other.labelled else UNLABELLED: self.other} if self.other else {})

    @cached_property
    def whole_sets(self) -> dict[str, Inspection]:
        """Those on which every rule has been read, so that the guidebook's labels are known."""
        return {on: each for on, each in self.sets.items() if on != TRAINING or not self.unread}

    @property
    def figures(self) -> dict[str, Evaluation]:
        return {on: each.evaluation for on, each in self.whole_sets.items() if each.labelled}

    @cached_property
    def _cues(self) -> dict[str, Cue]:
        return {cue.text: cue for cue in self.pool.cues} if self.pool else {}

    @cached_property
    def _plausibility(self) -> dict[str, float]:
        """As it was in the search."""
        return dict(zip(self.run.cues["cue"], self.run.cues["plausibility"], strict=True))

    def _subject(self, text: str) -> str:
        cue = self._cues.get(text)
        return self.pool.scales.subject(cue.column, cue.gist) if self.pool and cue else text

    def _cue(self, text: str) -> CueEntry:
        subject, checked = self._subject(text), self.pool.checked.get(text) if self.pool else None
        askings = self.testimony.askings.get(subject)
        return CueEntry(
            text,
            self._plausibility.get(text),
            text in self._cues and self._cues[text].vouched,
            [each for each in self.testimony.verdicts if each.subject == subject],
            *(checked.correction[1:3] if checked else (0, 0)),
            askings[-1] > 0.5 if askings else None,
        )

    @cached_property
    def _example_keys(self) -> set[str]:
        return set().union(*self.pool.checks.keys.values()) if self.pool and self.quotes else set()

    def _debates(self, cues: Sequence[str], on_examples: bool) -> str:
        if not self.testimony.transcripts:
            return ""
        kinds = self.pool.scales.kinds if self.pool else {}
        statements = [route(each, kinds).statement for each in cues if on_examples and each in self._cues]
        return self.testimony.debates([*map(self._subject, cues)], statements, self._example_keys)

    def rules(self) -> list[RuleEntry]:
        rules, training = self.run.guidebook.rules[:MOST_RULES], self.whole_sets.get(TRAINING)
        worth: Sequence[Any] = [None] * len(rules)
        if training and self.pool:
            worth = (training.rules["worth"] * len(self.pool.training.labels) / len(training.truth)).tolist()
        weightiest = sorted(range(len(rules)), key=lambda at: -(worth[at] or 0))[:MOST_ILLUSTRATED]
        return [self._rule(at, rule, worth[at], at in weightiest) for at, rule in enumerate(rules)]

    @cached_property
    def _searched(self) -> dict[tuple[str, str], Any]:
        rows = self.run.rules.itertuples() if "condition" in self.run.rules else ()
        return {(each.label, each.condition): each for each in rows}

    def _rule(self, at: int, rule: Rule, worth: float | None, illustrated: bool) -> RuleEntry:
        swapped = replace(rule, cue=rule.cues[-1], second=rule.cue) if rule.link == "and" else rule
        own = self._searched.get((rule.label, rule.condition)) or self._searched.get((rule.label, swapped.condition))
        mirror = self._mirror(rule)
        split = bool(mirror and mirror.in_guidebook and not (own and own.in_guidebook))
        found = mirror if split else own
        records = (
            self._record(on, each, at, illustrated)
            for on, each in self.sets.items()
            if on != TRAINING or self.unread.isdisjoint(rule.cues)
        )
        return RuleEntry(
            rule,
            [*map(self._cue, rule.cues)],
            getattr(found, "log_prior", None),
            worth,
            found and found.probability,
            mirror,
            split,
            self.edited and not (found and found.in_guidebook),
            self._alike(rule, found) if illustrated else pd.DataFrame(),
            list(records),
            self._debates(rule.cues, on_examples=True),
        )

    def _mirror(self, rule: Rule) -> Any:
        """Its opposite for the other label, in the posterior. One in the best guidebook comes first."""
        cue, recalled = self._cues.get(rule.cue), self.recalled
        if rule.link or not (cue and recalled) or len(self.run.guidebook.labels) > 2:
            return None
        if recalled.pool.scales.kinds[cue.column] in MEDIA:
            return None
        for found in sorted(self._searched.values(), key=lambda each: not each.in_guidebook):
            other = self._cues.get(found.condition)
            if found.label != rule.label and other and other.column == cue.column:
                one, two = recalled.answer(rule.cue), recalled.answer(other.text)
                if (one != two)[two != UNKNOWN].all():
                    return found
        return None

    def _alike(self, rule: Rule, own: Any) -> pd.DataFrame:
        """Rewordings, and other cuts of a column, share a rule's probability."""
        subjects, two = {*map(self._subject, rule.cues)}, len(self.run.guidebook.labels) == 2
        rows = [
            each.Index
            for each in self._searched.values()
            if each is not own
            and (two or each.label == rule.label)
            and subjects == {*map(self._subject, each.condition.replace(", unless ", ", and ").split(", and "))}
        ]
        return self.run.rules.loc[rows]

    @cached_property
    def _lots(self) -> dict[str, Int[np.ndarray, " example"]]:
        """One order for all rules, so that the page gives away few different examples."""
        return {on: np.random.default_rng(0).permutation(len(each.truth)) for on, each in self.sets.items()}

    def _record(self, on: str, seen: Inspection, at: int, illustrated: bool) -> Record:
        rule, fired, known = seen.guidebook.rules[at], seen.tally.fired[:, at], seen.truth >= 0
        own = seen.truth == seen.guidebook.labels.index(rule.label)
        parts = {"Holds": fired, "Does not hold": ~fired}
        if seen.labelled:
            parts = {
                "Holds, rightly": fired & own,
                "Holds for another label": fired & known & ~own,
                "Misses its label": ~fired & own,
            }
        galleries = []
        for title, chosen in parts.items():
            cards = []
            if illustrated and on in self.shows:
                columns = seen.columns(rule.cues)
                for row in self._lots[on][chosen[self._lots[on]]][:CARDS]:
                    label = seen.named(seen.truth[[row]])[0] or ""
                    cards.append(seen.cards(seen.examples, row, columns, label))
            galleries.append(Gallery(title, int(chosen.sum()), cards))
        return Record(on, int(fired.sum()), len(fired), _share(own, fired & known), _share(own, known), galleries)

    def shortcuts(self) -> list[ShortcutEntry]:
        return [
            ShortcutEntry(each, self._cue(each.cue), [*self._leans(each)], self._debates([each.cue], on_examples=False))
            for each in self.run.guidebook.shortcuts[:MOST_ILLUSTRATED]
        ]

    def _leans(self, shortcut: Shortcut) -> Iterator[Lean]:
        """A shortcut that a user wrote may be no cue, and was then never read."""
        book, recalled = self.run.guidebook, self.recalled
        if recalled is None or shortcut.cue not in self._cues:
            return
        truth = self.sets[TRAINING].truth
        label = int((np.bincount(truth, recalled.answer(shortcut.cue) == TRUE) / np.bincount(truth)).argmax())
        calibration = {cue: each for cue, each in recalled.pool.thresholds.items() if cue == shortcut.cue}
        alone = replace(book, rules=(Rule(book.labels[label], 1, shortcut.cue),), calibration=calibration)
        for on, seen in self.whole_sets.items():
            if seen.labelled and (read := _tried(seen, alone, f"The shortcut {shortcut.cue!r}")):
                holds, own = read.tally.fired[:, 0], seen.truth == label
                known = (seen.truth >= 0) & (read.read[shortcut.cue] != UNKNOWN)
                misled = _share(seen.tally.predicted == seen.truth, known & (holds != own))
                yield Lean(on, book.labels[label], _share(holds, own), _share(holds, (seen.truth >= 0) & ~own), misled)

    def rivals(self) -> list[RivalEntry]:
        """An older run may list the guidebook itself, found in its mirror image."""
        summary, found = self.run.summary, list[RivalEntry]()
        for rival, score in zip(self.run.rivals, summary.get("rival_scores", ()), strict=True):
            if difference := diff(self.run.guidebook, rival).of_points():
                gap = score - summary["log_prior"] - summary["log_likelihood"]
                found.append(RivalEntry(gap, difference, [*self._contrasts(rival, len(found) + 1)]))
        return found

    def _contrasts(self, rival: Guidebook, number: int) -> Iterator[Contrast]:
        for on, seen in self.whole_sets.items():
            if other := _tried(seen, rival, f"Rival {number}"):
                both = Comparison(seen, other)
                it, guidebook = (both.mended, both.broken) if seen.labelled else (None, None)
                # A training example's position is in the run's sample, and would not find it in the file.
                cards = both.shown(RIVAL_CARDS, numbered=on != TRAINING) if on in self.shows else []
                yield Contrast(on, len(seen.truth), len(both.rows), it, guidebook, cards)


def _tried(seen: Inspection, book: Guidebook, name: str) -> Inspection | None:
    """New data need have only the columns of the guidebook itself."""
    try:
        other = seen.under(book)
        _ = other.tally, other.truth
    except InputError as error:
        log.info("%s is not read on this data. %s", name, error)
        return None
    return other


def _share(holds: Bool[np.ndarray, " example"], among: Bool[np.ndarray, " example"]) -> Estimate | None:
    return wilson(int((holds & among).sum()), int(among.sum())) if among.any() else None
