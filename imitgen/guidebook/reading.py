"""From Markdown to a guidebook's fields. Every line becomes a heading, an item or prose, or is reported."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from imitgen.errors import InputError
from imitgen.guidebook import lines as grammar
from imitgen.guidebook.parts import MAX_RULES, Passage, Place, Rule, Shortcut, anchors, require_text
from imitgen.guidebook.settings import at_line, read_settings

MAX_SIZE = 32 * 2**20
MAX_LINE = 100_000

_HEADING = re.compile(r"(#{1,6}(?=\s|$)|#{2,6}(?!#))(.*)")
_BULLET = re.compile(r"(?:[-+*\u2013\u2014]|\d{1,9}[.)])\s+(?=\S)|[\u2022\u25e6]\s*|-(?=[^\W\d_])")
_DIVIDER = re.compile(r"(?:[-*_=] ?){3,}")
_FENCE = re.compile(r"`{3,}(?!.*`)|~{3,}")


@dataclass(frozen=True)
class _Line:
    number: int
    raw: str
    role: Literal["heading", "bullet", "text", "blank", "inert"]
    text: str = ""  # Without indentation, bullet or hashes.
    level: int = 0


@dataclass(frozen=True)
class _Section:
    heading: _Line
    body: list[_Line] = field(default_factory=list)


def _fail(source: str, line: int, message: str) -> InputError:
    return InputError(f"{source}, line {line}: {message}")


def _classify(raws: list[str], first: int, source: str) -> Iterator[_Line]:
    """Comments, fenced code and dividers are inert: kept as prose, with nothing in them read."""
    closer, opened = "", 0
    above = _Line(0, "", "blank")
    for number, raw in enumerate(raws, first):
        text = raw.strip().strip("\ufeff\u200b")
        line = _Line(number, raw, "inert")
        if not closer and text.startswith("<!--"):
            closer, opened = "-->", number
        if closer == "-->":
            if closer in text:
                closer = ""
                if text.partition("-->")[2]:
                    raise _fail(source, number, "Start a new line after the comment's `-->`.")
        elif closer:
            if grammar.looks_like_rule(text):
                raise _fail(source, number, "A rule inside a code block would not count. Remove the fence around it.")
            closer = "" if text.startswith(closer) else closer
        elif fence := _FENCE.match(text):
            closer, opened = fence[0], number
        elif _DIVIDER.fullmatch(text):
            if above.role == "text" and set(text) in ({"-"}, {"="}):
                raise _fail(source, number, "Start a heading with # or ##, or leave a blank line above a divider.")
        elif heading := _HEADING.match(text):
            title = re.sub(r"\s#+$", "", heading[2]).strip()
            line = _Line(number, raw, "heading", title, len(heading[1]))
        elif bullet := _BULLET.match(text):
            line = _Line(number, raw, "bullet", text[bullet.end() :])
        else:
            line = _Line(number, raw, "text" if text else "blank", text)
        yield (above := line)
    if closer:
        raise _fail(source, opened, f"This is never closed with {closer}, so it would hide the rest of the file.")


def _prose(lines: list[_Line], source: str) -> str:
    for line in lines:
        if grammar.looks_like_rule(line.text):
            message = "This looks like a rule, but is not an item under a label's heading, such as `## husky`."
            raise _fail(source, line.number, f"{message} Move it there, or reword it.")
        if line.role != "bullet" and (grammar.states_start(line.text) or grammar.titles_shortcuts(line.text)):
            raise _fail(source, line.number, "This looks like a section's heading. Start it with exactly `## `.")
    filled = [index for index, line in enumerate(lines) if line.role != "blank"]
    return "\n".join(line.raw for line in lines[filled[0] : filled[-1] + 1]) if filled else ""


def _starts_item(line: _Line) -> bool:
    return line.role == "bullet" or (line.role == "text" and grammar.looks_like_rule(line.text))


def _continues_rule(line: _Line, above: _Line, source: str) -> bool:
    """Whether a line of text straight below a rule is the rest of that rule."""
    if grammar.ends_sentence(above.text):
        return False
    if line.raw[0].isspace() or not line.text[0].isupper():
        return not line.text.startswith(">")
    message = "Indent this line if it continues the rule above. If it is prose, end that rule with a full stop."
    raise _fail(source, line.number, message)


def _items(section: _Section, label: str | None, source: str) -> tuple[list[Any], list[Passage]]:
    """The rules of a label, or with None the shortcuts, and the prose among them."""
    wrapped: list[list[_Line]] = []
    gaps: list[list[_Line]] = [[]]
    for line in section.body:
        below_item = line.role == "text" and bool(wrapped) and not gaps[-1]
        if _starts_item(line):
            wrapped.append([line])
            gaps.append([])
        elif below_item and (label is None or _continues_rule(line, wrapped[-1][-1], source)):
            wrapped[-1].append(line)
        elif below_item and re.match(r"[,\s]*(and|unless)\b", line.text, re.I):
            message = "To continue the rule above, end it with a comma. For prose, leave a blank line."
            raise _fail(source, line.number, message)
        else:
            gaps[-1].append(line)
    items: list[Rule | Shortcut] = []
    for parts in wrapped:
        text = " ".join(line.text for line in parts)
        with at_line(source, parts[0].number):
            items.append(grammar.read_shortcut(text) if label is None else grammar.read_rule(text, label))
    place: Place = "shortcuts" if label is None else "label"
    texts = [_prose(gap, source) for gap in gaps]
    return items, [
        Passage(t, place, label, after) for t, after in zip(texts, [None, *anchors(items)], strict=True) if t
    ]


def _roles(sections: list[_Section], source: str) -> list[str]:
    """Whether each section is a label, the shortcuts or notes."""

    def role(section: _Section) -> str:
        title = section.heading.text
        if grammar.titles_shortcuts(title):
            return "shortcuts"
        if grammar.states_start(title):
            return "label"
        if grammar.titles_notes(title):
            return "notes"
        has_rules = any(grammar.looks_like_rule(line.text) for line in section.body)
        return "label" if has_rules or all(line.role == "blank" for line in section.body) else "unclear"

    roles = [role(section) for section in sections]
    sure, unclear = roles.count("label"), roles.count("unclear")
    # Sections of prose alone are labels where all are like that, or where the second label can be no other.
    if unclear and sure and sure + unclear > 2:
        heading = sections[roles.index("unclear")].heading
        raise _fail(
            source,
            heading.number,
            f"This section has no rules. If it is a label, write `## {heading.text} (starts with 0)`. "
            f"If it is prose, write `## Notes: {heading.text}`.",
        )
    return ["label" if each == "unclear" else each for each in roles]


def _front_matter(raws: list[str], source: str) -> tuple[dict[str, Any], list[str], int]:
    """The settings, their comments, and how many lines they take up."""
    start = next((index for index, raw in enumerate(raws) if raw.strip()), 0)
    if raws[start].strip() != "---":
        return {}, [], 0
    end = next((index for index in range(start + 1, len(raws)) if raws[index].rstrip() in ("---", "...")), None)
    if end is None:
        raise _fail(source, start + 1, "The front matter that starts here needs a closing `---` line.")
    return *read_settings("\n".join(raws[start + 1 : end]), source, start + 2), end + 1


def _outline(lines: Iterator[_Line], source: str) -> tuple[list[_Line], list[_Section]]:
    """What stands above the question, then the question's section and the others."""
    top: list[_Line] = []
    sections: list[_Section] = []
    for line in lines:
        if line.level in (1, 2):
            if (line.level == 1) == bool(sections):
                message = "A guidebook has one `# question` at the top, then a `## label` heading for each label."
                raise _fail(source, line.number, message)
            with at_line(source, line.number):
                require_text(grammar.read_title(line.text), "A heading")
            sections.append(_Section(line))
        elif not sections and re.match(r"(format|scale|inputs|readers|calibration):", line.text, re.I):
            raise _fail(source, line.number, "Settings go between two `---` lines at the very top of the file.")
        else:
            (sections[-1].body if sections else top).append(line)
    if not sections:
        raise _fail(source, 1, "There is no question. Start with a heading such as `# Which breed is this dog?`.")
    return top, sections


def read_fields(text: str, source: str) -> dict[str, Any]:
    """The keywords from which to build the Guidebook."""
    if len(text) > MAX_SIZE:
        raise InputError(f"{source} is larger than {MAX_SIZE >> 20} MiB, the limit for a guidebook.")
    raws = re.split(r"\r{0,2}\n|\r", text.removeprefix("\ufeff"))
    if long := next((number for number, raw in enumerate(raws, 1) if len(raw) > MAX_LINE), None):
        raise _fail(source, long, f"A line has at most {MAX_LINE:,} characters. Break this one up.")
    settings, comments, taken = _front_matter(raws, source)
    top, (opening, *sections) = _outline(_classify(raws[taken:], taken + 1, source), source)
    prose = [Passage(comment, "settings") for comment in comments]
    if above := _prose(top, source):
        prose.append(Passage(above, "top"))
    preamble = _prose(opening.body, source)
    if sum(_starts_item(line) for section in sections for line in section.body) > MAX_RULES:
        raise InputError(f"{source} has more than {MAX_RULES:,} rules and other items, the limit for a guidebook.")

    starts: dict[str, int] = {}
    seen: dict[str | None, int] = {}
    rules: list[Rule] = []
    shortcuts: list[Shortcut] = []
    label: str | None = None
    for section, role in zip(sections, _roles(sections, source), strict=True):
        heading = section.heading
        if role == "notes":
            notes = _prose([heading, *section.body], source)
            prose.append(Passage(notes, "end") if None in seen else Passage(notes, "section", label))
            continue
        with at_line(source, heading.number):
            if role == "label":
                label, start = grammar.read_label(heading.text)
                require_text(label, "A label")
                starts[label] = start or 0
            key = label.casefold() if label and role == "label" else None
            if seen.setdefault(key, heading.number) != heading.number:
                raise InputError(f"This section repeats the one on line {seen[key]}. Merge the two.")
        items, passages = _items(section, label if role == "label" else None, source)
        (rules if role == "label" else shortcuts).extend(items)
        prose += passages
    if len(starts) < 2:
        message = f"A guidebook needs at least two labels, each with a `## label` heading. This has {len(starts)}."
        raise _fail(source, opening.heading.number, message)
    question = grammar.read_title(opening.heading.text)
    fields = {"question": question, "labels": tuple(starts), "rules": rules, "starts": starts, "shortcuts": shortcuts}
    return fields | {"preamble": preamble, "prose": prose} | settings
