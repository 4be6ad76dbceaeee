"""What learning gives, and the folder that keeps it."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from imitgen.errors import InputError
from imitgen.files import check_writable, unused_path, write_text
from imitgen.guidebook import Guidebook, diff
from imitgen.guidebook.display import displayed
from imitgen.ledger.report_file import GUIDEBOOK, digest_of, remove_report
from imitgen.ledger.staleness import clear_stale, warn_if_stale
from imitgen.runtime.progress import log

if TYPE_CHECKING:
    from imitgen.debate.bounds import Bound

FORMAT = 1
RECORD = "run.json"
EXAMPLES = "report_examples"  # In the record, where someone has chosen. It outlasts later runs in the folder.


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """The best guidebook, and the posterior around it.

    Attributes:
        rivals: good guidebooks that differ from it in substance, best first.
        rules: each rule's posterior probability.
        cues: every cue that was read, its plausibility, and what it gains as the only rule.
        summary: the score, whether the search settled, and the settings.
        trace: the best score so far and the cold chains' mean, by step of the last search. Older runs have none.
    """

    guidebook: Guidebook
    rivals: tuple[Guidebook, ...]
    rules: pd.DataFrame
    cues: pd.DataFrame
    summary: dict[str, Any]
    trace: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def bounds(self) -> dict[str, "Bound"]:
        """On the flaws that the checks of its `prior` and its `likelihood` could have missed. Older runs have none."""
        from imitgen.debate.bounds import Bound  # It brings JAX, which opening a run should not wait for.

        return {term: Bound.from_dict(each) for term, each in self.summary.get("bounds", {}).items()}

    def __repr__(self) -> str:
        return f"<Run: {len(self.guidebook.rules)} rules for {self.guidebook.question!r}, {len(self.rivals)} rivals>"

    def _repr_markdown_(self) -> str:
        return str(self.guidebook)

    def _repr_html_(self) -> str:
        rivals = [diff(self.guidebook, rival).of_points() for rival in self.rivals]
        return displayed("reports/templates/views.html", "run", self, rivals)

    def save(self, folder: str | Path) -> None:
        folder = Path(folder).expanduser()
        _keep_edits(folder)
        before = _record(folder) if (folder / RECORD).exists() else {}
        self.guidebook.save(folder / GUIDEBOOK)
        record = {
            "format": FORMAT,
            "guidebook_sha256": digest_of(folder / GUIDEBOOK),
            "summary": self.summary,
            "rules": self.rules.to_dict("list"),
            "rivals": [rival.to_markdown() for rival in self.rivals],
            "cues": self.cues.to_dict("list"),
            "trace": self.trace.to_dict("list"),
            **{name: before[name] for name in before.keys() & {EXAMPLES}},
        }
        if json.dumps(record) != json.dumps(before):
            remove_report(folder)  # It is about the run before.
        _write(record, folder)
        clear_stale(folder)

    @classmethod
    def load(cls, folder: str | Path) -> "Run":
        folder = Path(folder).expanduser()
        record = _record(folder)
        warn_if_stale(folder, report=False)
        rivals = tuple(Guidebook.parse(text, f"a rival in {folder / RECORD}") for text in record["rivals"])
        tables = pd.DataFrame(record["rules"]), pd.DataFrame(record["cues"])
        book = Guidebook.load(folder / GUIDEBOOK)
        if is_edited(folder):  # They speak of the guidebook that the run wrote.
            record["summary"].pop("bounds", None)
        return cls(book, rivals, *tables, record["summary"], pd.DataFrame(record.get("trace")))


def check_run_folder(folder: str | Path) -> None:
    folder = Path(folder).expanduser()
    check_writable(folder)
    if (folder / RECORD).exists():
        _record(folder)


def _record(folder: Path) -> dict[str, Any]:
    try:
        record = json.loads((folder / RECORD).read_text(encoding="utf-8"))
        version, _ = record["format"], record["guidebook_sha256"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / RECORD} is not the record of a run ({error}). Choose another folder.") from error
    if version != FORMAT:
        raise InputError(f"{folder / RECORD} has format {version}, and this imitgen reads {FORMAT}. Upgrade it.")
    return record


def _write(record: dict[str, Any], folder: Path) -> None:
    write_text(folder / RECORD, json.dumps(record, indent=1, ensure_ascii=False) + "\n")


def reports_examples(folder: Path, choice: bool | None = None) -> bool:
    """Whether the run's report may show examples. A `choice` is kept."""
    record = _record(folder)
    if choice is not None and choice != record.get(EXAMPLES, True):
        _write(record := record | {EXAMPLES: choice}, folder)
    return bool(record.get(EXAMPLES, True))


def is_edited(folder: Path) -> bool:
    """A guidebook that is not as a run left it holds someone's work."""
    written = _record(folder)["guidebook_sha256"] if (folder / RECORD).exists() else None
    return (folder / GUIDEBOOK).is_file() and digest_of(folder / GUIDEBOOK) != written


def _keep_edits(folder: Path) -> None:
    if is_edited(folder):
        kept = unused_path(folder, "guidebook.edited", ".md")
        (folder / GUIDEBOOK).rename(kept)
        log.warning("%s had been edited, so it is kept as %s.", folder / GUIDEBOOK, kept.name)
