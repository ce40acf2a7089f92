"""The tasks. Each is safe to lose, to repeat and to race."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from celery import Celery

from infra.commands.dispatch import awaited_jobs, background_jobs, urgent_jobs
from infra.commands.findings import weigh_due_findings
from infra.commands.grids import deal_grids, solve_grid, solve_journey
from infra.commands.orders import fill_orders, orders_to_fill
from infra.commands.packing import pack_due_streams
from infra.commands.ratings import rate_due_rounds, rate_round
from infra.commands.recounts import recount_due_rounds
from infra.commands.settlement_retries import attempt_settlement
from infra.errors import StoreUnavailableError
from infra.runtime.queue import Job, Task
from infra.runtime.turns import at_most_every, making_way
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon

log = logging.getLogger(__name__)

BUILD_SLICE = 0.05
"""Seconds of building between two looks for urgent work: less than the queue would take."""


def register(
    app: Celery,
    store: EventStore,
    lexicon: Lexicon,
    grid_stock: int,
    worker: str,
    holds_runs: bool = True,
) -> None:
    def task(name: Task, work: Callable[..., None]) -> None:
        @app.task(name=name.value, shared=False)
        def run(*args: str) -> None:
            try:
                store.clock.synchronise()
                work(*args)
            except StoreUnavailableError as error:
                log.warning("%s must wait: %s", name, error)

    def settle_then_rate(round_id: str) -> None:
        attempt_settlement(store, round_id, worker, holds_runs)
        rate_round(store, round_id)

    def players_wait() -> bool:
        return bool(awaited_jobs(store, grid_stock))

    def do_now(jobs: Callable[[EventStore, int], list[Job]]) -> None:
        """A worker does one task at a time, so within a long one it must do the urgent ones too."""
        with making_way(None):
            for name, args in jobs(store, grid_stock):
                works[name](*args)

    make_way = at_most_every(BUILD_SLICE, partial(do_now, urgent_jobs))

    def orders_wait() -> bool:
        """Thousands of recounts would take too long if each settlement put them off for a while."""
        make_way()
        return bool(orders_to_fill(store))

    def pack() -> None:
        """A crowd's round takes seconds to verify, so what players await is done meanwhile."""

        def between_events() -> None:
            # Such an error is not the round's. The job's own task will meet it again, and log it.
            with suppress(Exception):
                do_now(awaited_jobs)

        with making_way(at_most_every(BUILD_SLICE, between_events)):
            pack_due_streams(store, lambda: bool(background_jobs(store)))

    works: dict[Task, Callable[..., None]] = {
        Task.DEAL_GRIDS: partial(deal_grids, store, lexicon, grid_stock),
        Task.SOLVE_GRID: partial(solve_grid, store, lexicon),
        Task.SETTLE_ROUND: settle_then_rate,
        Task.WEIGH_FINDINGS: partial(weigh_due_findings, store, players_wait),
        Task.RECOUNT_ROUNDS: partial(recount_due_rounds, store, orders_wait),
        Task.RATE_ROUNDS: partial(rate_due_rounds, store, players_wait),
        Task.PREPARE_JOURNEY: partial(solve_journey, store, lexicon),
        Task.FILL_ORDERS: lambda _grid_id: fill_orders(store, lexicon, make_way),
        Task.PACK_STREAMS: pack,
    }
    for name, work in works.items():
        task(name, work)
