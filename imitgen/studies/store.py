"""A study's state: who takes part, what each was given and what they answered.

All of it is in one SQLite file, so a restart loses nothing and commands can run beside the server.
The file holds links and Prolific IDs, which is why it is not the ledger. `copying` keeps the ledger in step with it.
"""

import json
import os
import random
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from filelock import FileLock

from imitgen.errors import InputError
from imitgen.files import check_local
from imitgen.ledger import Verdict
from imitgen.ledger.records import as_json, from_json, seed_of
from imitgen.studies.answers import choice_in
from imitgen.studies.items import Item
from imitgen.studies.settings import Settings

FORMAT = 1
STATE = "study.sqlite"
APPLICATION = int.from_bytes(b"imst")
SCHEMA = Path(__file__).with_name("schema.sql")
MOST_HELD = 50_000_000  # Characters of items in memory. Each is wanted again when it is answered, and when copied.

State = Literal["invited", "reading", "working", "finished", "excluded", "imported"]


class Person(NamedTuple):
    """`name` is the pseudonym that the ledger knows. `number` counts those who consented before."""

    name: str
    token: str
    state: State
    condition: str = ""
    number: int = 0
    prolific_pid: str | None = None
    prolific_study: str | None = None
    prolific_session: str | None = None


PERSON = ", ".join(Person._fields)


class Store:
    """Each thread has a connection of its own. Hold `files` while writing anything that a withdrawal must reach."""

    def __init__(self, folder: str | Path, *, create: bool = False) -> None:
        check_local(folder)
        self.folder = Path(folder).expanduser().absolute()
        self.path, self._local = self.folder / STATE, threading.local()
        self.files = FileLock(self.folder / ".study.lock")
        self._items, self._held = dict[str, Item](), 0
        if not create and not self.path.is_file():
            raise InputError(f"{folder} has no {STATE}. Name the folder that `imitgen serve` wrote.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)
            application, version, tables = self.rows(
                "select *, (select count(*) from sqlite_master) from pragma_application_id, pragma_user_version"
            )[0]
            if not tables:
                stamp = f"pragma application_id = {APPLICATION}; pragma user_version = {FORMAT};"
                self.db.executescript(f"pragma journal_mode = wal; begin; {SCHEMA.read_text()} {stamp} commit;")
            elif (application, version) != (APPLICATION, FORMAT):
                raise InputError(f"{self.path} is not a study of format {FORMAT}, which is what this version reads.")
        except (sqlite3.Error, OSError) as error:
            raise InputError(f"{self.path} cannot be used: {error}.") from error

    @property
    def db(self) -> sqlite3.Connection:
        if not hasattr(self._local, "db"):
            self._local.db = sqlite3.connect(self.path, timeout=60, isolation_level=None)
            self._local.db.executescript(
                "pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on"
            )
        return self._local.db

    @contextmanager
    def writing(self, synced: bool = True) -> Iterator[None]:
        """One transaction, which ends with the outermost block.

        Unless it is `synced`, it outlasts a kill at once, and a power cut only after `sync`.
        """
        if self.db.in_transaction:
            yield
            return
        try:
            if not synced:
                self.db.execute("pragma synchronous = normal")
            self.db.execute("begin immediate")
            with self.db:
                yield
        finally:
            if not synced:
                self.db.execute("pragma synchronous = full")

    def sync(self) -> None:
        """What SQLite does at each commit when it is fully synchronous, but with no lock held."""
        with self.path.with_name(f"{STATE}-wal").open("rb+") as log:
            os.fsync(log.fileno())

    def rows(self, query: str, *values: Any) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    def value(self, query: str, *values: Any) -> Any:
        found = self.rows(query, *values)
        return found[0][0] if found else None

    def fact(self, name: str) -> Any:
        return json.loads(self.value("select value from facts where name = ?", name) or "null")

    def state(self, name: str, value: Any) -> None:
        self.rows("replace into facts values (?, ?)", name, json.dumps(value))

    @property
    def settings(self) -> Settings:
        """As they were when the study was last served."""
        return Settings.model_validate(self.fact("settings"))

    def stock(self, settings: Settings, items: Sequence[Item]) -> None:
        """Items that are no longer listed are offered no more, and keep their answers."""
        with self.writing():
            taken = {each for (each,) in self.rows("select distinct condition from people where consented not null")}
            if gone := taken - set(settings.conditions):
                raise InputError(
                    f"{self.folder} has participants in the condition {gone.pop()!r}, which this study lacks. "
                    "Put it back, or name another folder with --out."
                )
            self.state("settings", settings.model_dump(mode="json"))
            for name in ("secret", "invitation"):
                self.state(name, self.fact(name) or secrets.token_hex(16))
            self.rows("update items set offered = 0")
            for place, item in enumerate(items):
                self._keep(item, place, 1 + seed_of(item.id, settings.seed))
            self.rows("delete from tasks where state in ('open', 'lapsed') and item in (select id from withheld)")
            wanted = "select item from tasks union select item from changes where item is not null"
            self.rows(f"delete from items where not offered and id not in ({wanted})")
        self._items, self._held = {}, 0

    def _keep(self, item: Item, place: int | None = None, lot: int = 1) -> None:
        self.rows(
            "insert into items (id, condition, role, exposes, question, correct, offered, place, lot) "
            "values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do update set exposes = excluded.exposes, "
            "correct = excluded.correct, offered = max(offered, excluded.offered), "
            "place = coalesce(excluded.place, place)",
            *(item.id, item.condition, item.role, item.exposure, item.question.key, item.correct),
            *(place is not None, place, lot),
        )
        self.rows("replace into bodies values (?, ?)", item.id, as_json(item))
        self._items.pop(item.id, None)

    def item(self, key: str) -> Item:
        if (item := self._items.get(key)) is None:
            body = self.value("select body from bodies where item = ?", key)
            if self._held + len(body) > MOST_HELD:
                self._items, self._held = {}, 0
            self._items[key] = item = from_json(Item, body)
            self._held += len(body)
        return item

    def people(self, where: str = "1", *values: Any) -> list[Person]:
        return [Person(*row) for row in self.rows(f"select {PERSON} from people where {where} order by rowid", *values)]

    def person(self, token: str) -> Person | None:
        return next(iter(self.people("token = ?", token)), None)

    def invite(self, name: str = "", prolific: Sequence[str | None] = (None, None, None)) -> Person:
        """The pseudonym is drawn, so nothing can be worked out from it."""
        person = Person(name or f"p{secrets.token_hex(6)}", secrets.token_hex(16), "invited", "", 0, *prolific)
        self.rows(f"insert into people ({PERSON}) values ({', '.join('?' * len(person))})", *person)
        return person

    def next_condition(self, settings: Settings) -> str:
        """Each block of arrivals has every condition once, in an order that the seed decides."""
        block, place = divmod(self.fact("arrivals") or 0, len(settings.conditions))
        order = random.Random(seed_of(settings.seed, block)).sample(settings.conditions, len(settings.conditions))
        return order[place]

    def admit(self, person: Person, condition: str) -> Person:
        """They have consented."""
        number = self.fact("arrivals") or 0
        self.state("arrivals", number + 1)
        self.rows(
            "update people set state = 'reading', condition = ?, number = ?, consented = ? where name = ?",
            *(condition, number, time.time(), person.name),
        )
        return person._replace(state="reading", condition=condition, number=number)

    def move(self, person: Person, state: State) -> Person:
        self.rows("update people set state = ? where name = ?", state, person.name)
        return person._replace(state=state)

    def finish(self, person: Person) -> None:
        with self.writing():
            self.rows("update people set state = 'finished' where name = ? and state = 'working'", person.name)
            self.rows("delete from tasks where person = ? and state in ('open', 'lapsed')", person.name)

    def see(self, name: str, source: str) -> None:
        self.rows("insert or ignore into seen select name, ? from people where name = ?", source, name)

    def has_seen(self, name: str, source: str) -> bool:
        return bool(self.rows("select 1 from seen where person = ? and source = ?", name, source))

    def give(self, person: Person, item: str, due: float, round: int = 0) -> int:
        """Returns the task's place among this person's."""
        nth = self.value("update people set given = given + 1 where name = ? returning given", person.name)
        self.rows(
            "insert into tasks (person, nth, item, round, state, shown, due) values (?, ?, ?, ?, 'open', ?, ?)",
            *(person.name, nth, item, round, time.time(), due),
        )
        self.rows("insert or ignore into seen select ?, exposes from items where id = ?", person.name, item)
        return nth

    def answer(self, person: Person, nth: int, verdict: Verdict, choice: int, seconds: float | None) -> None:
        self.rows(
            "update tasks set state = 'answered', verdict = ?, choice = ?, seconds = ?, answered = ? "
            "where person = ? and nth = ?",
            *(as_json(verdict), choice, seconds, time.time(), person.name, nth),
        )

    def record(self, person: Person, item: Item, verdict: Verdict, seconds: float | None = None) -> None:
        """An answer to a question that was not leased, such as a live debate's. A second one replaces the first."""
        with self.writing():
            if self.person(person.token) is None:  # They have withdrawn.
                return
            self._keep(item)
            earlier = self.value("select nth from tasks where person = ? and item = ?", person.name, item.id)
            self.answer(person, earlier or self.give(person, item.id, 0), verdict, choice_in(verdict), seconds)


def earlier_stores(folder: Path, settings: Settings) -> list[Store]:
    return [Store(folder / Path(each).expanduser()) for each in settings.after]
