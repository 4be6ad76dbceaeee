"""A run's report.html as a file: whether imitgen wrote it, and which guidebook and verdicts it describes."""

import hashlib
import re
from pathlib import Path
from typing import NamedTuple

GUIDEBOOK, REPORT = "guidebook.md", "report.html"
FORMAT = 1

_MARK = re.compile(rb"<!doctype html>\r?\n<!-- imitgen run report \d+: guidebook (\w+), verdicts (\S+) -->")


class Mark(NamedTuple):
    """A report's second line. Any other page of that name is someone else's."""

    guidebook: str
    verdicts: str

    def __str__(self) -> str:
        return f"imitgen run report {FORMAT}: guidebook {self.guidebook}, verdicts {self.verdicts}"


def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def mark_in(folder: Path) -> Mark | None:
    try:
        if not (folder / REPORT).is_file():
            return None
        with (folder / REPORT).open("rb") as page:
            found = _MARK.match(page.read(300))
    except OSError:
        return None
    return Mark(*(each.decode(errors="replace") for each in found.groups())) if found else None


def is_outdated(folder: Path) -> bool:
    mark = mark_in(folder)
    return mark is not None and (folder / GUIDEBOOK).is_file() and mark.guidebook != digest_of(folder / GUIDEBOOK)


def remove_report(folder: Path) -> None:
    if mark_in(folder):
        (folder / REPORT).resolve().unlink(missing_ok=True)
        (folder / REPORT).unlink(missing_ok=True)
