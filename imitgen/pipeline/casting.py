"""From the names that a user gives to judges and debaters: KIND[:ARGUMENT] or MODEL, then any ,OPTION=VALUE."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from imitgen.debate import Debater, EvidenceDebater, Item, ModelDebater
from imitgen.debate.human_debates import as_ledger, read_human_debates
from imitgen.errors import InputError
from imitgen.judges import (
    EntailmentJudge,
    Judge,
    LearnedJudge,
    ModelJudge,
    Monitor,
    Panel,
    RecordedJudge,
    TerminalJudge,
)
from imitgen.ledger import Ledger, Question, Verdict
from imitgen.ledger.records import from_plain, seed_of
from imitgen.models.catalogue import Catalogue
from imitgen.models.language import LanguageModel
from imitgen.readers import Readers
from imitgen.readers.texts import TextReader
from imitgen.runtime.folders import on_every_host

LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
# The small model that reads cues is made for one clause, and is lost in a passage that changes its mind.
ENTAILMENT_MODEL = "FacebookAI/roberta-large-mnli"
SHOTS = 4
JUDGES = ("entailment", "terminal", "recorded", "learned", "monitor")
_OPTION = re.compile(r",(\w+)=([^,]*)")


def _parse(text: str, **allowed: type) -> dict[str, Any]:
    options = dict(_OPTION.findall(text))
    for name, value in options.items():
        if name not in allowed:
            raise InputError(f"There is no option {name!r} here. The options are: {', '.join(allowed)}.")
        try:
            options[name] = from_plain(allowed[name], value)
        except ValidationError as error:
            raise InputError(f"The option {name} is wrong. {error.errors()[0]['msg']}.") from None
    return options


def _split(text: str) -> tuple[str, str]:
    head = re.split(r",(?=\w+=)", text.strip())[0]
    return head, text.strip()[len(head) :]


def needs(stated: str, judges: bool) -> tuple[str, str, str, str]:
    """A judge's or debater's kind and argument, and the model and ledger that it names. Any may be empty."""
    head, rest = _split(stated)
    kind, _, argument = head.partition(":")
    ledger = dict(_OPTION.findall(rest)).get("examples", "")
    if kind not in JUDGES:
        return ("evidence", "", "", ledger) if head == "evidence" else ("", "", head, ledger)
    if not judges:  # A debater's name is a model's, whatever it begins with.
        return kind, argument, head, ledger
    return kind, argument, argument if kind == "entailment" else "", argument if kind == "learned" else ledger


def _short(model: str) -> str:
    """A folder goes by its last name, so that transcripts do not give a user's paths away."""
    path = Path(model).expanduser()
    return path.resolve().name if path.exists() else model


@dataclass
class Casting:
    """Each model is loaded once, however many parts it plays.

    Names that are not the user's own need `model_at` and `ledger_at`, which say where each lies, or refuse it.
    """

    items: Sequence[Item]
    catalogue: Catalogue
    ledger: Ledger
    model_at: Callable[[str], str] = str
    ledger_at: Callable[[str], str] = str

    def __post_init__(self) -> None:
        self._readers: dict[str, TextReader] = {}

    def _reader(self, model: str = "") -> TextReader:
        return self._readers.setdefault(model, Readers.of({"text": model} if model else {}).text)

    def _model(self, head: str, options: dict[str, Any]) -> tuple[LanguageModel, str]:
        head = self.model_at(head)
        if not re.search("[/@]", head) and not Path(head).expanduser().is_dir():
            raise InputError(
                f"{head!r} is no kind of judge or debater, and no folder. Judges are entailment, terminal, recorded "
                "and learned, and a debater is evidence. Either may be a model, as OWNER/NAME or NAME@URL."
            )
        model = self.catalogue(head)
        stated = [f"{name}={_short(str(value))}" for name, value in options.items()]
        return model, options.pop("name", ",".join([_short(model.name), *stated]))

    def judge(self, stated: Judge | str | Sequence[Judge | str]) -> Judge:
        if isinstance(stated, list | tuple):
            members = list(map(self.judge, stated))
            return members[0] if len(members) == 1 else Panel(members)
        if not isinstance(stated, str):
            return stated  # type: ignore[return-value]
        head, rest = _split(stated)
        kind, _, argument = head.partition(":")
        if kind not in JUDGES:
            options = _parse(rest, reasoning=bool, examples=str, shots=int, name=str)
            if "examples" in options:
                options["examples"] = self.ledger_at(options["examples"])
            model, name = self._model(head, options)
            if "shots" in options and "examples" not in options:
                raise InputError("A judge's shots come from a ledger. Name it with examples=LEDGER.")
            examples = self._examples(options["examples"], options.get("shots", SHOTS)) if "examples" in options else ()
            return ModelJudge(model, options.get("reasoning", False), examples, name)
        if argument and kind in ("entailment", "learned", "recorded"):
            argument = (self.model_at if kind == "entailment" else self.ledger_at)(argument)
        name = _parse(rest, name=str).get("name") or (f"{kind}:{_short(argument)}" if argument else kind)
        if kind == "entailment":
            return EntailmentJudge(self._reader(argument or ENTAILMENT_MODEL), name)
        if kind == "terminal":
            return TerminalJudge(argument) if argument else TerminalJudge()
        if kind == "recorded":
            return RecordedJudge(argument or None, name if rest else kind)
        if kind == "monitor":
            return Monitor(self._reader().similarity, name)
        if not argument:
            raise InputError("Name the ledger to learn from, as learned:LEDGER.")
        return LearnedJudge(self._verdicts(argument), self._reader(), name, self.ledger)

    def debater(self, stated: Debater | str, preference: Judge, chosen: bool) -> Debater:
        """Unless the user has `chosen` the preference judge, no language model is asked about every sentence."""
        if not isinstance(stated, str):
            return stated
        head, rest = _split(stated)
        if head == "evidence":
            options = _parse(rest, candidates=int, name=str)
            options.setdefault("name", head + rest)
            costly = isinstance(preference, ModelJudge | Panel) and not chosen
            return EvidenceDebater(
                self.judge("entailment") if costly else preference, self._reader().similarity, **options
            )
        options = _parse(rest, best_of=int, refine=int, temperature=float, name=str)
        model, name = self._model(head, options)
        return ModelDebater(model, preference, **options, name=name)

    def _verdicts(self, path: str) -> Ledger:
        """From a ledger, a tournament's folder, or the folder of people's debates."""
        if Path(path, "debates.jsonl.gz").expanduser().is_file():
            return as_ledger(read_human_debates(path))
        other = Ledger(on_every_host(path), create=False)
        return self.ledger if other.path and self.ledger.path and other.path.samefile(self.ledger.path) else other

    def _examples(self, path: str, shots: int) -> list[tuple[Question, Verdict]]:
        """None is about a question under test, or quotes one of their hidden sources."""
        asked, sources = {item.question for item in self.items}, {" ".join(item.source.split()) for item in self.items}
        standing = [each[1:] for each in self._verdicts(path).standing()]
        examples: dict[str, tuple[Question, Verdict]] = {}
        for question, verdict in sorted(standing, key=lambda each: (not each[0].turns, seed_of(each[0].key))):
            if len(examples) >= shots:
                break
            quotes = [q.text for turn in question.turns for q in turn.quotes if q.verified and len(q.text.split()) > 4]
            usable = question.kind == "answer" and verdict.probabilities and not (question.source or question.pictures)
            overlaps = (quote in source for source in sources for quote in quotes)
            if usable and question.text not in asked and not any(overlaps):
                examples.setdefault(question.text, (question, verdict))
        if not 0 < shots <= len(examples):
            raise InputError(
                f"{path} has {len(examples)} verdicts on other questions and sources, and {shots} are needed."
            )
        return list(examples.values())
