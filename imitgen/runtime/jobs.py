"""What a command with an output folder runs inside: the folder, its record, its metrics and its checkpoints."""

import inspect
import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from functools import wraps
from itertools import count
from pathlib import Path
from typing import Any, ParamSpec, SupportsFloat, TypeVar

from imitgen.data.storage import Place, place_of
from imitgen.errors import InputError
from imitgen.runtime import hosts
from imitgen.runtime.folders import locked, working_folder
from imitgen.runtime.joining import checkpoint_seconds, joined_cluster
from imitgen.runtime.metrics import Curves
from imitgen.runtime.profiling import Profile, tracing, window_of
from imitgen.runtime.progress import log
from imitgen.runtime.provenance import Provenance, find_record, shareable
from imitgen.runtime.shelves import Shelf, Shelves

METRICS = "metrics"
KEPT = ("ledger.sqlite", "ledger.sqlite-journal", "lots.npz")  # A kill can leave a journal, which undoes half a write.

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class _Books:
    """What a job keeps in its folder. The work is worth more than they are, so a failure to write only warns, once."""

    place: Place  # As it was named. The job may work in a copy.
    record: Provenance
    curves: Curves
    shelves: Shelves
    lasting: bool  # Whether its readings go in the folder, as the machine's own cache may not be there next time.
    _failed: set[str] = field(default_factory=set)

    @contextmanager
    def _writing(self, what: str) -> Iterator[None]:
        try:
            with _turn:
                yield
        except (InputError, OSError) as error:
            if what not in self._failed:
                log.warning("The job goes on without %s. %s", what, error)
            self._failed.add(what)

    def save(self, state: str = "unfinished") -> None:
        with self._writing("its record"):
            self.record.save(state)

    def log(self, loop: str, step: int, values: Mapping[str, float]) -> None:
        if not self.record.saved:
            self.save()
        with self._writing("metrics"):
            self.curves.add(loop, step, values)


# The commands at work, the innermost first. One with no folder of its own is None, and reports to its callers.
_Chain = tuple[_Books | None, ...]

_callers: ContextVar[_Chain] = ContextVar("callers", default=())
_stacks: list[_Chain] = []  # The same for every command that is at work in this process.
_turn = threading.RLock()


def _current() -> _Chain:
    """A worker thread inherits no context, so it reports to the process's job, unless several run side by side."""
    return _callers.get() or next((each for each in _stacks if len(each) == len(_stacks)), ())


@contextmanager
def job(
    command: str,
    folder: str | Path | None,
    settings: Mapping[str, Any],
    profile: Profile = False,
    reads: Sequence[str] = (),
) -> Iterator[Path | None]:
    """Gives the folder to work in. Inside another job, it is part of that one unless it has a folder of its own.

    Every host gets the ledger from the real folder, and the other files that the command `reads` there.
    """
    window, callers = window_of(profile), _callers.get()
    if window and folder is None:
        raise InputError("A profile is kept in the output folder. Give one as `out`.")
    with ExitStack() as stack:
        own = working = None
        if folder is not None:
            working = place = place_of(folder)
            whole = place.resolve() if isinstance(place, Path) else place.rstrip("/")
            books = next((each for each in callers if each and whole in (each.place, each.record.path.parent)), None)
            if books is None:
                private = any(callers) and _each_has_its_own(place)
                taken = locked(Path(place)) if private else working_folder(place, [*KEPT, *reads])
                working = stack.enter_context(taken)
                books = own = stack.enter_context(_recording(command, whole, working.resolve()))
            elif whole != books.record.path.parent:
                working = books.record.path.parent
            if window:
                stack.enter_context(tracing(books.curves.folder, *window))
        stack.callback(_callers.reset, _callers.set(chain := (own, *callers)))
        with _turn:
            _stacks.append(chain)
        stack.callback(_leave, chain)
        note_settings(settings)
        yield None if working is None else Path(working)


def _each_has_its_own(place: Place) -> bool:
    """As when a job gives another a temporary folder, or one inside its own, and then reads the results there."""
    return isinstance(place, Path) and len(set(hosts.gathered("naming a folder", place.as_posix))) == hosts.count()


def _leave(chain: _Chain) -> None:
    with _turn:
        _stacks.remove(chain)


def as_job(
    command: str, folder: str = "out", reads: Sequence[str] = ()
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Makes a job of each call. `folder` names the argument with its folder, and `profile` must be another."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        signature = inspect.signature(function)

        @wraps(function)
        def inside(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
            bound = signature.bind(*arguments, **keywords)
            bound.apply_defaults()
            settings = dict(zip(signature.parameters, bound.args, strict=False)) | bound.kwargs
            with job(command, settings.pop(folder), settings, settings.pop("profile"), reads) as working:
                bound.arguments[folder] = working
                return function(*bound.args, **bound.kwargs)

        return inside

    return decorate


@contextmanager
def _recording(command: str, place: Place, folder: Path) -> Iterator[_Books]:
    path, earlier = find_record(folder)
    names = (f"{number:03}-{command}" for number in count(len(earlier) + 1))
    name = next(name for name in names if not os.path.lexists(folder / METRICS / name))
    shelves = Shelves(folder, checkpoint_seconds())
    lasting = joined_cluster() is not None or isinstance(place, str)
    books = _Books(place, Provenance(path, name, earlier), Curves(folder / METRICS / name), shelves, lasting)
    try:
        yield books
    except BaseException as error:
        if books.record.saved:  # Otherwise it had not begun.
            books.save("stopped" if isinstance(error, KeyboardInterrupt) else "failed")
        books.record.ended = True
        books.shelves.close(finished=False)
        raise
    books.shelves.close(finished=True)
    books.save("finished")


def _listening() -> list[_Books]:
    with _turn:
        return [each for each in _current() if each and not each.record.ended]


def job_shelves() -> Shelves | None:
    return next((each.shelves for each in _listening()), None)


def lasting_readings() -> Shelf | None:
    return next((each.shelves.readings() for each in _listening()[-1:] if each.lasting and not hosts.follows()), None)


def work_began() -> datetime | None:
    """For a command that has noted its data. If it takes up a job that was cut short, when that one began."""
    books = next(iter(_current()), None)

    def look() -> str | None:
        assert books
        with _turn:
            began = books.record.take_up()
            books.save()
        return began

    began = books and hosts.agreed("resuming", look)
    return datetime.fromisoformat(began) if began else None


def _note(kind: str, fact: Callable[[], Any]) -> None:
    if listening := _listening():
        found = fact()
        with _turn:
            for books in listening:
                if books.record.add(kind, found):
                    books.save()


def note_settings(settings: Mapping[str, Any]) -> None:
    """For a command that fills in more of its settings. The jobs around it take only the seeds."""
    stated = shareable([settings.get("seed"), settings.get("seeds")])
    seeds = [seed for each in stated for seed in (each if isinstance(each, list) else [each]) if seed is not None]
    with _turn:
        for at, books in enumerate(_current()):
            if books:
                books.record.settings |= {} if at else settings
                for seed in seeds:
                    books.record.add("seeds", seed)


def note_data(name: str, fingerprint: Callable[[], str], rows: int | None = None) -> None:
    """The fingerprint is worked out only inside a job."""
    counted = {} if rows is None else {"rows": rows}
    _note("data", lambda: {"name": shareable(name), **counted, "fingerprint": fingerprint()})


def note_model(name: str, revision: Callable[[], Mapping[str, str]]) -> None:
    _note("models", lambda: {"name": shareable(name), **revision()})


def log_metrics(loop: str, step: int, /, **values: SupportsFloat | None) -> None:
    """Add a point to the job's curves `loop`/NAME, passing over any None. Outside a job it does nothing.

    A step that is not past the thread's last one in that loop begins new curves.
    """
    for books in _listening()[:1]:
        books.log(loop, int(step), {name: float(each) for name, each in values.items() if each is not None})
