"""The grammar of single lines. Each form's reader stands beside its writer, which it must undo exactly."""

import re
from collections.abc import Callable

from imitgen.errors import InputError
from imitgen.guidebook.escaping import escape, reference, unescape
from imitgen.guidebook.parts import STRENGTHS, Link, Rule, Shortcut, strength_name

EXAMPLE = "- Strong (4): the dog has pointed ears."
SHORTCUTS_TITLE = "Do not rely on"

_NAMES = "|".join(STRENGTHS)
_HEAD = re.compile(rf"({_NAMES})? ?[(\[]? ?(?:\+?([0-9]+) ?(?:points?|pts?)?)? ?[)\]]?", re.I)
_SMALL = r"[+-]?\d{1,3}(?:[.,]\d+)? ?(?:points?|pts?)?"
# Wider than what is accepted: whatever matches is read as a rule or reported, and never taken for prose.
_RULE_LIKE = re.compile(
    rf"""(?:[-+*_~`>|\s\u2022\u2013\u2014]|\d+[.)]\s|\[[ x]\]|\x1b\[[\d;]*m)*+
    (?: (?:{_NAMES})[*_`\s]*+(?:[:(\[|+\d\u2013\u2014]|-\s)
      | [^\W\d_]+(?:\ [^\W\d_]+)?[*_\s]*+\((?-x:{_SMALL})\)[*_\s]*+:
      | \(?(?-x:{_SMALL})\)?[*_]*+:\s )""",
    re.I | re.X,
)
_SECOND_RULE = rf"\b(?:{_NAMES}) ?\(\d+\)[*_]*:|<!--"
_JOIN = r"(?:,\s*and|,\s*unless|\sunless)(?:\s|$)"
_SENTENCE_END = r"\.(?:\s|$)"
# Joins and full stops mean nothing after a backslash or inside quotes. An inch mark opens no quotation.
_INERT = r'\\.|(?<![\w\\])"(?:[^"\\]|\\.)*+"|\u201c(?:[^\u201c\u201d\\]|\\.)*+\u201d'

_START = re.compile(r"\(\s*(?:start|begin)(?:s|ing)?(?: with| at|:)? ([+-]?[0-9]{1,9})(?: points?)?\s*\)[*_]*$", re.I)
_START_LIKE = re.compile(r"[(\[]\s*(?:start|begin)s?\b|\b(?:start|begin)s? (?:with|at) [+-]?\d|\(\w+ with -?\d", re.I)
_SHORTCUTS = re.compile(r"(?:do not|don['\u2019]?t|never) rely (?:up)?on(?: these| this)?[:.]?", re.I)
_NOTES = re.compile(
    r"(?:notes?|about|appendix|background|caveats|changelog|comments|examples|how to|instructions|introduction"
    r"|limitations|references|remarks|sources|to ?do)\b|.*\bnotes$",
    re.I,
)


def looks_like_rule(line: str) -> bool:
    return bool(_RULE_LIKE.match(line))


def _find(pattern: str, text: str) -> list[re.Match[str]]:
    """The matches that are neither escaped nor quoted."""
    return [match for match in re.finditer(f"{_INERT}|({pattern})", text, re.I) if match[1]]


def _disarm(text: str, pattern: str) -> str:
    """Escape whatever `_find` would find, and any lone quote, which could pair with one later in the line."""

    def inert(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        return "\\" + match[0] if match[0] in '",.' else reference(match[0])

    return re.sub(f'{_INERT}|((?={pattern}|["\u201c]).)', inert, text, flags=re.I)


def ends_sentence(text: str) -> bool:
    return text.rstrip("*_").endswith(".")


def _without_stop(text: str) -> str:
    body = text.removesuffix(".")
    escaped = (len(body) - len(body.rstrip("\\"))) % 2
    return text if escaped else body.rstrip()


def _without_emphasis(text: str) -> str:
    match = re.fullmatch(r"(\*{1,3}|_{1,3}|`)([^*`]*[^*_`\\])\1", text)
    return match[2].strip() if match else text


def _could_be_list(link: str | None, last: str) -> bool:
    return link == "and" and len(last.split()) <= 2


def write_rule(rule: Rule) -> str:
    cues = [_disarm(escape(cue), f"{_JOIN}|{_SECOND_RULE}") for cue in rule.cues]
    if _could_be_list(rule.link, cues[-1]):
        cues[0] = _disarm(cues[0], ", ")
    condition = f", {rule.link} ".join(cues)
    condition = condition[:-1] + r"\." if rule.cues[-1].endswith(".") else condition + "."
    return f"- {rule.strength} ({rule.points}): {condition}"


def _read_points(head: str) -> int:
    match = _HEAD.fullmatch(" ".join(re.sub("[*_`]", "", head).split()))
    if not match or not any(match.groups()):
        raise InputError(
            f"A rule starts with a strength ({', '.join(STRENGTHS)}) or a positive whole number, then a colon: "
            f"`{EXAMPLE}` If this line is prose, write it as a paragraph that does not start like a rule."
        )
    name = match[1] and next(name for name in STRENGTHS if re.fullmatch(name, match[1], re.I))
    if not match[2]:
        return STRENGTHS[name]
    points = int(match[2][:18])
    if points == 0:
        raise InputError("A rule needs at least 1 point. To switch it off, delete it or put it between <!-- and -->.")
    if name and name != strength_name(points):
        raise InputError(
            f"The strength and the number disagree. Write `{name} ({STRENGTHS[name]})` "
            f"or `{strength_name(points)} ({points})`, or only one of the two."
        )
    return points


def read_rule(text: str, label: str) -> Rule:
    """`text` is the item without its bullet."""
    head, _, condition = _without_emphasis(text).partition(":")
    points = _read_points(head)
    condition = _without_stop(re.sub(r"^[*_]+\s", "", condition).strip())
    if _find(_SECOND_RULE, condition):
        raise InputError("Give each rule and each <!-- comment --> a line of its own.")
    joins = _find(_JOIN, condition)
    if len(joins) > 1:
        raise InputError("A rule has at most two cues. Split it, or drop the comma before an `and` inside a cue.")
    if not joins:
        return Rule(label, points, unescape(condition))
    link: Link = "and" if "and" in joins[0][0].lower() else "unless"
    first, second = condition[: joins[0].start()].strip(), condition[joins[0].end() :].strip()
    if _could_be_list(link, second) and _find(", ", first):
        raise InputError(
            "`, and` joins two cues, but this reads like a list. For one cue, drop the comma before `and`. "
            "For two, write the second as a whole statement."
        )
    return Rule(label, points, unescape(first), link, unescape(second))


def write_shortcut(shortcut: Shortcut) -> str:
    line = f"{_disarm(escape(shortcut.cue), _SENTENCE_END)}. {escape(shortcut.note)}".rstrip()
    if not line.startswith(("\\", "&#")) and (looks_like_rule(line) or re.match(r"[-+#>=|]|\d+[.)]", line)):
        line = reference(line[0]) + line[1:]
    return f"- {line}"


def read_shortcut(text: str) -> Shortcut:
    if looks_like_rule(text):
        raise InputError(f"Items under `{SHORTCUTS_TITLE}` give no points. Drop the strength, or move the rule.")
    stops = _find(_SENTENCE_END, text)
    cue, note = (text[: stops[0].start()], text[stops[0].end() :]) if stops else (text, "")
    return Shortcut(unescape(cue.strip()), unescape(note.strip()))


def write_title(text: str) -> str:
    return re.sub(r"^#|#$", r"\\#", escape(text))


def read_title(text: str) -> str:
    return unescape(_without_emphasis(text))


def _title_test(test: Callable[[str], object]) -> Callable[[str], bool]:
    return lambda title: bool(test(" ".join(_without_emphasis(title).split())))


titles_shortcuts = _title_test(_SHORTCUTS.fullmatch)
titles_notes = _title_test(_NOTES.match)
states_start = _title_test(_START.search)


def write_label(label: str, start: int, has_rules: bool) -> str:
    """A stated start marks a heading as a label whatever its words, so one is stated wherever there could be doubt."""
    title = write_title(label)
    doubtful = titles_shortcuts(title) or titles_notes(title) or _START_LIKE.search(title) or states_start(title)
    plain = has_rules and not start and not doubtful and not looks_like_rule(title)
    return f"## {title}" if plain else f"## {title} (starts with {start})"


def read_label(title: str) -> tuple[str, int | None]:
    """The label, and its starting points if the heading states them."""
    title = _without_emphasis(title)
    if match := _START.search(title):
        before = title[: match.start()]
        return read_title(re.sub(r"\s[*_]+$", "", before).strip()), int(match[1])
    if _START_LIKE.search(title):
        raise InputError("Starting points are a whole number at the end of the heading: `## other (starts with 2)`.")
    if looks_like_rule(title):
        raise InputError(f"This heading looks like a rule. Write `{EXAMPLE}`, or end a label with `(starts with 0)`.")
    return unescape(title), None
