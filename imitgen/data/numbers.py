"""Numbers as people write them: 1,234.5 or 1.234,5, with a currency or per cent sign, or a word for "no value"."""

import math
import re
import unicodedata
from collections.abc import Iterable

_ABSENT = {"na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", "nil", "missing", "unknown", "\\n"}
_ABSENT |= {"?", ".", "-", "--", "\u2013", "\u2014", "#div/0!", "#value!", "#num!"}
_UNIT = re.compile(r"^([+-]?)[$€£¥] ?| ?[$€£¥%]$")
_ACCOUNTING = re.compile(r"^\((.+)\)$|^(.*\d)-$")  # Two ways to write a negative amount.
_FULL_WIDTH = re.compile(r"[\uff10-\uff19]")
_ALIKE = str.maketrans("\u2212\u00a0\u202f\u2009\u2019", "-   '")
_FORMS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[+-]?\d+)?"
        r"|[+-]?inf(?:inity)?",
        re.I | re.A,
    )
    for mark, other in (".,", ",.")
}
_TO_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


def means_absent(text: str) -> bool:
    """Whether this stands for an empty cell when it is found among numbers."""
    return text.lower() in _ABSENT


def read_number(text: str, mark: str) -> float | None:
    """The number under this decimal mark, NaN for a word such as NA, or None if it is neither."""
    if _FORMS[mark].fullmatch(text):
        return float(text.translate(_TO_PYTHON[mark]))
    if means_absent(text):
        return math.nan
    if len(text) > 40:
        return None
    bare = unicodedata.normalize("NFKC", text) if _FULL_WIDTH.search(text) else text
    bare = _UNIT.sub(r"\1", _ACCOUNTING.sub(r"-\1\2", bare.translate(_ALIKE)), count=1)
    return float(bare.translate(_TO_PYTHON[mark])) if _FORMS[mark].fullmatch(bare) else None


def is_number(text: str) -> bool:
    return not means_absent(text) and any(read_number(text, mark) is not None for mark in ".,")


def marks_shown(texts: Iterable[str]) -> set[str]:
    """The decimal marks without which some of these could not be read."""
    marks: set[str] = set()
    for text in texts:
        if "," in text or ("." in text and "." not in marks):
            readable = [mark for mark in ".," if read_number(text, mark) is not None]
            marks.update(readable if len(readable) == 1 else ())
    return marks
