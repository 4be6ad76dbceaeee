"""Any string as one line of Markdown that shows that string and nothing else, and back."""

import re
import string
import sys

_MARKUP = re.compile(r"[\\`*\[~]|(?<![^\W_])_|_(?![^\W_])|<(?![\s=\d])|&(?=#|\w+;)")
_ESCAPE = re.compile(rf"\\([{re.escape(string.punctuation)}])|&#([0-9]{{1,7}});|&(amp|lt|gt|quot);")
_NAMED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"'}


def reference(character: str) -> str:
    """Markdown's spelling for a character that takes no backslash."""
    return f"&#{ord(character)};"


def escape(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text)
    if text.count("$") > 1:  # Notebooks and GitHub set what stands between two as mathematics.
        text = text.replace("$", r"\$")
    if "@" in text:  # `<=a@b.c>` would be a mail link.
        text = re.sub(r"<(?=[=\d])", r"\\<", text)
    if not text.isprintable():
        text = "".join(each if each.isprintable() else reference(each) for each in text)
    return re.sub(r"^ | $", reference(" "), text)


def unescape(text: str) -> str:
    def meaning(match: re.Match[str]) -> str:
        if match[2]:
            return chr(int(match[2])) if int(match[2]) <= sys.maxunicode else match[0]
        return match[1] or _NAMED[match[3]]

    return _ESCAPE.sub(meaning, text)
