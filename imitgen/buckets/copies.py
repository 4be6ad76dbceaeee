"""Copying a file or folder from a bucket, and a file to one."""

import atexit
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from imitgen.data.storage import Place, bucket, place_of, reporting
from imitgen.errors import InputError

MOST_FILES = 100_000
AT_ONCE = 16  # Files.


def is_result(name: str) -> bool:
    """Whether a reader of a run, labeler or prior needs this part of its folder, which may also hold data or labels."""
    return name in ("state", "ledger.sqlite") or name.endswith((".md", ".json", ".txt"))


def scratch_folder() -> Path:
    """Only this account can open it, and it goes when the process does."""
    folder = Path(tempfile.mkdtemp(prefix="imitgen-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def local_copy(source: str | Path) -> Path:
    """A file or folder on this machine is its own copy."""
    if isinstance(place := place_of(source), Path):
        return place
    system, path = bucket(place)
    copy = scratch_folder() / (PurePosixPath(path).name.strip(".") or "copy")
    with reporting(place):
        if system.isfile(path):
            system.get_file(path, str(copy))
        elif not download(place, copy, lambda name: is_result(name.partition("/")[0])):
            raise InputError(f"There is no file or folder {place}, or it holds no results.")
    return copy


@contextmanager
def uploading(place: Place) -> Iterator[Path]:
    """Gives a path to write to. A file that could not be sent on is kept."""
    if isinstance(place, Path):
        yield place
        return
    (system, path), folder = bucket(place), Path(tempfile.mkdtemp(prefix="imitgen-"))
    try:
        yield (file := folder / PurePosixPath(path).name)
    except BaseException:
        shutil.rmtree(folder)
        raise
    try:
        with reporting(place, "write to"):
            system.put_file(str(file), path)
    except InputError as error:
        raise InputError(f"{error} It is kept as {file}.") from error
    shutil.rmtree(folder)


def download(url: str, folder: Path, wanted: Callable[[str], bool]) -> Collection[str]:
    """The names of the files, below `url`. Their copies are dated a minute back, so any change to one shows."""
    system, path = bucket(url)
    root = system._strip_protocol(path).rstrip("/") + "/"
    with reporting(url):
        found = {key.removeprefix(root): each for key, each in system.find(root, detail=True).items()}
        # An object's name can be anything, and some stand for folders.
        sizes = {
            name: each["size"]
            for name, each in found.items()
            if each["type"] == "file" and each["name"].startswith(root) and wanted(name)
            if not {"", ".", ".."} & set(name.replace("\\", "/").split("/"))
        }
        folder.mkdir(parents=True, exist_ok=True)
        if len(sizes) > MOST_FILES or sum(sizes.values()) > shutil.disk_usage(folder).free:
            raise InputError(
                f"{url} holds {len(sizes):,} files of {sum(sizes.values()):,} bytes, which is too much to copy to this "
                "machine. Name a folder that holds only a run."
            )

        def fetch(name: str) -> None:
            (copy := folder / name).parent.mkdir(parents=True, exist_ok=True)
            system.get_file(root + name, str(copy))
            os.utime(copy, (time.time() - 60,) * 2)

        with ThreadPoolExecutor(AT_ONCE) as threads:
            list(threads.map(fetch, sizes))
    return sizes.keys()
