"""Progress, on standard error."""

import logging
import sys

from tqdm.auto import tqdm

log = logging.getLogger("imitgen")


def progress_bar(doing: str, total: int | None) -> tqdm:
    """A bar that appears once a step has taken a while. In a log file it writes a line now and then."""
    interval = 0.2 if sys.stderr.isatty() else 10.0
    return tqdm(desc=doing, total=total, delay=max(1.0, interval), mininterval=interval, leave=False)
