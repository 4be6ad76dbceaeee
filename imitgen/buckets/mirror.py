"""A folder on this machine whose changes go on to a bucket."""

import logging
import os
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath

from imitgen.buckets.copies import download
from imitgen.buckets.lease import leased
from imitgen.data.storage import Place, bucket, reporting
from imitgen.errors import InputError
from imitgen.files import LOCK, WRITING

SECONDS = 2.0  # Between looks for changes. Cloud Storage takes one write a second to an object.
TRIES = 3  # At the end.
SETTLED = 0.1  # Seconds. A file that is younger could change again without its time changing.
WITNESS = f"{WRITING}mirror"  # The copy's oldest file, which no job deletes.

log = logging.getLogger("imitgen")
_origins: dict[Path, str] = {}


def origin_of(path: Path) -> Place:
    """Where a file lasts: in a bucket, if it lies in a mirror."""
    path = path.resolve()
    folder = next((each for each in path.parents if each in _origins), None)
    return path if folder is None else f"{_origins[folder]}/{path.relative_to(folder).as_posix()}"


@contextmanager
def mirrored(url: str) -> Iterator[Path]:
    """A copy of the folder, which is locked meanwhile. The copy stays only if its changes could not be sent."""
    url = url.rstrip("/")
    with leased(url) as held:
        folder = Path(tempfile.mkdtemp(prefix="imitgen-")).resolve()
        try:
            mirror = _Mirror(url, folder, held)
        except BaseException:
            shutil.rmtree(folder)
            raise
        over, _origins[folder] = threading.Event(), url
        (thread := threading.Thread(target=mirror.follow, args=(over,), name="mirror", daemon=True)).start()
        try:
            yield folder
        finally:
            over.set()
            del _origins[folder]
            try:
                mirror.finish(thread)
            except KeyboardInterrupt:  # The last changes are the results, and the next job would not find them here.
                log.warning("Sending the last changes from %s.", folder)
                mirror.finish(thread)
                raise


class _Mirror:
    def __init__(self, url: str, folder: Path, held: Callable[[], bool]) -> None:
        self._url, self._folder, self._held = url, folder, held
        self._system, self._root = bucket(url)
        (folder / WITNESS).touch()
        os.utime(folder / WITNESS, (time.time() - 120,) * 2)
        self._whole = True
        download(url, folder, lambda name: name != LOCK)
        self._sent: dict[str, tuple[int, int] | None] = {**self._files()}
        with reporting(url):
            self._versions = {name: self._version(name) for name in self._sent if "/" not in name}

    def follow(self, over: threading.Event) -> None:
        warned = False
        while not over.wait(SECONDS):
            try:
                self._send()
            except InputError as error:
                if not warned:
                    log.warning("%s The job goes on, and tries again.", error)
                warned = True

    def finish(self, follower: threading.Thread) -> None:
        follower.join()
        for left in reversed(range(TRIES)):
            try:
                self._send()
                break
            except InputError as error:
                if not left:
                    raise InputError(f"{error} The job's files are kept in {self._folder}.") from error
                time.sleep(SECONDS)
        self._whole = False
        shutil.rmtree(self._folder, ignore_errors=True)

    def _files(self) -> dict[str, tuple[int, int]]:
        """Each one's time and size. `rglob` would fail if a folder went while it looked."""
        found = {}
        for path in (Path(root, name) for root, _, names in os.walk(self._folder) for name in names):
            name = path.relative_to(self._folder).as_posix()
            with suppress(FileNotFoundError):
                if WRITING not in name and not name.endswith((LOCK, ".sqlite-journal")):
                    found[name] = (state := path.stat()).st_mtime_ns, state.st_size
        return found

    def _send(self) -> None:
        """In the order of writing, so that a record never arrives before what it describes."""
        with reporting(self._url, "write to"):
            now, files = time.time_ns(), self._files()
            changed = sorted((name for name in files if files[name] != self._sent.get(name)), key=files.__getitem__)
            gone = [name for name in self._sent.keys() - files.keys() if not (self._folder / name).exists()]
            if self._whole and not (self._folder / WITNESS).exists():
                log.warning("Something has cleared files from %s, so none is deleted in the bucket.", self._folder)
                self._whole, self._versions = False, {}  # What the job makes afresh must not replace a full ledger.
            gone = gone if self._whole else []
            if (changed or gone) and not self._held():
                raise InputError(f"Another job has taken over {self._url}.")
            for name in changed:
                self._set_aside(name)
                try:
                    self._upload(name)
                except FileNotFoundError:
                    if (self._folder / name).exists():
                        raise
                    continue
                self._sent[name] = files[name] if now - files[name][0] > SETTLED * 1e9 else None
            for name in gone:
                self._set_aside(name)
                with suppress(FileNotFoundError):
                    self._system.rm_file(f"{self._root}/{name}")
                del self._sent[name]

    def _upload(self, name: str) -> None:
        path = self._folder / name
        with tempfile.TemporaryDirectory() as scratch:
            # The job may write to the file during the upload.
            if path.suffix == ".sqlite":
                with (
                    closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=120, uri=True)) as database,
                    closing(sqlite3.connect(Path(scratch, "copy"))) as copy,
                ):
                    database.backup(copy)
            else:
                shutil.copyfile(path, Path(scratch, "copy"))
            self._system.put_file(str(Path(scratch, "copy")), f"{self._root}/{name}")
        if "/" not in name:
            self._versions[name] = self._version(name)

    def _version(self, name: str) -> str | None:
        try:
            return self._system.ukey(f"{self._root}/{name}")
        except FileNotFoundError:
            return None

    def _set_aside(self, name: str) -> None:
        """Keeps what someone else has put in the bucket since the job began, such as an edited guidebook."""
        if "/" in name or (found := self._version(name)) in (None, self._versions.get(name)):
            return
        path = PurePosixPath(name)
        kept = next(each for n in count(1) if self._version(each := f"{path.stem}.changed-{n}{path.suffix}") is None)
        self._system.cp_file(f"{self._root}/{name}", f"{self._root}/{kept}")
        self._versions[name] = found
        log.warning("%s/%s was changed during the job, and that version is kept as %s.", self._url, name, kept)
