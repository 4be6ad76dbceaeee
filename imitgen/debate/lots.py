"""Checks by lot: the claims that nobody has checked are shuffled once, and put to the judge in that order.

A claim is a yes-or-no question with the answer that is claimed. The shuffle comes after the claims are fixed and owes
nothing to a seed, and a claim that is made later is not in it. So even an author who has read a lot cannot use it.
"""

import secrets
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from jaxtyping import Bool, Int64
from numpy.lib.npyio import NpzFile

from imitgen.debate.bounds import Bound
from imitgen.errors import InputError
from imitgen.files import replacing
from imitgen.ledger.records import key_of
from imitgen.runtime import hosts

FORMAT = 1
LOTS = "lots.npz"
MOST_LOTS = 8  # In one folder. The oldest makes room.
MOST_CHANGED = 0.05  # Of the open questions. If more are now answered the other way, a new lot is the better buy.

Claims = Int64[np.ndarray, " claim"]  # Twice the question's number, plus one if the claimed answer is yes.
Said = Mapping[int, bool | None]  # The judges' answer to each question that was asked, or None for no verdict.


def number_of(*parts: str) -> int:
    """Sixty bits that stand for a question. The exclusive or of two stands for a question about a pair."""
    return int(key_of(*parts)[1:16], 16)


def claims_of(questions: Int64[np.ndarray, " claim"], yes: Bool[np.ndarray, " claim"] | bool = True) -> Claims:
    return 2 * np.asarray(questions, np.int64) + yes


class Standing:
    """Of each claim: whether it was `asked` about, is `unchecked` still, or is `flawed`."""

    def __init__(self, claims: Claims, said: Said) -> None:
        denied = np.array([2 * question + (not yes) for question, yes in said.items() if yes is not None], np.int64)
        self.asked = np.isin(claims >> 1, np.fromiter(said, np.int64))
        self.unchecked, self.flawed = ~np.isin(claims >> 1, denied >> 1), np.isin(claims, denied)


def _unforeseeable() -> np.random.Generator:
    return np.random.default_rng(hosts.agreed("lots", lambda: secrets.randbits(64)))


@dataclass
class Lots:
    """Each is an order of claims. With a `folder` they are kept, so that stopping and resuming draws nothing anew."""

    folder: Path | None = None
    orders: list[Claims] = field(default_factory=list)
    random: np.random.Generator = field(default_factory=_unforeseeable)

    @classmethod
    def load(cls, folder: Path | None) -> "Lots":
        if folder is None or not (folder / LOTS).exists():
            return cls(folder)
        try:
            # Of a damaged file, `np.load` would advise unpickling it.
            with (folder / LOTS).open("rb") as opened, NpzFile(opened) as file:
                if file["format"] != FORMAT:
                    raise ValueError(f"its format is {file['format']}, and this imitgen reads {FORMAT}")
                return cls(folder, [file[f"arr_{at}"].astype(np.int64) for at in range(len(file) - 1)])
        except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile) as error:
            raise InputError(
                f"Cannot read {folder / LOTS}: {error}. Delete it, and only the bounds are lost."
            ) from error

    def bound(self, about: str, claims: Claims, said: Said) -> Bound:
        """A claim that has left the guidebook stays in its lot, or to drop the flaws met would hide the rest."""
        claims = np.unique(claims)
        own = Standing(claims, said)
        order, covered, goes_on = self._best(claims, said)
        lot = Standing(order, said)
        drawn = int(np.logical_and.accumulate(lot.asked).sum())
        return Bound(
            about,
            len(claims),
            unchecked=int(own.unchecked.sum()),
            found=int(own.flawed.sum()),
            skipped=int((own.unchecked & own.asked).sum()),
            lot=len(order),
            drawn=drawn,
            doubtful=int((lot.flawed | lot.unchecked)[:drawn].sum()),
            found_in_lot=int(lot.flawed.sum()),
            covered=covered,
            goes_on=goes_on,
        )

    def draw(self, claims: Claims, said: Said, count: int) -> list[int]:
        """The next questions to ask. One that a debater has raised meanwhile counts as drawn when its turn comes."""
        claims = np.unique(claims)
        order, _, goes_on = self._best(claims, said)
        own = Standing(claims, said)
        if not count or own.asked.all():
            return []
        if not goes_on:
            order = self.random.permutation(claims[~own.asked])
            self.orders = [*self.orders, order][-MOST_LOTS:]
            if self.folder is not None:
                with replacing(self.folder / LOTS) as scratch:
                    np.savez(scratch, *self.orders, format=FORMAT)
        return list(dict.fromkeys((order[~Standing(order, said).asked][:count] >> 1).tolist()))

    def _best(self, claims: Claims, said: Said) -> tuple[Claims, int, bool]:
        """The lot with most of the unchecked claims, how many it has, and whether it can go on.

        To take whichever gave the lowest bound would be to take the luckiest.
        """
        own, best = Standing(claims, said), (np.empty(0, np.int64), 0, False)
        for order in self.orders:
            waiting, wanted = order[~Standing(order, said).asked], claims[~own.asked]
            same = np.array_equal(np.sort(waiting >> 1), wanted >> 1)
            goes_on = same and np.isin(wanted, waiting, invert=True).sum() <= MOST_CHANGED * len(wanted)
            covered = int(np.isin(claims[own.unchecked], order).sum())
            if covered and (goes_on, covered) >= (best[2], best[1]):
                best = order, covered, bool(goes_on)
        return best
