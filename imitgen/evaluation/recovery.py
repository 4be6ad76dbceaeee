"""Which rules of a true guidebook a learned one has, going by what the rules do.

A rule's effect is how it moves each example's points, less what it adds to every label or to every example. So with two
labels, "age is above 40" for one has the effect of "age is at most 40" for the other.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from jaxtyping import Float

from imitgen.data import match_labels
from imitgen.errors import InputError
from imitgen.evaluation.metrics import Estimate, wilson
from imitgen.guidebook import Guidebook, Rule, Tally

ALIKE = 0.9  # The correlation from which two effects count as the same.
MOST_PARTS = 4  # Learned rules that may do a true one's work together.
WORTH_A_PART = 0.005
UNDONE = 1 / 3  # A rule is not recovered if other rules leave less than this share of its effect.
COLUMNS = ["rule", "recovered", "word_for_word", "likeness", "strength", "learned"]


@dataclass(frozen=True, eq=False)
class Recovery:
    """`rules` has a row for each true rule. `extra` are the learned rules that have no part in recovering one."""

    rules: pd.DataFrame
    extra: tuple[Rule, ...]
    agreement: Estimate  # Of the two guidebooks' labels.

    @property
    def recovered(self) -> int:
        return int(self.rules["recovered"].sum())

    @classmethod
    def of(cls, learned: Guidebook, found: Tally, truth: Guidebook, known: Tally) -> "Recovery":
        """`found` and `known` are what the two make of the same examples."""
        places = match_labels(learned.labels, truth.labels)
        place = dict(zip(learned.labels, places, strict=True))
        labels = [truth.labels.index(rule.label) for rule in truth.rules] + [
            place[rule.label] for rule in learned.rules
        ]
        count, rules = len(truth.rules), (*truth.rules, *learned.rules)
        fired = np.hstack([known.fired, found.fired])
        if idle := [
            rule for rule, holds in zip(truth.rules, known.fired.T, strict=True) if holds.all() or not holds.any()
        ]:
            raise InputError(f"The true rule {str(idle[0])!r} holds for all of these examples or none. Give others.")
        size = np.array([rule.points * (truth.scale if at < count else learned.scale) for at, rule in enumerate(rules)])
        # The inner products of the effects, which are never written out.
        products = np.atleast_2d(np.cov(fired.T, bias=True)) * np.outer(size, size)
        products *= np.equal.outer(labels, labels) - 1 / len(truth.labels)
        strengths = np.linalg.lstsq(products[:count, :count], products[:count, count:].sum(1))[0]

        lengths = np.sqrt(products.diagonal().clip(1e-12))
        alike, rows, useful = products / np.outer(lengths, lengths), [], set[int]()
        for at, rule in enumerate(truth.rules):
            likeness, parts = _closest(products, at, dict(enumerate(alike[at, count:], count)))
            claimed = products[at, parts].sum() / products[at, at]
            recovered = bool(likeness >= ALIKE and strengths[at] >= UNDONE * claimed)
            if recovered:  # A rule's points may be spread over several that are each like it.
                useful |= {*parts, *np.flatnonzero(alike[at] >= ALIKE)}
            same = any(
                (labels[at], rule.condition) == (labels[other], rules[other].condition)
                for other in range(count, len(rules))
            )
            learned_as = "; ".join(str(rules[other]) for other in parts)
            rows.append((str(rule), recovered, recovered and same, likeness, strengths[at], learned_as))
        extra = tuple(rule for at, rule in enumerate(learned.rules, count) if at not in useful)
        agreeing = places[found.predicted] == known.predicted
        return cls(pd.DataFrame(rows, columns=COLUMNS), extra, wilson(int(agreeing.sum()), len(agreeing)))

    def __repr__(self) -> str:
        lines = [f"{self.recovered} of {len(self.rules)} rules recovered. The labels agree on {self.agreement}."]
        for rule, recovered, _, likeness, _, learned in self.rules.itertuples(index=False):
            lines += [f"{'found ' if recovered else 'missed'}  {rule}", f"  {likeness:4.2f}  {learned or 'nothing'}"]
        return "\n".join(lines + [f"extra   {rule}" for rule in self.extra])


def _closest(
    products: Float[np.ndarray, "rule rule"], rule: int, alone: Mapping[int, float]
) -> tuple[float, list[int]]:
    """The few rules whose summed effect is most like this one's, and that correlation. `alone` has each one's own.

    "a" less "a, unless b" is "a, and b", though "a" alone may not be the closest. So each rule is tried as the first.
    """

    def grown(parts: list[int], likeness: float) -> tuple[float, list[int]]:
        rest = np.setdiff1d(list(alone), parts).astype(int)
        if len(parts) == MOST_PARTS or not len(rest):
            return likeness, parts
        spread = products[np.ix_(parts, parts)].sum() + 2 * products[parts][:, rest].sum(0) + products[rest, rest]
        each = (products[rule, parts].sum() + products[rule, rest]) / np.sqrt(products[rule, rule] * spread.clip(1e-12))
        best = int(each.argmax())
        return (
            grown([*parts, int(rest[best])], each[best]) if each[best] > likeness + WORTH_A_PART else (likeness, parts)
        )

    tried = [grown([at], likeness) for at, likeness in alone.items() if likeness > 0]
    likeness, parts = max(tried, key=lambda each: each[0] - WORTH_A_PART * len(each[1]), default=(0.0, []))
    return float(likeness), sorted(parts)
