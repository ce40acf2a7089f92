"""Whether a database still holds the events of an earlier export."""

from collections.abc import Iterator
from itertools import islice

from sqlalchemy import func, inspect, select, union_all

from infra.names import GRID_PREFIX
from infra.store.backup import file_format
from infra.store.backup.file_format import Export, Reader, Section
from infra.store.database import Database
from infra.store.packs import EVENTS_PACKED
from infra.store.tables import events, packs, streams

_STREAMS_AT_A_TIME = 5_000


def events_lost_since(export: Export, database: Database) -> int:
    """A stream only grows. A count alone would miss a site that began again and has caught up.

    An export of grids alone is that of a new installation, which a restore may replace.
    """
    lost, was_played_on = 0, False
    with file_format.read(export) as reader:
        lengths = _stream_lengths(reader)
        while then := dict(islice(lengths, _STREAMS_AT_A_TIME)):
            query = select(streams.c.name, streams.c.version).where(streams.c.name.in_(then))
            now = {row.name: row.version for row in database.rows(query)}
            lost += sum(max(0, length - now.get(name, 0)) for name, length in then.items())
            was_played_on |= any(not name.startswith(GRID_PREFIX) for name in then)
    return max(lost, reader.events - _events_in(database)) if was_played_on else 0


def _events_in(database: Database) -> int:
    """It may have the schema of a release that had no packs."""
    counts = [select(func.count()).select_from(events)]
    with database.read() as connection:
        if inspect(connection).has_table(packs.name):
            counts.append(select(EVENTS_PACKED))
        return sum(connection.scalars(union_all(*counts)))


def _stream_lengths(reader: Reader) -> Iterator[tuple[str, int]]:
    section = Section(table="", columns=[])
    for each in reader:
        if isinstance(each, Section):
            section = each
        elif section.table == streams.name:
            row = dict(zip(section.columns, each.values, strict=True))
            yield row["name"], row["version"]
