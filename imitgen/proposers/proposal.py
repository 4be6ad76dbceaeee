"""What a proposer is given, and what it gives."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from jaxtyping import Float

from imitgen.runtime.memory import Need, Room

_AT_ONCE = 2**24  # Answers that a product turns into floats.

# Each example's weight times how far the guidebook's probability of each label falls short of the truth. The labels
# are only numbered, so a proposer cannot lean on their names.
Errors = Float[np.ndarray, "example label"]


@dataclass(frozen=True)
class Proposal:
    """A statement about one column. The prior is asked about `gist`, which several variants may share."""

    statement: str
    gist: str


class Proposer(Protocol):
    @property
    def candidates(self) -> int:
        """How many cues it chooses among. The more, the better a fit that it can find by chance."""
        ...

    def propose(self, errors: Errors, seen: set[str]) -> list[Proposal]:
        """Cues that might mend the errors, the most promising first. `seen` holds the statements made before."""
        ...


def promise(holds: Any, errors: Errors) -> Float[np.ndarray, " cue"]:
    """The z-score of the errors where a cue holds, for its best label. `holds` is cue by example, maybe sparse."""
    count = np.asarray(holds.sum(axis=1)).reshape(-1, 1)
    share = count / len(errors)
    centred = errors - errors.mean(0)
    rows = max(_AT_ONCE // len(errors), 1) if isinstance(holds, np.ndarray) else max(len(count), 1)
    sums = np.concatenate([holds[first : first + rows] @ centred for first in range(0, max(len(count), 1), rows)])
    return (np.abs(sums) / (np.sqrt(count * (1 - share) + 2) * (centred.std(0) + 1e-9))).max(1)


def check_candidates(cues: int, examples: int, *, copies: int) -> None:
    """Refuse to read candidates if so many `copies` of their evidence cannot be held."""
    room, what = Room.left(), f"Trying {cues:,} candidate cues on {examples:,} examples"
    room.check(Need(4 * copies * cues * examples), what, room.advice({}))


def best_first(scores: Float[np.ndarray, " cue"]) -> list[int]:
    # Rounded, so that the order of the labels cannot break a tie through the last bits of a sum.
    return np.argsort(-np.round(scores, 4), kind="stable").tolist()
