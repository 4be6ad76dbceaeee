"""Rows that must stay on one side of a split, and drawing a test set that keeps them together."""

import unicodedata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
from jaxtyping import Bool, Int
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from imitgen.data import Column, Examples, Picture
from imitgen.data.cells import fold

THREADS = 8


def _pixels(picture: Picture) -> bytes:
    return Picture(picture.open()).digest()


def _letters(text: str) -> str:
    return fold(unicodedata.normalize("NFKC", text)).replace(" ", "")


def _contents(column: Column) -> Int[np.ndarray, " row"]:
    """The same number for the same content, and -1 for an empty cell."""
    if column.kind == "picture":
        codes = np.full(len(column.values), -1)
        with ThreadPoolExecutor(THREADS) as pool:
            digests = list(pool.map(_pixels, column.values[column.known]))
        codes[column.known] = pd.factorize(np.array(digests, object))[0]
        return codes
    codes, distinct = pd.factorize(column.values)
    if column.kind == "number":
        return codes
    key = _letters if column.kind == "text" else fold
    return np.append(pd.factorize(np.array(list(map(key, distinct)), object))[0], -1)[codes]


def _ties(examples: Examples, units: np.ndarray | None) -> Iterator[Int[np.ndarray, " row"]]:
    """Each gives the same number to rows that belong together, and -1 to a row that it says nothing of."""
    contents = pd.DataFrame({name: _contents(column) for name, column in examples.columns.items()})
    yield contents.groupby(list(contents), sort=False).ngroup().to_numpy()
    media = contents[[name for name, kind in examples.kinds.items() if kind in ("picture", "text")]]
    distinct = media.max() + 1
    for name, codes in media.items():
        # A text that mostly repeats beside a more varied input, such as a stock question, tells no example apart.
        stock = examples.kinds[str(name)] == "text" and distinct[name] < min(distinct.max(), (codes >= 0).sum() / 2)
        if not stock:
            yield codes.to_numpy()
    if units is not None:
        yield np.where(units == "", -1, pd.factorize(units)[0])


def families(examples: Examples, units: np.ndarray | None = None) -> Int[np.ndarray, " row"]:
    """Rows are of one family if a chain of copies and shared units joins them."""
    links = []
    for codes in _ties(examples, units):
        rows = np.flatnonzero(codes >= 0)
        _, first, which = np.unique(codes[rows], return_index=True, return_inverse=True)
        links.append(np.stack([rows, rows[first[which]]]))
    ends = np.hstack(links)
    graph = coo_array((np.ones(ends.shape[1], bool), tuple(ends)), shape=(len(examples),) * 2)
    return connected_components(graph, directed=False)[1]


def set_aside(
    family: Int[np.ndarray, " row"],
    cell: Int[np.ndarray, " row"],
    wanted: Int[np.ndarray, " cell"],
    random: np.random.Generator,
) -> Bool[np.ndarray, " row"]:
    """Whole families, drawn until each cell has about the rows that are `wanted` of it."""
    sizes = np.bincount(cell, minlength=len(wanted))
    turn = random.permutation(family.max() + 1)[family]
    pairs, counts = np.unique(turn * len(wanted) + cell, return_counts=True)
    turns, starts = np.unique(pairs // len(wanted), return_index=True)
    shares, bounds = list(zip((pairs % len(wanted)).tolist(), counts.tolist(), strict=True)), [*starts.tolist(), None]
    taken, have = np.zeros(len(turns), bool), [0] * len(wanted)
    # A family may not take more than half of a cell, unless the cell would otherwise go untested.
    for least, most in ((wanted, np.maximum(wanted, sizes // 2)), (np.minimum(wanted, 1), np.maximum(sizes - 1, 1))):
        least, most = least.tolist(), most.tolist()
        for at in np.flatnonzero(~taken).tolist() if any(map(int.__lt__, have, least)) else ():
            own = shares[bounds[at] : bounds[at + 1]]
            if any(have[each] < least[each] for each, _ in own) and all(
                have[each] + n <= most[each] for each, n in own
            ):
                taken[at] = True
                for each, n in own:
                    have[each] += n
    return np.isin(turn, turns[taken])


def first_of_each(
    cell: Int[np.ndarray, " row"], counts: Int[np.ndarray, " cell"], random: np.random.Generator
) -> Int[np.ndarray, " chosen"]:
    """Up to so many rows of each cell, drawn at random."""
    order = random.permutation(len(cell))
    place = pd.Series(cell[order]).groupby(cell[order]).cumcount().to_numpy()
    return np.sort(order[place < counts[cell[order]]])
