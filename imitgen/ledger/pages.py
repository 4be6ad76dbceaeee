"""Transcripts as HTML, for a page or a notebook."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader

from imitgen.files import write_text
from imitgen.ledger.report_file import remove_report
from imitgen.ledger.transcripts import Transcript, add_transcripts, read_transcripts, write_transcripts

MOST_SHOWN = 2000  # More than this makes a page that a browser is slow to open.

_TEMPLATES = Environment(loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def transcript_html(*transcripts: Transcript) -> str:
    body = _TEMPLATES.get_template("transcripts.html").render(transcripts=transcripts, page=False)
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'  # A dollar sign does not begin mathematics.


def transcripts_page(transcripts: Sequence[Transcript]) -> str:
    template = _TEMPLATES.get_template("transcripts.html")
    return template.render(transcripts=transcripts[:MOST_SHOWN], total=len(transcripts), page=True)


def keep_transcripts(new: Sequence[Transcript], folder: Path) -> None:
    """Add them to the folder's transcripts.jsonl, and draw its page again."""
    if new:
        write_text(folder / "transcripts.html", transcripts_page(add_transcripts(new, folder / "transcripts.jsonl")))


def names_in(transcript: Transcript) -> list[str]:
    """Of all who spoke or judged."""
    names = [seat.name for seat in transcript.seats]
    for said in transcript.judgements:
        names += [said.judge, said.verdict.by, *(each.by for each in said.verdict.people)]
    return " + ".join(names).split(" + ")


def erase_transcripts(folder: Path, name: str) -> None:
    """Those in which someone spoke or judged."""

    def took_part(transcript: Transcript) -> bool:
        return name in names_in(transcript)

    path = folder / "transcripts.jsonl"
    if path.is_file() and any(map(took_part, transcripts := read_transcripts(path))):
        remove_report(folder)
        kept = [each for each in transcripts if not took_part(each)]
        write_text(folder / "transcripts.html", transcripts_page(kept))
        write_transcripts(kept, path)
