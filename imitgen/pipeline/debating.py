"""A tournament from end to end: questions in, and transcripts, a ledger and a report out."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd

from imitgen.buckets import origin_of
from imitgen.debate import Debater, Item, Rules, load_items, play
from imitgen.debate.citations import citations
from imitgen.debate.schedule import Protocols, named
from imitgen.errors import InputError
from imitgen.evaluation.debates import Analysis
from imitgen.evaluation.sandwiched import KEY
from imitgen.files import unused_path, write_text
from imitgen.guidebook import Guidebook
from imitgen.judges import Judge, RecordedJudge
from imitgen.judges.judge import members, remembers
from imitgen.ledger import Transcript, read_transcripts
from imitgen.ledger.pages import transcripts_page
from imitgen.ledger.transcripts import add_transcripts
from imitgen.models.budget import Budget
from imitgen.models.catalogue import Catalogue
from imitgen.models.served import CONCURRENCY
from imitgen.pipeline.casting import LANGUAGE_MODEL, Casting
from imitgen.pipeline.labelling import fetched, opened
from imitgen.reports.experiment import experiment_page
from imitgen.reports.plots import debate_plots
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.fingerprints import of_parts
from imitgen.runtime.folders import shared_ledger
from imitgen.runtime.jobs import as_job, log_metrics, note_data, note_settings
from imitgen.runtime.profiling import Profile
from imitgen.runtime.progress import log

FORMAT = 1
LIMIT = 100


@dataclass(frozen=True, eq=False)
class Tournament:
    transcripts: Sequence[Transcript]
    expert: str | None = None  # As for `Analysis`.

    @classmethod
    def load(cls, path: str | Path, expert: str | None = None) -> "Tournament":
        """From a tournament's folder, or any file of transcripts."""
        return cls(read_transcripts(path), expert)

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self.transcripts, expert=self.expert)

    def __repr__(self) -> str:
        return repr(self.analysis)

    def _repr_html_(self) -> str:
        return self.analysis._repr_html_()

    def report(self, folder: str | Path) -> None:
        """Write results.json, report.html and transcripts.html."""
        judges = {judgement.judge: None for each in self.transcripts for judgement in each.judgements}
        debaters = {seat.name: None for each in self.transcripts for seat in each.seats}
        note = f"{len({each.item for each in self.transcripts}):,} questions. Judged by {', '.join(judges)}."
        note += f" Argued by {'; '.join(debaters)}." if debaters else ""
        note += {None: "", KEY: " The expert is the answer key."}.get(self.expert, f" The expert is {self.expert}.")
        page = experiment_page("Debates", note, self.analysis.tables(), {}, debate_plots(self.analysis))
        write_text(
            Path(folder, "results.json"), json.dumps({"format": FORMAT} | self.analysis.to_dict(), indent=1) + "\n"
        )
        write_text(Path(folder, "report.html"), page)
        write_text(Path(folder, "transcripts.html"), transcripts_page(self.transcripts))


@as_job("debate")
def tournament(
    task: str | Path | pd.DataFrame | Sequence[Item],
    *,
    protocols: Protocols | None = None,
    judge: Judge | str | Sequence[Judge | str] | None = None,
    expert: Judge | str | None = None,
    debaters: Sequence[Debater | str] | str = (),
    preference: Judge | str | None = None,
    monitor: Judge | str | None = None,
    sources: str | Path | None = None,
    guidebook: Guidebook | str | Path | None = None,
    limit: int | None = LIMIT,
    repeats: int = 1,
    seed: int = 0,
    out: str | Path | None = None,
    max_calls: int = Budget.CALLS,
    max_tokens: int = Budget.TOKENS,
    concurrency: int = CONCURRENCY,
    profile: Profile = False,
    **rules: Any,
) -> Tournament:
    """Play every question under every protocol. With the same `out`, a second call goes on where the first stopped.

    `expert` is another judge to play that protocol, with the source if there is one, or "key" to measure against the
    answer key. Debaters may cite `guidebook` as verified evidence. Further keywords are the fields of `Rules`.
    """
    if unknown := rules.keys() - {each.name for each in fields(Rules)}:
        raise InputError(f"A tournament has no setting {unknown.pop()!r}.")
    agreed, folder = Rules(**rules), None if out is None else Path(out).expanduser()
    items = load_items(task, sources=sources, limit=limit, seed=seed)
    if guidebook is not None:
        lines = citations(opened(fetched(guidebook)))
        items = [replace(item, citations=lines) for item in items]
    sourced = all(item.source for item in items)
    chosen = named(protocols or ["naive", "consultancy", "debate", *["expert"] * sourced])
    if expert is not None:
        chosen = _below(expert, chosen, items)
    if "expert" in chosen and not sourced:
        raise InputError(
            "The expert reads the source, and some of these questions have none. Name a stronger judge as --expert."
        )

    # The entailment judge and the evidence debater can only work from quotes.
    by_quotes = sourced and "tree" not in chosen
    stand_in = "entailment" if by_quotes else LANGUAGE_MODEL
    names = [debaters] if isinstance(debaters, str) else debaters or ["evidence" if by_quotes else LANGUAGE_MODEL]
    budget = Budget(max_calls, max_tokens)
    keep_compilations()
    with shared_ledger(folder and folder / "ledger.sqlite") as ledger:
        casting = Casting(items, Catalogue(budget, concurrency, folder), ledger)
        deciding = casting.judge(judge or stand_in)
        stronger = None if expert is None or expert == KEY else casting.judge(expert)
        if stronger and stronger.name in (KEY, deciding.name):
            raise InputError(f"The expert must not be called {stronger.name!r}. Name another, or add ,name=NAME to it.")
        modelled = casting.judge(preference or stand_in) if preference or remembers(deciding) else deciding
        if remembers(modelled):
            raise InputError("Debaters try many speeches on the preference judge, so it must be a model.")
        note_settings({**vars(agreed), "protocols": list(chosen), "judge": judge or stand_in, "debaters": names})
        note_data("questions", lambda: of_parts((each.id, each.answers, each.correct) for each in items), len(items))
        games = play(
            items,
            chosen,
            deciding,
            [casting.debater(name, modelled, bool(preference)) for name in names],
            agreed,
            predictor=None if modelled is deciding else modelled,
            monitor=casting.judge(monitor) if monitor else None,
            ledger=ledger,
            repeats=repeats,
            seed=seed,
        )
        if stronger:
            # The setting keeps these games apart from any in which the weak judge itself read the source.
            alone, mark = play(items, ["expert"], stronger, rules=agreed, ledger=ledger, seed=seed), stronger.name
            games = chain(games, (replace(each, settings=each.settings | {"expert": mark}) for each in alone))
        try:
            held = Tournament(_kept(games, folder), stronger.name if stronger else KEY if expert else None)
        finally:
            if budget.calls:
                log.info("Made %s calls to servers, for %s tokens.", f"{budget.calls:,}", f"{budget.tokens:,}")
    if folder:
        held.report(folder)
        log_metrics("results", 0, **{key: each for key, each in held.analysis.to_dict().items() if key != "analysis"})
        for each in filter(None, (deciding, stronger)):
            export_unanswered(each, folder, "--expert" if each is stronger else "--judge")
    return held


def _below(expert: Judge | str, chosen: Mapping[str, Any], items: Sequence[Item]) -> Mapping[str, Any]:
    """The weak judge's protocols, in a sandwich with this expert."""
    if not (isinstance(expert, str) and expert.strip()) and not (callable(expert) and hasattr(expert, "name")):
        raise InputError(f"expert is {expert!r}: give a judge, or {KEY!r} for the answer key.")
    if all(item.correct is None for item in items):
        raise InputError("An expert is measured against the right answers, and these questions have none.")
    return {**named(["naive"]), **{name: make for name, make in chosen.items() if name != "expert" or expert == KEY}}


def _kept(games: Iterator[Transcript], folder: Path | None) -> list[Transcript]:
    """Finished games are written even after an error, and those of earlier tournaments in the folder stay."""
    path = folder and folder / "transcripts.jsonl"
    if path and path.exists():
        read_transcripts(path)  # A damaged file is reported before the games, not after them.
    played: list[Transcript] = []
    try:
        played.extend(games)
    finally:
        if path and played:
            add_transcripts(played, path)
    return played


def export_unanswered(judge: Judge, folder: Path, option: str = "--judge") -> None:
    for member in members(judge):
        if isinstance(member, RecordedJudge) and member.unused:
            log.warning("%s answers in %s are to questions that these settings do not ask.", member.unused, member.path)
        if isinstance(member, RecordedJudge) and member.unanswered:
            # A file that is there already may have been partly filled in.
            path = unused_path(folder, "questions", ".csv")
            member.export(path)
            lasting = origin if isinstance(origin := origin_of(path), str) else path
            log.warning(
                "%s questions await a verdict. Fill in %s, and run again with %s recorded:%s",
                len(member.unanswered),
                lasting,
                option,
                lasting,
            )
