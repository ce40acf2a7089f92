"""The embedded store's disk: what is left, and for how long at the present pace."""

import shutil
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from domain.days import DAY
from infra.store import metrics
from infra.store.database import Database
from infra.store.metrics import SPANS, Metric
from infra.store.streams import EventStore

_FEW_DAYS = 14
_BIN, _BINS = SPANS["week"]


class Disk(BaseModel):
    free: int
    total: int
    days_left: int | None = None
    """At the last week's pace. Null while it is not filling, or was watched for under a day."""

    @classmethod
    def holding(cls, path: Path) -> Self:
        usage = shutil.disk_usage(path)
        return cls(free=usage.free, total=usage.total)

    @property
    def is_filling(self) -> bool:
        soon = self.days_left is not None and self.days_left < _FEW_DAYS
        return soon or self.free < max(2**30, self.total // 20)

    def __str__(self) -> str:
        room, days = f"{self.free / 2**30:.1f} GiB", self.days_left
        if days is None:
            return room
        return f"{room}, or {days:,} {'day' if days == 1 else 'days'} at the present pace"


def disk_of(store: EventStore) -> Disk | None:
    if not store.database.file:
        return None
    disk, now = Disk.holding(store.database.file), store.clock.now()
    noted = metrics.series(store.database, Metric.FREE, _BIN, since=now - _BIN * _BINS)
    first = min(noted, default=now)
    if now - first >= DAY and (used := noted[first][0] - disk.free) > 0:
        disk.days_left = disk.free * (now - first) // (used * DAY)
    return disk


def note_free_room(store: EventStore) -> None:
    """The whole disk's, since backups and logs fill it too."""
    if file := store.database.file:
        with store.database.write() as connection:
            metrics.peak(connection, Metric.FREE, store.clock.now(), Disk.holding(file).free)


def has_room(database: Database, floor: int) -> bool:
    return not database.file or Disk.holding(database.file).free >= floor
