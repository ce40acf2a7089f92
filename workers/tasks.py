"""The tasks. Each is safe to lose, to repeat and to race."""

import logging
from collections.abc import Callable
from functools import partial

from celery import Celery

from infra.commands.grids import deal_grids, solve_grid, solve_journey
from infra.commands.ratings import rate_due_rounds
from infra.commands.settlement import attempt_settlement
from infra.errors import StoreUnavailableError
from infra.runtime.queue import Task
from infra.store.streams import EventStore
from lexicon.dictionary import Lexicon

log = logging.getLogger(__name__)


def register(
    app: Celery, store: EventStore, lexicon: Lexicon, grid_stock: int, worker: str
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
        attempt_settlement(store, round_id, worker)
        rate_due_rounds(store)

    task(Task.DEAL_GRIDS, partial(deal_grids, store, lexicon, grid_stock))
    task(Task.SOLVE_GRID, partial(solve_grid, store, lexicon))
    task(Task.SETTLE_ROUND, settle_then_rate)
    task(Task.RATE_ROUNDS, partial(rate_due_rounds, store))
    task(Task.PREPARE_JOURNEY, partial(solve_journey, store, lexicon))
