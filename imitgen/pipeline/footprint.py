"""The least memory that learning takes, so that a run which cannot fit is refused before it reads."""

from imitgen.guidebook.packed import row_bytes
from imitgen.runtime.memory import Need, Room
from imitgen.search import Settings
from imitgen.search.layout import FEWER_CUES, MORE_DEVICES, Layout


def check_learning(
    examples: int, n_labels: int, *, columns: int = 0, cues: int = 0, margins: int = 0, searched: int | None = 0
) -> None:
    """Of what is yet to be held: input `columns`, `cues` and, among those, the ones that keep `margins`.

    `searched` is how many cues will then have prior mass, or None if no search follows.
    """
    room = Room.left()

    def needed(held: float, searched: int | None) -> Need:
        if searched is None:
            return Need(held)
        search = Layout.within(room._replace(host=room.host - held), 1 + searched, examples, n_labels, Settings()).need
        return Need(held + search.host, search.device)

    need = needed(8 * columns * examples + cues * row_bytes(examples) + 4 * margins * examples, searched)
    least = needed(0, None if searched is None else 0)
    ways = {"fewer columns (--input)": Need(8 * examples)} if columns else {FEWER_CUES: least}
    read = f" from {cues:,} more cues" if cues else f" from {columns:,} columns" if columns else ""
    what = f"Learning {n_labels} labels{read} on {examples:,} examples"
    room.check(need, what, room.advice(ways | {MORE_DEVICES: Need(need.host)}))
