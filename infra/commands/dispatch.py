"""Telling workers what the store is waiting for, again and again until it is done."""

import time

from infra.commands.findings import any_finding_due
from infra.commands.orders import orders_to_fill
from infra.commands.packing import any_packing_due
from infra.commands.ratings import any_rating_due
from infra.commands.recounts import any_recount_due
from infra.commands.settlement_retries import rounds_to_settle
from infra.queries.stock import has_journey_grids, inventory
from infra.runtime.queue import Job, Queue, Task
from infra.store.streams import EventStore

RESEND_AFTER_SECONDS = 2
_PACKING = Job(Task.PACK_STREAMS)


class Dispatcher:
    def __init__(self, queue: Queue, store: EventStore, grid_stock: int) -> None:
        self._queue = queue
        self._store = store
        self._grid_stock = grid_stock
        self._sent: dict[Job, float] = {}

    def sweep(self) -> None:
        pending, now = self._pending(), time.monotonic()
        self._sent = {job: self._sent[job] for job in pending if job in self._sent}
        jobs = [job for job in pending if job not in self._sent]
        overdue = [job for job, at in self._sent.items() if now - at >= RESEND_AFTER_SECONDS]
        # While messages wait, the overdue ones may be among them. Sending them again would only
        # pile up copies for as long as the workers are away.
        if overdue and self._queue.depth() == 0:
            jobs += overdue
        # It stays pending meanwhile. Were it forgotten, each lull would send another copy.
        if _PACKING in jobs and pending != [_PACKING]:
            jobs.remove(_PACKING)
        if jobs:
            self._queue.send(jobs)
            self._sent.update(dict.fromkeys(jobs, now))

    def _pending(self) -> list[Job]:
        store = self._store
        packing = [_PACKING] if any_packing_due(store) else []
        return [*awaited_jobs(store, self._grid_stock), *background_jobs(store), *packing]


def background_jobs(store: EventStore) -> list[Job]:
    """Each works for a moment at a time, and gives way to whatever players wait for."""
    weighing = [Job(Task.WEIGH_FINDINGS)] if any_finding_due(store) else []
    if any_recount_due(store):
        return [*weighing, Job(Task.RECOUNT_ROUNDS)]  # It rates as it goes.
    return [*weighing, Job(Task.RATE_ROUNDS)] if any_rating_due(store) else weighing


def awaited_jobs(store: EventStore, grid_stock: int) -> list[Job]:
    """All that players may be waiting for, which goes before any correction of old rounds."""
    # A message for each, although any will do, so that several workers may share them.
    orders = [Job(Task.FILL_ORDERS, (grid_id,)) for grid_id in orders_to_fill(store)]
    return [*urgent_jobs(store, grid_stock), *orders]


def urgent_jobs(store: EventStore, grid_stock: int) -> list[Job]:
    """Those that go even before a grid made to order."""
    stock = inventory(store, grid_stock)
    return [
        *(Job(Task.SETTLE_ROUND, (round_id,)) for round_id in rounds_to_settle(store)),
        *(Job(Task.SOLVE_GRID, (grid_id,)) for grid_id in stock.unsolved),
        *([Job(Task.DEAL_GRIDS)] if any(stock.missing.values()) else []),
        *([] if has_journey_grids(store) else [Job(Task.PREPARE_JOURNEY)]),
    ]
