"""Which column a cue is about, and what it says of it."""

import difflib
import re
from collections.abc import Mapping
from typing import NamedTuple

from imitgen.errors import InputError
from imitgen.readers.predicates import COMPARISON

MEDIA = ("picture", "text")
LONGEST_CUE = 300


class Route(NamedTuple):
    column: str
    statement: str


def spoken(column: str) -> str:
    """A column's name as a cue says it."""
    return " ".join(column.split())


def worded(route: Route, kinds: Mapping[str, str]) -> str:
    """The cue that `route` leads back to. A picture or text column is named only where there are other columns."""
    if kinds[route.column] not in MEDIA:
        return f"{spoken(route.column)} {route.statement}"
    return route.statement if len(kinds) == 1 else f"in {spoken(route.column)}: {route.statement}"


def route(cue: str, kinds: Mapping[str, str]) -> Route:
    media = [column for column, kind in kinds.items() if kind in MEDIA]
    for column in sorted(kinds, key=len, reverse=True):
        name = re.escape(spoken(column))
        if found := re.match(rf"in {name}: " if column in media else rf"{name} (?=is )", cue, re.IGNORECASE):
            return _checked(Route(column, cue[found.end() :]), kinds)
    # A slip in a column's name must not send the cue to a model, which would answer it all the same.
    names = [spoken(column).casefold() for column in kinds if column not in media]
    misspelt = " is " in cue and difflib.get_close_matches(cue.partition(" is ")[0].casefold(), names, cutoff=0.85)
    elsewhere = re.match(r"in [^:]+: ", cue, re.IGNORECASE) or (names and COMPARISON.search(cue))
    if len(media) == 1 and not misspelt and not elsewhere:
        return _checked(Route(media[0], cue), kinds)
    forms = [f'"in {spoken(name)}: ..."' if name in media else f'"{spoken(name)} is ..."' for name in kinds]
    raise InputError(f"The cue {cue!r} names none of the input columns. Begin it with one of: {', '.join(forms[:30])}.")


def _checked(found: Route, kinds: Mapping[str, str]) -> Route:
    if kinds[found.column] in MEDIA and len(found.statement) > LONGEST_CUE:
        raise InputError(f"The cue {found.statement[:60]!r}... has over {LONGEST_CUE} characters. Shorten it.")
    return found
