"""How things stand now: the facts behind the overview, the metrics and `chasse ops status`."""

import shutil

from pydantic import BaseModel

from infra.bootstrap import Game
from infra.ops.heartbeats import Process
from infra.ops.round_list import Entry
from infra.store import metrics as history
from infra.store.metrics import ALL_TIME, MINUTE, Metric

_PACE_OVER = (30 * MINUTE, 5 * MINUTE)
"""The longer span alone would be slow to notice a class that has just arrived."""


class Shelf(BaseModel):
    size: int
    ready: int
    target: int
    lasts: int | None
    """Milliseconds, at the recent pace. Null if no grid was taken in the last half hour."""


class Disk(BaseModel):
    free: int
    total: int


class Status(BaseModel):
    server_time: int
    rounds: dict[str, int]
    unsettled: list[Entry]
    """The twenty oldest."""
    processes: list[Process]
    players_online: int
    queue_depth: int | None
    stock: list[Shelf]
    arena_paused: bool
    disk: Disk | None
    """That of the embedded store."""

    def alive(self, role: str) -> int:
        return sum(each.role == role and each.state == "alive" for each in self.processes)


def status(game: Game) -> Status:
    now, processes = game.clock.now(), game.heartbeats.processes()
    clocks = [each for each in processes if each.role == "clock" and each.state == "alive"]
    with game.database.read() as connection:
        settled = sum(history.read(connection, ALL_TIME)[0, Metric.DELAY].values())
        recent = history.read(connection, MINUTE, since=now - max(_PACE_OVER))
    claims = {at: sizes for (at, metric), sizes in recent.items() if metric == Metric.CLAIMED}

    def shelf(size: int, ready: int) -> Shelf:
        outlooks = [
            ready * span // taken
            for span in _PACE_OVER
            if (taken := sum(each.get(size, 0) for at, each in claims.items() if at >= now - span))
        ]
        lasts = min(outlooks, default=None)
        return Shelf(size=size, ready=ready, target=game.stock.targets[size], lasts=lasts)

    database = game.settings.database.database
    usage = shutil.disk_usage(database) if game.database.is_sqlite and database else None
    return Status(
        server_time=now,
        rounds=game.ledger.counts() | {"settled": settled},
        unsettled=game.ledger.unsettled(20),
        processes=processes,
        players_online=sum(each.players for each in clocks),
        queue_depth=max(clocks, key=lambda each: each.seen_at).queue_depth if clocks else None,
        stock=[shelf(size, ready) for size, ready in game.stock.inventory().ready.items()],
        arena_paused=game.arena.is_paused(),
        disk=Disk(free=usage.free, total=usage.total) if usage else None,
    )
