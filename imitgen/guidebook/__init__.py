"""The guidebook: a Markdown document that a person can read, edit and apply with a pencil."""

from imitgen.guidebook.book import Guidebook
from imitgen.guidebook.difference import Difference, diff
from imitgen.guidebook.parts import STRENGTHS, Passage, Rule, Shortcut
from imitgen.guidebook.tally import FALSE, TRUE, UNKNOWN, Tally

__all__ = [
    "FALSE",
    "STRENGTHS",
    "TRUE",
    "UNKNOWN",
    "Difference",
    "Guidebook",
    "Passage",
    "Rule",
    "Shortcut",
    "Tally",
    "diff",
]
