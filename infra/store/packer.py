"""Moving events from rows into packs: the only code that deletes a row of `events`."""

from collections.abc import Iterator

from sqlalchemy import bindparam, delete, func, insert, select

from domain.events import PLAY_EVENTS, GridSolved
from infra.store import pack_formats
from infra.store.packs import MOST_EVENTS, StoredEvent
from infra.store.streams import EventStore
from infra.store.tables import events, packs

_PACKABLE = [kind.__name__ for kind in (*PLAY_EVENTS, GridSolved)]
"""The trigger `events_no_delete` repeats this."""
_PACKABLE_AFTER = (
    select(events)
    .where(events.c.stream == bindparam("stream"), events.c.version > bindparam("after"))
    .where(events.c.type.in_(_PACKABLE))
    .order_by(events.c.version)
    .limit(MOST_EVENTS)
)
_IN_RUN = (
    events.c.stream == bindparam("stream"),
    events.c.version.between(bindparam("first"), bindparam("last")),
)
_ROWS_LEFT = select(func.count()).where(*_IN_RUN)
_DELETE_ROWS = delete(events).where(*_IN_RUN).returning(events)


class PackingError(Exception):
    """A pack did not give its events back, so they are still rows."""


def pack_stream(store: EventStore, stream: str) -> Iterator[int]:
    """Yields how many events each pack took, once committed. Safe to interrupt and to race."""
    after = 0
    while rows := store.rows(_PACKABLE_AFTER, stream=stream, after=after):
        first = rows[0].version
        # A milestone ends the run.
        run = [StoredEvent(*row) for at, row in enumerate(rows, first) if row.version == at]
        yield len(run) if _move(store, run) else 0
        after = run[-1].version


def _move(store: EventStore, run: list[StoredEvent]) -> bool:
    """False if another process came first."""
    stream, first, last = run[0].stream, run[0].version, run[-1].version
    format_, data = pack_formats.encode([each[2:] for each in run])
    pack = {"first_version": first, "last_version": last, "format": format_, "data": data}
    span = {"stream": stream, "first": first, "last": last}
    with store.transaction() as transaction:
        transaction.hold([stream])
        if transaction.rows(_ROWS_LEFT, **span)[0][0] != len(run):
            return False
        transaction.connection.execute(insert(packs), {"stream": stream, **pack})
        deleted = sorted(StoredEvent(*row) for row in transaction.rows(_DELETE_ROWS, **span))
        if transaction.stored(stream, first - 1, len(run)) != deleted:
            raise PackingError(f"events {first} to {last} do not read back from their pack")
    return True
