"""Showing someone a guidebook and its mistakes, and recording how they edit it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from jaxtyping import Int

from imitgen.data import Examples, load
from imitgen.errors import InputError
from imitgen.files import check_local, unused_path, write_text
from imitgen.guidebook import Guidebook, Tally
from imitgen.judges import Judge, TerminalJudge, ask
from imitgen.judges.exhibits import exhibit
from imitgen.judges.rewrites import rewritten
from imitgen.ledger import Ledger, Mistake, Question
from imitgen.ledger.report_file import flag_report, is_outdated
from imitgen.ledger.staleness import warn_if_stale
from imitgen.likelihood.whole import Reading
from imitgen.models.catalogue import Catalogue
from imitgen.pipeline.casting import Casting
from imitgen.pipeline.labelling import Source, opened, true_labels
from imitgen.pipeline.reading import desk_for
from imitgen.proposers.edits import Situation, edits_between
from imitgen.readers import Readers
from imitgen.runtime.progress import log

SHOWN = 8  # Mistakes that an editor is shown.
CONSIDERED = 64  # Those that the edit policy goes by.


@dataclass(frozen=True)
class Editing:
    """`truth` has each example's place among the guidebook's labels, and `tally` what the guidebook made of it."""

    book: Guidebook
    examples: Examples
    truth: Int[np.ndarray, " example"]
    tally: Tally | Reading
    seed: int = 0

    @classmethod
    def of(cls, book: Guidebook, examples: Examples, readers: Sequence[str] = (), seed: int = 0) -> "Editing":
        """Examples with no label are left out."""
        truth = true_labels(examples, book.labels)
        examples = examples.take(truth >= 0)
        with desk_for(book, examples, readers=readers) as desk:
            return cls(book, examples, truth[truth >= 0], desk(book, examples), seed)

    @cached_property
    def wrong(self) -> Int[np.ndarray, " mistake"]:
        """In a random order."""
        rows = np.random.default_rng(self.seed).permutation(len(self.truth))
        return rows[(self.tally.predicted != self.truth)[rows]]

    def _mistake(self, row: int, text: str, pictures: Sequence[int] = ()) -> Mistake:
        label, predicted = (self.book.labels[each[row]] for each in (self.truth, self.tally.predicted))
        fired = np.flatnonzero(self.tally.fired[row]).tolist() if isinstance(self.tally, Tally) else ()
        return Mistake(label, predicted, tuple(fired), text, tuple(pictures))

    def situation(self) -> Situation:
        columns = [column.values for column in self.examples.columns.values() if column.kind == "text"]
        mistakes = [
            self._mistake(row, "\n".join(each[row] or "" for each in columns)) for row in self.wrong[:CONSIDERED]
        ]
        return Situation(self.book.question, self.book.rules, mistakes)

    def question(self) -> Question:
        mistakes, pictures = [], list[str]()
        for row in self.wrong[:SHOWN]:
            shown = exhibit(self.examples, row)
            places = range(len(pictures), len(pictures) + len(shown["pictures"]))
            mistakes.append(self._mistake(row, shown["source"], places))
            pictures += shown["pictures"]
        return Question(
            self.book.question, (), "edit", pictures=tuple(pictures), guidebook=str(self.book), mistakes=tuple(mistakes)
        )

    def ask(self, editor: Judge, ledger: Ledger) -> Guidebook | None:
        """The edited guidebook, with the front matter that it had. None if nothing was changed."""
        question = self.question()
        # Asked again, an editor has a fresh try.
        before = sum(replace(entry.question, again=0) == question for entry in ledger.history("edit"))
        (verdict,) = ask(editor, [replace(question, again=before)], ledger)
        new = rewritten(question, verdict)
        if new is None or str(new) == str(self.book):
            return None
        comments = tuple(each for each in self.book.prose if each.place == "settings")
        kept = {name: getattr(self.book, name) for name in ("scale", "inputs", "readers", "calibration")}
        return replace(new, prose=(*comments, *new.prose), **kept)


def edit(
    guidebook: str | Path,
    data: Source,
    *,
    label: str | None = None,
    inputs: Sequence[str] = (),
    readers: Sequence[str] = (),
    judge: Judge | str = "terminal",
    out: str | Path | None = None,
    seed: int = 0,
) -> Guidebook:
    """Show `judge` the guidebook and some of its mistakes on `data`, and save the edited one.

    The edit is recorded in the ledger beside the guidebook. Only a person at the terminal may edit it in place.
    """
    check_local(out or "")
    book, path = opened(guidebook), Path(guidebook).expanduser()
    path = path / "guidebook.md" if path.is_dir() else path
    examples = load(data, label=label, inputs=inputs or book.inputs)
    with closing(Ledger(path.parent / "ledger.sqlite")) as ledger:
        editor = Casting((), Catalogue(folder=path.parent), ledger).judge(judge)
        if out is None and not isinstance(editor, TerminalJudge):
            raise InputError("Only a person at the terminal edits a guidebook in place. Name a new file with --out.")
        before = Editing.of(book, examples, readers, seed)
        latest = ledger.state
        try:
            new = before.ask(editor, ledger)
            after = Editing.of(new, examples, readers) if new else None
        except InputError as error:
            verdict = ledger.history("edit")[-1].verdict if ledger.state != latest else None
            if verdict is None:
                raise
            kept = unused_path(path.parent, f"{path.stem}.unusable", ".md")
            write_text(kept, verdict.text)
            raise InputError(f"{error} The guidebook is as it was, and the edit is kept in {kept}.") from error
    if new is None or after is None:
        log.info("Nothing was changed.")
        return book
    new.save(out or path)
    if is_outdated(folder := Path(out or path).expanduser().parent):
        flag_report(folder)
        warn_if_stale(folder)
    log.info("%s", "\n".join(map(str, edits_between(book, new, Readers.of(book.readers).text.similarity))))
    counts = len(after.truth), len(after.wrong), len(before.wrong)
    log.info("Of %d examples it gets %d wrong, and before it got %d.", *counts)
    return new
