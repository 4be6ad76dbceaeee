"""Files on this machine or in a bucket, packed or not."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import fsspec
import pyarrow as pa

from imitgen.errors import InputError

FORMATS = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
FORMATS |= {".parquet": "parquet", ".pq": "parquet"}
DRIVERS = {"gs": "gcsfs", "gcs": "gcsfs", "s3": "s3fs", "s3a": "s3fs", "memory": "fsspec"}
_FAILURES = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, pa.ArrowException)

Place = Path | str  # A string is a bucket's URL, which only a user's own argument can become.


def place_of(source: str | Path) -> Place:
    if isinstance(source, str) and re.match(r"\w{2,}://", source):
        if not source.startswith("file://"):
            return source
        source = source.removeprefix("file://")
    return Path(source).expanduser()


def bucket(url: str) -> tuple[fsspec.AbstractFileSystem, str]:
    """Its file system, and its path there."""
    protocol, _, path = url.partition("://")
    if protocol not in DRIVERS:
        raise InputError(f"Cannot use {url[:500]}. A bucket's URL starts with gs:// or s3://. Download anything else.")
    with reporting(url):
        try:
            # A kept listing would hide the shards that were added since.
            return fsspec.filesystem(protocol, use_listings_cache=False), path
        except ImportError as error:
            raise InputError(f"{url} needs a driver. Run: pip install {DRIVERS[protocol]}") from error


@contextmanager
def reporting(place: Place, doing: str = "read") -> Iterator[None]:
    failures = _FAILURES if isinstance(place, Path) else Exception  # Each driver has errors of its own.
    try:
        yield
    except InputError:
        raise
    except failures as error:
        raise InputError(f"Cannot {doing} {place}: {getattr(error, 'strerror', None) or error}.") from error


def _only_member(file: Any) -> Any:
    archive = zipfile.ZipFile(file)
    names = [name for name in archive.namelist() if not name.endswith("/") and not name.startswith("__MACOSX")]
    if len(names) != 1:
        raise zipfile.BadZipFile(f"It holds {len(names)} files. Unpack it, and name the table or folder")
    return archive.open(names[0])


_UNPACKERS: dict[str, Callable[[Any], Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zip": _only_member,
    ".zst": lambda file: pa.input_stream(file, compression="zstd"),
}


def endings(place: Place) -> tuple[str, str]:
    """The ending that gives the format, and the one that gives the compression or ""."""
    path = Path(place)
    last = path.suffix.lower()
    return (Path(path.stem).suffix.lower(), last) if last in _UNPACKERS else (last, "")


@contextmanager
def unpacked(place: Place) -> Iterator[Any]:
    """The file's content, to be read as bytes."""
    with reporting(place):
        if isinstance(place, Path):
            file: Any = place.open("rb")
        else:
            system, path = bucket(place)
            file = system.open(path, "rb")
        with file, _UNPACKERS.get(endings(place)[1], nullcontext)(file) as content:
            yield content
