"""Which groups go with which labels, and how many examples of each a correlation takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Float, Int
from scipy.optimize import linear_sum_assignment

from imitgen.data.cells import as_text, fold, listed
from imitgen.errors import InputError


def place_among(value: object, known: Sequence[str], what: str) -> int:
    places = {fold(each): at for at, each in enumerate(known)}
    if (key := fold(as_text(value))) not in places:
        raise InputError(f"{as_text(value)!r} is not one of the {what}: {listed(known)}.")
    return places[key]


@dataclass(frozen=True)
class Pairing:
    """Labels and groups fall into sides, each with at least one of both. A group on the side -1 is not used."""

    of_label: Int[np.ndarray, " label"]
    of_group: Int[np.ndarray, " group"]

    @classmethod
    def natural(cls, counts: Int[np.ndarray, "label group"]) -> "Pairing":
        """Follows the data's own leaning, which keeps the most rows. There are as many sides as can be."""
        lift = counts / counts.sum(1, keepdims=True).clip(1) / counts.sum(0).clip(1)
        labels, groups = linear_sum_assignment(np.log(counts + 1e-9), maximize=True)
        of_label, of_group = lift[:, groups].argmax(1), lift[labels].argmax(0)
        of_label[labels] = of_group[groups] = np.arange(len(labels))
        return cls(of_label, of_group)

    @classmethod
    def stated(cls, pairs: Mapping[object, object], labels: Sequence[str], groups: Sequence[str]) -> "Pairing":
        own = {place_among(key, labels, "labels"): place_among(each, groups, "groups") for key, each in pairs.items()}
        if len(own) < len(labels) or len(set(own.values())) < 2:
            raise InputError(f"The pairs must give a group to each of {listed(labels)}, and not the same one to all.")
        used, of_label = np.unique([own[at] for at in range(len(labels))], return_inverse=True)
        of_group = np.full(len(groups), -1)
        of_group[used] = np.arange(len(used))
        return cls(of_label, of_group)

    @property
    def sides(self) -> int:
        return int(self.of_label.max()) + 1

    @property
    def own(self) -> Bool[np.ndarray, "label side"]:
        return self.of_label[:, None] == np.arange(self.sides)

    def named(self, labels: Sequence[str], groups: Sequence[str]) -> dict[str, tuple[str, ...]]:
        names = np.array(groups, object)
        return {label: tuple(names[self.of_group == side]) for label, side in zip(labels, self.of_label, strict=True)}

    def shares(self, correlation: float, present: Bool[np.ndarray, "label side"]) -> Float[np.ndarray, "label side"]:
        """The rest is spread evenly over the other sides that are `present`, or over all if none is."""
        others = ~self.own & (present | ~(present & ~self.own).any(1, keepdims=True))
        return np.where(self.own, correlation, (1 - correlation) * others / others.sum(1, keepdims=True))


def apportioned(shares: Float[np.ndarray, " side"], total: int, own: int) -> Int[np.ndarray, " side"]:
    """Whole numbers that sum to `total`, of which the `own` side's is the nearest to its share."""
    order = np.argsort(np.arange(len(shares)) != own, kind="stable")
    counts = np.empty(len(shares), int)
    counts[order] = np.diff(np.floor(np.cumsum(shares[order]) * total + 0.5 + 1e-9), prepend=0)
    return counts
