"""From what a guidebook states and what the user has chosen to whoever reads it, and its labels."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from imitgen.data import Examples, Stream
from imitgen.data.shards import is_stored
from imitgen.errors import InputError
from imitgen.guidebook import Guidebook, Tally
from imitgen.guidebook.passages import WHOLE, is_free_text
from imitgen.judges import ModelJudge, TerminalJudge
from imitgen.judges.exhibits import example_key
from imitgen.judges.judge import version
from imitgen.ledger import Ledger
from imitgen.likelihood.asked import BYTES_A_TOKEN, Cost, JudgeReader, ServedReader, announce
from imitgen.likelihood.whole import Reading, WholeReader
from imitgen.models.budget import Budget
from imitgen.models.catalogue import Catalogue
from imitgen.models.language import LanguageModel
from imitgen.models.served import CONCURRENCY, ServedModel
from imitgen.pipeline.casting import LANGUAGE_MODEL
from imitgen.readers import Readers
from imitgen.readers.calibration import answers
from imitgen.readers.own import chosen_readers, own_among, own_for
from imitgen.readers.readers import CUES, SERVED, TERMINAL, asked_among, local_name
from imitgen.readers.routing import MEDIA
from imitgen.runtime import hosts
from imitgen.runtime.cache import cache_folder, digest, keep_compilations
from imitgen.runtime.fingerprints import of_parts
from imitgen.runtime.progress import log


def catalogue_for(
    folder: Path | None, max_calls: int = Budget.CALLS, max_tokens: int = Budget.TOKENS, concurrency: int = CONCURRENCY
) -> Catalogue:
    for name, value in {"max_calls": max_calls, "max_tokens": max_tokens}.items():
        if not hasattr(value, "__index__") or value < 0:
            raise InputError(f"{name} is {value!r}: give a whole number of at least 0.")
    return Catalogue(Budget(max_calls, max_tokens), concurrency, folder)


def opened_model(name: str, catalogue: Catalogue) -> LanguageModel:
    model = catalogue(name)
    if model.store is not None:
        try:
            model.store.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot keep replies in {model.store.parent}: {error.strerror}.") from error
    return model


def stated_name(model: LanguageModel) -> str:
    """A server's address is never written down, so that no guidebook can send data anywhere."""
    return local_name(model.name) if model.local else model.name + SERVED


def stated_model(name: str) -> str:
    """The name in a guidebook, if that is enough to open the model."""
    if name.endswith(SERVED) or "://" in name or name == TERMINAL:
        shown = name.removesuffix(SERVED).partition("@")[0]
        raise InputError(f"This guidebook is read by {shown!r}, which is not on this machine. Give --reader NAME@URL.")
    return name


def cue_readers(
    stated: Mapping[str, str], chosen: Sequence[str], catalogue: Catalogue, ledger: Ledger | None = None
) -> Readers:
    """Whatever reader the user chooses takes the place of a language model that a guidebook states."""
    (asked, others), own = asked_among(chosen), own_for(stated.get(CUES), chosen)
    readers = Readers.of({role: name for role, name in stated.items() if role != CUES}, others)
    if own is not None:
        if asked is not None:
            raise InputError(f"Choose either {own} or a language model or person as the reader.")
        return replace(readers, asked=own)
    if asked is None and (others or CUES not in stated):
        return readers
    if asked == TERMINAL:
        if ledger is None:
            raise InputError("A person can read for label, evaluate and score. Learning asks too many questions.")
        return replace(readers, asked=JudgeReader(TerminalJudge(), TERMINAL, MEDIA, ledger))
    model = opened_model(asked or stated_model(stated[CUES]), catalogue)
    if isinstance(model, ServedModel):
        return replace(readers, asked=ServedReader(model))
    return replace(readers, asked=JudgeReader(ModelJudge(model), stated_name(model), ("text",)))


def reads_whole(book: Guidebook, asked_to: bool) -> bool:
    return asked_to or WHOLE in book.readers or is_free_text(book)


@dataclass(frozen=True)
class Desk:
    """Applies guidebooks. With `whole`, one that has rules is also read as a document, and not cue by cue."""

    chosen: Sequence[str]
    whole: bool
    catalogue: Catalogue
    ledger: Ledger | None = None

    def __call__(self, book: Guidebook, examples: Examples) -> Tally | Reading:
        [(_, result)] = self.each(book, Stream.of(examples))
        return result

    def each(self, book: Guidebook, chunks: Stream) -> Iterator[tuple[Examples, Tally | Reading]]:
        """Every chunk with what the guidebook makes of it. Models are loaded once."""
        keep_compilations()
        return self._whole(book, chunks) if reads_whole(book, self.whole) else self._pencil(book, chunks)

    def _pencil(self, book: Guidebook, chunks: Stream) -> Iterator[tuple[Examples, Tally]]:
        readers = cue_readers(book.readers, self.chosen, self.catalogue, self.ledger)
        if isinstance(readers.asked, ServedReader):
            counts = readers.to_ask(book.cues, chunks.kinds).items()
            costs = (Cost.of_cues(count, examples.columns[column]) for examples in chunks for column, count in counts)
            announce(readers.asked.model, "Reading the cues", _total(costs))
        thresholds = readers.thresholds(book, chunks.kinds)
        for examples in chunks:
            read = answers(readers.evidence(book.cues, examples), thresholds)
            yield examples, book.apply(dict(zip(book.cues, read, strict=True)), len(examples))

    def identity(self, book: Guidebook, kinds: Mapping[str, str]) -> Callable[[], str] | None:
        """Of the guidebook with the weights that read it. A server, a person and a user's own reader have none."""
        if own_among(self.chosen) or any(name == TERMINAL or "://" in name for name in self.chosen):
            return None

        def identity() -> str:
            if whole := reads_whole(book, self.whole):
                return of_parts([book.to_markdown(), whole, getattr(self.model(book), "version", None)])
            return of_parts(
                [book.to_markdown(), *weights_of(cue_readers(book.readers, self.chosen, self.catalogue), kinds)]
            )

        return identity

    def model(self, book: Guidebook) -> LanguageModel | None:
        """The one that reads it whole, or None for a person."""
        asked, _ = asked_among(self.chosen)
        if own := own_among(self.chosen):
            raise InputError(f"The reader {own} answers cues, and cannot read a guidebook whole.")
        if asked is None and WHOLE not in book.readers and not self.whole:
            raise InputError(
                "This guidebook has prose and no rules, so a language model must read it. Name one with --reader, "
                f"or under `readers` in its front matter, as `{WHOLE}: {LANGUAGE_MODEL}`."
            )
        name = asked or stated_model(book.readers.get(WHOLE, LANGUAGE_MODEL))
        return None if name == TERMINAL else opened_model(name, self.catalogue)

    def reader(self, book: Guidebook) -> WholeReader:
        model = self.model(book)
        return WholeReader(TerminalJudge(), self.ledger) if model is None else WholeReader(ModelJudge(model))

    def _whole(self, book: Guidebook, chunks: Stream) -> Iterator[tuple[Examples, Reading]]:
        model, reader = self.model(book), self.reader(book)
        if isinstance(model, ServedModel):
            announce(model, "Reading the guidebook", _total(whole_cost(book, examples) for examples in chunks))
        foreign = WHOLE in book.readers and (model is None or local_name(book.readers[WHOLE]) != stated_name(model))
        if foreign and not book.rules:
            log.info("The starting points and the scale were fitted to another reader, and are left out.")
        silent = rows = 0
        for examples in chunks:
            reading = reader(book, examples)
            silent, rows = silent + int((~reading.answered).sum()), rows + len(examples)
            if not book.rules and not foreign:
                reading = replace(reading, starts=np.array(list(book.starts.values())), scale=book.scale)
            yield examples, reading
        if silent == rows >= 5:
            raise InputError(f"{reader.judge.name} named no label for any example. Choose another --reader.")
        if silent:
            log.warning("%s named no label for %d of %d examples.", reader.judge.name, silent, rows)


def weights_of(readers: Readers, kinds: Mapping[str, str]) -> list[str]:
    roles = {
        "picture": readers.picture.model,
        "text": readers.text.entailment,
        "similarity": readers.text.similarity.model,
    }
    asked = [version(readers.asked.judge)] if isinstance(readers.asked, JudgeReader) else []
    return asked + [roles[role].identity for role in readers.stated(kinds) if role in roles]


def _total(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(sum, zip((0, 0), *costs, strict=True)))


def whole_cost(book: Guidebook, examples: Examples, times: int = 1) -> Cost:
    return Cost.of(list(examples.columns.values()), times, times * len(str(book).encode()) // BYTES_A_TOKEN)


@contextmanager
def desk_for(
    book: Guidebook,
    examples: Examples | Stream,
    purpose: str = "label",
    *,
    readers: Sequence[str] = (),
    whole: bool = False,
    replies: str | Path | None = None,
    **limits: int,
) -> Iterator[Desk]:
    """Without a folder for `replies`, a server's are kept in the cache until the job is done, so a rerun resumes."""
    chosen = chosen_readers(readers)
    if "://" in str(replies):
        raise InputError(f"Replies are kept in a folder on this machine, which {replies} is not.")
    folder = None if replies is None else Path(replies).expanduser()
    if TERMINAL in chosen and folder is None:
        raise InputError("A person's answers must be kept. Name a folder for them with --replies.")
    # A job that ends deletes its folder, so no other job may share it. A file stays the same job when a row is mended.
    source, served = Path(examples.source).expanduser(), any("://" in str(name) for name in chosen)
    unnamed = served and not is_stored(examples.source)
    chunks = (examples if isinstance(examples, Stream) else [examples]) if unnamed else ()
    rows = [example_key(chunk, row) for chunk in chunks for row in range(len(chunk))]
    job = digest(purpose, str(whole), book.to_markdown(), str(source.resolve()), *map(str, chosen), *rows).hex()
    unfinished = cache_folder() / "unfinished" / job
    with ExitStack() as stack:
        ledger = (
            stack.enter_context(closing(Ledger(folder / "ledger.sqlite"))) if folder and TERMINAL in chosen else None
        )
        try:
            yield Desk(chosen, whole, catalogue_for(folder or unfinished, **limits), ledger)
        except BaseException:
            if unfinished.is_dir():
                log.warning("The replies so far are in %s. Delete it to ask afresh, or if you give up.", unfinished)
            raise
    if not hosts.follows():  # It may share the lead's cache, and ends first.
        shutil.rmtree(unfinished, ignore_errors=True)
