"""From a guidebook and unlabelled examples to a fast labeler: judges label a sample, and spot-check the result."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jaxtyping import Bool, Float

from imitgen.data import Examples, load
from imitgen.errors import InputError
from imitgen.evaluation.metrics import Estimate, wilson
from imitgen.guidebook import Guidebook
from imitgen.guidebook.passages import is_free_text
from imitgen.judges.exhibits import example_key
from imitgen.labelers.distilled import GUIDEBOOK, KIND, Distilled, Reading
from imitgen.labelers.embedding import Embedding
from imitgen.labelers.storage import check_replaceable
from imitgen.labelers.student import MOST_CLAUSES
from imitgen.likelihood import whole
from imitgen.pipeline.labelling import Source, fetched, needed_inputs, opened
from imitgen.pipeline.overseeing import Judges, check_budget
from imitgen.pipeline.reading import desk_for
from imitgen.pipeline.run import RECORD, Run
from imitgen.pipeline.trained import judging, verdicts_on
from imitgen.readers import Readers
from imitgen.readers.own import check_needed, own_for
from imitgen.readers.readers import CUES, asked_among
from imitgen.readers.routing import MEDIA, route
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.fingerprints import of_examples, of_parts
from imitgen.runtime.jobs import as_job, log_metrics, note_data, note_settings
from imitgen.runtime.profiling import Profile
from imitgen.runtime.progress import log

SAMPLE = 1000  # The examples that set what is familiar, and that the readers label where there is no judge.
VERDICTS, SPOT_CHECKS = 100, 50
LEAST_EXAMPLES = 10


@as_job("distil")
def distil(
    guidebook: Guidebook | Run | str | Path,
    data: Source,
    *,
    out: str | Path | None = None,
    judge: Judges | None = None,
    verdicts: int | None = None,
    spot_checks: int | None = None,
    texts: Sequence[Source] | Source = (),
    inputs: Sequence[str] = (),
    readers: Sequence[str] = (),
    seed: int = 0,
    profile: Profile = False,
) -> Distilled:
    """Train a labeler on the labels that `judge` gives `data` by the guidebook, or else on the guidebook's own.

    A run's rivals tell it what to doubt. `texts` are further tables of text, on which it learns to read the cues.
    """
    for name, count in {"verdicts": verdicts, "spot_checks": spot_checks, "seed": seed}.items():
        if count is not None and (not hasattr(count, "__index__") or count < 0):
            raise InputError(f"{name} is {count!r}: give a whole number of at least 0.")
    verdicts = (VERDICTS if judge else SAMPLE) if verdicts is None else int(verdicts)
    check_budget(verdicts)
    folder = None if out is None else Path(out).expanduser()
    if folder is not None:
        check_replaceable(folder, KIND, [GUIDEBOOK])
    keep_compilations()
    book, rivals = _guidebooks(fetched(guidebook))
    if not (book.rules or judge or is_free_text(book)):
        raise InputError("The guidebook has no rules and no prose, so it has nothing to teach.")
    examples = _without_copies(_inputs(book, rivals, data, inputs))
    check_needed(readers, examples.kinds.values())
    books = [book, *(each for each in rivals if _readable(each, examples))]
    # A language model that reads for the guidebook teaches through its labels. A plugged-in reader stays.
    chosen = Readers.of({role: name for role, name in book.readers.items() if role != CUES}, asked_among(readers)[1])
    chosen = replace(chosen, asked=own_for(book.readers.get(CUES), readers))
    chosen.thresholds(book, examples.kinds)  # Refuses a calibration that was fitted to other readers.

    # The two samples are drawn from opposite ends, so that either can grow and still use the verdicts that it has.
    order = np.random.default_rng(seed).permutation(len(examples))
    spot_checks = min(SPOT_CHECKS, len(examples) // 5) if spot_checks is None else spot_checks
    if len(examples) - spot_checks < LEAST_EXAMPLES:
        raise InputError(
            f"{examples.source} has {len(examples)} different examples. A labeler needs {LEAST_EXAMPLES} to learn "
            f"from, besides the {spot_checks} for spot checks."
        )
    checked, rest = examples.take(order[:spot_checks]), examples.take(order[spot_checks:][::-1])
    further = texts if isinstance(texts, Sequence) and not isinstance(texts, str) else [texts]
    costly = Reading(books, Embedding(examples.kinds, {}, {}), chosen).costly
    if further and not costly:
        raise InputError("Further texts only teach cues that a model reads in a text, and this guidebook has none.")
    corpus = {column: _corpus(column, rest, further, checked) for column in costly}

    taught, sample = rest.take(slice(verdicts)), rest.take(slice(max(verdicts, SAMPLE)))
    note_settings({"verdicts": verdicts, "spot_checks": spot_checks})
    note_data("guidebooks", lambda: of_parts(each.to_markdown() for each in books), len(books))
    note_data("examples", lambda: of_examples(sample), len(sample))
    note_data("spot checks", lambda: of_examples(checked), len(checked))
    if corpus:
        note_data("texts", lambda: of_parts(corpus.items()), sum(map(len, corpus.values())))
    if judge:
        with judging(judge, folder) as (asked, ledger):
            given = verdicts_on(taught, book, asked, ledger)
            truth, teacher = verdicts_on(checked, book, asked, ledger, spot_check=True), asked.name
    else:
        given, truth = (_own_labels(book, each, readers, folder) for each in (taught, checked))
        teacher = None
    if not book.rules and not given.any():
        raise InputError("The guidebook has no rules and no example has a verdict, so there is nothing to learn yet.")

    log.info("Training on %d labels.", given.any(1).sum())
    labeler = Distilled.train(
        books, sample, np.pad(given, [(0, len(sample) - len(given)), (0, 0)]), corpus, chosen, seed
    )
    summary = {"judge": teacher, "verdicts": int(given.any(1).sum()), "seed": int(seed)}
    summary |= (checks := _spot_checks(labeler, checked, truth))
    agreements = {name: each["value"] for name, each in checks.items() if name.startswith("agreement") and each}
    log_metrics("spot checks", given.any(1).sum(), **agreements)
    labeler = replace(labeler, summary=summary | {"report": _report(summary)})
    if folder is not None:
        labeler.save(folder)
    return labeler


def _guidebooks(source: Guidebook | Run | str | Path) -> tuple[Guidebook, list[Guidebook]]:
    """Rivals count only while the guidebook has their labels, inputs and readers, which an edit may have changed."""
    if isinstance(source, str | Path) and Path(source, RECORD).expanduser().is_file():
        source = Run.load(source)
    if not isinstance(source, Run):
        return opened(source), []
    book = source.guidebook
    frame = attrgetter("labels", "inputs", "readers")
    return book, [each for each in source.rivals if frame(each) == frame(book)]


def _inputs(book: Guidebook, rivals: Sequence[Guidebook], data: Source, inputs: Sequence[str]) -> Examples:
    """Only columns that the guidebooks or the user name, so that a column of labels reaches no judge and no network."""
    rules = [rule for each in (book, *rivals) for rule in each.rules]
    examples = load(data, inputs=needed_inputs(replace(book, rules=tuple(rules)), inputs))
    columns = examples.columns
    if not book.inputs and not inputs and len(columns) > 1:
        named = {route(cue, examples.kinds).column for cue in book.cues}
        if not (columns := {name: column for name, column in columns.items() if name in named}):
            raise InputError(f"The guidebook names none of the columns of {examples.source}. Name them with --input.")
    return Examples(columns, None, {}, examples.table[[]], examples.source)


def _without_copies(examples: Examples) -> Examples:
    """A copy of a spot check would be trained on, and copies would make every new example look unfamiliar.

    Rows of numbers and categories stay: these repeat in new data too, and a few kinds of row may be all there are.
    """
    if not set(MEDIA) & set(examples.kinds.values()):
        return examples
    return examples.take(~pd.Index([example_key(examples, row) for row in range(len(examples))]).duplicated())


def _readable(book: Guidebook, examples: Examples) -> bool:
    return all(route(cue, book.inputs).column in examples.columns or len(book.inputs) == 1 for cue in book.cues)


def _corpus(column: str, rest: Examples, further: Sequence[Source], checked: Examples) -> list[str]:
    """No text of a spot check is in it, even if another row or file repeats that text."""
    more = [text for each in further for text in load(each, inputs={column: "text"}).columns[column].values]
    # A file may be sorted, and only the first texts are read. The order is the same for any seed, to reuse readings.
    more = [more[at] for at in np.random.default_rng(0).permutation(len(more))]
    barred = {None, *checked.columns[column].values}
    found = dict.fromkeys(text for text in (*rest.columns[column].values, *more) if text not in barred)
    return list(found)[:MOST_CLAUSES]


def _own_labels(
    book: Guidebook, examples: Examples, readers: Sequence[str], folder: Path | None
) -> Float[np.ndarray, "example label"]:
    """Zeros where a language model gave no answer."""
    if not len(examples):
        return np.zeros((0, len(book.labels)))
    with desk_for(book, examples, readers=readers, replies=folder) as desk:
        found = desk(book, examples)
    return found.probabilities * (found.answered[:, None] if isinstance(found, whole.Reading) else 1)


def _spot_checks(labeler: Distilled, checked: Examples, truth: Float[np.ndarray, "example label"]) -> dict[str, Any]:
    labelled, answered = labeler(checked), truth.sum(1) > 0
    agrees, sure = labelled.probabilities.argmax(1) == truth.argmax(1), np.array(labelled.doubts, object) == ""

    def among(rows: Bool[np.ndarray, " example"]) -> dict[str, float] | None:
        return wilson(int(agrees[rows].sum()), int(rows.sum()))._asdict() if rows.any() else None

    return {
        "spot_checks": len(checked),
        "agreement": among(answered),
        "agreement_without_doubt": among(answered & sure),
        "agreement_in_doubt": among(answered & ~sure),
    }


def _report(summary: Mapping[str, Any]) -> str:
    teacher = summary["judge"] or "the guidebook and its readers. No judge was asked"
    lines = [f"Trained on {summary['verdicts']:,} labels from {teacher}."]
    if summary["agreement"] is None:
        return f"{lines[0]}\nNo spot check has a verdict, so its agreement with them is not known."
    lines.append(f"Agreement in {summary['spot_checks']:,} random spot checks, with 95% intervals:")
    for name, key in {"all": "", "without doubt": "_without_doubt", "in doubt": "_in_doubt"}.items():
        if found := summary[f"agreement{key}"]:
            lines.append(f"  {name:15}{Estimate(**found)}")
    return "\n".join(lines)
