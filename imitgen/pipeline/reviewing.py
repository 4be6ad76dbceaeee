"""Putting a finished run's open questions to a judge, and searching again."""

from dataclasses import replace
from pathlib import Path

from imitgen.data import load
from imitgen.data.writing import format_to_write
from imitgen.debate import Debater
from imitgen.errors import InputError
from imitgen.guidebook import diff
from imitgen.judges import RecordedJudge, ask
from imitgen.judges.exhibits import example_key
from imitgen.judges.reasons import reason_question
from imitgen.ledger.staleness import clear_stale
from imitgen.pipeline.agreement import heard
from imitgen.pipeline.authoring import written_up
from imitgen.pipeline.bounding import run_bounds
from imitgen.pipeline.checks import ROW
from imitgen.pipeline.labelling import Source
from imitgen.pipeline.options import Options
from imitgen.pipeline.overseeing import VERDICTS, Judges, Overseer, check_budget, overseeing
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.pool_file import POOL, load_pool
from imitgen.pipeline.report_writing import keep_report
from imitgen.pipeline.run import GUIDEBOOK, RECORD, Run, is_edited
from imitgen.pipeline.searching import Searcher
from imitgen.pipeline.written import terms_of
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.fingerprints import of_examples, of_parts, of_path
from imitgen.runtime.jobs import as_job, note_data, note_settings
from imitgen.runtime.profiling import Profile
from imitgen.runtime.progress import log


@as_job("review", folder="run", reads=(GUIDEBOOK, RECORD, POOL))
def review(
    run: str | Path,
    *,
    judge: Judges | None = None,
    verdicts: int = VERDICTS,
    spot_checks: int = 0,
    export: str | Path | None = None,
    answers: str | Path | None = None,
    data: Source | None = None,
    debater: Debater | str | None = None,
    profile: Profile = False,
) -> Run:
    """Ask `judge`, by default at the terminal, and rewrite the run in the folder `run`.

    In place of a judge, `export` writes the questions to a table, and `answers` reads one that was filled in.
    Given the training `data`, the judge is also shown examples, to check the readers. After the search come
    `spot_checks` checks by lot of the cues, and with `data` as many of their answers, which tighten `Run.bounds`.
    """
    check_budget(verdicts, spot_checks)
    if spot_checks and answers and not export:
        raise InputError("Spot checks need a judge to ask, or a file to export them to.")
    if judge and (export or answers):
        raise InputError("Name a judge, or a file to export to or read answers from, and not both.")
    if export and (format_to_write(export) and Path(export).expanduser().exists()):
        raise InputError(f"{export} exists, and may hold someone's answers. Export to a new file.")
    folder = Path(run).expanduser()
    before = Run.load(folder)
    if form := before.summary.get("form"):
        what = "Free text cannot be searched" if form == "prose" else "A network cannot be trained"
        raise InputError(f"{what} without its data. Run `imitgen learn` again, with --judge.")
    pool, start = load_pool(folder, before.summary.get("pool"))
    options = Options.of(before.summary["options"])
    if data is not None:
        find_examples(pool, data)
        note_data("examples shown", lambda: of_examples(pool.training.examples), len(pool.training.labels))
    note_settings({"seed": options.seed})
    note_data("pool", lambda: of_path(folder / POOL), len(pool.training.labels))
    note_data("guidebook", lambda: of_parts([before.guidebook.to_markdown()]))
    keep_compilations()
    with overseeing(folder, judge or ("recorded" if export or answers else "terminal"), debater=debater) as overseer:
        overseer.shows_examples, overseer.imitation = data is not None, [*before.summary.get("imitation", [])]
        pool.heed(overseer.ledger)
        searcher = Searcher(pool, options)
        if set(before.guidebook.labels) == set(pool.training.names):  # Someone may have edited them.
            searcher.begin_at(*terms_of(before.guidebook, pool))
            searcher.written = searcher.best
        if answers:
            note_data("answers", lambda: of_path(answers))
            _read_answers(RecordedJudge(answers), searcher, overseer)
        else:
            searcher.improve()
        questions = [each.question for each in overseer.disputes(searcher, verdicts)] if export else []
        if not export and not answers:
            overseer.consult(searcher, verdicts)
        after = before
        unchanged = all((before.summary.get(name) or None) == (each or None) for name, each in heard(pool).items())
        if not unchanged or (spot_checks and is_edited(folder)):
            after = written_up(searcher, start, options)
            log.info("Changes to the guidebook:\n%s", diff(before.guidebook, after.guidebook))
            after.summary.update(pool=before.summary["pool"], imitation=overseer.imitation)
        if export:
            overseer.judge = blank = RecordedJudge()
            overseer.ledger.pose(questions)
            blank(questions)
        if after is before and is_edited(folder):
            log.info("The guidebook has been edited, so the run's bounds no longer apply. `imitgen audit` gives one.")
        elif (bounds := run_bounds(pool, after.guidebook, overseer, spot_checks)) != after.summary.get("bounds"):
            after.summary["bounds"] = bounds
            after.save(folder)
    clear_stale(folder)  # It rests on just the verdicts that stand.
    if export:
        blank.export(export)
        log.info("Wrote %d questions to %s. Fill it in, and give it as --answers.", len(blank.unanswered), export)
    keep_report(folder, pool, has_content=data is not None)
    return after


def find_examples(pool: Pool, data: Source) -> None:
    """A stored pool has only its examples' keys."""
    if not pool.checks.margins:
        raise InputError(
            "This run has no model's readings to check: it is about a table, or its pool.npz lacks them. "
            "Leave out the data, or run `imitgen learn` into its folder again."
        )
    loaded = load(data, inputs=pool.training.examples.kinds)
    rows = {example_key(loaded, row): row for row in range(len(loaded))}
    if missing := sum(key not in rows for key in pool.checks.keys[ROW]):
        raise InputError(
            f"{loaded.source} lacks {missing:,} of the run's training examples. Name what it learned from."
        )
    found = loaded.take([rows[key] for key in pool.checks.keys[ROW]])
    pool.training = replace(pool.training, examples=replace(found, labels=None, table=found.table[[]]))


def _read_answers(judge: RecordedJudge, searcher: Searcher, overseer: Overseer) -> None:
    """Questions about cues alone are known by their wording, so a table from another run's export serves too."""
    pool, scales = searcher.pool, searcher.pool.scales
    subjects = dict.fromkeys(scales.subject(column, gist) for column, gists in scales.weighed.items() for gist in gists)
    askings = ((each, again) for each in subjects for again in range(len(scales.verdicts.get(each, ())) + 1))
    rebuilt = [reason_question(pool.question, *each) for each in askings]
    rebuilt += [reason_question(pool.question, each, spot_check=True) for each in subjects]
    ask(judge, [*overseer.ledger.posed(), *rebuilt], overseer.ledger)
    if judge.unused:
        raise InputError(f"{judge.unused} answers in {judge.path} are not about this run's cues. The others are kept.")
    overseer.retrain(searcher)
