"""From a guidebook to Markdown."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from imitgen.guidebook import lines as grammar
from imitgen.guidebook.parts import Anchor, Passage, Rule, Shortcut, anchors

if TYPE_CHECKING:
    from imitgen.guidebook.book import Guidebook


def _section(heading: str, items: Sequence[Rule | Shortcut], passages: Sequence[Passage]) -> str:
    following: dict[Anchor | None, list[str]] = defaultdict(list)
    for passage in passages:
        following[passage.after].append(passage.text)
    lines = [heading, *(f"{text}\n" for text in following.pop(None, ()))]
    for item, anchor in zip(items, anchors(items), strict=True):
        lines.append(grammar.write_rule(item) if isinstance(item, Rule) else grammar.write_shortcut(item))
        lines += [f"\n{text}\n" for text in following.pop(anchor, ())]
    # Prose outlives the item that it followed.
    lines += [f"\n{text}" for texts in following.values() for text in texts]
    return "\n".join(lines).rstrip("\n")


def write_body(book: "Guidebook") -> str:
    """Everything below the front matter."""
    prose: dict[tuple[str, str | None], list[Passage]] = defaultdict(list)
    for passage in book.prose:
        prose[passage.place, passage.label].append(passage)
    rules: dict[str, list[Rule]] = defaultdict(list)
    for rule in book.rules:
        rules[rule.label].append(rule)

    def take(place: str, label: str | None = None) -> list[str]:
        return [passage.text for passage in prose.pop((place, label), ())]

    blocks = [*take("top"), f"# {grammar.write_title(book.question)}\n{book.preamble}".rstrip("\n"), *take("section")]
    for label in book.labels:
        heading = grammar.write_label(label, book.starts[label], bool(rules[label]))
        blocks += [_section(heading, rules[label], prose.pop(("label", label), ())), *take("section", label)]
    if book.shortcuts or ("shortcuts", None) in prose or ("end", None) in prose:
        blocks.append(_section(f"## {grammar.SHORTCUTS_TITLE}", book.shortcuts, prose.pop(("shortcuts", None), ())))
    # What is left is the closing sections, and the prose of labels that have been removed.
    for place, former in [key for key in prose if key[0] != "settings"]:
        title = f"## Notes on {grammar.write_title(former)}:\n" if place == "label" and former else ""
        blocks.append(title + "\n\n".join(take(place, former)))
    return "\n\n".join(blocks) + "\n"
