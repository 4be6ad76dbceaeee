"""Taking one ledger's verdicts into another."""

import heapq
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from imitgen.buckets import local_copy, mirrored
from imitgen.data.storage import Place, place_of
from imitgen.errors import InputError
from imitgen.ledger.pages import erase_transcripts
from imitgen.ledger.questions import Question, Verdict
from imitgen.ledger.records import from_json
from imitgen.ledger.report_file import flag_report
from imitgen.ledger.staleness import retract_results
from imitgen.ledger.store import QUOTED, WITHDRAWN, Ledger, erase, mark_of

_ROWS = "select question, judge, asked, time, body from verdicts order by id"
_NAMES = "select judge from verdicts union select player from plays union select speaker from quoted"


class _Row(NamedTuple):
    question: str
    judge: str
    asked: str
    time: str
    body: str | None

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.time).astimezone(UTC)


@dataclass(frozen=True)
class Merged:
    """What a merge did.

    Attributes:
        conflicts: questions on which a judge's answer differed between the two ledgers. The later one stands.
        left_out: rows of people who have withdrawn, or on their words.
        erased: people who had withdrawn at the source, and are now erased from the target too.
        people: those whose verdicts came under a name of their own, as a study's or a table's do.
        followed: whether the source now lists the target, for a study's withdrawal to follow them there.
        unreached: ledgers that took a copy from the target before those people were erased.
    """

    verdicts: int
    undos: int
    conflicts: int
    left_out: int
    erased: int
    people: int
    followed: bool
    unreached: tuple[Place, ...]

    def __str__(self) -> str:
        following = "A withdrawal from a study that reaches the source will reach the target too. After any other,"
        cannot = "The source is read-only, or one of the two is in a bucket, so after any withdrawal,"
        lines = {
            f"Verdicts added: {self.verdicts:,}. Undos added: {self.undos:,}.": True,
            f"Answers of one judge that differed: {self.conflicts:,}. The later one stands.": self.conflicts,
            f"Rows left out because someone has withdrawn: {self.left_out:,}.": self.left_out,
            f"People erased because they have withdrawn at the source: {self.erased:,}.": self.erased,
            f"These took a copy before, so merge into them too: {', '.join(map(str, self.unreached))}.": self.unreached,
            f"Named people among the judges: {self.people:,}. "
            f"{following if self.followed else cannot} "
            "merge again from a ledger where it was made.": self.people,
        }
        return "\n".join(line for line, applies in lines.items() if applies)


def merge(source: str | Path, into: str | Path) -> Merged:
    """Add the verdicts, undos and withdrawals of `source` to `into`, all or none. Each is a ledger or its folder."""
    own, target = local_copy(source), place_of(into)
    copied = isinstance(place_of(source), str)
    if isinstance(target, Path):
        return _merge(own, target, copied)
    folder, _, name = target.rpartition("/") if target.endswith(".sqlite") else (target, "", "")
    with mirrored(folder) as mirror:
        if not any(mirror.glob("[!.]*")) or not (mirror / name).exists():
            raise InputError(f"There is no ledger or folder {into}. Name the run that should take the verdicts.")
        merged = _merge(own, mirror / name, copied)
    return replace(merged, followed=False)


def _merge(source: Path, into: Path, copied: bool) -> Merged:
    if not into.exists():
        raise InputError(f"There is no ledger or folder {into}. Name the run that should take the verdicts.")
    with closing(Ledger(source, read_only=True)) as giver, giver.transaction(writing=False) as database:
        rows = [_Row(*each) for each in database.execute(_ROWS)]
        questions = dict(database.execute("select * from questions where key in (select question from verdicts)"))
        quoted, marks = giver.optional("quoted"), giver.optional("withdrawn")
    try:
        named = {row.judge for row in rows if row.when and row.body and from_json(Verdict, row.body).by}
        for key in {row.question for row in rows}:
            from_json(Question, questions[key])
    except (ValueError, TypeError, KeyError) as error:
        raise _damaged(giver) from error

    for name in {row.judge for row in rows}:
        if (mark_of(name),) in marks:  # Either their new answers or their withdrawal would be lost.
            raise InputError(
                f"{name} has withdrawn from {source}, and has answered there since, so nothing was merged. Call "
                f"`Ledger(path).withdraw({name!r})` on it again or, to keep the answers, `forget_withdrawal`."
            )

    with closing(Ledger(into)) as taker:
        assert giver.path and taker.path
        if giver.path.samefile(taker.path):
            raise InputError(f"{source} and {into} are the same ledger.")
        followed = bool(named) and not copied and _lend(giver.path, taker.path)
        with taker.transaction(writing=True) as database:
            database.execute(QUOTED), database.execute(WITHDRAWN)
            news = set(marks) - set(taker.optional("withdrawn"))
            leaving = [name for (name,) in database.execute(_NAMES) if (mark_of(name),) in news]
            database.executemany("insert into withdrawn values (?)", news)
            gone = set(filter(taker.has_withdrawn, {row.judge for row in rows} | {name for name, _ in quoted}))
            # The target may know whose words a question holds where the source does not.
            barred = {key for name, key in (*quoted, *taker.optional("quoted")) if name in gone or name in leaving}
            kept = [row for row in rows if row.judge not in gone and row.question not in barred]
            for name in leaving:
                erase(database, name)
            try:
                added, conflicts = _interleave(database, kept)
            except (ValueError, TypeError) as error:
                raise _damaged(taker) from error
            keys = {row.question for row in kept}
            database.executemany("insert or ignore into questions values (?, ?)", ((k, questions[k]) for k in keys))
            database.executemany("insert or ignore into quoted values (?, ?)", (e for e in quoted if e[1] in keys))
            _erase_beside(taker.folder, leaving)  # Before the commit, after which their names are not known.
        if added and taker.folder:
            flag_report(taker.folder)
        unreached = tuple(each for each in taker.borrowers() if leaving and each != giver.path.resolve())
    undos, people = sum(row.body is None for row in added), len(named & {row.judge for row in added})
    return Merged(
        len(added) - undos, undos, conflicts, len(rows) - len(kept), len(leaving), people, followed, unreached
    )


def _lend(giver: Path, taker: Path) -> bool:
    try:
        with closing(Ledger(giver)) as ledger:
            ledger.lend_to(taker)
    except InputError:
        return False
    return True


def _damaged(ledger: Ledger) -> InputError:
    return InputError(f"The ledger {ledger.path} has a damaged row, so nothing was merged.")


def _erase_beside(folder: Path | None, names: Sequence[str]) -> None:
    if names and folder:
        retract_results(folder)
        for name in names:
            erase_transcripts(folder, name)


def _histories(rows: Iterable[_Row]) -> Mapping[tuple[str, str], list[_Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.question, row.judge].append(row)
    return found


def _timed(history: Sequence[_Row]) -> Iterable[tuple[datetime, _Row]]:
    """A row is no older than the one before it, whatever a clock said."""
    return zip(accumulate((row.when for row in history), max), history, strict=True)


def _interleave(database: sqlite3.Connection, rows: Sequence[_Row]) -> tuple[list[_Row], int]:
    """The last row of a judge on a question stands, so each such history is put in the order of time.

    Returns the rows that were new, and how many histories had ended differently.
    """
    own = _histories(_Row(*each) for each in database.execute(_ROWS))
    added, conflicts = list[_Row](), 0
    for key, theirs in _histories(rows).items():
        ours, known = own[key], set(own[key])
        if not (new := [(when, row) for when, row in _timed(theirs) if row not in known]):
            continue
        whole = [row for _, row in heapq.merge(_timed(ours), new, key=lambda timed: timed[0])]
        if whole[: len(ours)] == ours:
            whole = whole[len(ours) :]
        else:
            database.execute("delete from verdicts where question = ? and judge = ?", key)
        database.executemany("insert into verdicts values (null, ?, ?, ?, ?, ?)", whole)
        added += [row for _, row in new]
        conflicts += bool(ours) and ours[-1] not in theirs and ours[-1].body != theirs[-1].body
    return added, conflicts
