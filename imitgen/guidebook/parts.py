"""What a guidebook is made of: rules, shortcuts and passages of prose."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal

from imitgen.errors import InputError

STRENGTHS = {"Weak": 1, "Moderate": 2, "Strong": 4, "Decisive": 8}
KINDS = ("picture", "text", "number", "category")
MAX_POINTS = 999_999_999
MAX_RULES = 100_000

Link = Literal["and", "unless"]
Place = Literal["settings", "top", "label", "section", "shortcuts", "end"]
Anchor = tuple[str, int]


def strength_name(points: int) -> str:
    return next(name for name, least in reversed(STRENGTHS.items()) if points >= least)


def whole_points(value: Any, what: str, least: int) -> int:
    """`value` as a Python int, so that numpy's numbers are written like any other."""
    if not isinstance(value, Real) or not least <= float(value) <= MAX_POINTS or value % 1:
        raise InputError(f"{what} must be a whole number from {least:,} to {MAX_POINTS:,}, not {value!r}.")
    return int(float(value))


def require_text(value: object, what: str) -> None:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{what} must be text that is not empty, not {value!r}.")


@dataclass(frozen=True)
class Rule:
    """One cue, or two joined by "and" or "unless", that gives a label points."""

    label: str
    points: int
    cue: str
    link: Link | None = None
    second: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", whole_points(self.points, "A rule's points", 1))
        if self.link not in (None, "and", "unless") or (self.link is None) != (self.second is None):
            raise InputError('A rule with a second cue needs the link "and" or "unless", and a link needs that cue.')
        for cue in self.cues:
            require_text(cue, "A cue")

    @property
    def cues(self) -> tuple[str, ...]:
        return (self.cue,) if self.second is None else (self.cue, self.second)

    @property
    def condition(self) -> str:
        return f", {self.link} ".join(self.cues)

    @property
    def strength(self) -> str:
        return strength_name(self.points)

    def __str__(self) -> str:
        return f"{self.condition} ({self.label} +{self.points})"


@dataclass(frozen=True)
class Shortcut:
    """An item under "Do not rely on". It gives no points."""

    cue: str
    note: str = ""

    def __post_init__(self) -> None:
        require_text(self.cue, "A cue")


@dataclass(frozen=True)
class Passage:
    """Markdown prose, kept word for word, and where it stands.

    The places are a comment in the front matter, above the question, inside `label`'s section, a section of its own
    after that of `label` (None: before the first), under "Do not rely on", and a section after that. Inside a section,
    `after` names the item that the passage follows, in a way that outlasts a change of points or of the other items.
    """

    text: str
    place: Place = "end"
    label: str | None = None
    after: Anchor | None = None


def anchors(items: Iterable[Rule | Shortcut]) -> list[Anchor]:
    """For each item of a section, its wording and how often that wording has come so far."""
    seen: Counter[str] = Counter()
    found = []
    for item in items:
        wording = item.condition if isinstance(item, Rule) else item.cue
        seen[wording] += 1
        found.append((wording, seen[wording]))
    return found
