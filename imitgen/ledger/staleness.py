"""The mark on a run or labeler that was trained on the verdicts of someone who has since withdrawn."""

import logging
from pathlib import Path

from imitgen.files import write_text
from imitgen.ledger.report_file import REPORT, is_outdated, remove_report

STALE = "STALE.txt"  # Only whether it exists is read.
TRAINED = ("run.json", "labeler.json")
AUDIT = "audit.json"  # It sums up verdicts, and no review renews it, so a withdrawal deletes it.
NOTICE = "It was trained on the verdicts of a participant who has withdrawn. Train it again, or delete it."


def mark_stale(folder: Path) -> None:
    """A run's report quotes the verdicts, so it goes."""
    remove_report(folder)
    write_text(folder / STALE, f"{NOTICE}\n")


def retract_results(folder: Path) -> bool:
    """Of verdicts that are about to be erased from the folder's ledger. Returns whether something was marked stale."""
    (folder / AUDIT).unlink(missing_ok=True)
    remove_report(folder)
    if trained := any((folder / each).exists() for each in TRAINED):
        mark_stale(folder)
    return trained


def is_stale(folder: Path) -> bool:
    return (folder / STALE).is_file()


def clear_stale(folder: Path) -> None:
    (folder / STALE).unlink(missing_ok=True)


def warn_if_stale(folder: Path, *, report: bool = True) -> None:
    """With `report`, also if that page describes another guidebook than the one beside it."""
    log = logging.getLogger("imitgen")
    if is_stale(folder):
        log.warning("%s is stale. %s", folder, NOTICE)
    if report and is_outdated(folder):
        log.warning("%s describes the guidebook before its last edit. `imitgen report` renews it.", folder / REPORT)
