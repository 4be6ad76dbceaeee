"""The least memory that learning takes, so that a run which cannot fit is refused before it reads."""

from imitgen.guidebook.packed import row_bytes
from imitgen.runtime.memory import Need, Room
from imitgen.search import Settings
from imitgen.search.layout import Layout

_ADVICE = "Use fewer examples (--sample), fewer cues (--rounds, --cues, --input) or a larger cluster (--cluster)."


def check_learning(
    examples: int, n_labels: int, *, columns: int = 0, cues: int = 0, margins: int = 0, searched: int | None = 0
) -> None:
    """Of what is yet to be held: input `columns`, `cues` and, among those, the ones that keep `margins`.

    `searched` is how many cues will then have prior mass, or None if no search follows.
    """
    room, need = Room.left(), Need(8 * columns * examples + cues * row_bytes(examples) + 4 * margins * examples)
    if searched is not None:
        after_reading = room._replace(host=room.host - need.host)
        search = Layout.within(after_reading, 1 + searched, examples, n_labels, Settings()).need
        need = Need(need.host + search.host, search.device)
    read = f"{cues:,} more cues" if cues else f"{columns:,} columns"
    room.check(need, f"Learning {n_labels} labels from {read} on {examples:,} examples", _ADVICE)
