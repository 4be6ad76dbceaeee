"""Handing a guidebook to a chat model or a person outside this package."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from imitgen.errors import InputError
from imitgen.files import write_text
from imitgen.guidebook import Guidebook, Shortcut
from imitgen.guidebook.masking import masked
from imitgen.guidebook.passages import is_free_text, without_comments
from imitgen.pipeline.labelling import fetched, opened
from imitgen.readers.own import OWN
from imitgen.readers.readers import CUES
from imitgen.reports.exports import as_instructions, as_prompt
from imitgen.runtime.progress import log

FORMS = {"prompt": as_prompt, "instructions": as_instructions}
ENDINGS = {".txt": "prompt", ".html": "instructions", ".htm": "instructions"}


@dataclass(frozen=True)
class Export:
    """`key` gives the label that each answer stands for. It is no part of `text`, and is not for the labeler."""

    text: str
    key: Mapping[str, str]

    def __str__(self) -> str:
        return self.text


def export(
    guidebook: Guidebook | str | Path, form: str | None = None, *, out: str | Path | None = None, names: bool = False
) -> Export:
    """As a "prompt" or as printable "instructions"; by default, as the ending of `out` says, or else as a prompt.

    Letters stand for the labels, so that the labeler goes by the guidebook alone, unless `names` are asked for.
    """
    if not isinstance(guidebook, Guidebook | str | Path):
        raise InputError(f"Give a guidebook, its file or its run's folder, not a {type(guidebook).__name__}.")
    implied = None if out is None else ENDINGS.get(Path(str(out)).suffix.lower())
    form = implied or "prompt" if form is None else form
    if not isinstance(form, str) or form not in FORMS:
        raise InputError(f"form is {form!r}: choose one of {', '.join(FORMS)}.")
    if out is not None and (implied != form or "://" in str(out)):
        raise InputError(f"Cannot write {out}. Name a file on this machine: .txt for a prompt, .html for instructions.")
    book = opened(source := fetched(guidebook))
    if (
        out is not None
        and isinstance(source, Path | str)
        and Path(source).expanduser().resolve() == Path(out).expanduser().resolve()
    ):
        raise InputError(f"--out would overwrite the guidebook, {out}. Choose another file.")
    if not (book.rules or is_free_text(book)):
        raise InputError("The guidebook has no rules and no prose, so there is nothing to follow.")
    if any(cue in book.calibration for cue in book.cues) or book.readers.get(CUES, "").endswith(OWN):
        log.warning("Some cues were read at a fitted threshold or by your own reader. Another may answer differently.")
    shown = _for_labelers(book) if names else masked(book)
    made = Export(FORMS[form](shown), dict(zip(shown.labels, book.labels, strict=True)))
    if out is not None:
        write_text(out, made.text)
    return made


def _for_labelers(book: Guidebook) -> Guidebook:
    """What masking leaves out besides the names: comments, how the training labels fell, and one model's bias."""
    return replace(
        book,
        starts={} if is_free_text(book) else book.starts,
        shortcuts=tuple(Shortcut(each.cue) for each in book.shortcuts),
        preamble=without_comments(book.preamble),
        prose=tuple(replace(each, text=text) for each in book.prose if (text := without_comments(each.text))),
    )
