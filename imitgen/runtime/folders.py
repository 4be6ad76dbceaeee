"""The folder in which a job works. Only the lead's is the real one, and only one job has it at a time."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from imitgen.buckets import is_result, local_copy, mirrored
from imitgen.buckets.copies import scratch_folder
from imitgen.data.storage import place_of
from imitgen.errors import InputError
from imitgen.files import LOCK, check_writable
from imitgen.ledger import Ledger
from imitgen.runtime import hosts
from imitgen.runtime.progress import log

MOST_SHARED = 2**30  # Bytes of a file or folder that the lead hands to the other hosts.


@contextmanager
def working_folder(folder: str | Path | None, reads: Sequence[str] = (), *, passing: bool = False) -> Iterator[Path]:
    """A follower gets a scratch folder, with the lead's files of the names in `reads`. So does every host for None.

    A `passing` folder goes at the end, if it is empty.
    """
    place, working = None if folder is None else place_of(folder), list[Path]()
    with ExitStack() as stack:

        def take() -> dict[str, bytes]:
            assert place
            working.append(stack.enter_context(locked(place, passing) if isinstance(place, Path) else mirrored(place)))
            return _packed(working[0], (working[0] / name for name in reads)) if several else {}

        several = hosts.count() > 1
        files = hosts.agreed("the folder", take) if place and (several or not hosts.follows()) else {}
        yield working[0] if working else _unpacked(files, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        hosts.agreed("the results", stack.close)  # No host goes on before they are where they last.


def on_every_host(source: str | Path) -> Path:
    """A guidebook, run or model that only the lead need be able to reach, here or in a bucket."""
    own = list[Path]()

    def fetch() -> tuple[str, dict[str, bytes]]:
        own.append(path := local_copy(source))
        if not several:
            return "", {}
        if not path.exists():
            raise InputError(f"There is no file or folder {source}.")
        parts = [each for each in path.iterdir() if is_result(each.name)] if path.is_dir() else [path]
        return path.name, _packed(path.parent, (file for each in parts for file in (each, *each.rglob("*"))))

    several = hosts.count() > 1
    name, files = hosts.agreed("an input", fetch)
    return own[0] if own else _unpacked(files, scratch_folder()) / name


@contextmanager
def shared_ledger(path: Path | None) -> Iterator[Ledger]:
    """The followers have copies, so what others add to the lead's during the job must wait for the next."""
    with closing(Ledger(path)) as ledger:
        if hosts.count() > 1:
            ledger.seal(min(hosts.gathered("opening the ledger", lambda: ledger.state[1])))
        yield ledger


def _packed(folder: Path, paths: Iterable[Path]) -> dict[str, bytes]:
    files = [each for each in paths if each.is_file()]
    if sum(each.stat().st_size for each in files) > MOST_SHARED:
        raise InputError(f"The other hosts would need over {MOST_SHARED:,} bytes from {folder}. Name just the file.")
    try:
        return {each.relative_to(folder).as_posix(): each.read_bytes() for each in files}
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from error


def _unpacked(files: Mapping[str, bytes], folder: Path) -> Path:
    for name, content in files.items():
        if (path := (folder / name).resolve()).is_relative_to(folder.resolve()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return folder


@contextmanager
def locked(folder: Path, passing: bool = False) -> Iterator[Path]:
    """The lock is the operating system's, which ends with the process. Its file means nothing."""
    check_writable(folder)
    made = [each for each in (folder / LOCK, folder, *folder.parents) if not each.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from error
    with ExitStack() as held:
        try:
            # Whoever may write to a shared folder must be able to lock it.
            held.enter_context(FileLock(folder / LOCK, blocking=False, mode=folder.stat().st_mode & 0o666 | 0o600))
        except Timeout:
            raise InputError(f"Another job is writing to {folder}. Wait for it, or choose another folder.") from None
        except (OSError, NotImplementedError) as error:  # Some network and bucket file systems have no locks.
            log.warning("Cannot lock %s (%s), so run only one job in it at a time.", folder, error)
        try:
            yield folder
        except InputError:
            _remove(made)  # A command that was refused leaves no empty folder behind.
            raise
        if passing:
            _remove(dict.fromkeys([folder / LOCK, folder, *made]))


def _remove(paths: Iterable[Path]) -> None:
    with suppress(OSError):
        for each in paths:
            (os.unlink if each.name == LOCK else os.rmdir)(each)
