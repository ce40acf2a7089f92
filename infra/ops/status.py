"""How things stand now: the facts behind the overview, the metrics and `chasse ops status`."""

from collections.abc import Iterator

from pydantic import BaseModel

from domain.arena import is_paused
from infra.commands.ratings import count_rounds_to_rate
from infra.names import ARENA_STREAM
from infra.ops.backups import ALARM, BACKUP, SENT, last_at, last_outcome
from infra.ops.cases import Backlog, backlog
from infra.ops.disk import Disk, disk_of
from infra.ops.heartbeats import Process, processes
from infra.ops.round_list import RoundSummary, count_unsettled, unsettled_rounds
from infra.ops.verification import Verification, verification
from infra.queries.stock import inventory
from infra.store import metrics
from infra.store.conduct import recounts_left
from infra.store.metrics import ALL_TIME, MINUTE, Metric
from infra.store.streams import EventStore

_PACE_OVER = (30 * MINUTE, 5 * MINUTE)
"""The longer span alone would be slow to notice a class that has just arrived."""


class StockLevel(BaseModel):
    size: int
    ready: int
    target: int
    lasts: int | None
    """Milliseconds, at the recent pace. Null if no grid was taken in the last half hour."""


class Status(BaseModel):
    server_time: int
    rounds: dict[str, int]
    unsettled: list[RoundSummary]
    """The twenty oldest."""
    rounds_to_rate: int
    """Arena rounds that wait for a worker to rate them, or for a correction to reach them."""
    rounds_to_recount: int
    """Those that wait for a worker, after a decision on one of their players."""
    verification: Verification
    cases: Backlog
    processes: list[Process]
    players_online: int
    queue_depth: int | None
    stock: list[StockLevel]
    arena_paused: bool
    disk: Disk | None
    """That of the embedded store."""
    last_backup_at: int | None
    backup_sent: bool
    """Whether the latest one left this machine."""
    backup_alarm: str | None
    """Set while the site lacks events that its last backup holds."""

    @property
    def backup_age(self) -> int | None:
        return None if self.last_backup_at is None else self.server_time - self.last_backup_at

    @property
    def longest_case_wait(self) -> int:
        return 0 if self.cases.oldest_at is None else self.server_time - self.cases.oldest_at

    def alive(self, role: str) -> int:
        return sum(each.role == role and each.state == "alive" for each in self.processes)


def status(store: EventStore, grid_stock: int) -> Status:
    now, listed = store.clock.now(), processes(store)
    clocks = [each for each in listed if each.role == "clock" and each.state == "alive"]
    settled = sum(metrics.series(store.database, Metric.DELAY, ALL_TIME)[0].values())
    action, outcome = last_outcome(store.database)
    return Status(
        server_time=now,
        rounds=count_unsettled(store) | {"settled": settled},
        unsettled=unsettled_rounds(store, 20),
        rounds_to_rate=count_rounds_to_rate(store),
        rounds_to_recount=recounts_left(store),
        verification=verification(store),
        cases=backlog(store),
        processes=listed,
        players_online=sum(each.players for each in clocks),
        queue_depth=max(clocks, key=lambda each: each.seen_at).queue_depth if clocks else None,
        stock=list(_stock_levels(store, grid_stock, now)),
        arena_paused=is_paused(store.latest(ARENA_STREAM)),
        disk=disk_of(store),
        last_backup_at=last_at(store.database, BACKUP),
        backup_sent=outcome == SENT,
        backup_alarm=outcome if action == ALARM else None,
    )


def _stock_levels(store: EventStore, grid_stock: int, now: int) -> Iterator[StockLevel]:
    claims = metrics.series(store.database, Metric.CLAIMED, MINUTE, since=now - max(_PACE_OVER))
    stock = inventory(store, grid_stock)
    for size, ready in stock.ready.items():
        outlooks = [
            ready * span // taken
            for span in _PACE_OVER
            if (taken := sum(each.get(size, 0) for at, each in claims.items() if at >= now - span))
        ]
        lasts = min(outlooks, default=None)
        yield StockLevel(size=size, ready=ready, target=stock.targets[size], lasts=lasts)
