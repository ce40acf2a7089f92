"""Reading events wherever they are stored: as rows of `events`, or in packs.

A pack is one compressed row of `packs`. It stands for a run of consecutive events of one stream,
whose own rows were deleted as it was written. One statement reads both tables, so it sees each
event exactly once, whatever is being packed meanwhile.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    LargeBinary,
    Text,
    cast,
    func,
    null,
    select,
    union_all,
)

from infra.runtime.turns import make_way
from infra.store import pack_formats
from infra.store.tables import events, packs

MOST_EVENTS = 500
"""In one pack. The table has the same limit, and its triggers count on it."""
LAST_VERSION = 2**31 - 1
"""No stream goes further."""

EVENTS_PACKED = func.coalesce(func.sum(packs.c.last_version - packs.c.first_version + 1), 0)

_ROWS = select(*events.c, cast(null(), LargeBinary))
_PACKS = select(
    *packs.c["stream", "first_version"],
    cast(null(), Text),
    packs.c.format,
    cast(null(), Text),
    packs.c.data,
)

EVERY_EVENT = union_all(_ROWS, _PACKS).order_by("stream", "version")
"""For `unpacked`."""


class StoredEvent(NamedTuple):
    """A row of `events`, or what it was before it was packed."""

    stream: str
    version: int
    type: str
    schema_version: int
    data: str


def events_between(
    first: ColumnElement[int],
    last: ColumnElement[int],
    of_streams: ColumnElement[bool],
    *of_rows: ColumnElement[bool],
) -> CompoundSelect[Any]:
    """For `unpacked`. A pack that holds any of these versions comes whole, whatever `of_rows`."""
    return union_all(
        _ROWS.where(of_streams, events.c.version.between(first, last), *of_rows),
        _PACKS.where(
            of_streams,
            packs.c.first_version.between(first - MOST_EVENTS, last),
            packs.c.last_version >= first,
        ),
    ).order_by("stream", "version")


def unpacked(rows: Iterable[Sequence[Any]]) -> Iterator[StoredEvent]:
    """Each pack is opened only when its turn comes."""
    for stream, version, type_, number, data, pack in rows:
        if pack is None:
            yield StoredEvent(stream, version, type_, number, data)
            continue
        make_way()
        entries = pack_formats.decode(number, pack, name=f"the pack of {stream} at {version}")
        for offset, entry in enumerate(entries):
            yield StoredEvent(stream, version + offset, *entry)
