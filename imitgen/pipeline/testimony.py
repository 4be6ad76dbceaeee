"""The verdicts and debates in a run's folder, by the cue that they are about."""

from base64 import b64decode
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from imitgen.data import Picture
from imitgen.data.cells import fold
from imitgen.debate.disputes import BRIEFLY
from imitgen.judges.reasons import reasons_in
from imitgen.ledger import Ledger, Transcript
from imitgen.ledger.pages import names_in, transcript_html
from imitgen.ledger.records import key_of
from imitgen.ledger.transcripts import read_transcripts
from imitgen.reports.cards import LONGEST, shortened, thumbnail
from imitgen.reports.run import Said
from imitgen.runtime.provenance import shareable

DEBATES_A_RULE = 4


@dataclass(frozen=True)
class Testimony:
    """`askings` is what the prior goes by: for each subject, the judges' mean probability of yes each time."""

    question: str
    verdicts: Sequence[Said]
    askings: Mapping[str, Sequence[float]]
    transcripts: Sequence[Transcript]

    @classmethod
    def of(cls, folder: Path, ledger: Ledger, question: str) -> "Testimony":
        verdicts = [
            Said(asked.cue, shareable(judge), (said.probabilities or [None])[0], asked.spot_check, shortened(said.text))
            for judge, asked, said in ledger.standing("reason")
            if fold(asked.text) == fold(question)
        ]
        transcripts = read_transcripts(folder) if (folder / "transcripts.jsonl").is_file() else []
        # `Ledger.withdraw` leaves the transcripts as they are.
        gone = cache(ledger.has_withdrawn)
        shown = [each for each in transcripts if each.nodes and not any(map(gone, names_in(each)))]
        return cls(question, verdicts, reasons_in(ledger, question), shown)

    def debates(self, subjects: Collection[str], statements: Collection[str], examples: Collection[str]) -> str:
        """The latest on whether a subject is a reason, or whether a statement holds for an example of these keys."""
        reasons, task = {BRIEFLY["reason"].format(cue=each) for each in subjects}, key_of(self.question)
        readings = tuple(BRIEFLY["cue"].format(cue=each, example="") for each in statements)
        on_reasons = [each for each in self.transcripts if each.source == task and each.nodes[-1].question in reasons]
        on_examples = [
            each
            for each in self.transcripts
            if each.source in examples and each.nodes[-1].question.startswith(readings)
        ]
        found = [*on_reasons[::-1], *on_examples[::-1]][:DEBATES_A_RULE]
        return transcript_html(*map(_small, found)) if found else ""


def _small(transcript: Transcript) -> Transcript:
    """With thumbnails, examples cut short, and no server's address."""
    pictures = (Picture(b64decode(url.partition(",")[2])) for url in transcript.pictures)
    return replace(
        transcript,
        pictures=tuple(map(thumbnail, pictures)),
        nodes=tuple(replace(each, question=shortened(each.question, 2 * LONGEST)) for each in transcript.nodes),
        judgements=tuple(replace(each, judge=shareable(each.judge)) for each in transcript.judgements),
    )
