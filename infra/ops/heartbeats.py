"""Which processes are alive, as they say themselves."""

import os
import socket
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import delete, func, insert, select, update

from infra.errors import StoreUnavailableError
from infra.store import metrics
from infra.store.metrics import Metric
from infra.store.streams import EventStore
from infra.store.tables import heartbeats

BEAT_SECONDS = 2
_SILENT_AFTER = 8_000
_LISTED_FOR = 3_600_000

Role = Literal["worker", "clock"]
"""A web process is listed as a clock, since it is what closes rounds on time."""


class Process(BaseModel):
    name: str
    role: Role
    started_at: int
    seen_at: int
    state: Literal["alive", "stopped", "silent"]
    players: int
    queue_depth: int | None
    """As a clock last saw it. Null if the queue did not answer."""


class Heartbeat:
    """This process's own row in the table."""

    def __init__(self, store: EventStore, role: Role, name: str | None = None) -> None:
        self.name = name or f"{socket.gethostname()}:{os.getpid()}"
        self._store = store
        self._row = {"name": self.name, "role": role, "started_at": store.clock.now()}
        self._stopped = False

    def beat(
        self,
        players: int = 0,
        words: int = 0,
        queue_depth: int | None = None,
        arena: tuple[int, int] = (0, 0),
    ) -> None:
        """`words` were stored since the last beat. `arena` counts its people, then its bots."""
        now = self._store.clock.now()
        alive = heartbeats.c.seen_at > now - _SILENT_AFTER, ~heartbeats.c.stopped
        with self._store.database.write() as connection:
            connection.execute(delete(heartbeats).filter_by(name=self.name))
            figures = {"players": players, "queue_depth": queue_depth, "stopped": self._stopped}
            figures |= {"arena_people": arena[0], "arena_bots": arena[1]}
            connection.execute(insert(heartbeats).values(**self._row, **figures, seen_at=now))
            if players:
                online = connection.scalar(select(func.sum(heartbeats.c.players)).where(*alive))
                metrics.peak(connection, Metric.PLAYERS, now, online or 0)
            if words:
                metrics.count(connection, Metric.WORDS, now, words)

    def stop(self) -> None:
        self._stopped = True
        with suppress(StoreUnavailableError), self._store.database.write() as connection:
            connection.execute(update(heartbeats).filter_by(name=self.name).values(stopped=True))


def last_in_service(store: EventStore) -> int:
    """When any web process last beat. Now, if none ever has."""
    [(at,)] = store.rows(select(func.max(heartbeats.c.seen_at)).filter_by(role="clock"))
    return at or store.clock.now()


def processes(store: EventStore) -> list[Process]:
    now = store.clock.now()
    recent = select(heartbeats).where(heartbeats.c.seen_at > now - _LISTED_FOR)
    found = []
    for row in store.rows(recent.order_by(heartbeats.c.started_at.desc()).limit(200)):
        state = "silent" if now - row.seen_at > _SILENT_AFTER else "alive"
        found.append(
            Process.model_validate({**row._asdict(), "state": "stopped" if row.stopped else state})
        )
    return found
