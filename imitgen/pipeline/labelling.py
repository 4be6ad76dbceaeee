"""Labelling examples with a guidebook, and scoring those labels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

import numpy as np
import pandas as pd

from imitgen.buckets import uploading
from imitgen.data import Examples, Stream, load, match_labels, stream
from imitgen.data.shards import would_join
from imitgen.data.storage import Place, place_of
from imitgen.data.writing import format_to_write, write_frames
from imitgen.errors import InputError
from imitgen.evaluation import Evaluation
from imitgen.files import check_local, check_writable
from imitgen.guidebook import Guidebook, Tally
from imitgen.labelers import Labeler, holds_labeler
from imitgen.ledger.staleness import warn_if_stale
from imitgen.likelihood.whole import Reading
from imitgen.pipeline.reading import desk_for, reads_whole
from imitgen.pipeline.sharing import Application, Columns, shared_out
from imitgen.readers.routing import route
from imitgen.runtime import hosts
from imitgen.runtime.cache import digest
from imitgen.runtime.folders import on_every_host
from imitgen.runtime.joining import joined_cluster
from imitgen.runtime.progress import progress_bar

if TYPE_CHECKING:
    from imitgen.pipeline.overseeing import Judges

Source: TypeAlias = str | Path | pd.DataFrame | Examples
Opener: TypeAlias = Callable[[Mapping[str, str] | Sequence[str], Sequence[str]], Stream]  # From inputs and cues.
Thing = TypeVar("Thing")

UNFINISHED = ".unfinished"


def fetched(source: Thing) -> Thing | Path:
    """A path, as one that this host can read."""
    return on_every_host(source) if isinstance(source, str | Path) else source


def opened(guidebook: Guidebook | str | Path) -> Guidebook:
    """A guidebook itself, its file, or the folder of its run."""
    if isinstance(guidebook, Guidebook):
        return guidebook
    check_local(path := Path(guidebook).expanduser())
    warn_if_stale(path.parent if path.name == "guidebook.md" else path)
    return Guidebook.load(path / "guidebook.md" if path.is_dir() else path)


@overload
def label(
    guidebook: Guidebook | Labeler | str | Path, data: Source, *, out: None = None, **options: Any
) -> pd.DataFrame: ...


@overload
def label(guidebook: Guidebook | Labeler | str | Path, data: Source, *, out: str | Path, **options: Any) -> int: ...


def label(
    guidebook: Guidebook | Labeler | str | Path,
    data: Source,
    *,
    out: str | Path | None = None,
    inputs: Sequence[str] = (),
    readers: Sequence[str] = (),
    abstain: bool = False,
    judge: "Judges | None" = None,
    checkpoints: str | Path | None = None,
    **reading: Any,
) -> pd.DataFrame | int:
    """The rows of `data` in order, each with `predicted`, `probability` and `reasons`.

    With `out`, they are streamed to that file, in constant memory, and their number is returned.
    A trained labeler adds `doubt`. The rows that it doubts go to `judge`, or with `abstain` get no label.
    Progress is kept inside the folder `checkpoints`. On a cluster or for a bucket, it is by default beside `out`.
    `reading` is `whole`, `replies` and the limits on a served reader, which docs/free-text.md describes.
    """

    def read(wanted: Mapping[str, str] | Sequence[str], cues: Sequence[str]) -> Stream:
        if out is None:
            return Stream.of(load(data, inputs=wanted), cues)
        return stream(data, inputs=wanted, cues=cues, every_column=True)

    if out is not None:
        hosts.agreed("the output", lambda: _check_out(out, guidebook, data))
    progress = _progress_folder(checkpoints, "labels" if out is None else Path(out).name)
    if out is not None and not progress and (joined_cluster() or isinstance(place_of(out), str)):
        progress = f"{out}{UNFINISHED}"
    if judge and isinstance(guidebook, str) and isinstance(place_of(guidebook), str):
        raise InputError("A judge's verdicts are kept in the labeler's folder. Copy that to this machine first.")
    if isinstance(source := fetched(guidebook), Labeler) or holds_labeler(source):
        from imitgen.pipeline.trained import labelling_with  # A guidebook should not wait for orbax to load.

        _refuse(reading)
        labelling = labelling_with(source, read, inputs, readers, abstain, judge)
    elif abstain or judge:
        raise InputError("Only a trained labeler can abstain, or send rows to a judge. Make one with `imitgen distil`.")
    else:
        book = opened(source)
        labelling = _applying(book, read(needed_inputs(book, inputs), book.cues), _labels, inputs, readers, reading)
    with labelling as application, shared_out(application, progress) as results:
        pairs = results.beside(application.chunks) if results else application.work(application.chunks)
        frames = (_beside(data, examples.table, added) for examples, added in pairs)
        if out is None:
            [labelled] = frames
            return labelled
        if results:
            return hosts.agreed("writing", lambda: _write(frames, out))
        with hosts.in_step("writing"):
            return sum(map(len, frames)) if hosts.follows() else _write(_counted(frames), out)


def _progress_folder(checkpoints: str | Path | None, name: str) -> str | None:
    """One of its own, since the folder that was named may be a run's, or hold the user's files."""
    if not isinstance(checkpoints, str | Path | None):
        raise InputError(f"checkpoints must be the path of a folder, not {checkpoints!r}.")
    return f"{str(checkpoints).rstrip('/')}/{name}{UNFINISHED}" if checkpoints else None


def _labels(book: Guidebook, tally: Tally | Reading) -> Columns:
    return {
        "predicted": np.array(book.labels, dtype=object)[tally.predicted],
        "probability": tally.probabilities.max(1).round(4),
        "reasons": tally.reasons(),
    }


def _probabilities(_: Guidebook, tally: Tally | Reading) -> Columns:
    return {"probabilities": tally.probabilities}


@contextmanager
def _applying(
    book: Guidebook,
    chunks: Stream,
    columns: Callable[[Guidebook, Tally | Reading], Columns],
    inputs: Sequence[str],
    readers: Sequence[str],
    reading: Mapping[str, Any],
) -> Iterator[Application]:
    check_inputs(book, chunks, inputs, reading)
    with desk_for(book, chunks, readers=readers, **reading) as desk:
        identity = desk.identity(book, chunks.kinds)
        yield Application(
            chunks,
            lambda some: ((examples, columns(book, tally)) for examples, tally in desk.each(book, some)),
            (lambda: columns.__name__ + identity()) if identity else None,
        )


def _check_out(out: str | Path, guidebook: object, data: Source) -> None:
    if not isinstance(out, str | Path):
        raise InputError(f"out must be the path of a file, not a {type(out).__name__}.")
    format_to_write(Path(out))
    if isinstance(place := place_of(out), Path):
        check_writable(place.parent)
        if place.is_dir():
            raise InputError(f"--out is a folder, {out}. Name a file.")
    source = data.source if isinstance(data, Examples) else data
    if isinstance(source, str | Path) and would_join(place, place_of(source)):
        raise InputError(f"--out would overwrite the data, or become part of it: {out}. Choose another file.")
    if isinstance(guidebook, str | Path) and _whole(place) == _whole(place_of(guidebook)):
        raise InputError(f"--out would overwrite the guidebook, {out}. Choose another file.")


def _whole(place: Place) -> Place:
    return place.resolve() if isinstance(place, Path) else place


def _write(frames: Iterator[pd.DataFrame], out: str | Path) -> int:
    with uploading(place_of(out)) as path:
        return write_frames(frames, path)


def _counted(frames: Iterator[pd.DataFrame]) -> Iterator[pd.DataFrame]:
    with progress_bar("Labelling rows", None) as bar:
        for frame in frames:
            bar.update(len(frame))
            yield frame


def _beside(data: Source, table: pd.DataFrame, added: Mapping[str, Any]) -> pd.DataFrame:
    for name in added.keys() & set(table):
        kept = f"{name}_input"
        while kept in table:
            kept += "_input"
        table = table.rename(columns={name: kept})
    labelled = table.assign(**added)
    return labelled.set_axis(data.index) if isinstance(data, pd.DataFrame) and len(data) == len(table) else labelled


def evaluate(
    guidebook: Guidebook | Labeler | str | Path,
    data: Source,
    *,
    label: str | None = None,
    groups: Sequence[str] = (),
    inputs: Sequence[str] = (),
    readers: Sequence[str] = (),
    checkpoints: str | Path | None = None,
    **reading: Any,
) -> Evaluation:
    """Score the guidebook against the `label` column. A group is one label with one value of each of `groups`."""

    def read(wanted: Mapping[str, str] | Sequence[str], cues: Sequence[str]) -> Stream:
        return stream(data, label=label, inputs=wanted, groups=groups, cues=cues)

    progress = _progress_folder(checkpoints, "evaluation")
    if isinstance(source := fetched(guidebook), Labeler) or holds_labeler(source):
        from imitgen.pipeline.trained import scoring_with

        _refuse(reading)
        names, scoring = scoring_with(source, read, inputs, readers)
    else:
        book = opened(source)
        chunks = read(needed_inputs(book, inputs), book.cues)
        names, scoring = book.labels, _applying(book, chunks, _probabilities, inputs, readers, reading)
    with scoring as application:
        truth = true_labels(application.chunks, names)
        hosts.meet(f"scoring against {digest(truth.tobytes()).hex()}")
        with shared_out(application, progress) as results:
            parts = results or (columns for _, columns in application.work(application.chunks))
            probabilities = np.vstack([each["probabilities"] for each in parts])
    return Evaluation.of(probabilities, truth, names, application.chunks.groups)


def check_inputs(
    book: Guidebook, examples: Examples | Stream, inputs: Sequence[str], reading: Mapping[str, Any]
) -> None:
    """Rules say which columns they read. A model is shown them all, and one might be the answer, or private."""
    if reads_whole(book, reading.get("whole", False)) and not (inputs or book.inputs) and len(examples.kinds) > 1:
        raise InputError(
            f"The guidebook does not say which of the columns {', '.join(list(examples.kinds)[:20])} its reader may "
            "see. Name them with --input, or under `inputs` in its front matter."
        )


def _refuse(reading: Mapping[str, Any]) -> None:
    if reading:
        raise InputError(f"A trained labeler reads no guidebook, so {next(iter(reading))!r} does not apply to it.")


def true_labels(examples: Examples | Stream, names: Sequence[str]) -> np.ndarray:
    if examples.labels is None:
        raise InputError(f"{examples.source} has no labels. Name the label column, or give a folder for each label.")
    return match_labels(examples.classes.like(examples.labels, names), names)


def needed_inputs(book: Guidebook, inputs: Sequence[str]) -> Mapping[str, str] | Sequence[str]:
    """The columns that the rules are about. A guidebook's only picture or text may go by another name."""
    inputs = [inputs] if isinstance(inputs, str) else inputs
    if len(inputs) == len(book.inputs) == 1:
        return dict(zip(inputs, book.inputs.values(), strict=True))
    if inputs:
        return {name: book.inputs[name] for name in inputs} if book.inputs.keys() >= set(inputs) else inputs
    used = {route(cue, book.inputs).column for cue in book.cues} if book.inputs else set()
    return {name: kind for name, kind in book.inputs.items() if name in used or not used}
