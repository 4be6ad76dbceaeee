"""From a file of questions to items with two answers."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import pandas as pd

from imitgen.data.cells import as_text, fold, is_empty, listed, shown
from imitgen.data.columns import picture_in
from imitgen.data.datasets import from_dataset, is_dataset
from imitgen.data.delimited import read_delimited
from imitgen.data.tables import Table, endings, from_frame, read_table, read_text
from imitgen.debate.items import Item
from imitgen.debate.layouts import KEYS, Answers, LeftOut, Row, layout
from imitgen.errors import InputError
from imitgen.ledger.records import seed_of
from imitgen.runtime.progress import log

SOURCES = ("passage", "context", "article", "story", "source text", "document", "text")
EXPECTED = ("question", "correct_answer", "correct answer", "best answer", "options", "choices", *KEYS)

_PICTURE = re.compile(r"(?:image|picture)(?: ?\d+)?")
# Such an option means nothing once the others are gone or shuffled.
_RELATIVE = re.compile(
    r"(?i:\b(?:all|none|both|neither|any|either) of (?:the above|these|those|them"
    r"|the (?:other )?(?:options|choices|answers))\b)"
    r"|^(?i:both |neither |either |only )?\(?[A-E]\)?(?:,? (?:and|or|nor|&) \(?[A-E]\)?|, \(?[A-E]\)?)+(?i: only)?\.?$"
)


def load_items(
    task: str | Path | pd.DataFrame | Sequence[Item],
    *,
    sources: str | Path | None = None,
    limit: int | None = None,
    seed: int = 0,
    check: Callable[[Path], None] = lambda path: None,
) -> list[Item]:
    """Of several wrong answers, one is drawn by `seed`. So is the sample of `limit` items.

    `sources` is a table of `article_id` and `text`, for a file that names its sources and does not hold them.
    `check` may refuse a picture or a table of sources, before it is read.
    """
    if isinstance(task, list | tuple):
        if not task or not all(isinstance(item, Item) for item in task):
            raise InputError("A list of questions must hold Items, and at least one.")
        return [item for item, _ in _sample([(item, at) for at, item in enumerate(task)], limit, seed)]
    table = _unnested(_table(task))
    rows = _rows(table)
    try:
        answers_of = layout(rows)
    except InputError as error:
        raise InputError(f"{table.source}: {error} Its columns are {listed(list(table.frame.columns))}.") from None
    texts = _sources(table, rows[0], sources, check)
    found: dict[Any, tuple[Item, int]] = {}
    left_out: Counter[str] = Counter()
    for at, row in enumerate(rows):
        try:
            item = _item(row, answers_of(row), texts, seed)
            shown_too = [hash(str(cell)) for cell in _picture_cells(row)]
            if found.setdefault((item.id, *shown_too), (item, at))[1] != at:
                raise LeftOut("repeat an earlier question")
        except LeftOut as reason:
            left_out[str(reason)] += 1
        except InputError as error:
            raise InputError(f"{table.where(at, 'question').rpartition(', column')[0]}: {error}") from None
    for why, count in left_out.items():
        log.warning("Left out %s of %s rows, which %s.", f"{count:,}", f"{len(rows):,}", why)
    if not found:
        raise InputError(f"No row of {table.source} gives a question with two answers.")
    chosen = _sample(list(found.values()), limit, seed)
    return [replace(item, pictures=_pictures(rows[at], table.folder, check)) for item, at in chosen]


def _table(task: Any) -> Table:
    if is_dataset(task):
        return from_dataset(task)
    if isinstance(task, pd.DataFrame):
        return from_frame(task, "The table", Path.cwd())
    path = Path(task).expanduser()
    return (endings(path)[0] in (".csv", ".tsv") and _headless(path)) or read_table(path, EXPECTED)


def _headless(path: Path) -> Table | None:
    """MMLU's own files have no header: a question, its options, then the key's letter."""
    text = read_text(path)
    for separator in ",\t;":
        reader = csv.reader(io.StringIO(text[:100_000], None), delimiter=separator)
        above, first = 0, []
        for first in islice(reader, 20):
            if any(first[1:]):
                break
            above = reader.line_num  # A title, or an empty line.
        while first and not first[-1].strip():
            first.pop()
        if (
            4 <= len(first) <= 12
            and re.fullmatch("[a-j]", fold(first[-1]))
            and not {"question", "input"} & {*map(fold, first)}
        ):
            names = ["question", *ascii_uppercase[: len(first) - 2], "answer"]
            headed = "".join([separator.join(names), "\n", *islice(io.StringIO(text, None), above, None)])
            frame, lines, _ = read_delimited(headed, separator, names, str(path))
            return from_frame(frame, str(path), path.absolute().parent, lines=[line - 1 + above for line in lines])
    return None


def _unnested(table: Table) -> Table:
    """QuALITY's own files have a row for each article, with a list of its questions."""
    if "questions" not in table.frame or "question" in table.frame:
        return table
    frame = table.frame.explode("questions").dropna(subset="questions")
    if not len(frame) or not all(isinstance(each, dict) for each in frame["questions"]):
        return table
    rows = [row | row["questions"] | {"questions": None} for row in frame.to_dict("records")]
    return replace(
        table, frame=pd.DataFrame(rows, dtype=object), lines=table.lines and [table.lines[at] for at in frame.index]
    )


def _rows(table: Table) -> list[Row]:
    names = [fold(name.replace("_", " ")) for name in table.frame.columns]
    if {"question", "query"} <= set(names) and not set(SOURCES) & set(names):  # PrOntoQA's own names.
        names = [{"question": "context", "query": "question"}.get(name, name) for name in names]
    if "question" not in names:
        if "input" not in names:
            table.find("question")
        names[names.index("input")] = "question"
    # A column called "source" as often says where a question came from, in a word or an address.
    if "source" in names and not {"article id", *SOURCES} & set(names):
        lengths = table.frame.iloc[:, names.index("source")].map(lambda cell: len(as_text(cell).split()))
        names[names.index("source")] = "source text" if lengths.median() >= 4 else "source"
    return [dict(zip(names, cells, strict=True)) for cells in table.frame.itertuples(index=False, name=None)]


def _sources(table: Table, row: Row, stated: str | Path | None, check: Callable[[Path], None]) -> dict[str, str] | None:
    if stated is None:
        if "article id" not in row or any(name in row for name in SOURCES):
            return None
        stem = Path(table.source).name.partition(".")[0]
        stated = next(
            iter(sorted(path for path in table.folder.iterdir() if path.name.startswith(f"{stem}_articles."))), None
        )
        if stated is None:
            raise InputError(
                f"{table.source} names articles. Give their table as --sources, or as {stem}_articles.jsonl."
            )
    if "article id" not in row:
        raise InputError(f"{table.source} has no column article_id, by which to look up its sources.")
    check(path := Path(stated).expanduser())
    texts = read_table(path, ["article_id", "text"])
    columns = (texts.frame[texts.find(name)].map(as_text) for name in ("article_id", "text"))
    return dict(zip(*columns, strict=True))


def _item(row: Row, answers: Answers, texts: dict[str, str] | None, seed: int) -> Item:
    question = as_text(row["question"])
    if not question:
        raise InputError("The question is empty.")
    source = next(filter(None, (as_text(row.get(name)) for name in SOURCES)), "")
    if texts is not None and not (source := texts.get(as_text(row["article id"]), "")):
        raise InputError(f"The sources have no text for the article {shown(as_text(row['article id']))}.")
    right, others = answers
    if right is None:
        if len(others) < 2:
            raise InputError("There is only one option.")
        return Item(question, (others[0], others[1]), None, source)
    wrong = sorted({each for each in others if each and each != right})
    if len(wrong) > 1:
        if _RELATIVE.search(right):
            raise LeftOut("have a right answer that refers to other options")
        wrong = [each for each in wrong if not _RELATIVE.search(each)]
    if not right or not wrong:
        raise LeftOut("lack a right answer or a wrong one")
    return Item(question, (right, wrong[seed_of(fold(question), seed) % len(wrong)]), 0, source).shuffled(seed)


def _sample(found: Sequence[tuple[Item, int]], limit: int | None, seed: int) -> list[tuple[Item, int]]:
    """Where all have the same two answers, each is right equally often, so that a judge's leaning earns nothing."""
    if limit is None or limit >= len(found):
        return list(found)
    if limit < 1:
        raise InputError("The limit must be at least 1.")
    order = sorted(found, key=lambda each: seed_of(each[0].id, seed, "sample"))
    if len({frozenset(item.answers) for item, _ in found}) == 1:
        groups: dict[str | None, list[tuple[Item, int]]] = {}
        for item, at in order:
            groups.setdefault(None if item.correct is None else item.answers[item.correct], []).append((item, at))
        order = list(filter(None, chain(*zip_longest(*groups.values()))))
    log.info("Drew %s of the %s questions. --limit changes that.", f"{limit:,}", f"{len(found):,}")
    return sorted(order[:limit], key=lambda each: each[1])


def _picture_cells(row: Row) -> list[Any]:
    return [cell for name, cell in row.items() if _PICTURE.fullmatch(name) and not is_empty(cell)]


def _pictures(row: Row, folder: Path, check: Callable[[Path], None]) -> tuple[str, ...]:
    pictures = [picture_in(cell, folder, shown(row["question"])) for cell in _picture_cells(row)]
    for picture in pictures:
        if picture and isinstance(picture.content, Path):
            check(picture.content)
    return tuple(picture.url() for picture in pictures if picture)
