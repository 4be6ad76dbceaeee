"""Writing a file whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from imitgen.errors import InputError

LOCK = ".job.lock"
WRITING = ".writing-"  # How the name of a folder begins whose content is not whole yet.
_SCHEMES = ("gs:", "gcs:", "s3:", "s3a:", "memory:", "file:", "http:", "https:")


def check_local(path: str | Path) -> None:
    """As a path, gs://bucket/run is a folder "gs:" on this machine, where nobody would look for their work."""
    for folder in Path(path).parents:
        if folder.name in _SCHEMES and not folder.is_dir():
            url = f"{folder.name}//{Path(path).relative_to(folder).as_posix()}"
            raise InputError(f"{url} is a URL, and this needs a path on this machine.")


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path of the same name, which takes the place of `path` if the block succeeds."""
    check_local(path := Path(path).expanduser())
    try:
        if path.is_char_device() or path.is_fifo():  # Such as /dev/stdout, which must not be renamed over.
            yield path
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=WRITING) as folder:
            scratch = Path(folder, path.name)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            if target.is_file():
                shutil.copymode(target, scratch)
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def write_text(path: str | Path, text: str) -> None:
    """Write UTF-8 text atomically, making the folder if it is missing."""
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")


def unused_path(folder: Path, stem: str, ending: str) -> Path:
    """The first of `stem`-1, `stem`-2 and so on that holds nobody's work."""
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}{ending}").exists())


def check_writable(folder: str | Path) -> None:
    """Fail before minutes of work, not after them."""
    check_local(folder := Path(folder).expanduser().absolute())
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"Cannot write to {folder}: {nearest} is not a folder that can be written to.")
