"""Grids made to order. A request leaves its order in the store and waits, and a worker fills it."""

from collections.abc import Callable, Collection
from time import sleep
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, insert, or_, select, update

from domain import scoring
from domain.events import GridClaimed, GridDealt, GridSolved
from domain.grid import Grid
from domain.likeness import Likeness
from domain.orders import Order
from domain.refusals import Refusal
from domain.solution import Deal
from domain.word_list import WordList
from infra.names import GRID_PREFIX, new_id
from infra.queries.secret_grids import secret_grids
from infra.store.streams import EventStore
from infra.store.tables import orders
from lexicon.builder import Builder
from lexicon.dictionary import Lexicon
from lexicon.solver import search, solve

MOST_WAITING = 32
"""A class, all at once. The more orders wait, the less effort each one gets."""
LONGEST_WAIT = 10_000
_POLL = 100
_TAKEN_FOR = 5_000
"""After this, the worker that took an order is thought to have died."""

_IS_OPEN = orders.c.outcome.is_(None) & (orders.c.ordered_at > bindparam("now") - LONGEST_WAIT)
_IS_FREE = _IS_OPEN & or_(
    orders.c.taken_at.is_(None), orders.c.taken_at < bindparam("now") - _TAKEN_FOR
)
_COUNT_OPEN = select(func.count()).where(_IS_OPEN)
_MADE = "made"


def order_grid(store: EventStore, order: Order, teacher: str | None = None) -> Deal | Refusal:
    """A solved grid that belongs to no round yet. This waits: call it outside any transaction.

    The grid may resemble the homework of `teacher`, who knows its solution and may reuse its list.
    """
    if isinstance(grid_id := place_order(store, order, teacher), Refusal):
        return grid_id
    for _ in range(LONGEST_WAIT // _POLL):
        sleep(_POLL / 1000)
        if outcome := outcome_of(store, grid_id):
            return outcome
    return Refusal.ORDERS_WAIT


def place_order(store: EventStore, order: Order, teacher: str | None) -> str | Refusal:
    """The same without waiting. It gives the id to ask `outcome_of` about."""
    grid_id, now = new_id(store.chance), store.clock.now()
    with store.database.write() as connection:
        connection.execute(delete(orders).where(orders.c.ordered_at < now - 2 * LONGEST_WAIT))
        if connection.execute(_COUNT_OPEN, {"now": now}).scalar_one() >= MOST_WAITING:
            return Refusal.ORDERS_WAIT
        wanted = {"words": " ".join(order.words.spellings), "most": order.most, "teacher": teacher}
        grid = {"size": order.size, "letters": order.grid and order.grid.letters}
        connection.execute(insert(orders).values(grid_id=grid_id, ordered_at=now, **wanted, **grid))
    return grid_id


def outcome_of(store: EventStore, grid_id: str) -> Deal | Refusal | None:
    """None until a worker has filled the order."""
    filled = select(orders).where(orders.c.grid_id == grid_id, orders.c.outcome.is_not(None))
    return next(map(_read_outcome, store.rows(filled)), None)


def orders_to_fill(store: EventStore) -> list[str]:
    query = select(orders.c.grid_id).where(_IS_FREE).order_by(orders.c.ordered_at)
    return store.database.scalars(query, now=store.clock.now())


def fill_orders(store: EventStore, lexicon: Lexicon, make_way: Callable[[], None]) -> None:
    """All that wait, oldest first: a trip through the queue for each would take longer than it.

    Safe to repeat and to race. `make_way` is called every few milliseconds.
    """
    for grid_id in orders_to_fill(store):
        _fill(store, lexicon, grid_id, make_way)


def _fill(store: EventStore, lexicon: Lexicon, grid_id: str, make_way: Callable[[], None]) -> None:
    make_way()
    now = store.clock.now()
    with store.database.write() as connection:
        take = update(orders).where(orders.c.grid_id == grid_id, _IS_FREE).values(taken_at=now)
        row = connection.execute(take.returning(orders), {"now": now}).first()
        waiting = connection.execute(_COUNT_OPEN, {"now": now}).scalar_one()
    if row is None:
        return
    listed = WordList(row.words.split())
    order = Order(row.size, listed, Grid(row.letters) if row.letters else None, row.most)
    builder = Builder(lexicon, store.chance, make_way, effort=1 / waiting)
    made = make_grid(builder, order, secret_grids(store, row.teacher))
    words = tuple(solve(lexicon, made, listed).values()) if isinstance(made, Grid) else ()
    with store.transaction() as transaction:
        answer = update(orders).filter_by(grid_id=grid_id, outcome=None).values(_outcome(made))
        if transaction.connection.execute(answer).rowcount and isinstance(made, Grid):
            now = store.clock.now()
            # Claimed from the start, so that it never enters the stock.
            life = GridDealt(now, made), GridSolved(now, lexicon.digest, words)
            transaction.create(GRID_PREFIX + grid_id, *life, GridClaimed(now, "order"))


def make_grid(builder: Builder, order: Order, secrets: Collection[Grid]) -> Grid | Refusal:
    # A built grid may give one away by chance, and then another, poorer one will do.
    for _ in range(1 if order.grid else 3):
        made = order.grid or builder.build(order.words, order.size, order.most)
        if order.words and not order.hidden_in(made):
            return Refusal.NO_ROOM
        if not _gives_one_away(builder, made, order, secrets):
            return made
        builder.effort /= 10
    return Refusal.GRID_IN_PLAY


def _gives_one_away(builder: Builder, made: Grid, order: Order, secrets: Collection[Grid]) -> bool:
    hidden = order.hidden_in(made)
    likeness = Likeness(made, lambda grid: search(builder.lexicon, grid).numbers, hidden)
    for secret in secrets:
        builder.pause()
        if likeness.gives_away(secret):
            return True
    return False


def _outcome(made: Grid | Refusal) -> dict[str, str]:
    match made:
        case Grid():
            return {"outcome": _MADE, "letters": made.letters}
        case Refusal():
            return {"outcome": made.value}


def _read_outcome(row: Row[*tuple[Any, ...]]) -> Deal | Refusal:
    if row.outcome == _MADE:
        return Deal(row.grid_id, Grid(row.letters), scoring.SCALE)
    return Refusal(row.outcome)
