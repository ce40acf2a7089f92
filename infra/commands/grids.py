"""A grid's life: it is dealt, solved by a worker, then claimed by one round."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from domain import scoring
from domain.events import GridClaimed, GridDealt, GridSolved
from domain.grid import Grid
from domain.refusals import Refusal
from domain.solution import Deal, ease
from infra.names import GRID_PREFIX, new_id
from infra.queries.stock import OLDEST_FIRST, has_journey_grids, inventory
from infra.store import metrics
from infra.store.metrics import Metric
from infra.store.rounds import SOLVED
from infra.store.streams import EventStore, Transaction
from infra.store.tables import stock
from lexicon.crude_lines import crude_lines
from lexicon.dealer import deal_best
from lexicon.dictionary import Lexicon, french
from lexicon.levels import load_levels
from lexicon.solver import search, solve

T = TypeVar("T")

FIRST_DEAL = 12
"""Of each size, to an empty stock. Somebody is waiting for them, and the rest can follow."""
_TRIES_FOR_A_GRID = 15
_CHOICE_OF_GRIDS = 12


def deal_grids(store: EventStore, lexicon: Lexicon, target: int) -> None:
    now = inventory(store, target)
    most = FIRST_DEAL if now.missing == now.targets else target
    sizes = [size for size, count in now.missing.items() for _ in range(min(count, most))]
    grids = [deal_best(lexicon, size, store.chance) for size in sizes]
    with store.transaction() as transaction:
        for grid in grids:
            transaction.create(
                GRID_PREFIX + new_id(store.chance), GridDealt(store.clock.now(), grid)
            )


def solve_grid(store: EventStore, lexicon: Lexicon, grid_id: str) -> None:
    dealt = store.latest(GRID_PREFIX + grid_id)
    if not isinstance(dealt, GridDealt):
        return
    began = time.perf_counter()
    words = tuple(solve(lexicon, dealt.grid).values())
    took = 1000 * (time.perf_counter() - began)
    solved = GridSolved(store.clock.now(), lexicon.digest, words)
    with store.transaction() as transaction:
        if transaction.append_at(GRID_PREFIX + grid_id, SOLVED - 1, solved):
            metrics.duration(transaction.connection, Metric.SOLVE, solved.at, took)


def solve_journey(store: EventStore, lexicon: Lexicon) -> None:
    """The levels' grids are solved once for all players, and never enter the stock."""
    if has_journey_grids(store):
        return
    solutions = {level: tuple(solve(lexicon, level.grid).values()) for level in load_levels()}
    now = store.clock.now()
    with store.transaction() as transaction:
        for level, words in solutions.items():
            life = GridDealt(now, level.grid), GridSolved(now, lexicon.digest, words)
            transaction.create(GRID_PREFIX + level.deal.grid_id, *life, GridClaimed(now, "journey"))


def claim_grid(transaction: Transaction, size: int, by: str, easy: bool = False) -> Deal | None:
    """Take the oldest solved grid, or else the easiest of a few.

    The table `stock` suggests it, and its stream decides.
    """
    claimed = GridClaimed(transaction.clock.now(), by)
    ready = OLDEST_FIRST.where(stock.c.size == size, stock.c.solved_at.is_not(None))
    rows = list(transaction.rows(ready))
    if easy and rows:
        few = transaction.chance.sample(rows, min(len(rows), _CHOICE_OF_GRIDS))
        easiest = max(few, key=lambda row: _ease_of(_grid_of(transaction, row.grid_id)))
        # Grids are locked from the oldest on, so only later ones may stand in for it.
        rows = rows[rows.index(easiest) :]
    for row in rows:
        stream, grid = GRID_PREFIX + row.grid_id, _grid_of(transaction, row.grid_id)
        if crude_lines(french(), grid):
            # It was dealt under an earlier list of crude words, or by a release that did not look.
            transaction.append_at(stream, SOLVED, GridClaimed(claimed.at, "nobody"))
        elif transaction.append_at(stream, SOLVED, claimed):
            metrics.count(transaction.connection, Metric.CLAIMED, claimed.at, bucket=size)
            return Deal(row.grid_id, grid, scoring.SCALE)
    return None


def _grid_of(transaction: Transaction, grid_id: str) -> Grid:
    [dealt] = transaction.read(GRID_PREFIX + grid_id, limit=1)
    assert isinstance(dealt, GridDealt)
    return dealt.grid


@lru_cache(maxsize=1_024)
def _ease_of(grid: Grid) -> int:
    """Words wait for this transaction, and solving again is far quicker than reading a solution."""
    lexicon = french()
    labelled = ((key, lexicon.labels(key)) for key, _, _ in search(lexicon, grid))
    return ease((key, labels.common, labels.crude) for key, labels in labelled if labels)


def retry_while_no_grid(start: Callable[[], T | Refusal]) -> T | Refusal:
    """A rush can empty the stock. If workers are there, it fills again within a few seconds."""
    for _ in range(_TRIES_FOR_A_GRID):
        if (outcome := start()) is not Refusal.NO_GRID:
            break
        time.sleep(0.2)
    return outcome
