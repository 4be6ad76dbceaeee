"""A person at the terminal as judge."""

import getpass
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from imitgen.errors import InputError
from imitgen.judges.prompting import labels, render, saved_pictures, shown
from imitgen.judges.replies import from_words, menu
from imitgen.judges.rewrites import rewritten
from imitgen.ledger import Question, Verdict
from imitgen.runtime import hosts

SKIPPABLE = ("reason", "likelier", "label")
SHORT = {"y": "Yes", "n": "No"}
COLOURS = {"verified": "\x1b[32m", "unverified": "\x1b[33m", "cited": "\x1b[36m"}


@dataclass(frozen=True)
class TerminalJudge:
    """Questions go to standard error, and answers come from standard input."""

    name: str = field(default_factory=getpass.getuser)
    remembers = True

    def __post_init__(self) -> None:
        if hosts.count() > 1:
            raise InputError("A job on several hosts has no terminal. Review its run afterwards, or merge verdicts in.")

    def __call__(self, questions: Sequence[Question]) -> Iterator[Verdict]:
        for question in questions:
            with tempfile.TemporaryDirectory() as folder:
                _show(question, Path(folder))
                yield _edit(question, Path(folder)) if question.kind == "edit" else _answer(question)


def _show(question: Question, folder: Path) -> None:
    text = f"{render('judges/prompts/rules.txt', question=question)}\n\n{shown(question)}".replace(
        "</turn>", "</turn>\n"
    )
    if sys.stderr.isatty():
        text = re.sub(r"<(\w*verified|cited)>[^<]*</\1>", lambda found: f"{COLOURS[found[1]]}{found[0]}\x1b[0m", text)
    print(f"\n{'-' * 60}\n{text}", file=sys.stderr)
    for number, path in enumerate(saved_pictures(question, folder, "picture"), 1):
        print(f"Picture {number}: {path.as_uri()}", file=sys.stderr)


def _answer(question: Question) -> Verdict:
    if question.kind == "follow-up":
        text = _line("Your question to the speakers, or nothing to go on: ")
        return Verdict(text=text) if text else Verdict(status="abstained")
    choices = " / ".join([*menu(question), *["Skip"] * (question.kind in SKIPPABLE)])
    while True:
        line = _line(f"{choices}, then how sure you are and why if you like, as in '{labels(question)[0]} 80': ")
        if question.kind in SKIPPABLE and line.lower() in ("skip", "s") and line.upper() not in menu(question):
            return Verdict(status="abstained")
        spelled = re.sub(r"(?i)\A([yn])\b", lambda found: SHORT[found[1].lower()], line)
        spelled = spelled if "Yes" in menu(question) else line
        if (verdict := from_words(question, spelled)).status != "unreadable":
            return verdict
        print("Type one of the choices, then a figure from 50 to 100 before any reason.", file=sys.stderr)


def _edit(question: Question, folder: Path) -> Verdict:
    """An edit that cannot be read goes back to the editor. If the person gives up, its text is still recorded."""
    path, editor = folder / "guidebook.md", os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    path.write_text(question.guidebook, encoding="utf-8")
    _line(f"Press Enter to edit it in {editor}: ")
    while True:
        try:
            subprocess.run([*shlex.split(editor), str(path)], check=False)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot start the editor {editor!r}: {error}. Set EDITOR to one.") from error
        text = path.read_text(encoding="utf-8", errors="replace")
        try:
            rewritten(question, Verdict(text=text))
            return Verdict(text=text)
        except InputError as error:
            print(f"{error}\nPress Enter to mend it, or type q to give up: ", end="", file=sys.stderr, flush=True)
            if sys.stdin.readline() != "\n":
                return Verdict(text=text, status="unreadable")


def _line(hint: str) -> str:
    print(hint, end="", file=sys.stderr, flush=True)
    if not (line := sys.stdin.readline()):
        raise InputError("The input ended before the last question. The verdicts so far are kept: run again to go on.")
    return line.strip()
