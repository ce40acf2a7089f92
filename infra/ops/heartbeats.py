"""Which processes are alive, as they say themselves."""

import os
import socket
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import delete, func, insert, select, update

from infra.runtime.clock import Clock
from infra.store import metrics as history
from infra.store.database import Database
from infra.store.metrics import Metric
from infra.store.tables import heartbeats

BEAT_SECONDS = 2
_SILENT_AFTER = 8_000
_LISTED_FOR = 3_600_000

Role = Literal["worker", "clock"]


class Process(BaseModel):
    name: str
    role: Role
    started_at: int
    seen_at: int
    state: Literal["alive", "stopped", "silent"]
    players: int
    queue_depth: int | None
    """As a clock last saw it. Null if the queue did not answer."""


class Heartbeats:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.name = f"{socket.gethostname()}:{os.getpid()}"
        self._database = database
        self._clock = clock
        self._started_at = clock.now()
        self._stopped = False

    def beat(
        self, role: Role, players: int = 0, words: int = 0, queue_depth: int | None = None
    ) -> None:
        """`words` is how many this process has stored since its last beat."""
        now = self._clock.now()
        row = {"name": self.name, "role": role, "started_at": self._started_at, "seen_at": now}
        alive = heartbeats.c.seen_at > now - _SILENT_AFTER, ~heartbeats.c.stopped
        with self._database.write() as connection:
            connection.execute(delete(heartbeats).filter_by(name=self.name))
            figures = {"players": players, "queue_depth": queue_depth, "stopped": self._stopped}
            connection.execute(insert(heartbeats), row | figures)
            if players:
                online = connection.scalar(select(func.sum(heartbeats.c.players)).where(*alive))
                history.peak(connection, Metric.PLAYERS, now, online or 0)
            if words:
                history.count(connection, Metric.WORDS, now, words)

    def stop(self) -> None:
        self._stopped = True
        with self._database.write() as connection:
            connection.execute(update(heartbeats).filter_by(name=self.name).values(stopped=True))

    def processes(self) -> list[Process]:
        now = self._clock.now()
        recent = select(heartbeats).where(heartbeats.c.seen_at > now - _LISTED_FOR)
        with self._database.read() as connection:
            rows = connection.execute(recent.order_by(heartbeats.c.started_at.desc()).limit(200))
            return [
                Process(
                    state="stopped"
                    if row.stopped
                    else "silent"
                    if now - row.seen_at > _SILENT_AFTER
                    else "alive",
                    **row._asdict(),
                )
                for row in rows
            ]
