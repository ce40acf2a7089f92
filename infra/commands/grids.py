"""The stock of solved grids, which workers fill so that no round waits for a solver."""

from dataclasses import dataclass
from random import SystemRandom
from time import perf_counter
from typing import NamedTuple

from sqlalchemy import select

from domain.events import GridClaimed, GridDealt, GridSolved
from domain.grid import Grid
from domain.scoring import SCALE, Scale
from infra.names import GRID, new_id
from infra.runtime.clock import Clock
from infra.store import metrics as history
from infra.store.metrics import Metric
from infra.store.streams import EventStore, Transaction
from infra.store.tables import rounds, stock
from lexicon.dealer import deal_best
from lexicon.dictionary import Lexicon
from lexicon.solver import solve

SOLVED = 2
"""The version of a grid's stream once it is solved, and until it is claimed."""
FIRST_DEAL = 12
"""Of each size, to an empty stock. Somebody is waiting for them, and the rest can follow."""

_STOCKED = select(stock.c.grid_id, stock.c.size, stock.c.solved_at).order_by(
    stock.c.dealt_at, stock.c.grid_id
)


@dataclass(frozen=True, slots=True)
class Inventory:
    ready: dict[int, int]
    missing: dict[int, int]
    unsolved: list[str]


class Deal(NamedTuple):
    """A solved grid, and what its words are worth."""

    grid_id: str
    grid: Grid
    scale: Scale


class Stock:
    def __init__(self, store: EventStore, clock: Clock, lexicon: Lexicon, target: int) -> None:
        self.targets = {4: target, 5: target // 2}
        self._store = store
        self._clock = clock
        self._lexicon = lexicon

    def has_begun(self) -> bool:
        """Whether grids of every size have been solved. A stock that ran out has still begun."""
        with self._store.database.read() as connection:
            played = connection.scalar(select(rounds.c.round_id).limit(1)) is not None
        return played or all(self.inventory().ready.values())

    def inventory(self) -> Inventory:
        with self._store.database.read() as connection:
            rows = connection.execute(_STOCKED).all()
        ready, missing, unsolved = dict.fromkeys(self.targets, 0), dict(self.targets), []
        for grid_id, size, solved_at in rows:
            missing[size] = max(0, missing[size] - 1)
            if solved_at is None:
                unsolved.append(grid_id)
            else:
                ready[size] += 1
        return Inventory(ready, missing, unsolved)

    def replenish(self) -> None:
        missing = self.inventory().missing
        if missing == self.targets:
            missing = {size: min(count, FIRST_DEAL) for size, count in missing.items()}
        rng = SystemRandom()
        sizes = [size for size, count in missing.items() for _ in range(count)]
        grids = [deal_best(self._lexicon, size, rng) for size in sizes]
        now = self._clock.now()
        with self._store.transaction() as transaction:
            for grid in grids:
                transaction.lock(GRID + new_id()).append(GridDealt(now, grid))

    def solve(self, grid_id: str) -> None:
        dealt = self._store.latest(GRID + grid_id)
        if not isinstance(dealt, GridDealt):
            return
        began = perf_counter()
        words = tuple(solve(self._lexicon, dealt.grid).values())
        took, now = 1000 * (perf_counter() - began), self._clock.now()
        with self._store.transaction() as transaction:
            stream = transaction.lock(GRID + grid_id)
            if stream.version < SOLVED:
                stream.append(GridSolved(now, self._lexicon.digest, words))
                history.time(transaction.connection, Metric.SOLVE, now, took)

    def claim(self, transaction: Transaction, size: int, by: str) -> Deal | None:
        """Take the oldest solved grid. The projection suggests it, and its stream decides."""
        query = (
            select(stock.c.grid_id)
            .where(stock.c.size == size, stock.c.solved_at.is_not(None))
            .order_by(stock.c.dealt_at, stock.c.grid_id)
        )
        for grid_id in transaction.connection.scalars(query).all():
            stream = transaction.lock(GRID + grid_id)
            match stream.read() if stream.version == SOLVED else None:
                case [GridDealt(grid=grid), GridSolved()]:
                    now = self._clock.now()
                    stream.append(GridClaimed(now, by))
                    history.count(transaction.connection, Metric.CLAIMED, now, bucket=size)
                    return Deal(grid_id, grid, SCALE)
        return None
