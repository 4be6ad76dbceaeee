"""Cutting an English text into clauses, each of which says about one thing."""

import re

MOST_WORDS = 32
OVERLAP = 8

_BREAK = re.compile(
    r"<br\s*/?>|</?p>|\n\s*\n|\n(?![a-z])|[!?;…()]+|\.{2,}|(?<!\b[A-Z])(?<!\b[MD]r)(?<!\bMrs)(?<!\bSt)\.(?!\d)"
    r"|\s[-\u2013]+\s|-{2,}|\u2014|(?<!anything )(?<!nothing )(?<!all )\b(?i:but|although|though|however|whereas)\b"
)
_JOINT = re.compile(r"(,(?!\d)(?:\s*(?:and|&)\s)?|:\s|\s(?:and|&)\s)", re.IGNORECASE)
# What follows one of these is not asserted by itself: "if it is late, we pay", "you may not smoke, drink or run".
_GOVERNS = re.compile(r"\b(?:if|unless|neither|nor|(?:shall|may|must|should) not)\b", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*")
# These do not make a phrase into a clause: "the seats and the lights were poor" stays whole.
_SLIGHT = re.compile("an?|the|our|my|their|its|his|her|both|very|so|too|quite|really|also")


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("\u2019", "'"))


def clauses(text: str) -> list[str]:
    """Every word of the text, conjunctions aside, is in some clause, and no clause has over `MOST_WORDS`."""
    found = (window for sentence in _BREAK.split(text) for clause in _parts(sentence) for window in _windows(clause))
    return list(dict.fromkeys(clause for clause in found if _WORD.search(clause)))


def _parts(sentence: str) -> list[str]:
    """Cut at a comma or an "and" only where both sides can stand alone."""
    if _GOVERNS.search(sentence):
        return [sentence.strip(" ,:-")]
    first, *rest = _JOINT.split(sentence)
    parts, stands = [[first]], _stands(first)
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        if stands and _stands(piece):
            parts.append([piece])
        else:
            parts[-1] += [joint, piece]
            stands = stands or _stands(piece) or len(parts[-1]) > 3
    return ["".join(part).strip(" ,:-") for part in parts]


def _stands(piece: str) -> bool:
    return sum(not _SLIGHT.fullmatch(word) for word in words(piece)) >= 2


def _windows(clause: str) -> list[str]:
    # A run without spaces, such as an address, is cut too, so that no clause outgrows a model.
    pieces = re.findall(r"\S{1,40}", clause)
    starts = range(0, max(len(pieces) - OVERLAP, 1), MOST_WORDS - OVERLAP)
    return [" ".join(pieces[start : start + MOST_WORDS]) for start in starts]
