"""When each web process was in service. Whichever one closes a rated round reads this."""

import threading

from sqlalchemy import select, text

from domain.arena import running
from domain.service import LONGEST_OUTAGE, Span, was_interrupted
from infra.names import ARENA_STREAM
from infra.store.rounds import round_start
from infra.store.streams import EventStore
from infra.store.tables import service_spans

NOTE_SECONDS = 0.5
"""An outage may seem longer than it was by this much."""

_NOTE = text(
    "INSERT INTO service_spans (process, since, until, attended) "
    "VALUES (:process, :since, :until, :attended) ON CONFLICT (process, since) "
    "DO UPDATE SET until = excluded.until, attended = excluded.attended"
)


class ServiceLog:
    """This process's own spans. It notes that it serves, since it could not note that it fails."""

    def __init__(self, store: EventStore, process: str) -> None:
        self._store = store
        self._process = process
        self._span: Span | None = None
        self._noting = threading.Lock()

    @property
    def attended(self) -> bool:
        return bool(self._span and self._span.attended)

    def note(self, attended: bool) -> None:
        """An arena with no round and nobody in it costs no write."""
        with self._noting:
            now, last = self._store.clock.now(), self._span
            since = last.since if last and now - last.until <= LONGEST_OUTAGE else now
            span = Span(since, now, attended)
            if attended or self.attended or running(self._store.latest(ARENA_STREAM), now):
                with self._store.database.write() as connection:
                    connection.execute(_NOTE, {"process": self._process, **span._asdict()})
            self._span = span


def is_interrupted(store: EventStore, round_id: str) -> bool:
    """For a round whose time is up. It is asked only of one that would be rated."""
    start = round_start(store, round_id)
    if not (start and start.rating_version and start.ends_at):
        return False
    spans = [Span(*row) for row in store.rows(select(*service_spans.c[Span._fields]))]
    return was_interrupted(start.at, start.ends_at, spans)
