"""Telling workers what the store is waiting for, again and again until it is done."""

from infra.bootstrap import Game
from infra.runtime.queue import Job, Queue, Task

RESEND_AFTER = 2_000


class Dispatcher:
    def __init__(self, queue: Queue, game: Game) -> None:
        self._queue = queue
        self._game = game
        self._sent: dict[Job, int] = {}

    def sweep(self) -> None:
        pending, now = self._pending(), self._game.clock.now()
        self._sent = {job: self._sent[job] for job in pending if job in self._sent}
        jobs = [job for job in pending if job not in self._sent]
        overdue = [job for job, at in self._sent.items() if now - at >= RESEND_AFTER]
        # While messages wait, the overdue ones may be among them. Sending them again would only
        # pile up copies for as long as the workers are away.
        if overdue and self._queue.depth() == 0:
            jobs += overdue
        if jobs:
            self._queue.send(jobs)
            self._sent.update(dict.fromkeys(jobs, now))

    def _pending(self) -> list[Job]:
        inventory = self._game.stock.inventory()
        return [
            *(Job(Task.SETTLE_ROUND, (round_id,)) for round_id in self._game.settlements.due()),
            *(Job(Task.SOLVE_GRID, (grid_id,)) for grid_id in inventory.unsolved),
            *([Job(Task.DEAL_GRIDS)] if any(inventory.missing.values()) else []),
            *([] if self._game.journey.is_prepared() else [Job(Task.PREPARE_JOURNEY)]),
        ]
