"""Parquet files as the rows of one table."""

import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from itertools import accumulate, groupby
from operator import itemgetter
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from imitgen.data.cells import listed
from imitgen.data.classes import class_names
from imitgen.data.parts import Share
from imitgen.data.shards import Shard
from imitgen.data.storage import Place, reporting
from imitgen.errors import InputError

BYTES_AT_ONCE = 2**25
PICTURES_AT_ONCE = 256  # A file's stated size says little about pictures that repeat.
_BUFFER = 2**20  # Without one, a column of a row group is read whole, and a file may be a single row group.

Opener = Callable[[Place], AbstractContextManager[Any]]


def common_type(types: Sequence[pa.DataType]) -> pa.DataType:
    """The type that holds them all. Raises an ArrowException if there is none."""
    schemas = [pa.schema({"column": each}) for each in dict.fromkeys(types)]
    return pa.unify_schemas(schemas, promote_options="permissive").types[0]


def holds_bytes(kind: pa.DataType) -> bool:
    if pa.types.is_struct(kind):
        return {field.name for field in kind} == {"bytes", "path"}
    return kind in (pa.binary(), pa.large_binary(), pa.binary_view())


@contextmanager
def _opened(shard: Shard, opener: Opener) -> Iterator[pq.ParquetFile]:
    with opener(shard.place) as file, reporting(shard.place):
        yield pq.ParquetFile(file, buffer_size=_BUFFER, pre_buffer=False)


@dataclass(frozen=True)
class _Footer:
    """What a shard says of itself."""

    shard: Shard
    rows: int
    types: dict[str, pa.DataType]
    stored: frozenset[str]
    classes: dict[str, list[str]]
    counted: dict[str, tuple[int, int]]  # pandas stores an index that counts as its start and step.
    dtypes: dict[str, dict[str, Any]]  # What pandas noted of each column, such as that it may have gaps.

    @classmethod
    def of(cls, shard: Shard, opener: Opener) -> "_Footer":
        with _opened(shard, opener) as file:
            schema, rows = file.schema_arrow, file.metadata.num_rows
        if twice := sorted({name for name in schema.names if schema.names.count(name) > 1}):
            raise InputError(f"{shard.place} has more than one column called {listed(twice)}. Rename the others.")
        noted = schema.pandas_metadata or {}
        index = noted.get("index_columns", [])
        ranges = [each for each in index if isinstance(each, dict) and each["name"] not in (None, *schema.names)]
        counted = {str(each["name"]): (each["start"], each["step"]) for each in ranges}
        names = [name for name in (*index, *schema.names) if name in schema.names]
        stored = {name: schema.field(name).type for name in names if not re.fullmatch(r"__index_level_\d+__", name)}
        folders = (name for name in shard.partitions if name not in stored)
        types = dict.fromkeys(counted, pa.int64()) | stored | dict.fromkeys(folders, pa.string())
        columns = {each.get("field_name"): each for each in noted.get("columns", [])}
        dtypes = {name: columns[name] | {"name": name} for name in stored if name in columns}
        return cls(shard, rows, types, frozenset(stored), class_names(schema), counted, dtypes)

    def column(self, name: str, kind: pa.DataType, batch: pa.RecordBatch, first: int) -> pa.Array:
        if name in self.counted:
            start, step = self.counted[name]
            return pa.array(start + step * np.arange(first, first + len(batch))).cast(kind)
        if name in self.stored:
            return batch[name].cast(kind)
        value = self.shard.partitions.get(name)
        return pa.nulls(len(batch), kind) if value is None else pa.repeat(pa.scalar(value).cast(kind), len(batch))


def _shared_type(name: str, footers: Sequence[_Footer]) -> pa.DataType:
    if not any(name in footer.stored or name in footer.counted for footer in footers):
        values = (footer.shard.partitions.get(name) or "0" for footer in footers)
        return pa.int64() if all(re.fullmatch(r"-?[0-9]{1,18}", value) for value in values) else pa.string()
    holders = {footer.types[name]: footer.shard.place for footer in reversed(footers) if name in footer.types}
    if len(holders) == 1:
        return next(iter(holders))
    types = [each.value_type if pa.types.is_dictionary(each) else each for each in holders]
    with suppress(pa.ArrowException):
        return common_type(types)
    if not any(pa.types.is_nested(each) or holds_bytes(each) for each in types):
        return pa.large_string()
    found = " and ".join(f"{kind} in {place}" for kind, place in list(holders.items())[:3])
    raise InputError(f"The column {name!r} holds {found}. Give it one type in all shards.")


def _refuse_strangers(first: _Footer, others: Sequence[_Footer]) -> None:
    for other in others:
        pair = f"{first.shard.place} and {other.shard.place} are not shards of one table"
        if odd := sorted(first.types.keys() ^ other.types.keys()):
            raise InputError(
                f"{pair}: only one of them has {listed(odd)}. "
                "Give them the same columns, or name some by a pattern such as 'part-*.parquet'."
            )
        if odd := [
            name for name in first.classes | other.classes if first.classes.get(name) != other.classes.get(name)
        ]:
            raise InputError(f"{pair}: they name the classes in {listed(odd)} differently. Write them again together.")


@dataclass(frozen=True)
class Parquet:
    footers: Sequence[_Footer]
    types: dict[str, pa.DataType]
    opener: Opener

    @classmethod
    def of(cls, shards: Sequence[Shard], opener: Opener, *, one_table: bool) -> "Parquet":
        """Reads only the files' footers. Where the user has said that they are `one_table`, the first has the say."""
        pd.io.parquet.get_engine("pyarrow")  # Tells Arrow of pandas' periods and intervals.
        with ThreadPoolExecutor() as threads:  # A bucket is slow to answer, but answers many at once.
            footers = list(threads.map(lambda shard: _Footer.of(shard, opener), shards))
        first, *others = footers = [footer for footer in footers if footer.rows] or footers[:1]
        if not one_table:
            _refuse_strangers(first, others)
        elif extra := sorted({name for other in others for name in other.types} - first.types.keys()):
            logging.getLogger("imitgen").warning("Leaving out %s, which %s lacks.", listed(extra), first.shard.place)
        return cls(footers, {name: _shared_type(name, footers) for name in first.types}, opener)

    @property
    def starts(self) -> list[tuple[int, str]]:
        """Each shard's first row in the table, and its name."""
        firsts = accumulate((footer.rows for footer in self.footers), initial=0)
        return [(first, each.shard.name) for first, each in zip(firsts, self.footers, strict=False) if each.shard.name]

    def frames(self, names: Sequence[str], rows: int | None) -> Iterator[pd.DataFrame]:
        """Of `rows` rows, or fewer if they are large. For None, there is one."""
        tables = (table for footer in self.footers for _, table in self._tables(footer, names, rows))
        return self._joined(tables, names, rows)

    def share(self, names: Sequence[str], share: Share) -> Iterator[tuple[int, pd.DataFrame]]:
        """Each with its first row. A row group that has none of the share's rows is not read."""

        def pieces() -> Iterator[tuple[int, pa.Table]]:
            for footer, start in zip(self.footers, accumulate((e.rows for e in self.footers), initial=0), strict=False):
                wanted = lambda first, length, start=start: any(share.cuts(start + first, length))  # noqa: E731
                for first, table in self._tables(footer, names, share.rows, wanted) if wanted(0, footer.rows) else ():
                    for cut in share.cuts(start + first, len(table)):
                        yield (start + first + cut.start) // share.rows, table[cut]

        for block, tables in groupby(pieces(), key=itemgetter(0)):
            first = block * share.rows
            for frame in self._joined((table for _, table in tables), names, share.rows):
                yield first, frame
                first += len(frame)

    def _joined(self, tables: Iterable[pa.Table], names: Sequence[str], rows: int | None) -> Iterator[pd.DataFrame]:
        held, count, size = [], 0, 0
        first, *others = self.footers
        agreed = (name for name in names if all(each.dtypes.get(name) == first.dtypes.get(name) for each in others))
        dtypes = [first.dtypes[name] for name in agreed if name in first.dtypes]
        for table in tables:
            held.append(table)
            count, size = count + len(table), size + table.nbytes
            while rows and (count >= rows or size >= BYTES_AT_ONCE):
                joined = pa.concat_tables(held)
                yield _frame(joined.slice(0, rows), dtypes)
                held = [joined.slice(rows)] if count > rows else []
                count, size = max(count - rows, 0), sum(each.nbytes for each in held)
        if count:
            yield _frame(pa.concat_tables(held), dtypes)

    def _tables(
        self, footer: _Footer, names: Sequence[str], rows: int | None, wanted: Callable[[int, int], bool] | None = None
    ) -> Iterator[tuple[int, pa.Table]]:
        """Each with its first row in the shard. `wanted` is asked about each row group's first row and length."""
        with _opened(footer.shard, self.opener) as file:
            groups = list(map(file.metadata.row_group, range(file.num_row_groups)))
            widest = max((group.total_byte_size // max(group.num_rows, 1) for group in groups), default=0)
            size = min(rows or footer.rows, BYTES_AT_ONCE // (widest + 1))
            if any(holds_bytes(self.types[name]) for name in names):
                size = min(size, PICTURES_AT_ONCE)
            stored, firsts = (
                [name for name in names if name in footer.stored],
                [0, *accumulate(g.num_rows for g in groups)],
            )
            runs = [
                (firsts[at], [at]) for at, group in enumerate(groups) if wanted and wanted(firsts[at], group.num_rows)
            ]
            for first, some in runs if wanted else [(0, None)]:
                for batch in file.iter_batches(max(size, 1), some, stored, use_threads=False):
                    yield first, pa.table({name: footer.column(name, self.types[name], batch, first) for name in names})
                    first += len(batch)


def _frame(table: pa.Table, dtypes: Sequence[dict[str, Any]]) -> pd.DataFrame:
    """Whole numbers stay whole beside an empty cell, or their spelling would depend on their neighbours."""
    noted = json.dumps({"index_columns": [], "column_indexes": [], "columns": dtypes})
    frame = table.replace_schema_metadata({"pandas": noted}).to_pandas(integer_object_nulls=True, use_threads=False)
    for name, column in zip(table.column_names, table.columns, strict=True):
        if column.null_count and pa.types.is_integer(column.type) and frame[name].dtype == object:
            frame[name] = frame[name].astype(str(column.type).replace("uint", "UInt").replace("int", "Int"))
    return frame
