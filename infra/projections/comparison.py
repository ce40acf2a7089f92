"""Comparing the projections' tables with what the events give, a few keys at a time.

Verifying reports the mismatches that this finds, and rebuilding corrects them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Select, exists, func, select

from domain.events import UnreadableEventError
from infra.projections.projection import BATCH_SIZE, Projection, Row, Source
from infra.projections.registry import made_from
from infra.store.streams import PAGE, EventReader, EventStore, Transaction


class Mismatch(NamedTuple):
    projection: Projection[Any]
    key: str
    stored: list[Row]
    expected: list[Row]

    def differing_rows(self) -> Iterator[tuple[Row | None, Row | None]]:
        """Stored and expected, paired by primary key: a lost row casts no doubt on the next."""
        primary_key = itemgetter(*self.projection.key.table.primary_key.columns.keys())
        stored, expected = ({primary_key(row): row for row in rows} for rows in self[2:])
        for each in sorted(stored.keys() | expected.keys()):
            if stored.get(each) != expected.get(each):
                yield stored.get(each), expected.get(each)


def batches(store: EventStore, source: Source[Any]) -> Iterator[dict[str, int]]:
    """Every key of a source, with its size. Then the keys that only a table has, with size 0."""
    names, prefix = source.names, source.prefix
    known = _paged(store, select(names, source.size).where(names.startswith(prefix)))
    yield from _batched((name.removeprefix(prefix), size) for name, size in known)
    for key in (projection.key for projection in made_from(source)):
        sourceless = ~exists().where(names == (prefix + key if prefix else key))
        for batch in _batched(_paged(store, select(key, func.count()).where(sourceless))):
            yield dict.fromkeys(batch, 0)


def suspect_keys(
    store: EventStore, source: Source[Any], keys: Collection[str]
) -> tuple[list[str], dict[str, str]]:
    """The keys whose rows look wrong, and those that cannot be read, each with the reason.

    This takes no lock, so a stream that moves on meanwhile is suspect too.
    """
    try:
        return sorted({each.key for each in _compare(store, source, keys)}), {}
    except UnreadableEventError as error:
        if len(keys) == 1:
            return [], dict.fromkeys(keys, str(error))
    one_by_one = [suspect_keys(store, source, [key]) for key in keys]
    unreadable = {key: why for _, reasons in one_by_one for key, why in reasons.items()}
    return [key for suspects, _ in one_by_one for key in suspects], unreadable


def confirmed(
    store: EventStore, source: Source[Any], suspects: list[str]
) -> Iterator[tuple[Transaction, list[Mismatch]]]:
    """Compare again under lock. Each transaction stays open until the next is asked for."""
    for first in range(0, len(suspects), source.locked_together):
        keys = suspects[first : first + source.locked_together]
        with store.transaction() as transaction:
            source.lock(transaction, keys)
            yield transaction, _compare(transaction, source, keys)


def _compare(reader: EventReader, source: Source[Any], keys: Collection[str]) -> list[Mismatch]:
    keys = sorted(set(keys).difference(source.pending(reader, keys)))
    loaded, found = source.load(reader, keys), []
    for projection in made_from(source):
        column, stored = projection.key, defaultdict(list)
        fields = column.table.c.keys()
        for values in reader.rows(select(column.table).where(column.in_(keys))):
            row = dict(zip(fields, values, strict=True))
            stored[row[column.name]].append(row)
        for key in keys:
            expected = projection.fold(key, loaded[key]) if key in loaded else []
            mismatch = Mismatch(projection, key, stored[key], expected)
            if stored[key] != expected and any(mismatch.differing_rows()):
                found.append(mismatch)
    return found


def _paged(store: EventStore, query: Select[str, int]) -> Iterator[tuple[str, int]]:
    """The rows of a query, grouped and ordered by its first column."""
    first, after = query.selected_columns[0], ""
    while page := store.rows(
        query.where(first > after).group_by(first).order_by(first).limit(PAGE)
    ):
        yield from ((name, size) for name, size in page)
        after = page[-1][0]


def _batched(sizes: Iterable[tuple[str, int]]) -> Iterator[dict[str, int]]:
    batch: dict[str, int] = {}
    total = 0
    for key, size in sizes:
        batch[key], total = size, total + size
        if total >= BATCH_SIZE or len(batch) >= PAGE:
            yield batch
            batch, total = {}, 0
    if batch:
        yield batch
