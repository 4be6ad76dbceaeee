"""Which column a cue is about, and what it says of it."""

import difflib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from imitgen.errors import InputError
from imitgen.readers.predicates import COMPARISON

MEDIA = ("picture", "text")
LONGEST_CUE = 300


class Route(NamedTuple):
    column: str
    statement: str


def spoken(column: str) -> str:
    """A column's name as a cue says it: with plain single spaces."""
    return " ".join(column.split())


def worded(route: Route, kinds: Mapping[str, str]) -> str:
    """The cue that `route` leads back to. A picture or text column is named only where there are other columns."""
    if kinds[route.column] not in MEDIA:
        return f"{spoken(route.column)} {route.statement}"
    return route.statement if len(kinds) == 1 else f"in {spoken(route.column)}: {route.statement}"


def route(cue: str, kinds: Mapping[str, str]) -> Route:
    cue = spoken(cue)
    if found := _named(cue, tuple(kinds.items())):
        return _checked(found, kinds)
    # A slip in a cue about a table must not send it to a model, which would answer it all the same.
    media = [column for column, kind in kinds.items() if kind in MEDIA]
    names = [spoken(column).casefold() for column in kinds if column not in media]
    opening = cue.casefold().removeprefix("the ")
    tabular = names and (
        COMPARISON.search(cue)
        or any(opening.startswith(f"{name} ") for name in names)
        or difflib.get_close_matches(opening.partition(" is ")[0], names, cutoff=0.85)
    )
    if len(media) == 1 and not tabular and not re.match(r"in [^:]+: ", cue, re.IGNORECASE):
        return _checked(Route(media[0], cue), kinds)
    forms = [f'"in {spoken(name)}: ..."' if name in media else f'"{spoken(name)} is ..."' for name in kinds]
    raise InputError(f"The cue {cue!r} names none of the input columns. Begin it with one of: {', '.join(forms[:30])}.")


@lru_cache(maxsize=8)
def _openings(kinds: tuple[tuple[str, str], ...]) -> dict[str, str]:
    exact = {f"in {spoken(name)}: " if kind in MEDIA else f"{spoken(name)} ": name for name, kind in kinds}
    return {opening.casefold(): name for opening, name in exact.items()} | exact


def _named(cue: str, kinds: tuple[tuple[str, str], ...]) -> Route | None:
    """The column with the longest name that opens the cue."""
    openings = _openings(kinds)
    for end in reversed([found.end() for found in re.finditer(r": | (?=is )", cue, re.IGNORECASE)]):
        if column := openings.get(cue[:end]) or openings.get(cue[:end].casefold()):
            return Route(column, cue[end:])
    return None


def _checked(found: Route, kinds: Mapping[str, str]) -> Route:
    if kinds[found.column] in MEDIA and len(found.statement) > LONGEST_CUE:
        raise InputError(f"The cue {found.statement[:60]!r}... has over {LONGEST_CUE} characters. Shorten it.")
    return found
