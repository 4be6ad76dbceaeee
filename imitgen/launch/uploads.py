"""Which files of the working folder go to rented machines."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from imitgen.errors import InputError

MOST_BYTES, MOST_FILES = 2**31, 100_000
JUNK = (".*", "__pycache__", "node_modules")
SECRET = (
    "*.env",
    "*.pem",
    "*.key",
    "*.p12",
    "*.pfx",
    "id_[red]*sa",
    "id_ed25519",
    "*credentials*",
    "secrets",
    "secrets.*",
)
KEY_BYTES = 16_384  # No key file is larger. A service account's can have any name, so small files are read.
_PRIVATE_KEY = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY")


def files_to_upload(folder: Path, also: Sequence[str | Path], needed: Iterable[Path]) -> list[Path]:
    """Relative paths: what git would not ignore, and `also`, without hidden files, environments and keys.

    A file that `also` names goes whatever it is.
    """
    if folder in (Path.home().resolve(), Path(folder.anchor)):
        raise InputError(f"The working folder is uploaded, and it is {folder}. Launch from the project's own folder.")
    chosen = _within_limits(folder, (path for path in _not_ignored(folder) if _is_harmless(folder, path)))
    for given in map(Path, also):
        path = _inside(folder, given)
        if path is None or not (folder / path).exists():
            raise InputError(f"Cannot upload {given}: it is not in the working folder.")
        under = (path / each for each in files_under(folder / path) if _is_harmless((folder / path).resolve(), each))
        chosen += _within_limits(folder, under) if (folder / path).is_dir() else [path]
    chosen = _within_limits(folder, sorted(set(chosen)))
    there = {*chosen, *(parent for path in chosen for parent in path.parents)}
    for given in needed:
        if given.is_absolute() or (path := _inside(folder, given)) is None:
            raise InputError(
                f"The command names {given}, which the machines will not have. "
                "Put it in a bucket, or in the working folder and name it by a relative path."
            )
        if path not in there:
            raise InputError(f"The command names {given}, which would be left behind. Send it with --upload {path}.")
    return chosen


def files_under(folder: Path) -> Iterator[Path]:
    for root, folders, files in os.walk(folder):
        folders[:] = [name for name in sorted(folders) if not _is_junk(Path(root, name))]
        yield from (Path(root, name).relative_to(folder) for name in sorted(files) if not _is_junk(Path(root, name)))


def _inside(folder: Path, given: Path) -> Path | None:
    path = Path(os.path.normpath(folder / given))
    return path.relative_to(folder) if path.is_relative_to(folder) else None


def _not_ignored(folder: Path) -> Iterator[Path]:
    if not shutil.which("git"):
        if (folder / ".gitignore").exists():
            raise InputError("Install git, so that the files that .gitignore names can be left out of the upload.")
        yield from files_under(folder)
        return
    listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.run(["git", *listing], cwd=folder, capture_output=True)
    if listed.returncode:  # It is no repository, and may still have a .gitignore.
        with tempfile.TemporaryDirectory() as empty:
            subprocess.run(["git", "init", "--quiet", "--bare", empty], capture_output=True)
            borrowed = ["git", f"--git-dir={empty}", "--work-tree=.", *listing]
            listed = subprocess.run(borrowed, cwd=folder, capture_output=True)
    if listed.returncode:
        raise InputError(f"git cannot list the files in {folder}: {listed.stderr.decode(errors='replace').strip()}")
    for path in map(Path, os.fsdecode(listed.stdout).split("\0")[:-1]):
        if path.parts and (folder / path / ".git").exists() and not (folder / path).is_symlink():
            yield from (path / each for each in _not_ignored(folder / path))
        else:
            yield path


def _is_junk(path: Path) -> bool:
    return any(fnmatch(path.name, each) for each in JUNK) or os.path.lexists(path / "pyvenv.cfg")


def _is_harmless(folder: Path, path: Path) -> bool:
    """A link is judged by what it leads to as well."""
    real = Path(os.path.realpath(folder / path))
    if not real.is_relative_to(folder) or not real.is_file():
        return False
    steps = {step for each in (path, real.relative_to(folder)) for step in (each, *each.parents[:-1])}
    if any(_is_junk(folder / step) or any(fnmatch(step.name.lower(), each) for each in SECRET) for step in steps):
        return False
    return os.access(real, os.R_OK) and (real.stat().st_size > KEY_BYTES or not _PRIVATE_KEY.search(real.read_bytes()))


def _within_limits(folder: Path, paths: Iterable[Path]) -> list[Path]:
    kept, size = [], 0
    for path in paths:
        kept.append(path)
        size += (folder / path).stat().st_size
        if size > MOST_BYTES or len(kept) > MOST_FILES:
            raise InputError(
                f"The upload passes {MOST_BYTES >> 30} GiB or {MOST_FILES:,} files at {path}. "
                "Put large data in a bucket, and list it in .gitignore."
            )
    return kept
