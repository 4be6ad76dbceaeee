"""Which Parquet files a folder, a pattern or a bucket's URL stands for."""

import glob
import logging
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fsspec.utils import glob_translate

from imitgen.data.cells import listed
from imitgen.data.listing import SPLITS, files_in, natural, pictures_and_texts
from imitgen.data.storage import FORMATS, Place, bucket, endings, place_of, reporting
from imitgen.errors import InputError

_WILD = re.compile(r"[*?[]")
_NAMED_SPLIT = re.compile(r"([^/]+)-\d+-of-\d+[^/]*$")  # As Hugging Face names shards, whatever the split is called.
_PARQUET = re.compile(r"\.(?:parquet|pq)\b", re.I)  # Quicker than taking each name apart.
_NO_VALUE = "__HIVE_DEFAULT_PARTITION__"


class Shard(NamedTuple):
    place: Place
    name: str = ""  # Its path below the folder, if it is one of several.

    @property
    def partitions(self) -> dict[str, str | None]:
        """The cells that folders such as year=2024 stand for."""
        pairs = (part.split("=", 1) for part in self.name.split("/")[:-1] if "=" in part)
        return {unquote(key): None if value == _NO_VALUE else unquote(value) for key, value in pairs}


def is_parquet(place: Place) -> bool:
    return FORMATS.get(endings(place)[0]) == "parquet"


def is_pattern(place: Place) -> bool:
    return bool(_WILD.search(str(place))) and not (isinstance(place, Path) and os.path.lexists(place))


def is_stored(source: str) -> bool:
    """Whether this is the name of a file, a folder, a pattern or a bucket, and not only what errors call some rows."""
    place = place_of(source)
    return not isinstance(place, Path) or os.path.exists(place) or is_pattern(place)  # noqa: PTH110


def is_one_table(place: Place) -> bool:
    """A file or a folder named *.parquet. Such a folder is read as pandas reads it, whatever its parts are called."""
    return is_parquet(place) and not is_pattern(place)


def _root(pattern: str) -> str:
    """The folder before the first wildcard."""
    fixed = _WILD.split(pattern)[0]
    return fixed[: max(fixed.rfind("/"), fixed.rfind(os.sep)) + 1]


def home_of(place: Place) -> Path | None:
    """What paths of pictures are relative to. A table in a bucket may name no file at all."""
    if not isinstance(place, Path):
        return None
    if is_pattern(place):
        return Path(_root(str(place))).absolute()
    return place.absolute() if os.path.isdir(place) and not is_parquet(place) else place.absolute().parent  # noqa: PTH112


def _local(path: Path) -> list[Shard] | None:
    if is_pattern(path):
        root, found = Path(_root(str(path))), set[Path]()
        for match in map(Path, glob.glob(str(path), recursive=True)):  # noqa: PTH207, since the pattern may be absolute
            found.update([match / name for name in files_in(match)] if match.is_dir() else [match])
        return [Shard(each, each.relative_to(root).as_posix()) for each in found]
    return [Shard(path / name, name) for name in files_in(path)] if path.is_dir() else None


def _remote(url: str) -> list[Shard] | None:
    system, path = bucket(url)
    with reporting(url):
        if is_pattern(url):
            root, matches = _root(path), system.glob(path, detail=True).items()
            found = {
                each for name, about in matches for each in ([name] if about["type"] == "file" else system.find(name))
            }
        elif not path.endswith("/") and system.isfile(path):
            return None
        else:
            root, found = path, system.find(path)
    protocol, root = url.partition("://")[0], root.strip("/")
    paths = (each.lstrip("/") for each in found if not each.endswith("/"))
    return [Shard(f"{protocol}://{each}", each.removeprefix(root).lstrip("/")) for each in paths]


def _hidden(name: str) -> bool:
    """Such as _SUCCESS, a checksum, or the _temporary folder of a job that failed."""
    return any(part.startswith(".") or (part.startswith("_") and "=" not in part) for part in name.split("/"))


def holds_examples(place: Place, *, quietly: bool = False) -> bool:
    """Whether this is a folder with a file for each example, and not one of shards."""
    if not isinstance(place, Path) or is_parquet(place) or not os.path.isdir(place):  # noqa: PTH112
        return False
    names = list(files_in(place, ordered=False))
    shards = sum(is_parquet(name) and not _hidden(name) for name in names if _PARQUET.search(name))
    if shards and sum(map(len, pictures_and_texts(names))) < shards:
        return False
    if shards and not quietly:
        log = logging.getLogger("imitgen")
        log.warning("Reading the pictures or texts in %s. For its Parquet files, give '%s/**/*.parquet'.", place, place)
    return True


def find_shards(place: Place) -> list[Shard] | None:
    """In order, or None if `place` is one file."""
    files = _local(place) if isinstance(place, Path) else _remote(place)
    if files is None:
        return None
    if any("_delta_log" in file.name.split("/") for file in files):
        raise InputError(f"{place} is a Delta table, whose files hold deleted rows too. Export it as plain Parquet.")
    files = [file for file in files if not _hidden(file.name)]
    if files and is_one_table(place):
        return sorted(files, key=lambda file: file.name)
    # Hive gives its files no ending.
    shards = [file for file in files if is_parquet(file.name) or (is_parquet(place) and not Path(file.name).suffix)]
    if not shards:
        advice = (
            "Only Parquet can be read in shards; name one file of any other format." if files else "Check the name."
        )
        raise InputError(f"There is no file or folder of Parquet shards at {str(place)[:500]!r}. {advice}")
    shards.sort(key=lambda shard: list(map(natural, shard.name.split("/"))))
    _refuse_splits(place, shards)
    return shards


def _split_words(text: str) -> frozenset[str]:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())
    return frozenset(SPLITS | {"eval", "holdout", "heldout"}).intersection(word.removesuffix("set") for word in words)


def _refuse_splits(place: Place, shards: Sequence[Shard]) -> None:
    """Pooled, a test set would be learned from, or a training set scored."""
    by_name: dict[object, str] = {}
    by_partition: dict[object, str] = {}
    for shard in shards:
        named = _NAMED_SPLIT.search(shard.name)
        plain = "/".join(part for part in shard.name.split("/") if "=" not in part)
        by_name.setdefault((_split_words(plain), named and named[1]), shard.name)
        # One such word among a partition's values is no split: vehicle=train lies beside vehicle=bus.
        values = [value or "" for value in shard.partitions.values()]
        if any(found := (_split_words(" ".join(values)), shard.partitions.get("split"))):
            by_partition.setdefault(found, shard.name)
    for examples in (list(by_name.values()), list(by_partition.values())):
        if len(examples) > 1:
            root = _root(str(place)) if is_pattern(place) else f"{str(place).rstrip('/')}/"
            one = re.sub(
                r"(?:[-_]?\d[^/]*|(?<=/)part[^/]*)$", "*", max(examples, key=lambda name: "train" in name.lower())
            )
            raise InputError(
                f"{place} mixes parts of a data set: {listed(examples, 4)}. Name one part, such as '{root}{one}'."
            )


def would_join(path: Place, place: Place) -> bool:
    """Whether a file written to `path` would replace the table at `place`, or become one of its shards."""
    if isinstance(path, str) and isinstance(place, str):
        below = path.startswith(place.rstrip("/") + "/") and (is_parquet(path) or is_one_table(place))
        return path == place or below or (is_pattern(place) and bool(re.match(glob_translate(place), path)))
    if isinstance(path, str) or isinstance(place, str) or holds_examples(place, quietly=True):
        return False
    real = Path(os.path.realpath(path))
    if not (is_pattern(place) or os.path.isdir(place)):  # noqa: PTH112
        return real == Path(os.path.realpath(place))
    shards = (file for file in _local(place) or [] if is_one_table(place) or is_parquet(file.name))
    if any(real == Path(os.path.realpath(shard.place)) for shard in shards):
        return True
    root = _root(str(place)) if is_pattern(place) else str(place)
    if not (is_one_table(place) or is_parquet(real)) or not real.is_relative_to(top := os.path.realpath(root)):
        return False
    inside = real.relative_to(top)
    pattern = glob_translate(str(place).removeprefix(root) or "**")
    return any(re.match(pattern, each.as_posix()) for each in (inside, *inside.parents[:-1]))
