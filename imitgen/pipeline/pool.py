"""The cues of a run: weighed by the prior, screened, and read once each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Float, Int, Int8

from imitgen.data.cells import fold
from imitgen.guidebook import Guidebook
from imitgen.guidebook.packed import Packed
from imitgen.judges.reasons import held_out_in, preferences_in, reasons_in
from imitgen.ledger import Ledger
from imitgen.ledger.records import key_of
from imitgen.likelihood.imitation import DROPPED
from imitgen.pipeline.checks import Checked, Checks
from imitgen.pipeline.footprint import check_learning
from imitgen.pipeline.training_set import TrainingSet
from imitgen.pipeline.weighing import Cue, Scales
from imitgen.prior import mass
from imitgen.prior.model import PriorModel
from imitgen.proposers import Errors, Proposal
from imitgen.proposers.proposal import best_first, promise
from imitgen.readers import Readers
from imitgen.readers.calibration import answers
from imitgen.readers.pictures import plain
from imitgen.readers.routing import MEDIA, Route, spoken, worded
from imitgen.readers.texts import mentioned, topic_of
from imitgen.search import Problem, Settings, gains, score

GLANCE = 64  # Texts in which a statement is tried before it is read in all.
READ_A_ROUND = 16  # Plausible statements about a text column.
SUSPECTS_A_ROUND = 2  # Implausible ones, read only to be listed as shortcuts.
CUES_AT_ONCE, ANSWERS_AT_ONCE = 1024, 2**25  # In one reading, whose evidence is floats.


@dataclass
class Pool:
    question: str
    training: TrainingSet
    readers: Readers
    prior: PriorModel | None
    scales: Scales
    cues: list[Cue] = field(default_factory=list)
    calibration: dict[str, float] = field(default_factory=dict)
    candidates: int = 0  # How many cues the proposers chose these from.
    as_read: Packed = field(init=False)  # Before any judge's correction.
    searched: bool = False  # Whether a search will need memory too.
    checks: Checks = field(default_factory=Checks)
    checked: dict[str, Checked] = field(default_factory=dict)
    _bans: list[str] = field(default_factory=list)
    _problem: Problem | None = None
    _alone: tuple[object, tuple[np.ndarray, np.ndarray]] | None = None

    def __post_init__(self) -> None:
        self.as_read = Packed((), (), len(self.training.labels))

    def weigh(self, proposals: Sequence[tuple[str, Proposal]]) -> list[Cue]:
        """Ask the prior about each column's proposals. With no model, they are all alike."""
        kinds = self.training.examples.kinds
        plausibility, circularity = (
            np.full(len(proposals), 0.5 if self.scales.thresholded else 1.0),
            np.zeros(len(proposals)),
        )
        if self.prior is not None and proposals:
            plausibility, circularity = self.prior.judge(self.question, [proposal.gist for _, proposal in proposals])
        cues = []
        for (column, proposal), plausible, circular in zip(proposals, plausibility, circularity, strict=True):
            self.scales.weighed.setdefault(column, {})[proposal.gist] = float(plausible)
            cue = Cue(worded(Route(column, proposal.statement), kinds), column, proposal.gist)
            # A table's column is read by no model, so it is kept, to be listed as a shortcut.
            media = kinds[column] in MEDIA
            cues.append(
                cue._replace(
                    circular=media and bool(circular > mass.CIRCULAR), deferring=not media and bool(circular >= 0.5)
                )
            )
        self._reweigh()
        return self.scales(cues)

    def heed(self, ledger: Ledger) -> None:
        """Retrain the prior and the readers on its verdicts."""
        scales, question = self.scales, self.question
        scales.verdicts, scales.held_out = reasons_in(ledger, question), held_out_in(ledger, question)
        scales.preferences = preferences_in(ledger, question)
        self.checks.hear(ledger, self.task)
        self._reweigh()

    def add(self, cues: Sequence[Cue], answers: Packed) -> None:
        self.cues = [*self.cues, *cues]
        self.as_read += answers
        self._reweigh()

    def _reweigh(self) -> None:
        """The bars and the verdicts may have moved."""
        self.checked = self.checks.of(self.cues, self.training.examples.kinds)
        codes = {text for text, each in self.checked.items() if each.correction.code >= DROPPED}
        self.cues, self._problem = self.scales([cue._replace(code=cue.text in codes) for cue in self.cues]), None

    @property
    def task(self) -> str:
        """Letters stand for the same labels only in runs that share this."""
        return key_of(fold(self.question), self.training.names)

    @property
    def thresholds(self) -> dict[str, float]:
        """The calibration, as judges' answers have moved it."""
        moved = {text: self.calibration.get(text, 0.0) + each.correction.shift for text, each in self.checked.items()}
        return self.calibration | {text: round(value, 3) for text, value in moved.items()}

    def answers_to(self, book: Guidebook) -> dict[str, Int8[np.ndarray, " example"]]:
        """For those of its cues that were read."""
        wanted = set(book.cues)
        return {cue.text: self.problem().answers[at] for at, cue in enumerate(self.cues) if cue.text in wanted}

    def screen(self, cues: Sequence[Cue], errors: Errors) -> list[Cue]:
        """All the cues that are cheap to read, and the costly ones that look best in the texts most like them."""
        examples = self.training.examples
        cues = self.with_bans([cue for cue in cues if not cue.circular])
        costly = [cue for cue in cues if examples.kinds[cue.column] == "text" and not _phrase(cue.gist)]
        unread = set(costly)
        kept = [cue for cue in cues if cue not in unread]
        for column in dict.fromkeys(cue.column for cue in costly):
            for passes, count in ((True, READ_A_ROUND), (False, SUSPECTS_A_ROUND)):
                rivals = [cue for cue in costly if (cue.column, cue.passes) == (column, passes)]
                if tried := list(dict.fromkeys(cue.gist for cue in rivals))[: 3 * count]:
                    holds = self.readers.text.evidence(tried, examples.columns[column], GLANCE) > 0
                    best = {tried[at] for at in best_first(promise(holds, errors))[:count]}
                    kept += [cue for cue in rivals if cue.gist in best]
        return kept

    def ban(self, texts: Sequence[str]) -> None:
        """Keep later proposals out of the rules if they say the same as one of these."""
        self._bans += texts

    def with_bans(self, cues: Sequence[Cue]) -> list[Cue]:
        return [cue._replace(banned=True, passes=False) if self._banned(cue) else cue for cue in cues]

    def _banned(self, cue: Cue) -> bool:
        name = re.escape(spoken(cue.column))
        if self.training.examples.kinds[cue.column] not in MEDIA:
            subjects = (ban.partition(" is ")[0] for ban in self._bans)
            return any(re.search(rf"(?<!\w){name}(?!\w)", subject, re.IGNORECASE) for subject in subjects)
        if not self._bans:
            return False
        vectors = self._vectors([cue.gist, *(re.sub(f"^in {name}: ", "", ban) for ban in self._bans)])
        return bool((vectors[1:] @ vectors[0]).max() >= mass.SAME_WORDS)

    def _vectors(self, statements: Sequence[str]) -> Float[np.ndarray, "cue width"]:
        return self.readers.text.similarity.vectors([_phrase(each) or plain(each) for each in statements])

    def read(self, cues: Sequence[Cue]) -> None:
        examples, present = self.training.examples, {cue.text for cue in self.cues}
        fresh = list({cue.text: cue for cue in cues if cue.text not in present}.values())
        by_model = {cue.text for cue in fresh if examples.kinds[cue.column] in MEDIA and not mentioned(cue.gist)}
        size, read = len(examples), Packed((), (), len(examples))
        if fresh:
            searched = sum(cue.passes for cue in (*self.cues, *fresh)) if self.searched else None
            check_learning(size, len(self.training.names), cues=len(fresh), margins=len(by_model), searched=searched)
        at_once = min(CUES_AT_ONCE, max(ANSWERS_AT_ONCE // size, 1))
        for first in range(0, len(fresh), at_once):
            texts = [cue.text for cue in fresh[first : first + at_once]]
            evidence = self.readers.evidence(texts, examples)
            self.calibration |= self.readers.calibrate(texts, examples.kinds, evidence)
            thresholds = np.array([self.calibration.get(text, 0.0) for text in texts])
            read += Packed.of(answers(evidence, thresholds))
            for text, row, threshold in zip(texts, evidence, thresholds, strict=True):
                if text in by_model:
                    self.checks.margins[text] = (row - threshold).astype(np.float32)
        self.add(fresh, read)

    def problem(self) -> Problem:
        self._problem = self._problem or self._pose()
        return self._problem

    def alone(self) -> tuple[Float[np.ndarray, " cue"], Int[np.ndarray, " cue"]]:
        """What each cue gains as a guidebook's only rule, and for which label."""
        problem = self.problem()
        if self._alone is None or self._alone[0] is not problem.answers:  # The prior plays no part.
            blank = score(problem, Settings(), (), [0] * problem.n_labels)
            self._alone = problem.answers, gains(problem, Settings(), blank)
        return self._alone[1]

    def _pose(self) -> Problem:
        training = self.training
        checked = {at: cue.text for at, cue in enumerate(self.cues) if cue.text in self.checked}
        read = self.as_read.replacing({at: self.checks.answers(cue, self.checked[cue]) for at, cue in checked.items()})
        plausibility = np.array([max(cue.plausibility, 1e-9) * cue.passes for cue in self.cues])
        # A cue that holds for no example, or for all, would only stand in for the starting points.
        plausibility *= (read.counts > 0) & (read.counts < read.examples)
        kin = self.kin()
        log_prior, family = mass.log_mass(plausibility, kin), mass.families(kin, read)
        column = np.where([training.examples.kinds[cue.column] in MEDIA for cue in self.cues], -1, kin)
        return Problem(read, training.labels, len(training.names), log_prior, family, training.weights, column)

    def kin(self) -> Int[np.ndarray, " cue"]:
        """The predicates of one table column are kin, and so are statements about one column that are worded alike."""
        kin = np.zeros(len(self.cues), int)
        columns = np.array([cue.column for cue in self.cues], str)
        for column, kind in self.training.examples.kinds.items():
            rows = np.flatnonzero(columns == column)
            if kind in MEDIA and len(rows):
                kin[rows] = rows[mass.kinship(self._vectors([self.cues[at].gist for at in rows]))]
            else:
                kin[rows] = rows[:1]
        return kin


def _phrase(statement: str) -> str | None:
    """What a cue only looks for in a text. Such a cue needs no entailment model, and is cheap."""
    return mentioned(statement) or topic_of(statement)
