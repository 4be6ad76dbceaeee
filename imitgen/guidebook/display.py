"""HTML for notebooks and for a run's report. Whatever a user wrote is escaped, and nothing is fetched."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from imitgen.guidebook.book import INSTRUCTION, NOTHING_FOUND, Guidebook
from imitgen.guidebook.passages import paragraphs


def rendered(template: str, **context: Any) -> str:
    """`template` is a path inside the package."""
    return _environment().get_template(template).render(**context)


def displayed(template: str, macro: str, *arguments: Any) -> str:
    """One of a template's macros as a notebook's output, with the styles that it needs."""
    body = getattr(_environment().get_template(template).module, macro)(*arguments)
    return rendered("guidebook/templates/output.html", body=body)


@cache
def _environment() -> Environment:
    loader = PackageLoader("imitgen", ".")
    found = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined)
    found.filters |= {"percent": _percent, "count": "{:,.0f}".format, "signed": _signed, "prose": _prose}
    found.tests["given"] = lambda value: value is not None and value == value
    found.globals |= {"paragraphs": paragraphs, "standard_preamble": _standard_preamble}
    return found


def _standard_preamble(book: Guidebook) -> list[str]:
    """What `paragraphs` leaves out."""
    return [each for each in (INSTRUCTION, NOTHING_FOUND) if each in book.preamble]


def _percent(share: float) -> str:
    """Rounding never turns a few into none, or most into all."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def _signed(nats: float) -> str:
    """What rounds to zero has no sign, or a rival that trails would seem to lead."""
    return f"{nats:+,.{int(abs(nats) < 1000)}f}".replace("-", "\N{MINUS SIGN}") if round(nats, 1) else "0.0"


def _prose(markdown: str) -> Markup:
    from markdown_it import MarkdownIt  # Most guidebooks have no prose.

    return Markup(MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "entity"]).renderInline(markdown))
