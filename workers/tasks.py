"""The tasks. Each is safe to lose, to repeat and to race."""

import logging
from collections.abc import Callable
from functools import partial

from celery import Celery

from infra.bootstrap import Game
from infra.errors import StoreUnavailableError
from infra.runtime.queue import Task

log = logging.getLogger(__name__)


def register(app: Celery, game: Game) -> None:
    def task(name: Task, work: Callable[..., None]) -> None:
        @app.task(name=name.value, shared=False)
        def run(*args: str) -> None:
            try:
                game.clock.synchronise()
                work(*args)
            except StoreUnavailableError as error:
                log.warning("%s must wait: %s", name, error)

    task(Task.DEAL_GRIDS, game.stock.replenish)
    task(Task.SOLVE_GRID, game.stock.solve)
    task(Task.SETTLE_ROUND, partial(game.settlements.attempt, worker=game.heartbeats.name))
    task(Task.PREPARE_JOURNEY, game.journey.prepare)
