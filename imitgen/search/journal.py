"""What a search has worked out so far, in order, so that it resumes without doing any of that again.

A search is a fixed function of its steps, exact scores and refits. So these alone are kept, and a resumed search runs
from its start with their results given. None has an examples axis, so the number of devices may change in between.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from imitgen.runtime import hosts
from imitgen.runtime.cache import digest
from imitgen.runtime.stages import Stage

Entry = Float[np.ndarray, " number"]


class Journal:
    """Entries are kept a page at a time. With no stage to keep them in, it only does the work."""

    def __init__(self, stage: Stage | None = None, ticks_a_page: int = 1) -> None:
        self._stage, self._ticks_a_page = stage if stage and stage.key else None, ticks_a_page
        self._old: deque[Entry] = deque()
        self._new: list[Callable[[], Entry]] = []
        self._page, self._ticks, self._ended = b"", 0, self._stage is None

    @property
    def replaying(self) -> bool:
        """Whether an earlier run has worked out the next entry."""
        if self._stage and not self._old and not self._ended:
            if page := self._stage.restored((np.zeros(0), np.zeros(0, int)), self._page.hex()):
                self._old += np.split(page[0], page[1])
                self._turn(*page)
            self._ended = not page
        return bool(self._old)

    def recall(self) -> Entry:
        return self._old.popleft()

    def note(self, entry: Callable[[], Entry], *, tick: bool) -> None:
        """`entry` is called when the page ends, which is quicker than between steps.

        Long work counts as a `tick`. Pages end by that count and not by a clock, so hosts end them together.
        """
        if self._stage:
            self._new.append(entry)
            self._ticks += tick
            if self._ticks >= self._ticks_a_page:
                self._keep(self._stage)

    def result(self, work: Callable[[], ArrayLike], *, tick: bool = False) -> Entry:
        """What the work gave before, or else gives now. It must not use the journal itself."""
        if self.replaying:
            return self.recall()
        entry = np.asarray(work(), float)
        self.note(lambda: entry, tick=tick)
        return entry

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Keeps the last page too. Several hosts cannot after an interrupt, which may not have reached them all."""
        try:
            yield
        except KeyboardInterrupt:
            if self._stage and hosts.count() == 1:
                self._keep(self._stage)
            raise
        if self._stage:
            self._keep(self._stage)

    def _keep(self, stage: Stage) -> None:
        entries = [entry() for entry in self._new]
        name, self._new, self._ticks = self._page.hex(), [], 0
        if entries:
            page = [np.concatenate(entries), np.cumsum([*map(len, entries)])[:-1]]
            self._turn(*page)
            stage.keep(page, name)

    def _turn(self, numbers: np.ndarray, cuts: np.ndarray) -> None:
        """A page is named by all before it. If one is lost and done again otherwise, none that followed it is used."""
        self._page = digest(self._page, numbers.tobytes(), cuts.tobytes())
