"""Verdicts from a table: questions go out to a file, and come back filled in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import pandas as pd

from imitgen.data import write_table
from imitgen.data.cells import as_text, fold, without_zero_decimals
from imitgen.data.tables import read_table
from imitgen.errors import InputError
from imitgen.judges.prompting import labels, saved_pictures, shown
from imitgen.judges.replies import UNSURE, from_words, menu
from imitgen.ledger import Ledger, Question, Verdict
from imitgen.runtime.folders import on_every_host

FORMAT = 1
FILLED = ("answer", "confidence", "reason", "judge")


@dataclass(frozen=True)
class RecordedJudge:
    """Several people may answer one question, each under their own name in the column `judge`.

    A question that nobody has answered gets no verdict, and is noted for `export`.
    """

    path: str | Path | None = None
    name: str = "recorded"
    unanswered: dict[str, Question] = field(default_factory=dict, init=False, repr=False)
    _asked: set[str] = field(default_factory=set, init=False, repr=False)
    remembers = True

    @cached_property
    def _rows(self) -> dict[str, dict[str, dict[str, str]]]:
        """By a question's key and then by person, the last row that answers it."""
        if self.path is None:
            return {}
        table = read_table(on_every_host(self.path), ["id", "answer"])
        table.find("id"), table.find("answer")
        rows: dict[str, dict[str, dict[str, str]]] = {}
        for at, cells in enumerate(table.frame.to_dict("records")):
            row = dict.fromkeys(FILLED, "") | {fold(name): as_text(cell) for name, cell in cells.items()}
            if without_zero_decimals(row.get("format", "")) not in ("", str(FORMAT)):
                raise InputError(f"{self.path} is of format {row['format']}, and this version reads format {FORMAT}.")
            if row["answer"]:
                rows.setdefault(row["id"].lower(), {})[row["judge"]] = row | {"where": table.where(at, "answer")}
        return rows

    @property
    def unused(self) -> int:
        """How many of the file's questions were never asked."""
        return len(self._rows.keys() - self._asked)

    def __call__(self, questions: Sequence[Question]) -> list[Verdict]:
        return self.through(Ledger(), questions)

    def through(self, ledger: Ledger, questions: Sequence[Question]) -> list[Verdict]:
        """What the file says anew is recorded, and answers from earlier files stand."""
        verdicts = []
        for question in questions:
            self._asked.add(question.key)
            standing = ledger.given(self.name, "", question)
            written = [_verdict(question, row) for row in self._rows.get(question.key, {}).values()]
            ledger.record(self.name, [(question, each) for each in written if each not in standing])
            given = ledger.given(self.name, "", question)
            if not given:
                self.unanswered[question.key] = question
            verdicts.append(replace(Verdict.mean(given), people=tuple(given)) if given else Verdict(status="unasked"))
        return verdicts

    def export(self, path: str | Path) -> None:
        """Write the unanswered questions, to be filled in and given back. Their pictures go into a folder beside it."""
        path, rows = Path(path).expanduser(), []
        for key, question in self.unanswered.items():
            files = saved_pictures(question, path.with_name(f"{path.stem}-pictures"), key)
            pictures = "\n".join(str(each.relative_to(path.parent)) for each in files)
            rows.append({"id": key, "question": shown(question), "pictures": pictures, "choices": _choices(question)})
        columns = ["id", "question", *["pictures"] * any(row["pictures"] for row in rows), "choices"]
        write_table(pd.DataFrame(rows, columns=columns).assign(**dict.fromkeys(FILLED, ""), format=FORMAT), path)


def _verdict(question: Question, row: dict[str, str]) -> Verdict:
    if question.wants_text:
        return Verdict(text=row["answer"], by=row["judge"])
    by_text = {fold(option): label for option, label in zip(question.options, labels(question), strict=True)}
    answer = row["answer"] if row["answer"].capitalize() in menu(question) else by_text.get(fold(row["answer"]))
    verdict = from_words(replace(question, may_abstain=True), f"{answer or row['answer']} {row['confidence']}")
    if verdict.status == "unreadable" or not re.fullmatch(r"(?:[\d.,]+\s*%?)?", row["confidence"]):
        choices = ", ".join(dict.fromkeys([*menu(question), UNSURE]))
        raise InputError(f"{row['where']}: Write one of {choices}, with a confidence from 50 to 100 or none.")
    return replace(verdict, text=row["reason"], by=row["judge"])


def _choices(question: Question) -> str:
    written = {"follow-up": "your question to the speakers", "edit": "the whole guidebook, as you would have it"}
    return written.get(question.kind) or " or ".join(menu(question))
