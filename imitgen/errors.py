"""The errors that users are meant to see."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

MOST_LISTED = 64


class InputError(ValueError):
    """A file, table or setting cannot be used. The message names the cause and what to do."""


class Preempted(KeyboardInterrupt):
    """The machine is about to be taken away. Whatever is kept on Ctrl-C is kept then too."""


def check_count(*, least: int = 1, most: int = 10**9, **settings: object) -> None:
    for name, value in settings.items():
        if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
            raise InputError(f"The setting {name} must be a whole number from {least:,} to {most:,}, not {value!r}.")


def distinct(name: str, values: Any) -> list[Any]:
    listed = values.tolist() if hasattr(values, "tolist") else values
    fits = isinstance(listed, Sequence) and not isinstance(listed, str) and 0 < len(listed) <= MOST_LISTED
    if not fits or any(each in listed[:at] for at, each in enumerate(listed)):
        raise InputError(f"The setting {name} must be a list of 1 to {MOST_LISTED} that differ, not {values!r}.")
    return list(listed)


def counts(name: str, values: Any, **bounds: int) -> list[int]:
    for each in (listed := distinct(name, values)):
        check_count(**{name: each}, **bounds)
    return list(map(int, listed))
