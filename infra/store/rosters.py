"""Who is in a running round, without its words.

A room's members come and go under the round's lock, while a crowd's words wait for it. So each
process keeps what it has read, and looks only through what is new.
"""

from threading import Lock

from cachetools import LRUCache
from sqlalchemy import bindparam, select

from domain.events import Event, PlayerJoined, PlayerRemoved, RoundClosed
from infra.store import codec
from infra.store.rounds import per_database
from infra.store.streams import Stream
from infra.store.tables import events

_NEW = (
    select(*events.c["type", "schema_version", "data"])
    .where(events.c.stream == bindparam("stream"), events.c.version > bindparam("after"))
    .where(
        events.c.type.in_([kind.__name__ for kind in (PlayerJoined, PlayerRemoved, RoundClosed)])
    )
    .order_by(events.c.version)
)

_rosters: LRUCache[object, tuple[int, list[Event]]] = LRUCache(64)
_lock = Lock()


def roster_of(stream: Stream) -> list[Event]:
    """Joins, removals and the close. Call it before appending, since that may be rolled back."""
    key = per_database(stream.transaction, stream.name)
    with _lock:
        version, known = _rosters.get(key, (0, []))
    new = stream.transaction.rows(_NEW, stream=stream.name, after=version)
    roster = [*known, *(codec.decode(*row) for row in new)]
    with _lock:
        _rosters[key] = stream.version, roster
    return roster
