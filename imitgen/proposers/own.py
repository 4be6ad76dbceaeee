"""A proposer that a user has written."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Protocol, runtime_checkable

from imitgen.data import Column
from imitgen.errors import InputError
from imitgen.proposers.proposal import Errors

MOST_A_ROUND = 1000


@runtime_checkable
class OwnProposer(Protocol):
    def propose(self, question: str, columns: Mapping[str, Column], errors: Errors, /) -> Iterable[str]:
        """Cues that might mend the errors, in a guidebook's words. It is not told the labels' names."""
        ...


def cues_from(proposer: OwnProposer, question: str, columns: Mapping[str, Column], errors: Errors) -> list[str]:
    given = proposer.propose(question, dict(columns), errors.copy())
    cues = list(islice(given, MOST_A_ROUND + 1)) if isinstance(given, Iterable) and not isinstance(given, str) else None
    if cues is None or len(cues) > MOST_A_ROUND or not all(isinstance(cue, str) for cue in cues):
        raise InputError(f"{type(proposer).__name__}.propose must return a list of at most {MOST_A_ROUND:,} strings.")
    return [cue.strip().removesuffix(".") for cue in cues if cue.strip()]
