"""The stock of solved grids, which workers fill so that no round waits for a solver."""

from typing import NamedTuple

from sqlalchemy import select

from infra.names import GRID_PREFIX
from infra.store.streams import EventStore
from infra.store.tables import rounds, stock
from lexicon.levels import load_levels

OLDEST_FIRST = select(stock).order_by(stock.c.dealt_at, stock.c.grid_id)
_ANY_ROUND = select(rounds.c.round_id).limit(1)


class Inventory(NamedTuple):
    """The three counts are by grid size."""

    targets: dict[int, int]
    ready: dict[int, int]
    missing: dict[int, int]
    unsolved: list[str]


def inventory(store: EventStore, target: int) -> Inventory:
    """`target` is how many 4×4 grids to keep. Half as many 5×5 are kept."""
    targets = {4: target, 5: target // 2}
    ready, missing, unsolved = dict.fromkeys(targets, 0), dict(targets), []
    for grid_id, size, _, solved_at in store.rows(OLDEST_FIRST):
        missing[size] = max(0, missing[size] - 1)
        if solved_at is None:
            unsolved.append(grid_id)
        else:
            ready[size] += 1
    return Inventory(targets, ready, missing, unsolved)


def has_journey_grids(store: EventStore) -> bool:
    return store.head(GRID_PREFIX + load_levels()[-1].deal.grid_id) > 0


def has_first_grids(store: EventStore) -> bool:
    """Whether every mode has had grids. This stays true if the stock runs out later."""
    stocked = store.rows(_ANY_ROUND) or all(inventory(store, target=0).ready.values())
    return bool(stocked) and has_journey_grids(store)
