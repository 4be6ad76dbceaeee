"""The command that a job's hosts run."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from imitgen.errors import InputError
from imitgen.runtime.clusters import Cluster

TAKE_CLUSTER = ("learn", "label", "evaluate", "run", "distil", "debate", "train-prior")
_PYTHON = re.compile(r"python[0-9.]*")
_BUCKET = re.compile(r"(gs|s3)://[^/\s]+/.+", re.DOTALL)
PASSWORD = re.compile(r"://[^/\s@]*:[^/\s@]*@")
_KEY_VARIABLE = re.compile(r"@https?://[^\s#]+#(\w+)")


@dataclass(frozen=True)
class Program:
    """`imitgen` and `python` stand for the ones that the launcher provides."""

    words: tuple[str, ...]

    @classmethod
    def of(cls, command: Sequence[str | Path]) -> "Program":
        fits = isinstance(command, list | tuple) and all(isinstance(word, str | Path) for word in command)
        if not fits or not command or not command[0] or any("\0" in str(word) for word in command):
            raise InputError("Give the command to launch after --, or in Python as a list of its words.")
        first, *rest = map(str, command)
        if _PYTHON.fullmatch(Path(first).name) and rest[:2] == ["-m", "imitgen"]:
            return cls(tuple(rest[1:]))
        return cls(("imitgen" if Path(first).name == "imitgen" else first, *rest))

    @property
    def is_imitgen(self) -> bool:
        return self.words[0] == "imitgen"

    def _places(self, flag: str) -> Iterator[tuple[range, str]]:
        """Where the flag stands, and its value."""
        words = self.words[: self.words.index("--")] if "--" in self.words else self.words
        for at, word in enumerate(words):
            if word.startswith(f"{flag}="):
                yield range(at, at + 1), word.partition("=")[2]
            elif word == flag and at + 1 < len(words):
                yield range(at, at + 2), words[at + 1]

    def on(self, cluster: Cluster, file: str) -> "Program":
        """An imitgen command is told of its cluster, which its hosts find in `file`."""
        if not self.is_imitgen:
            return self
        if not set(self.words[1:2]) & set(TAKE_CLUSTER):
            raise InputError(f"The imitgen commands that run on a cluster are {', '.join(TAKE_CLUSTER)}.")
        stated = dict(self._places("--cluster"))
        for other in stated.values():
            if Cluster.load(other) != cluster:
                raise InputError(f"The command names another cluster, {other}. Leave its --cluster out.")
        kept = [word for at, word in enumerate(self.words) if not any(at in each for each in stated)]
        return Program((*kept[:2], f"--cluster={file}", *kept[2:]))

    def here(self) -> list[str]:
        first, *rest = self.words
        return [*{"imitgen": [sys.executable, "-m", "imitgen"], "python": [sys.executable]}.get(first, [first]), *rest]

    def in_cloud(self) -> list[str]:
        first, *rest = self.words
        return ["python" if _PYTHON.fullmatch(Path(first).name) else first, *rest]

    def named_paths(self) -> Iterator[Path]:
        """The files and folders of this machine that it seems to need."""
        first, *rest = self.in_cloud()
        words = rest[1:] if self.is_imitgen else [first] * ("/" in first and not first.startswith("/")) + rest
        for word in (word for word in words if "://" not in word):
            for path in dict.fromkeys(each for each in (word, word.partition("=")[2], word.partition(":")[2]) if each):
                found = os.path.expanduser(path)  # noqa: PTH111 (pathlib's raises on a word such as ~x)
                # Another program may well mean the rented machine's /tmp.
                meant = self.is_imitgen or not Path(found).is_absolute()
                if os.path.lexists(found) and path.strip("/") and (meant or Path(found).is_file()):
                    yield Path(found)

    def check_for_cloud(self, passed: Sequence[str]) -> None:
        """`passed` are the variables that go with it."""
        for flag in ("--out", "--checkpoints") if self.is_imitgen else ("--out",):
            places = [value for _, value in self._places(flag)]
            needed = flag == "--out" and self.is_imitgen and self.words[1] != "evaluate"
            if (needed and not places) or not all(map(_BUCKET.fullmatch, places)):
                raise InputError(
                    "Rented machines are deleted with all that is on them. "
                    f"Put the command's {flag} in a bucket, such as gs://BUCKET/run or s3://BUCKET/run."
                )
        for word in self.words:
            if re.search("[\ud800-\udfff]", word):
                raise InputError(f"The command's word {word!a} is not UTF-8 text.")
            if PASSWORD.search(word):
                raise InputError("An address in the command holds a password. Pass keys by name, with --env NAME.")
            if (key := _KEY_VARIABLE.search(word)) and key[1] not in passed:
                raise InputError("The command names a server's key after a #. Pass that variable on, with --env NAME.")
