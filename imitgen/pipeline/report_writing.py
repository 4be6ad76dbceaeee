"""Writing report.html into a run's folder."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from imitgen.errors import InputError
from imitgen.evaluation import Evaluation
from imitgen.files import write_text
from imitgen.ledger import Ledger
from imitgen.ledger.report_file import GUIDEBOOK, REPORT, Mark, digest_of, mark_in, remove_report
from imitgen.ledger.staleness import is_stale
from imitgen.pipeline.checks import keys_of
from imitgen.pipeline.dossier import Dossier
from imitgen.pipeline.inspecting import Inspection
from imitgen.pipeline.pool import Pool
from imitgen.pipeline.run import Run, is_edited, reports_examples
from imitgen.pipeline.testimony import Testimony
from imitgen.reports.run import HELD_OUT, TRAINING, UNLABELLED, Report
from imitgen.runtime import hosts
from imitgen.runtime.progress import log

UNCHECKED = "For free text, nothing checks that the run did not learn from the examples that are called held-out."


def keep_report(folder: Path, pool: Pool, *, has_content: bool, examples: bool | None = None) -> None:
    """At the end of a job, whose results are worth more than their page. Only the lead does it, and by itself.

    Without the examples' content, a page that still holds is left alone, since it may have more to show.
    """
    if hosts.follows():
        return
    try:
        with hosts.alone():
            shown = reports_examples(folder, examples)
            check_replaceable(folder)
            with closing(ledger_of(folder)) as ledger:
                if has_content or mark_in(folder) != _mark(folder, ledger):
                    remove_report(folder)
                    write_report(folder, Run.load(folder), pool, ledger, has_content=has_content, examples=shown)
                    log.info("The run's %s is written.%s", REPORT, " It shows examples." * (shown and has_content))
    except Exception as error:
        cause = error if isinstance(error, InputError) else f"{error!r}. `imitgen report` tries again."
        log.warning("The run is kept, without a report. %s", cause)


def check_choice(name: str, examples: object) -> None:
    if not isinstance(examples, bool | None):
        raise InputError(f"{name} is {examples!r}: give True or False.")


def check_replaceable(folder: Path) -> None:
    if os.path.lexists(folder / REPORT) and mark_in(folder) is None:
        raise InputError(f"{folder / REPORT} is not a run's report, so it stays. Move it, then run `imitgen report`.")


def ledger_of(folder: Path) -> Ledger:
    return Ledger(folder, read_only=True) if (folder / "ledger.sqlite").is_file() else Ledger()


def _mark(folder: Path, ledger: Ledger) -> Mark:
    return Mark(digest_of(folder / GUIDEBOOK), "/".join(map(str, ledger.state)) + "/stale" * is_stale(folder))


def write_report(
    folder: Path,
    run: Run,
    pool: Pool | None,
    ledger: Ledger,
    *,
    has_content: bool,
    examples: bool,
    other: Inspection | Evaluation | None = None,
    source: str = "",
) -> Report:
    """`other` is the guidebook on data from `source`. Of free text there is only an evaluation."""
    mark, seen = _mark(folder, ledger), other if isinstance(other, Inspection) else None
    testimony = Testimony.of(folder, ledger, pool.question if pool else run.guidebook.question)
    shows = frozenset([*[TRAINING] * has_content, HELD_OUT, UNLABELLED] if examples else ())
    dossier = Dossier(run, pool, testimony, seen, shows, examples, is_edited(folder))
    notes = {HELD_OUT: source, UNLABELLED: source}
    if dossier.recalled and pool:
        used, all_ = len(dossier.recalled.rows), len(pool.training.labels)
        notes[TRAINING] = f"{used:,} of the {all_:,} examples, taken evenly from the labels" * (used < all_)
    report = Report(
        mark,
        run.guidebook,
        run.summary,
        run.rules,
        run.trace,
        dossier.rules(),
        dossier.shortcuts(),
        dossier.rivals(),
        testimony.verdicts,
        [] if is_stale(folder) else [str(each) for each in run.bounds.values() if each.claims],
        dossier.figures | ({HELD_OUT: other} if isinstance(other, Evaluation) else {}),
        notes,
        [*_warnings(folder, dossier), *[UNCHECKED] * isinstance(other, Evaluation)],
        "left out" if not examples else "shown" if has_content or not dossier.recalled else "absent",
    )
    page = report.html
    with closing(ledger_of(folder)) as now:  # A withdrawal does not wait for the folder's lock.
        if _mark(folder, now) != mark:
            raise InputError("The guidebook or the verdicts changed meanwhile. Run `imitgen report` again.")
    write_text(folder / REPORT, page)
    return report


def _warnings(folder: Path, dossier: Dossier) -> Iterator[str]:
    summary = dossier.run.summary
    if is_stale(folder):
        yield "This run rests on the verdicts of someone who has withdrawn. Review it, or learn it again."
    elif dict(dossier.testimony.askings) != summary.get("verdicts", {}):
        yield "The verdicts have changed since the search, which has not taken that up. The next review will."
    if summary.get("form") == "network":
        yield "These are the guidebook's figures, and not the network's. `imitgen evaluate RUN/network` gives those."
    if dossier.edited:
        yield (
            "The guidebook was edited after the search. The rules, their worth and the accuracies are those of the "
            "edited one. The priors, probabilities, scores and trace are the search's."
        )
    if dossier.unread:
        yield (
            f"The run has not read {len(dossier.unread):,} of the guidebook's cues as they now stand, so there are no "
            "training figures for the guidebook as a whole. Learn again with it as --start."
        )
    elif not dossier.recalled and summary.get("form") != "prose":
        yield "There are no training figures: the run's pool.npz is missing, or cannot answer for this guidebook."
    if shared := _trained_on(dossier):
        yield f"The run learned from {shared:,} of the examples that are called held-out here, which flatters it."
    if summary.get("settled") is False:
        yield "The search did not settle, so the probabilities are rough, and a better guidebook may exist."


def _trained_on(dossier: Dossier) -> int:
    """Pictures and texts are known by their content. A table is only known as a whole, by its labels and answers."""
    seen, recalled = dossier.sets.get(HELD_OUT), dossier.recalled
    if not (seen and recalled):
        return 0
    pool = recalled.pool
    if known := {key for keys in pool.checks.keys.values() for key in keys}:
        media = [keys for name, keys in keys_of(seen.examples).items() if name]
        return sum(known.issuperset(keys) for keys in zip(*media, strict=True))
    training = dossier.sets[TRAINING]
    same = len(seen.truth) == len(pool.training.labels) and np.array_equal(seen.truth[recalled.rows], training.truth)
    if same and training.read and all((seen.read[cue][recalled.rows] == e).all() for cue, e in training.read.items()):
        return len(seen.truth)
    return 0
