"""The SQLite record of every question put to a judge: the verdict, who gave it and when."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from imitgen.buckets import origin_of
from imitgen.data.storage import Place, place_of
from imitgen.errors import InputError
from imitgen.files import check_local
from imitgen.ledger.questions import Question, Verdict
from imitgen.ledger.records import as_json, from_json, key_of
from imitgen.ledger.report_file import flag_report, remove_report

FORMAT = 1
APPLICATION = int.from_bytes(b"imit")
SCHEMA = f"""
begin immediate;
create table if not exists questions (key text primary key, body text not null);
create table if not exists verdicts (
    id integer primary key autoincrement, question text not null, judge text not null, asked text not null,
    time text not null, body text  -- An undo is a row with no body.
);
create index if not exists verdicts_by_question on verdicts (question, judge);
create table if not exists plays (key text primary key, player text not null, body text not null);
pragma application_id = {APPLICATION};
pragma user_version = {FORMAT};
commit;
"""
QUOTED = "create table if not exists quoted (speaker, question, primary key (speaker, question))"
WITHDRAWN = "create table if not exists withdrawn (mark text primary key)"

Request = TypeVar("Request")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Entry:
    """`verdict` is None for an undo."""

    id: int
    judge: str
    time: datetime
    question: Question
    verdict: Verdict | None


class Ledger:
    """Rows are only ever added, except by a withdrawal, or moved by a merge. With no path, it lives in memory."""

    def __init__(self, path: str | Path | None = None, *, create: bool = True, read_only: bool = False) -> None:
        self.path = None if path is None else Path(path).expanduser()
        self._ahead: set[int] = set()
        check_local(self.path or "")
        if self.path is not None and self.path.is_dir():
            self.path /= "ledger.sqlite"
        if self.path is not None and (read_only or not create) and not self.path.is_file():
            raise InputError(f"There is no ledger at {self.path}.")
        with self._reporting():
            if self.path is not None:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            address = f"{self.path.absolute().as_uri()}?mode=ro" if self.path and read_only else self.path
            self._database = sqlite3.connect(address or ":memory:", timeout=120, uri=read_only)
            application, version, tables = self._database.execute(
                "select *, (select count(*) from sqlite_master) from pragma_application_id, pragma_user_version"
            ).fetchone()
            if not tables and not read_only:
                self._database.executescript(SCHEMA)
            elif (application, version) != (APPLICATION, FORMAT):
                raise InputError(f"{self.path} is not a ledger of format {FORMAT}, which is what this version reads.")

    @property
    def folder(self) -> Path | None:
        """The one whose results rest on it. The files around a ledger of another name were not made from it."""
        return self.path.parent if self.path and self.path.name == "ledger.sqlite" else None

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise InputError(f"The ledger {self.path} cannot be used: {error}.") from error

    def _rows(self, query: str, *values: Any) -> list[Any]:
        with self._reporting():
            return self._database.execute(query, values).fetchall()

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sqlite3.Connection]:
        with self._reporting(), self._database as database:
            database.execute("pragma secure_delete = on")
            database.execute("begin immediate" if writing else "begin")
            yield database

    def optional(self, table: str) -> list[Any]:
        """The rows of a table that a ledger has only once it needs it."""
        present = self._rows("select 1 from sqlite_master where name = ?", table)
        return self._rows(f"select * from {table}") if present else []

    def close(self) -> None:
        self._database.close()

    def record(self, judge: str, answered: Iterable[tuple[Question, Verdict]], version: str = "") -> None:
        with self._reporting(), self._database as database:
            for question, verdict in answered:
                if verdict.status != "unasked":
                    database.execute("insert or ignore into questions values (?, ?)", (question.key, as_json(question)))
                    self._append(question.key, verdict.by or judge, key_of(judge, version), as_json(verdict))

    def _append(self, question: str, judge: str, asked: str, body: str | None) -> None:
        row = question, judge, asked, datetime.now(UTC).isoformat(), body
        self._database.execute("insert into main.verdicts values (null, ?, ?, ?, ?, ?)", row)
        if self.folder:
            flag_report(self.folder)

    def given(self, judge: str, version: str, question: Question) -> list[Verdict]:
        """The verdict that stands from each person who has answered as this judge. Mostly there is one at most."""
        query = "select id, judge, body from verdicts where question = ? and asked = ? order by id"
        rows = self._rows(query, question.key, key_of(judge, version))
        self._ahead -= {at for at, _, _ in rows}
        latest = {name: body for _, name, body in rows}
        return [from_json(Verdict, body) for body in latest.values() if body]

    def latest(self, judge: str, question: Question) -> Verdict | None:
        """The verdict that stands from one person."""
        query = "select body from verdicts where question = ? and judge = ? order by id desc limit 1"
        return next((from_json(Verdict, body) for (body,) in self._rows(query, question.key, judge) if body), None)

    def verdicts(
        self,
        judge: str,
        version: str,
        questions: Sequence[Question],
        ask: Callable[[list[Question]], Iterable[Verdict]],
    ) -> list[Verdict]:
        """The verdicts that stand from this judge. Only the other questions are asked, and each of them once."""
        by_key = {question.key: question for question in questions}

        def stored(key: str) -> Verdict | None:
            return next(iter(self.given(judge, version, by_key[key])), None)

        keys = [question.key for question in questions]
        return _once(judge, keys, questions, stored, ask, lambda new: self.record(judge, (e[1:] for e in new), version))

    def plays(
        self,
        player: str,
        version: str,
        requests: Sequence[Request],
        play: Callable[[list[Request]], Iterable[Result]],
        kind: type[Result],
    ) -> list[Result]:
        """The same for a debater's moves, so that a tournament can be replayed at no cost."""

        def stored(key: str) -> Result | None:
            return next(
                (from_json(kind, row[0]) for row in self._rows("select body from plays where key = ?", key)), None
            )

        def save(new: list[tuple[str, Request, Result]]) -> None:
            with self._reporting(), self._database as database:
                rows = [(key, player, as_json(result)) for key, _, result in new]
                database.executemany("insert or ignore into plays values (?, ?, ?)", rows)

        return _once(player, [key_of(player, version, each) for each in requests], requests, stored, play, save)

    def pose(self, questions: Iterable[Question]) -> None:
        """Keep questions whose verdicts will come later, from a table that has only their keys."""
        with self._reporting(), self._database as database:
            database.executemany(
                "insert or ignore into questions values (?, ?)", ((q.key, as_json(q)) for q in questions)
            )

    def posed(self) -> list[Question]:
        """Every question, answered or not."""
        return [from_json(Question, body) for (body,) in self._rows("select body from questions order by rowid")]

    def history(self, kind: str | None = None) -> list[Entry]:
        """Every row, or those on questions of one kind, oldest first."""
        rows = self._rows(
            "select id, judge, time, questions.body, verdicts.body from verdicts "
            "join questions on key = question "
            "where ?1 is null or coalesce(json_extract(questions.body, '$.kind'), 'answer') = ?1 order by id",
            kind,
        )
        return [
            Entry(
                at, judge, datetime.fromisoformat(time), from_json(Question, asked), body and from_json(Verdict, body)
            )
            for at, judge, time, asked, body in rows
            if at not in self._ahead
        ]

    def seal(self, last: int) -> None:
        """Of the rows after that one, this object sees only its own, whatever is added to the file meanwhile."""
        with self._reporting():
            self._database.executescript(
                "create temp table own (id integer primary key);"
                "create temp trigger noting after insert on main.verdicts begin insert into own values (new.id); end;"
                f"create temp view verdicts as select * from main.verdicts where id <= {last:d} or id in own"
            )

    def rewind(self, time: datetime) -> None:
        """Leave later rows out of the history, each until it is asked for again, so a job can retrace its steps."""
        self._ahead = {entry.id for entry in self.history() if entry.time >= time}

    def catch_up(self) -> bool:
        """Undoes `rewind`, and says whether any row was still left out."""
        ahead, self._ahead = self._ahead, set()
        return bool(ahead)

    def standing(self, kind: str | None = None) -> list[tuple[str, Question, Verdict]]:
        """Each judge's latest verdict on each question, unless it was undone, oldest first."""
        latest = {(entry.judge, entry.question.key): entry for entry in self.history(kind)}
        in_order = sorted(latest.values(), key=lambda entry: entry.id)
        return [(entry.judge, entry.question, entry.verdict) for entry in in_order if entry.verdict]

    @property
    def state(self) -> tuple[int, int]:
        """Changes whenever the verdicts do."""
        count, last = self._rows("select count(*), coalesce(max(id), 0) from verdicts")[0]
        return count - len(self._ahead), last

    def undo(self, judge: str, question: Question) -> None:
        """The judge's verdict no longer stands, and the question will be asked again."""
        query = "select distinct asked from verdicts where question = ? and judge = ?"
        with self._reporting(), self._database:
            for (asked,) in self._rows(query, question.key, judge):
                self._append(question.key, judge, asked, None)

    def knows(self, judge: str) -> bool:
        return bool(self._rows("select 1 from verdicts where judge = ? limit 1", judge))

    def lend_to(self, other: Path | None) -> None:
        """Note that another ledger takes a copy of people's verdicts, so that a withdrawal can follow them."""
        if other is not None and self._rows("select 1 from verdicts where json_extract(body, '$.by') != '' limit 1"):
            with self._reporting(), self._database as database:
                database.execute("create table if not exists borrowers (path text primary key)")
                database.execute("insert or ignore into borrowers values (?)", (str(origin_of(other)),))

    def borrowers(self) -> list[Place]:
        return [place_of(path) for (path,) in self.optional("borrowers")]

    def quote(self, speakers: Iterable[str], questions: Sequence[Question]) -> None:
        """Note that these questions hold people's words. If one withdraws, they go, with every verdict on them."""
        with self._reporting(), self._database as database:
            database.execute(QUOTED)
            rows = [(name, each.key) for name in speakers for each in questions]
            database.executemany("insert or ignore into quoted values (?, ?)", rows)

    def withdraw(self, judge: str) -> int:
        """Erase a participant's verdicts and moves, but for a hash of the name. Returns how many verdicts went."""
        if self.folder and self.knows(judge):
            remove_report(self.folder)  # It quotes them.
        with self.transaction(writing=True) as database:
            return erase(database, judge)

    def has_withdrawn(self, judge: str) -> bool:
        return (mark_of(judge),) in self.optional("withdrawn")

    def forget_withdrawal(self, judge: str) -> None:
        """Erase the hash too. That name's verdicts can then come in from other ledgers again."""
        with self.transaction(writing=True) as database:
            database.execute(WITHDRAWN)
            database.execute("delete from withdrawn where mark = ?", (mark_of(judge),))


def mark_of(judge: str) -> str:
    """What stays of someone who withdrew, so that no copy brings them back. It confirms a name that is guessed."""
    return key_of("withdrawn", judge)


def erase(database: sqlite3.Connection, judge: str) -> int:
    theirs = "select question from verdicts group by question having min(judge = ?)"
    database.execute(f"delete from questions where key in ({theirs})", (judge,))
    erased = database.execute("delete from verdicts where judge = ?", (judge,)).rowcount
    database.execute("delete from plays where player = ?", (judge,))
    database.execute(QUOTED)
    spoken = "select question from quoted where speaker = ?"
    for table, column in (("verdicts", "question"), ("questions", "key"), ("quoted", "question")):
        database.execute(f"delete from {table} where {column} in ({spoken})", (judge,))
    database.execute(WITHDRAWN)
    database.execute("insert or ignore into withdrawn values (?)", (mark_of(judge),))
    return erased


def _once(
    name: str,
    keys: Sequence[str],
    requests: Sequence[Request],
    stored: Callable[[str], Result | None],
    act: Callable[[list[Request]], Iterable[Result]],
    save: Callable[[list[tuple[str, Request, Result]]], None],
) -> list[Result]:
    """Results that come one by one, as a person's do, are each saved before the next is asked for."""
    distinct = dict(zip(keys, requests, strict=True))
    found = {key: result for key in distinct if (result := stored(key)) is not None}
    missing = [key for key in distinct if key not in found]
    results = act([distinct[key] for key in missing]) if missing else []
    miscounted = InputError(f"{name} must give one result for each of the {len(missing)} requests that it was given.")
    if isinstance(results, Sequence) and len(results) != len(missing):
        raise miscounted
    answered = ((key, distinct[key], result) for key, result in zip(missing, results, strict=False))
    for new in [list(answered)] if isinstance(results, Sequence) else ([each] for each in answered):
        save(new)
        found |= {key: result for key, _, result in new}
    if len(found) < len(distinct):
        raise miscounted
    return [found[key] for key in keys]
