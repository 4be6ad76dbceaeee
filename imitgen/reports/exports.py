"""A guidebook for whoever applies it elsewhere: a prompt for a chat model, or a sheet for a person."""

from collections import defaultdict
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt

from imitgen.guidebook import Guidebook, Rule, Shortcut
from imitgen.guidebook.book import INSTRUCTION
from imitgen.guidebook.parts import anchors
from imitgen.judges.prompting import render

EXAMPLES_A_SHEET = 8

# No HTML, link or picture of a user's comes to life, so the page fetches nothing.
_MARKDOWN = MarkdownIt("js-default").disable(["image", "link", "autolink", "reference"])
_PAGES = Environment(
    loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
)
_PAGES.filters["markdown"] = _MARKDOWN.render


def _features(book: Guidebook) -> dict[str, Any]:
    """Only what a guidebook uses is explained."""
    return {"book": book, "links": {rule.link for rule in book.rules}, "starts": any(book.starts.values())}


def as_prompt(book: Guidebook) -> str:
    text = str(book).replace(" (starts with 0)\n", "\n").strip()  # Only the file's grammar needs it.
    return render("reports/templates/guidebook_prompt.txt", text=text, **_features(book)) + "\n"


def as_instructions(book: Guidebook) -> str:
    def prose(place: str, label: str | None = None) -> list[str]:
        return [each.text for each in book.prose if (each.place, each.label) == (place, label)]

    def section(
        items: list[Rule] | list[Shortcut], place: str, label: str | None = None
    ) -> list[tuple[Any, list[str]]]:
        """Each item with the prose that follows it, after None with the rest."""
        known, following = anchors(items), defaultdict(list)
        for each in book.prose:
            if (each.place, each.label) == (place, label):
                following[each.after if each.after in known else None].append(each.text)
        return [(item, following[anchor]) for item, anchor in zip([None, *items], [None, *known], strict=True)]

    return _PAGES.get_template("guidebook_instructions.html").render(
        opening=[*prose("top"), book.preamble.replace(INSTRUCTION, ""), *prose("section")],
        sections={label: section([r for r in book.rules if r.label == label], "label", label) for label in book.labels},
        shortcuts=section(list(book.shortcuts), "shortcuts"),
        closing=[
            each.text
            for each in book.prose
            if each.place == "end" or (each.label and (each.place == "section" or each.label not in book.labels))
        ],
        columns=range(EXAMPLES_A_SHEET),
        **_features(book),
    )
