"""The front matter: YAML between two `---` lines, holding what a machine needs to apply the guidebook."""

import math
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import yaml

from imitgen.errors import InputError
from imitgen.guidebook.parts import KINDS, require_text

FORMAT = 1
TABLES = ("inputs", "readers", "calibration")
_MAX_DEPTH = 8


@contextmanager
def at_line(source: str, line: int) -> Iterator[None]:
    """Give an InputError raised in the block its place in the file."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}, line {line}: {error}") from None


def _number(value: Any, what: str) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError):
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{what} must be a finite number such as 0.5, not {value!r}.")
    return number


def checked_scale(value: Any) -> float:
    if (scale := _number(value, "The scale")) <= 0:
        raise InputError(f"The scale must be above 0, not {value}.")
    return scale


def checked_entry(table: str, key: str, value: Any) -> str | float:
    """One value of `inputs`, `readers` or `calibration`."""
    if table == "calibration":
        return _number(value, f"The calibration of {key!r}")
    require_text(value, f"The value of {key!r} under `{table}`")
    if table == "readers":
        return str(value)
    if value.lower() not in KINDS:
        raise InputError(f"The input {key!r} has the kind {value!r}. The kinds are {', '.join(KINDS)}.")
    return value.lower()


class _Loader(yaml.BaseLoader):
    """Leaves every scalar a string, so that a column called `no` keeps its name, and collects the comments."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text, self.read_to, self.depth = text, 0, 0
        self.comments: list[str] = []

    def get_token(self) -> Any:
        token: Any = super().get_token()
        self.comments += re.findall(r"#.*", self.text[self.read_to : token.start_mark.index])
        self.read_to = max(self.read_to, token.end_mark.index)
        return token

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent) or self.depth > _MAX_DEPTH:
            problem = "aliases (*name) and deep nesting are not allowed"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.peek_event().start_mark)
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


def _scalar(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise InputError("Expected a single value here. Put it in quotes if it holds brackets or a colon.")
    return node.value


def read_settings(text: str, source: str, first_line: int) -> tuple[dict[str, Any], list[str]]:
    """The settings as Guidebook's keywords, and the comments among them."""
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise InputError(f"{source}, line {line}: The front matter is not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        line = first_line + text.count("\n", 0, getattr(error, "position", 0))
        raise InputError(f"{source}, line {line}: The front matter holds a character that YAML forbids.") from None

    def entries(node: yaml.Node | None) -> dict[str, tuple[int, yaml.Node]]:
        found: dict[str, tuple[int, yaml.Node]] = {}
        if node is None or not node.value:
            return found
        if not isinstance(node, yaml.MappingNode):
            raise InputError(f"{source}, line {first_line + node.start_mark.line}: Expected `name: value` lines.")
        for key, value in node.value:
            with at_line(source, line := first_line + key.start_mark.line):
                if _scalar(key) in found:
                    raise InputError(f"{key.value!r} is set twice. Keep one.")
            found[key.value] = line, value
        return found

    settings: dict[str, Any] = {}
    # The format comes first: a newer one explains whatever else is unfamiliar.
    for key, (line, node) in sorted(entries(root).items(), key=lambda entry: entry[0].lower() != "format"):
        name = key.lower()
        with at_line(source, line):
            if name in settings:
                raise InputError(f"{name!r} is set twice. Keep one.")
            if name == "format":
                if _number(_scalar(node), "The format") != FORMAT:
                    raise InputError(
                        f"The guidebook has format {node.value}, and this version of imitgen reads format {FORMAT}. "
                        "A newer format needs a newer imitgen."
                    )
            elif name == "scale":
                settings[name] = checked_scale(_scalar(node))
            elif name not in TABLES:
                raise InputError(f"{key!r} is not a setting. The settings are format, scale, {', '.join(TABLES)}.")
        if name in TABLES:
            settings[name] = {}
            for entry, (line, value) in entries(node).items():
                with at_line(source, line):
                    settings[name][entry] = checked_entry(name, entry, _scalar(value))
    return settings, loader.comments


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # Only double quotes keep every line break and control character as it is.
        return super().represent_scalar(tag, value, style if value.isprintable() else '"')


def write_settings(scale: float, tables: Mapping[str, Mapping[str, Any]], comments: Sequence[str]) -> str:
    settings = {"format": FORMAT, "scale": scale} | {name: dict(table) for name, table in tables.items() if table}
    text = yaml.dump(settings, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    return "\n".join(["---", *comments, text + "---"])
