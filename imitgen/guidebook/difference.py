"""What changed between two guidebooks."""

import difflib
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from imitgen.guidebook.book import Guidebook
from imitgen.guidebook.parts import Rule, Shortcut
from imitgen.guidebook.settings import TABLES

if TYPE_CHECKING:
    import pandas as pd

Change = tuple[str, Any, Any]  # What changed, its old value and its new one; None where there is none.
_Item = TypeVar("_Item", Rule, Shortcut)


@dataclass(frozen=True)
class Difference:
    """False if nothing changed. The order of rules does not count; that of labels does, since it settles ties."""

    added: tuple[Rule, ...]
    removed: tuple[Rule, ...]
    reweighed: tuple[tuple[Rule, Rule], ...]
    starts: tuple[Change, ...]
    shortcuts_added: tuple[Shortcut, ...]
    shortcuts_removed: tuple[Shortcut, ...]
    settings: tuple[Change, ...]  # The question, the labels and the front matter.
    prose: tuple[str, ...]  # Lines that start with "+" or "-".

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def lines(self) -> list[str]:
        """Each begins with "+", "-" or "~"."""
        lines = [f"~ {name}: {_shown(old)} -> {_shown(new)}" for name, old, new in self.settings]
        lines += [f"~ {label} starts with {old} -> {new}" for label, old, new in self.starts]
        lines += [f"- {rule}" for rule in self.removed] + [f"+ {rule}" for rule in self.added]
        lines += [f"~ {old.condition} ({old.label} +{old.points} -> +{new.points})" for old, new in self.reweighed]
        for sign, shortcuts in (("-", self.shortcuts_removed), ("+", self.shortcuts_added)):
            lines += [f"{sign} do not rely on: {each.cue}. {each.note}".rstrip() for each in shortcuts]
        lines += [f"{line[0]} prose: {line[1:]}" for line in self.prose]
        return lines

    def of_points(self) -> "Difference":
        """The rules and starting points alone."""
        return Difference(self.added, self.removed, self.reweighed, self.starts, (), (), (), ())

    def to_frame(self) -> "pd.DataFrame":
        """A row for each rule that changed. One that a guidebook lacks has no points there."""
        import pandas as pd

        rows = [(rule.label, rule.condition, rule.points, 0) for rule in self.removed]
        rows += [(rule.label, rule.condition, 0, rule.points) for rule in self.added]
        rows += [(old.label, old.condition, old.points, new.points) for old, new in self.reweighed]
        return pd.DataFrame(rows, columns=["label", "condition", "old", "new"])

    def __str__(self) -> str:
        return "\n".join(self.lines()) or "No changes."

    def _repr_html_(self) -> str:
        from imitgen.guidebook.display import displayed

        return displayed("guidebook/templates/guidebook.html", "difference", self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def _shown(value: Any) -> str:
    return "(not set)" if value is None else ", ".join(value) if isinstance(value, tuple) else str(value)


def _only_in(these: Iterable[_Item], those: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple((Counter(these) - Counter(those)).elements())


def _changes(old: dict[str, Any], new: dict[str, Any], absent: Any = None) -> tuple[Change, ...]:
    pairs = ((name, old.get(name, absent), new.get(name, absent)) for name in old | new)
    return tuple(change for change in pairs if change[1] != change[2])


def _settings(book: Guidebook) -> dict[str, Any]:
    entries = {f"{table} of {key!r}": value for table in TABLES for key, value in getattr(book, table).items()}
    return {"question": book.question, "labels": book.labels, "scale": book.scale} | entries


def _prose(book: Guidebook) -> list[str]:
    """Each line with the label that it speaks of, so that moving it to another label shows."""
    texts = [("", book.preamble), *((f"[{p.label}] " if p.place == "label" else "", p.text) for p in book.prose)]
    return [where + line for where, text in texts for line in text.split("\n") if line.strip()]


def diff(old: Guidebook, new: Guidebook) -> Difference:
    gone = _only_in(old.rules, new.rules)
    waiting: dict[tuple[Any, ...], deque[Rule]] = defaultdict(deque)
    for rule in gone:
        waiting[rule.label, rule.link, rule.cues].append(rule)
    added, reweighed = [], []
    for rule in _only_in(new.rules, old.rules):
        if earlier := waiting[rule.label, rule.link, rule.cues]:
            reweighed.append((earlier.popleft(), rule))
        else:
            added.append(rule)
    edits = list(difflib.unified_diff(_prose(old), _prose(new), n=0))[2:]
    return Difference(
        added=tuple(added),
        removed=_only_in(gone, (before for before, _ in reweighed)),
        reweighed=tuple(reweighed),
        starts=_changes(dict(old.starts), dict(new.starts), 0),
        shortcuts_added=_only_in(new.shortcuts, old.shortcuts),
        shortcuts_removed=_only_in(old.shortcuts, new.shortcuts),
        settings=_changes(_settings(old), _settings(new)),
        prose=tuple(line for line in edits if line[0] in "+-"),
    )
