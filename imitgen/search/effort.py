"""How many steps a search takes. They follow from the problem's size, not a clock or a mesh, so a seed repeats."""

from typing import NamedTuple

from imitgen.search.layout import Layout


class Effort(NamedTuple):
    """Bounds on the steps spent on restarts, and the numbers of sampling steps after which the search may stop."""

    least_restarting: int
    most_restarting: int
    checkpoints: tuple[int, ...]

    @classmethod
    def of(cls, layout: Layout) -> "Effort":
        cheap, settings = steps_in_a_second(layout), layout.settings
        most = max(min(5 * cheap, 256), 32)
        least_restarting, most_restarting = min(cheap // 4, 128), min(most * 3 // 4, settings.steps or most)
        last = settings.steps or max(most, min(cheap // 2, 1024), settings.max_rules // 2)
        first = min(max(cheap // 4, 8), 256)
        doubling = (first << doublings for doublings in range(last.bit_length()))
        return cls(least_restarting, most_restarting, (*(steps for steps in doubling if 3 * steps <= 2 * last), last))

    @property
    def total(self) -> int:
        """About the most steps that a search takes: climbs add to the bounds."""
        return self.most_restarting + self.checkpoints[-1] * 3 // 2


def steps_in_a_second(layout: Layout) -> int:
    """Roughly, on two cores: a step costs the product, a pass over the examples, and the call itself."""
    nanoseconds = layout.examples * (layout.rows + 600 + 30 * layout.n_labels) * layout.settings.chains / 32 + 600_000
    return int(1e9 / nanoseconds)
