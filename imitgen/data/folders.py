"""A folder of pictures or of .txt files as a table, with a folder inside it for each label."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from imitgen.data.pictures import names_picture
from imitgen.data.tables import Table, read_text
from imitgen.errors import InputError

_STRAY = re.compile(r"\.|__MACOSX$|@eaDir$|~\$")


def _natural(name: str) -> tuple[list[str | int], str]:
    """2.jpg comes before 10.jpg, as in a file browser."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", name.casefold()))], name


def _files(folder: Path, inside: tuple[str, ...] = ()) -> Iterator[str]:
    """Paths relative to the folder. Links are followed, except back to where they lie."""
    real = os.path.realpath(folder)
    if any(Path(each).is_relative_to(real) for each in inside):
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: _natural(entry.name))
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from None
    for entry in entries:
        if _STRAY.match(entry.name):
            continue
        if entry.is_dir():
            yield from (f"{entry.name}/{name}" for name in _files(Path(entry), (*inside, real)))
        else:
            yield entry.name


def read_folder(folder: Path, kind: str | None) -> tuple[Table, str]:
    """The columns `picture`, or `file` and `text`, with `label` if there are labels; and the kind that was found."""
    files = [name for name in _files(folder) if name.lower() not in ("readme.txt", "license.txt", "licence.txt")]
    pictures = [name for name in files if names_picture(name)]
    texts = [name for name in files if name.lower().endswith(".txt")]
    if kind not in ("picture", "text"):
        kind = "picture" if len(pictures) >= len(texts) / 2 else "text"  # Pictures often come with a caption each.
    names = pictures if kind == "picture" else texts
    if not names:
        missing = "pictures" if texts else ".txt files" if pictures else "pictures or .txt files"
        raise InputError(f"{folder} holds no {missing}. To load a table, name its file.")
    frame = pd.DataFrame({"picture" if kind == "picture" else "file": names}, dtype=object)
    if kind == "text":
        frame["text"] = [read_text(folder / name) for name in names]
    if any("/" in name for name in names):
        _refuse_splits(folder, names)
        frame["label"] = [name.partition("/")[0] if "/" in name else "" for name in names]
    return Table(frame, str(folder), folder.absolute()), kind


def _refuse_splits(folder: Path, names: list[str]) -> None:
    """Pointing one level too high would make "train" and "test" the labels."""
    tops = {name.partition("/")[0] for name in names if "/" in name}
    splits = {"train", "training", "test", "testing", "val", "valid", "validation", "dev"}
    if all(top.lower() in splits for top in tops) and any(name.count("/") > 1 for name in names):
        raise InputError(f"{folder} holds parts of a data set, not labels. Name one, such as {folder / max(tops)}.")
