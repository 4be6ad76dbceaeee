"""Labelling with a trained labeler, and putting examples to judges."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from jaxtyping import Float

from imitgen.data import Examples, Stream
from imitgen.data.cells import fold
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook
from imitgen.judges import EntailmentJudge, Judge, LearnedJudge, Monitor, ask
from imitgen.judges.exhibits import label_question
from imitgen.judges.judge import members, remembers
from imitgen.labelers import Labeler, annotated, distilled
from imitgen.labelers.labeler import DESCRIPTION
from imitgen.labelers.storage import STATE, described
from imitgen.ledger import Ledger
from imitgen.ledger.staleness import warn_if_stale
from imitgen.models.catalogue import Catalogue
from imitgen.models.pretrained import Pretrained
from imitgen.pipeline.annotating import NETWORK
from imitgen.pipeline.casting import Casting
from imitgen.pipeline.debating import export_unanswered
from imitgen.pipeline.labelling import Opener
from imitgen.pipeline.overseeing import Judges
from imitgen.pipeline.run import GUIDEBOOK
from imitgen.pipeline.sharing import Application, Columns
from imitgen.readers.own import own_among
from imitgen.runtime.cache import keep_compilations
from imitgen.runtime.fingerprints import of_parts, of_path
from imitgen.runtime.folders import shared_ledger

KINDS: dict[str, Callable[[Path, Sequence[str]], Labeler]] = {
    distilled.KIND: distilled.Distilled.load,
    annotated.KIND: annotated.AnnotatedNetwork.load,
}


def load_labeler(labeler: Labeler | str | Path, readers: Sequence[str] = ()) -> Labeler:
    """A labeler itself, or its folder."""
    keep_compilations()
    if not isinstance(labeler, str | Path):
        if readers:
            raise InputError("A labeler that is loaded already has its readers. Give its folder to name others.")
        return labeler
    folder = Path(labeler).expanduser()
    warn_if_stale(folder)
    if (whole := folder.resolve()).name == NETWORK:  # It rests on its run's verdicts, and only the run is marked.
        warn_if_stale(whole.parent)
    if (kind := str(described(folder)["kind"])) not in KINDS:
        raise InputError(
            f"{folder} holds a labeler of the kind {kind!r}, which this imitgen does not know. Upgrade it."
        )
    return KINDS[kind](folder, readers)


def _wanted(labeler: Labeler, inputs: Sequence[str]) -> Mapping[str, str]:
    """The columns to load. A labeler's only column may go by another name."""
    kinds, inputs = labeler.kinds, [inputs] if isinstance(inputs, str) else inputs
    if len(inputs) == len(kinds) == 1:
        return dict(zip(inputs, kinds.values(), strict=True))
    if inputs and set(map(fold, inputs)) != set(map(fold, kinds)):
        raise InputError(f"This labeler was trained on the columns {', '.join(kinds)}, and needs just those.")
    return kinds


@contextmanager
def judging(judges: Judges, folder: Path | None) -> Iterator[tuple[Judge, Ledger]]:
    """With the ledger in `folder`, where the questions that a table has yet to answer are left too."""
    with shared_ledger(folder and folder / "ledger.sqlite") as ledger:
        judge = Casting((), Catalogue(folder=folder), ledger).judge(judges)
        if any(isinstance(each, EntailmentJudge | LearnedJudge | Monitor) for each in members(judge)):
            raise InputError("Only a person or a language model can label with a guidebook.")
        if remembers(judge) and folder is None:
            raise InputError("A person's verdicts must be kept, so the labeler needs a folder.")
        yield judge, ledger
        if folder:
            export_unanswered(judge, folder)


def verdicts_on(
    examples: Examples, book: Guidebook, judge: Judge, ledger: Ledger, *, spot_check: bool = False
) -> Float[np.ndarray, "example label"]:
    """Zeros where the judge gives no label."""
    examples = examples.named_as_in(str(book))
    questions = [label_question(book, examples, row, spot_check=spot_check) for row in range(len(examples))]
    none = [0.0] * len(book.labels)
    return np.reshape([each.probabilities or none for each in ask(judge, questions, ledger)], (-1, len(none)))


def _cues(labeler: Labeler) -> list[str]:
    return list(labeler.reading.cues) if isinstance(labeler, distilled.Distilled) else []


def _identity(source: Any, readers: Sequence[str], *more: object) -> str:
    """One that is only in memory cannot be told from another, so its results serve only this call."""
    if isinstance(source, Labeler):
        return uuid4().hex
    weights = [Pretrained(name).identity for name in ([readers] if isinstance(readers, str) else readers)]
    return of_parts([*(of_path(Path(source, name)) for name in (DESCRIPTION, STATE, GUIDEBOOK)), *weights, *more])


@contextmanager
def labelling_with(
    source: Any, read: Opener, inputs: Sequence[str], readers: Sequence[str], abstain: bool, judges: Judges | None
) -> Iterator[Application]:
    """A doubtful row that a judge answers takes the judge's label."""
    labeler, folder = load_labeler(source, readers), None if isinstance(source, Labeler) else Path(source).expanduser()
    if judges and not isinstance(labeler, distilled.Distilled):
        raise InputError("An annotated network has no guidebook for a judge to follow. Use --abstain instead.")

    def columns(examples: Examples) -> Columns:
        labelled = labeler(examples)
        probabilities, reasons, doubts = labelled.probabilities, *(np.array(each, object) for each in labelled[1:])
        open_rows = np.flatnonzero(doubts != "")
        if court and isinstance(labeler, distilled.Distilled):
            judge, ledger = court
            verdicts = verdicts_on(examples.take(open_rows), labeler.guidebook, judge, ledger)
            given = verdicts.any(1)
            probabilities[open_rows[given]], reasons[open_rows[given]] = verdicts[given], f"judged by {judge.name}"
            open_rows = open_rows[~given]
        predicted = np.array(labeler.labels, object)[probabilities.argmax(1)]
        probability = probabilities.max(1).round(4)
        if abstain:
            predicted[open_rows], probability[open_rows] = None, np.nan
        return {"predicted": predicted, "probability": probability, "reasons": reasons, "doubt": doubts}

    chunks = read(_wanted(labeler, inputs), _cues(labeler))
    with judging(judges, folder) if judges else nullcontext() as court:
        identity = None if judges or own_among(readers) else partial(_identity, source, readers, abstain)
        yield Application(chunks, lambda some: ((each, columns(each)) for each in some), identity)


def scoring_with(
    source: Any, read: Opener, inputs: Sequence[str], readers: Sequence[str]
) -> tuple[Sequence[str], AbstractContextManager[Application]]:
    """The labeler's labels, and what gives their probabilities."""
    labeler = load_labeler(source, readers)

    def work(chunks: Stream) -> Iterator[tuple[Examples, Columns]]:
        return ((each, {"probabilities": labeler(each).probabilities}) for each in chunks)

    chunks = read(_wanted(labeler, inputs), _cues(labeler))
    identity = None if own_among(readers) else partial(_identity, source, readers)
    return labeler.labels, nullcontext(Application(chunks, work, identity))
