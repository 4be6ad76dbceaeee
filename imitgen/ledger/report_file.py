"""A run's report.html as a file: whether imitgen wrote it, and which guidebook and verdicts it describes."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

GUIDEBOOK, REPORT = "guidebook.md", "report.html"
FORMAT = 1

_MARK = re.compile(rb"<!doctype html>\r?\n<!-- imitgen run report \d+: guidebook (\w+), verdicts (\S+) -->")
_HIDDEN = b'<p class="notice" id="outdated" hidden>'
_HEAD = 1 << 16  # Bytes, which hold the styles and the question.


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
    with suppress(OSError):
        return (mark := mark_in(folder)) is not None and mark.guidebook != digest_of(folder / GUIDEBOOK)
    return False


def flag_report(folder: Path) -> None:
    """Shows the page's notice that it is out of date. It is done in place, so it brings back no page that just went."""
    if mark_in(folder):
        with suppress(OSError), (folder / REPORT).open("r+b") as page:
            if (at := page.read(_HEAD).find(_HIDDEN)) >= 0:
                page.seek(at)
                page.write(_HIDDEN.replace(b"hidden", b"      "))


def remove_report(folder: Path) -> None:
    if mark_in(folder):
        (folder / REPORT).resolve().unlink(missing_ok=True)
        (folder / REPORT).unlink(missing_ok=True)
