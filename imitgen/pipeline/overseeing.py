"""The loop with a judge: search, debate what would most change the guidebook, retrain, and search again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from imitgen.debate import Debater, ModelDebater
from imitgen.debate.audits import rule_dispute
from imitgen.debate.disputes import Dispute, settle
from imitgen.debate.lots import Lots
from imitgen.errors import InputError, check_count
from imitgen.guidebook import Guidebook
from imitgen.judges import EntailmentJudge, Judge, LearnedJudge, ModelJudge, Monitor, RecordedJudge
from imitgen.judges.judge import members, remembers
from imitgen.judges.reasons import reasons_in
from imitgen.ledger import Ledger, Question, Transcript
from imitgen.ledger.pages import keep_transcripts
from imitgen.models.catalogue import Catalogue
from imitgen.pipeline.agreement import imitation
from imitgen.pipeline.asking import disputed_labels, open_questions
from imitgen.pipeline.authoring import Author
from imitgen.pipeline.casting import Casting
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.sampling import sampled_labels, sampled_readings, sampled_reasons
from imitgen.pipeline.searching import Searcher
from imitgen.runtime.fingerprints import of_parts
from imitgen.runtime.folders import on_every_host, shared_ledger
from imitgen.runtime.jobs import log_metrics, note_data, work_began
from imitgen.runtime.progress import log

Judges = Judge | str | Sequence[Judge | str]

VERDICTS = 20
AT_ONCE = 5  # Questions between one search and the next.
# What the questions are about, in turn. Where there is none of a sort, a reason takes its place.
ON_REASONS = ("reason", "reason", "reason", "reason", "held out")
WITH_EXAMPLES = (
    "reason",
    "reason",
    "reading",
    "reading",
    "dispute",
    "reason",
    "held out",
    "reading",
    "reading",
    "label",
)
LEARNED_FROM = ("reason", "likelier", "cue", "label", "edit")


@dataclass
class Overseer:
    """`choose` takes the arguments of `open_questions`. `imitation` has a row for each search after new verdicts."""

    ledger: Ledger
    judge: Judge | None
    debater: Debater | None = None
    folder: Path | None = None
    shows_examples: bool = False
    choose: Callable[..., list[Question]] = open_questions
    asked: set[str] = field(default_factory=set)
    imitation: list[dict[str, Any]] = field(default_factory=list)
    lots: Lots = field(default_factory=Lots)

    def disputes(self, searcher: Searcher, count: int) -> list[Dispute]:
        searcher, asked = searcher.finished(), self.asked | self._skipped()
        pool, book = searcher.pool, Author(searcher.pool, searcher.settings, None).guidebook(searcher.best)
        agenda = WITH_EXAMPLES if self.shows_examples and pool.checks.margins else ON_REASONS
        sorts = list(islice(cycle(agenda), len(self.asked), len(self.asked) + count))

        def fresh(questions: Iterator[Question], sort: str) -> list[Question]:
            return list(islice((each for each in questions if each.key not in asked), sorts.count(sort)))

        checks = fresh(sampled_readings(pool, book, asked), "reading") + fresh(sampled_labels(pool, book), "label")
        on_examples = [Dispute("spot check", (), each) for each in checks]
        on_examples += disputed_labels(pool, book, sorts.count("dispute"), asked)
        chosen = self.choose(pool, searcher.best, count, asked, self._own(pool))
        # The lot is drawn among all cues, or the sample would lack the very ones that matter.
        drawn = fresh(sampled_reasons(pool), "held out")
        chosen = [each for each in chosen if each.cue not in {other.cue for other in drawn}]
        reasons = [*chosen[: count - len(on_examples) - len(drawn)], *drawn]
        return [*(_about_a_rule(each, pool, book) for each in reasons), *on_examples]

    def _skipped(self) -> set[str]:
        """What this judge has been asked and could not answer."""
        names = {each.name for each in members(self.judge)}
        unanswered = (asked for name, asked, said in self.ledger.standing() if name in names and not said.probabilities)
        return {replace(each, turns=()).key for each in unanswered}

    def _own(self, pool: Pool) -> Mapping[str, Sequence[float]]:
        """The verdicts that this judge has given before."""
        panel = members(self.judge)
        names, tabled = {each.name for each in panel}, any(isinstance(each, RecordedJudge) for each in panel)
        own = reasons_in(self.ledger, pool.question, lambda name, said: name in names or (tabled and bool(said.by)))
        if all(isinstance(each, ModelJudge) for each in panel):  # Asked again, it would only repeat itself.
            return {cue: [*verdicts, verdicts[-1]] for cue, verdicts in own.items()}
        return own

    def consult(self, searcher: Searcher, budget: int) -> None:
        """Ask up to `budget` questions. A question that gets no verdict counts, and is not asked again."""
        if any(isinstance(each, RecordedJudge) and each.path is None for each in members(self.judge)):
            raise InputError("To have questions answered in a table, use `imitgen review RUN --export FILE`.")
        while self.judge and budget > 0 and (disputes := self.disputes(searcher, min(AT_ONCE, budget))):
            self.asked |= {each.question.key for each in disputes}
            budget -= len(disputes)
            self.keep(settle(disputes, self.judge, self.ledger, self.debater)[1])
            self.retrain(searcher)

    def keep(self, transcripts: Sequence[Transcript]) -> None:
        if self.folder:
            keep_transcripts(transcripts, self.folder)

    def retrain(self, searcher: Searcher) -> None:
        pool = searcher.pool
        pool.heed(self.ledger)
        searcher.improve()
        self.imitation.append({"score": searcher.best.score} | imitation(pool))
        log_metrics("verdicts", len(self.imitation), **self.imitation[-1])
        foreseen = " The prior foresaw %(foreseen)d of the %(held_out)d that were drawn by lot."
        log.info("%(judged)d cues judged." + foreseen * bool(self.imitation[-1]["held_out"]), self.imitation[-1])


def _about_a_rule(question: Question, pool: Pool, book: Guidebook) -> Dispute:
    texts = {cue.text for cue in pool.cues if pool.scales.subject(cue.column, cue.gist) == question.cue}
    return rule_dispute(question, next((rule for rule in book.rules if texts.intersection(rule.cues)), None))


@contextmanager
def overseeing(
    folder: Path | None,
    judges: Judges | None,
    earlier: str | Path | None = None,
    debater: Debater | str | None = None,
    catalogue: Catalogue | None = None,
    recording: bool = False,
    resumes: bool = False,
) -> Iterator[Overseer]:
    """With the ledger of the run in `folder`. An `earlier` ledger's verdicts are added, where it has none itself.

    A job that `resumes` an unfinished one hears that one's verdicts only as it asks for them again.
    """
    path, catalogue = folder and folder / "ledger.sqlite", catalogue or Catalogue(folder=folder)
    with shared_ledger(path if path and (judges or earlier or recording or path.exists()) else None) as ledger:
        casting = Casting((), catalogue, ledger)
        judge = casting.judge(judges) if judges else None
        if any(isinstance(each, EntailmentJudge | LearnedJudge | Monitor) for each in members(judge)):
            raise InputError("Only a person or a language model can judge whether a cue is a plausible reason.")
        if (recording or (judge and remembers(judge))) and folder is None:
            raise InputError("A person's verdicts must be kept. Give a folder as `out`.")
        if debater is not None and (judge is None or any(isinstance(each, RecordedJudge) for each in members(judge))):
            raise InputError("A debater needs a judge to speak to: name a language model, or the terminal.")
        if isinstance(debater, str):
            model = catalogue(debater)
            debater = ModelDebater(model, ModelJudge(model))
        if earlier is not None:
            _copy(earlier, ledger)
        if resumes and (began := work_began()):
            ledger.rewind(began)
        if ledger.state[0]:
            note_data("earlier verdicts", lambda: _fingerprint(ledger))
        yield Overseer(ledger, judge, debater, folder, lots=Lots.load(folder))


def _fingerprint(ledger: Ledger) -> str:
    return of_parts((question.key, verdict.probabilities, verdict.text) for _, question, verdict in ledger.standing())


def _copy(earlier: str | Path, ledger: Ledger) -> None:
    def about(question: Question) -> str:
        return replace(question, turns=(), spot_check=False, again=0).key

    with closing(Ledger(on_every_host(earlier), create=False)) as other:
        other.lend_to(ledger.path)
        have = {about(entry.question) for entry in ledger.history()}
        for name, question, verdict in other.standing():
            if question.kind in LEARNED_FROM and about(question) not in have and not ledger.has_withdrawn(name):
                ledger.record(name, [(question, verdict)])


def check_budget(verdicts: int, spot_checks: int = 0) -> None:
    check_count(verdicts=verdicts, spot_checks=spot_checks, least=0, most=100_000)
