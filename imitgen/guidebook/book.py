"""The guidebook itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from imitgen.errors import InputError
from imitgen.files import write_text
from imitgen.guidebook.parts import MAX_POINTS, Passage, Rule, Shortcut, require_text, whole_points
from imitgen.guidebook.reading import MAX_SIZE, read_fields
from imitgen.guidebook.settings import TABLES, checked_entry, checked_scale, write_settings
from imitgen.guidebook.tally import Tally, tally
from imitgen.guidebook.writing import write_body

if TYPE_CHECKING:
    import pandas as pd

INSTRUCTION = "Add up the points of the rules that hold. The label with the most points wins; in a tie, the first."
NOTHING_FOUND = (
    "The search found nothing: no plausible cue explains the training labels better than chance, "
    "so this guidebook has no rules and its labels are guesses."
)


@dataclass(frozen=True)
class Guidebook:
    """A question, and rules by which someone who does not know what the labels mean can answer it.

    `rules` are put in the order of the document, label by label, and `starts` gets an entry for every label.
    """

    question: str
    labels: tuple[str, ...]
    rules: tuple[Rule, ...] = ()
    starts: Mapping[str, int] = field(default_factory=dict, hash=False)
    scale: float = 0.5
    inputs: Mapping[str, str] = field(default_factory=dict, hash=False)
    readers: Mapping[str, str] = field(default_factory=dict, hash=False)
    calibration: Mapping[str, float] = field(default_factory=dict, hash=False)
    shortcuts: tuple[Shortcut, ...] = ()
    preamble: str = INSTRUCTION
    prose: tuple[Passage, ...] = ()

    def __post_init__(self) -> None:
        require_text(self.question, "The question")
        for label in self.labels:
            require_text(label, "A label")
        labels = tuple(map(str, self.labels))
        if len(labels) < 2 or len({label.casefold() for label in labels}) < len(labels):
            raise InputError(f"A guidebook needs two or more labels that differ in more than case, not {labels}.")
        position = {label: index for index, label in enumerate(labels)}
        used = {rule.label for rule in self.rules} | {label for label, start in self.starts.items() if start}
        if strangers := used - position.keys():
            raise InputError(f"Points go to {strangers.pop()!r}, which is not among the labels {labels}.")

        def reading_order(passage: Passage) -> tuple[int, int]:
            part = {"settings": 0, "top": 1, "shortcuts": 3, "end": 4}.get(passage.place, 2)
            return part, position.get(passage.label or "", -1)

        settle = partial(object.__setattr__, self)
        settle("labels", labels)
        settle("rules", tuple(sorted(self.rules, key=lambda rule: position[rule.label])))
        settle("starts", {each: whole_points(self.starts.get(each, 0), "A start", -MAX_POINTS) for each in labels})
        settle("scale", checked_scale(self.scale))
        for name in TABLES:
            settle(name, {str(key): checked_entry(name, key, value) for key, value in getattr(self, name).items()})
        settle("shortcuts", tuple(self.shortcuts))
        settle("prose", tuple(sorted(self.prose, key=reading_order)))

    @cached_property
    def cues(self) -> tuple[str, ...]:
        """The distinct cues of the rules, in order."""
        return tuple(dict.fromkeys(cue for rule in self.rules for cue in rule.cues))

    def apply(self, answers: Mapping[str, np.ndarray], examples: int) -> Tally:
        """Add up the points, given TRUE, FALSE or UNKNOWN for each cue and example."""
        return tally(self.rules, self.starts, self.scale, answers, examples)

    @classmethod
    def parse(cls, text: str, source: str = "guidebook") -> "Guidebook":
        """Read Markdown. `source` is what errors call it."""
        return cls(**read_fields(text, source))

    @classmethod
    def load(cls, path: str | Path) -> "Guidebook":
        try:
            with Path(path).expanduser().open(encoding="utf-8", newline="") as file:
                text = file.read(MAX_SIZE + 1)
        except UnicodeDecodeError:
            raise InputError(f"{path} is not UTF-8 text. Save the guidebook as UTF-8.") from None
        except OSError as error:
            raise InputError(f"Cannot read the guidebook {path}: {error.strerror}.") from None
        return cls.parse(text, str(path))

    def to_markdown(self) -> str:
        comments = [passage.text for passage in self.prose if passage.place == "settings"]
        return f"{write_settings(self.scale, {name: getattr(self, name) for name in TABLES}, comments)}\n{self}"

    def save(self, path: str | Path) -> None:
        """Write the file atomically, unless prose that was set in code would change what it means."""
        text = self.to_markdown()
        again = self.parse(text, f"The guidebook for {path}")
        if (again.labels, again.rules, again.shortcuts) != (self.labels, self.rules, self.shortcuts):
            raise InputError(f"The guidebook for {path} has prose that would be read as a label or an item. Reword it.")
        write_text(path, text)

    def to_frame(self) -> "pd.DataFrame":
        """A row for each rule."""
        import pandas as pd

        rows = [(rule.label, rule.condition, rule.points) for rule in self.rules]
        return pd.DataFrame(rows, columns=["label", "condition", "points"])

    def __str__(self) -> str:
        return write_body(self)

    def _repr_html_(self) -> str:
        from imitgen.guidebook.display import displayed

        return displayed("guidebook/templates/guidebook.html", "guidebook", self)

    def _repr_markdown_(self) -> str:
        return str(self)
