"""Applying rules as a person would with a pencil: tick those that hold, add up the points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from imitgen.errors import InputError
from imitgen.guidebook.parts import Rule

TRUE, FALSE, UNKNOWN = 1, 0, -1


@dataclass(frozen=True, eq=False)
class Tally:
    """What a guidebook makes of some examples."""

    rules: tuple[Rule, ...] = field(repr=False)
    fired: np.ndarray  # bool[example, rule]
    points: np.ndarray  # int64[example, label]
    probabilities: np.ndarray  # float64[example, label]
    predicted: np.ndarray  # int64[example]; a tie goes to the label listed first

    def reasons(self) -> list[str]:
        """For each example, the rules that fired, strongest first."""
        nothing = "no rule applies"
        if not self.rules:
            return [nothing] * len(self.fired)
        order = np.argsort([-rule.points for rule in self.rules], kind="stable")
        texts = np.array([str(self.rules[index]) for index in order], dtype=object)
        # Many examples fire the same rules, so each pattern is put into words once.
        packed = np.ascontiguousarray(np.packbits(self.fired[:, order], axis=1))
        patterns, which = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_inverse=True)
        ticks = np.unpackbits(patterns.view(np.uint8).reshape(-1, packed.shape[1]), axis=1, count=len(order))
        worded = ["; ".join(texts[row].tolist()) or nothing for row in ticks.view(bool)]
        return np.array(worded, dtype=object)[which].tolist()


def tally(
    rules: Sequence[Rule], starts: Mapping[str, int], scale: float, answers: Mapping[str, np.ndarray], examples: int
) -> Tally:
    """`starts` lists every label, in order."""

    def answer(cue: str) -> np.ndarray:
        if cue not in answers:
            raise InputError(f"There are no answers for the cue {cue!r}. Give UNKNOWN where it could not be read.")
        given = np.asarray(answers[cue])
        if given.shape != (examples,) or not ((given == TRUE) | (given == FALSE) | (given == UNKNOWN)).all():
            raise InputError(f"The cue {cue!r} needs {examples} answers, each TRUE (1), FALSE (0) or UNKNOWN (-1).")
        return given

    # Examples run along the last axis here, so that every step passes over contiguous memory.
    fired = np.empty((len(rules), examples), dtype=bool)
    points = np.repeat(np.array(list(starts.values()), dtype=np.int64)[:, None], examples, axis=1)
    totals = dict(zip(starts, points, strict=True))
    for rule, holds in zip(rules, fired, strict=True):
        np.equal(answer(rule.cue), TRUE, out=holds)
        if rule.second is not None:
            holds &= answer(rule.second) == (TRUE if rule.link == "and" else FALSE)
        totals[rule.label] += holds * rule.points
    weights = np.exp(scale * (points - points.max(axis=0)))
    weights /= weights.sum(axis=0)
    return Tally(tuple(rules), fired.T, points.T, weights.T, points.argmax(axis=0))
