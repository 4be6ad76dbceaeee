"""Examples in chunks, each just as it would be among all the others.

A chunk depends only on its own rows and on what was settled before the first, so chunks can be worked on apart.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from imitgen.data.ahead import ahead
from imitgen.data.cells import Cells, fold
from imitgen.data.classes import Classes
from imitgen.data.columns import BadCells, read_column
from imitgen.data.examples import Column, Examples
from imitgen.data.forms import Form, settle
from imitgen.data.loading import Inputs, asked_for, existing, expected, input_columns, labels_and_groups, load
from imitgen.data.parts import ROWS_AT_ONCE, Share
from imitgen.data.shards import holds_examples
from imitgen.data.tables import Rows, Table, open_rows
from imitgen.errors import InputError, check_count


@dataclass(frozen=True, eq=False)
class Stream:
    """Iterating gives chunks of inputs, in order, as often as wanted. Labels and groups are for all the rows.

    `share` gives one reader's chunks, each with its first row. It `embeds` if an input's pictures are inside the table.
    """

    source: str
    kinds: Mapping[str, str]
    labels: np.ndarray | None
    groups: Mapping[str, np.ndarray]
    classes: Classes
    chunks: Callable[[], Iterable[Examples]]
    share: Callable[[Share], Iterator[tuple[int, Examples]]]
    embeds: bool = False

    @classmethod
    def of(cls, examples: Examples, cues: Iterable[str] = ()) -> "Stream":
        """A single chunk."""
        said = fold(" ".join(cues))
        columns = {name: replace(each, elsewhere=_named(each, said)) for name, each in examples.columns.items()}
        chunk = replace(examples, columns=columns)

        def shared(share: Share) -> Iterator[tuple[int, Examples]]:
            return ((cut.start, chunk.take(cut)) for cut in share.cuts(0, len(chunk)))

        return cls(chunk.source, chunk.kinds, chunk.labels, chunk.groups, chunk.classes, lambda: [chunk], shared)

    def __iter__(self) -> Iterator[Examples]:
        return iter(self.chunks())

    def take(self, rows: np.ndarray) -> Examples:
        """The inputs at these ascending positions."""
        # Filled in place: pieces that are joined afterwards take as much again, and the allocator keeps it.
        columns = {
            name: Column(kind, np.empty(len(rows), float if kind == "number" else object))
            for name, kind in self.kinds.items()
        }
        first = 0
        for chunk in self:
            inside = slice(*np.searchsorted(rows, [first, first + len(chunk)]))
            at = rows[inside] - first
            for name, column in chunk.columns.items():
                columns[name].values[inside] = column.values[at]
                columns[name] = replace(columns[name], classes=column.classes)
            first += len(chunk)
        if len(rows) and rows[-1] >= first:
            raise InputError(f"{self.source} changed while it was being read. Run the command again.")
        pa.default_memory_pool().release_unused()
        return Examples(columns, None, {}, pd.DataFrame(index=range(len(rows))), self.source)


def stream(
    source: str | Path | pd.DataFrame | Examples,
    *,
    label: str | None = None,
    inputs: Inputs = None,
    groups: Sequence[str] = (),
    cues: Iterable[str] = (),
    every_column: bool = False,
    rows: int | None = None,
) -> Stream:
    """As `load`, which also says what is refused, but with at most `rows` rows of a table in a chunk.

    Each chunk knows which of the categories that `cues` name are in the table. With `every_column`, its table has the
    columns that are not inputs too.
    """
    check_count(rows=(rows := ROWS_AT_ONCE if rows is None else rows))
    if not isinstance(source, str | Path) or holds_examples(place := existing(source), quietly=True):
        return Stream.of(load(source, label=label, inputs=inputs, groups=groups), cues)
    wanted, groups = asked_for(inputs, groups)
    opened = open_rows(place, expected(label, wanted, groups), rows)
    header = opened.header
    chosen = input_columns(header, label, wanted, groups)
    parts: dict[str, list[Cells]] = {header.find(name): [] for name in expected(label, {}, groups)}
    forms = settle(header, opened.tables, list(chosen.values()))
    read = {name: (found, form) for (name, (found, _)), form in zip(chosen.items(), forms, strict=True)}
    named = _checked(opened, read, fold(" ".join(cues)))
    for table in opened.tables(parts) if parts else ():
        for name, cells in parts.items():
            cells.append(Cells.of(table.frame[name]))

    def examples_in(table: Table) -> Examples:
        columns = {name: replace(read_column(table, *how), elsewhere=named[name]) for name, how in read.items()}
        return Examples(columns, None, {}, table.frame, table.source)

    def chunks() -> Iterator[Examples]:
        return ahead(examples_in(table) for table in opened.tables(None if every_column else needed))

    def shared(share: Share) -> Iterator[tuple[int, Examples]]:
        return ahead((table.first, examples_in(table)) for table in opened.share(needed, share))

    needed = [found for found, _ in read.values()]
    kinds = {name: form.kind for name, (_, form) in read.items()}
    labels, members, classes = labels_and_groups(header, label, groups, lambda name: Cells.joined(parts[name]))
    return Stream(
        header.source, kinds, labels, members, classes, chunks, shared, not header.embedded.isdisjoint(needed)
    )


def _named(column: Column, said: str) -> tuple[str, ...]:
    """A cue that says "red or blue" means another thing if that is itself a category."""
    values = pd.unique(column.values[column.known]) if said and column.kind == "category" else ()
    return tuple(value for value in values if fold(value) in said)


def _checked(rows: Rows, read: Mapping[str, tuple[str, Form]], said: str) -> dict[str, tuple[str, ...]]:
    """Finds a bad cell before the work begins, and gives each input's categories that are named in `said`.

    Embedded pictures are left out, since they are nearly all of a data set's bytes.
    """
    named: dict[str, tuple[str, ...]] = dict.fromkeys(read, ())
    checked = {
        name: (found, form)
        for name, (found, form) in read.items()
        if found not in rows.header.embedded and form.kind != "text"
        if form.kind != "category" or (said and (len(read) == 1 or fold(name) in said))
    }
    errors: dict[str, BadCells] = {}
    for table in rows.tables(found for found, _ in checked.values()) if checked else ():
        for name, how in checked.items():
            try:
                named[name] = tuple({*named[name], *_named(read_column(table, *how), said)})
            except BadCells as error:
                earlier = errors.get(name)
                errors[name] = BadCells(earlier.first, earlier.missing + error.missing) if earlier else error
    if errors:
        raise next(errors[name] for name in read if name in errors)
    return named
