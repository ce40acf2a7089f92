"""Making every projection again from the events.

Each step replaces a few rows in one short transaction. So a server beside it never sees a hole,
memory does not grow with the store, and stopping at any point does no harm.
"""

import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Column, delete, exists, func, select

from domain.events import RoundStarted
from infra.commands.grids import SOLVED
from infra.names import GRID, ROUND
from infra.projections import registry as projections
from infra.projections import tallies
from infra.store.codec import UnreadableEventError
from infra.store.database import Database
from infra.store.streams import PAGE, EventStore
from infra.store.tables import results, streams
from infra.store.tables import tallies as tallies_table

_STEP_WEIGHT = 5_000


class Covered(NamedTuple):
    events: int
    unreadable: dict[str, str]
    """The streams whose rows were left as they were, each with the reason."""


def rebuild_streams(store: EventStore) -> Iterator[Covered]:
    """Yields what each step has covered."""
    for heads in _steps(store.all_heads()):
        followed = {name: head for name, head in heads.items() if projections.follows(name)}
        yield Covered(sum(heads.values()), _remake_readable(store, followed))
    for column, value in orphans(store.database):
        with store.database.write() as connection:
            connection.execute(delete(column.table).where(column == value))


def rebuild_tallies(database: Database) -> Iterator[int]:
    """From the results, so after the streams. Yields how many players each step has covered."""
    for player_ids in tallied_players(database):
        began = time.monotonic()
        with database.write() as connection:
            tallies.recount(connection, player_ids)
        # SQLite's other writers poll for their turn, and would never find one.
        time.sleep((time.monotonic() - began) / 2)
        yield len(player_ids)


def orphans(database: Database) -> Iterator[tuple[Column[Any], str]]:
    """Rows that name a stream that does not exist."""
    for column, prefix in projections.KEYS.items():
        query = select(column).distinct().where(~exists().where(streams.c.name == prefix + column))
        with database.read() as connection:
            values = connection.scalars(query).all()
        yield from ((column, value) for value in values)


def tallied_players(database: Database) -> Iterator[list[str]]:
    """All who have a result, then all who have a tally and no result, a few at a time."""
    resultless = ~exists().where(results.c.player_id == tallies_table.c.player_id)
    for column, conditions in (
        (results.c.player_id, ()),
        (tallies_table.c.player_id, (resultless,)),
    ):
        for step in _steps(_rows_by_player(database, column, conditions)):
            yield list(step)


def _rows_by_player(
    database: Database, column: Column[str], conditions: Any
) -> Iterator[tuple[str, int]]:
    page = select(column, func.count()).where(*conditions).group_by(column).order_by(column)
    after = ""
    while True:
        with database.read() as connection:
            rows = connection.execute(page.where(column > after).limit(PAGE)).all()
        if not rows:
            return
        yield from ((player_id, count) for player_id, count in rows)
        after = rows[-1][0]


def _steps(weighted: Iterable[tuple[str, int]]) -> Iterator[dict[str, int]]:
    step: dict[str, int] = {}
    total = 0
    for name, weight in weighted:
        step[name], total = weight, total + weight
        if total >= _STEP_WEIGHT or len(step) >= PAGE:
            yield step
            step, total = {}, 0
    if step:
        yield step


def _remake_readable(store: EventStore, heads: dict[str, int]) -> dict[str, str]:
    try:
        _remake(store, heads)
    except UnreadableEventError as error:
        if len(heads) == 1:
            return dict.fromkeys(heads, str(error))
        alone = (_remake_readable(store, {name: head}) for name, head in heads.items())
        return {name: reason for faults in alone for name, reason in faults.items()}
    return {}


def _remake(store: EventStore, heads: dict[str, int]) -> None:
    # A claimed grid has no row and will never have one: no need to lock it or decode its solution.
    claimed = {name for name, head in heads.items() if name.startswith(GRID) and head > SOLVED}
    milestones = store.milestones_of(heads.keys() - claimed)
    for name, events in milestones.items():
        if name.startswith(ROUND) and not (events and isinstance(events[0], RoundStarted)):
            raise UnreadableEventError("it does not begin with RoundStarted")
    parts = {name: list(projections.project(name, milestones.get(name, []))) for name in heads}
    # A claim locks grids in an order of its own, so each stocked one is locked alone.
    stocked = [name for name in heads.keys() - claimed if name.startswith(GRID)]
    for names in (heads.keys() - stocked, *({name} for name in stocked)):
        with store.transaction() as transaction:
            for name, head in transaction.hold(names - claimed).items():
                if head != heads[name]:
                    parts[name] = list(projections.project(name, transaction.milestones(name)))
            projections.write(
                transaction.connection, [part for name in names for part in parts[name]]
            )
