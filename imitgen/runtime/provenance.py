"""The record of what each job in a folder ran with. Folders are shared, so it says nothing of whose machine it was."""

import json
import math
import os
import platform
import re
import sys
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from itertools import takewhile
from numbers import Integral, Real
from pathlib import Path, PureWindowsPath
from typing import Any

from imitgen.errors import InputError
from imitgen.files import write_text
from imitgen.runtime.progress import log

FORMAT = 1
NAMES = ("provenance.json", "provenance.imitgen.json")  # The second serves where the first is someone else's file.
LONGEST_LIST = 1000
LIMITS = ("max_calls", "max_tokens", "concurrency")  # A job may be resumed with others.

_OPTIONS = r"(?:,\w+=[\w.-]+)*\Z"
_ADDRESS = re.compile(rf"\w+://.*?(?={_OPTIONS})", re.DOTALL)
_PATH = re.compile(r"(?<![^\s:=\"'(\[,@])(?:(?:~\w*|\.\.)?/|[A-Za-z]:[/\\]|\\\\)\S.*?(?=,\w+=|\Z)", re.DOTALL)
_PERSON = re.compile(r"(?<=\Aterminal):.*|\A((?:terminal|recorded).*),name=[^,]*", re.DOTALL)
_SECRET = re.compile(r"(?:.*[_-])?(?:(?:api)?key|token|secret|password)", re.IGNORECASE)


def shareable(value: Any) -> Any:
    """A setting as JSON, without addresses, names of people, or more of a path than its last name."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value) if math.isfinite(value) else str(value)
    if isinstance(value, str | Path):
        text = _ADDRESS.sub("[server]", str(value))
        text = _PERSON.sub(r"\1", _PERSON.sub(r"\1", text))  # The name can be given in both ways.
        return _PATH.sub(lambda path: _last_name(path[0]), text)
    if isinstance(value, Mapping):
        secret = {name for name, each in value.items() if isinstance(each, str) and _SECRET.fullmatch(str(name))}
        return {shareable(str(name)): "[hidden]" if name in secret else shareable(each) for name, each in value.items()}
    if isinstance(value, list | tuple | range):
        return list(map(shareable, value)) if len(value) <= LONGEST_LIST else f"<{len(value)} values>"
    return f"<{getattr(value, '__name__', type(value).__name__)}>"


def _last_name(path: str) -> str:
    name = PureWindowsPath(path).name  # It splits at either slash.
    return "~" if name == Path(os.path.expanduser("~")).name else name  # noqa: PTH111, as there may be no home


@cache
def _versions() -> dict[str, str]:
    names = ["imitgen", "jaxlib", "libtpu", "jax-cuda12-plugin", "jax-cuda13-plugin"]
    with suppress(metadata.PackageNotFoundError):
        names += [re.split(r"[^\w-]", each)[0] for each in metadata.requires("imitgen") or () if "extra ==" not in each]
    found = {"python": platform.python_version()}
    for name in sorted(names):
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    return found


def _devices() -> dict[str, Any]:
    kinds = Counter(each.device_kind for each in sys.modules["jax"].devices()) if "jax" in sys.modules else {}
    return {"system": f"{platform.system()} {platform.machine()}", "jax": dict(kinds)}


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def find_record(folder: str | Path) -> tuple[Path, list[dict[str, Any]]]:
    """The folder's record and its jobs. A file that imitgen did not write, or cannot read, is left alone."""
    paths = [Path(folder, name).expanduser() for name in NAMES]
    for path in paths:
        try:
            stated = json.loads(path.read_text(encoding="utf-8"))
            writer, version, jobs = stated["written_by"], stated["format"], list(map(dict, stated.get("jobs", ())))
        except (OSError, ValueError, KeyError, TypeError):
            continue
        if writer == "imitgen":
            if version != FORMAT:
                raise InputError(f"{path} has format {version}, and this imitgen reads {FORMAT}. Upgrade it.")
            return path, jobs
    for path in paths:
        if not path.exists():
            return path, []
    raise InputError(f"{paths[-1]} is not a record of jobs. Move it, or choose another folder.")


def jobs_in(folder: str | Path) -> list[dict[str, Any]]:
    """The record of each job that has written to the folder, oldest first."""
    return find_record(folder)[1]


@dataclass
class Provenance:
    """One job's record, which follows those of the `earlier` jobs."""

    path: Path
    name: str
    earlier: list[dict[str, Any]]
    settings: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, list[Any]] = field(default_factory=lambda: {"seeds": [], "models": [], "data": []})
    started: str = field(default_factory=_now)
    began: str | None = None  # When its work did, which is earlier if it resumes.
    saved: bool = False
    ended: bool = False

    def add(self, kind: str, fact: Any) -> bool:
        """Whether it is new."""
        if new := fact not in self.facts[kind]:
            self.facts[kind].append(fact)
        return new

    def take_up(self) -> str | None:
        """When its work began, if this same job was cut short and none has finished in the folder since."""
        self.began, command, now = datetime.now(UTC).isoformat(), self.name.partition("-")[2], shareable(self.settings)
        differences = []
        for other in takewhile(lambda each: each.get("state") != "finished", reversed(self.earlier)):
            if str(other.get("name")).partition("-")[2] == command and other.get("work_began"):
                then = other.get("settings", {})
                changed = [name for name in now if now[name] != then.get(name) and name not in LIMITS]
                changed += [each["name"] for each in self.facts["data"] if each not in other.get("data", ())]
                if not changed:
                    log.info("Resuming the unfinished job in this folder.")
                    self.began = other["work_began"]
                    return self.began
                differences.append(", ".join(changed))
        if differences:
            log.warning("The unfinished job in this folder differs in: %s. This is a new one.", differences[0])
        return None

    def save(self, state: str = "unfinished") -> None:
        if self.ended:  # A thread can outlive its job, and by then the file may hold later jobs.
            return
        self.saved, self.ended = True, state != "unfinished"
        times = {"started": self.started, "ended": _now() if self.ended else None}
        times |= {"work_began": self.began} if self.began else {}
        record = {"name": self.name, "state": state, **times, "settings": shareable(self.settings), **self.facts}
        record |= {"versions": _versions(), "devices": _devices()}
        whole = {"written_by": "imitgen", "format": FORMAT, "jobs": [*self.earlier, record]}
        write_text(self.path, json.dumps(whole, indent=1) + "\n")
