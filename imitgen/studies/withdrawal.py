"""Erasing a participant from the study, and from everything that was made of their answers."""

from contextlib import closing
from pathlib import Path

from imitgen.errors import InputError
from imitgen.ledger import Ledger
from imitgen.ledger.pages import erase_transcripts
from imitgen.ledger.staleness import retract_results
from imitgen.studies.store import Person, Store

EXPORTS = "exports"


def find(store: Store, who: str) -> Person:
    """By pseudonym, Prolific ID or link."""
    who = who.strip()
    found = store.people("name = ?1 or prolific_pid = ?1 or token = ?2", who, who.rstrip("/").rpartition("/")[2])
    if not found:
        raise InputError(f"{store.folder} has no participant {who!r}. Give a pseudonym, a Prolific ID or their link.")
    return found[0]


def withdraw(store: Store, person: Person) -> None:
    """The study forgets them at once. `copy_to_ledger` does the rest, now or after a restart."""
    with store.writing():
        store.rows("delete from people where name = ?", person.name)
        # The ledger may yet have to hear that someone else undid their answer to such an item.
        wanted = "select item from tasks union select item from changes where item is not null and person != ?"
        store.rows(f"delete from items where not offered and id not in ({wanted})", person.name)
        store.rows("insert into changes (person) values (?)", person.name)
        if person.state == "imported":  # Or the same file would bring their answers back.
            store.state("withdrawn annotators", [*(store.fact("withdrawn annotators") or ()), person.name])
        store.state("withdrawn", (store.fact("withdrawn") or 0) + 1)


def erase_traces(store: Store, name: str) -> None:
    """Follows the answers to every ledger that took a copy, and looks in the folders beside the study's."""
    for path in (store.folder / EXPORTS).glob("*"):
        if path.name in (store.fact("exported") or ()):
            path.unlink()
    with closing(Ledger(store.folder / "ledger.sqlite")) as own:
        lent = own.borrowers()
        _erase_from(store, own, store.folder, name)
    beside, visited = list(store.folder.parent.glob("*/ledger.sqlite")), {(store.folder / "ledger.sqlite").resolve()}
    while lent or beside:
        has_them, place = bool(lent), lent.pop() if lent else beside.pop()
        if isinstance(place, str):
            _note(store, "unreached", place.rpartition("/")[0])
            continue
        if (path := place.resolve()) in visited:
            continue
        visited.add(path)
        try:
            with closing(Ledger(path, create=False)) as ledger:
                if has_them := has_them or ledger.knows(name):
                    lent += ledger.borrowers()
                    _erase_from(store, ledger, path.parent, name)
        except InputError:
            if has_them:
                _note(store, "unreached", path.parent)


def _erase_from(store: Store, ledger: Ledger, folder: Path, name: str) -> None:
    """The verdicts go last, since they are how a second try would know to come here."""
    if ledger.knows(name) and retract_results(folder):
        _note(store, "stale", folder)
    erase_transcripts(folder, name)
    ledger.withdraw(name)


def _note(store: Store, fact: str, folder: Path | str) -> None:
    store.state(fact, sorted({*(store.fact(fact) or ()), str(folder)}))
