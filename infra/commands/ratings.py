"""Rating the rounds that are due. Any number of workers may race, in any order.

Rating a round again, as after a disqualification, makes its players' next rounds due in turn. So
a correction runs forward for as long as it changes anything.
"""

import time
from collections.abc import Iterator

from sqlalchemy import delete, func, select

from infra.projections.ratings import LATEST_RATINGS, RATINGS, lock_ratings, mark_due
from infra.store.streams import EventReader, EventStore
from infra.store.tables import players, ratings, ratings_due

_SLICE_SECONDS = 0.5
"""After this long a worker leaves the rest for its next task, so that settlements go first."""
_PLAYERS_A_QUERY = 5_000


def any_rating_due(store: EventStore) -> bool:
    return bool(store.rows(select(ratings_due).limit(1)))


def rate_due_rounds(store: EventStore) -> None:
    """The latest first, since its players are waiting. Then the others, from the earliest."""
    order, stop_at = ratings_due.c.turn.desc(), time.monotonic() + _SLICE_SECONDS
    while time.monotonic() < stop_at and (
        due := store.rows(select(ratings_due).order_by(order).limit(1))
    ):
        _rate(store, *due[0])
        order = ratings_due.c.turn.asc()


def _rate(store: EventStore, turn: str, ticket: str) -> None:
    # Worked out before taking the lock. The ticket tells whether that still holds under it.
    rows = RATINGS.rows(RATINGS.source.load(store, [turn]))
    with store.transaction() as transaction:
        lock_ratings(transaction)
        if not transaction.connection.execute(
            delete(ratings_due).filter_by(turn=turn, ticket=ticket)
        ).rowcount:
            return
        old = {
            row.player_id: row._asdict()
            for row in transaction.rows(select(ratings).filter_by(turn=turn))
        }
        new = {row["player_id"]: row for row in rows}
        changed = sorted(who for who in old.keys() | new.keys() if old.get(who) != new.get(who))
        RATINGS.replace(transaction, [turn], rows)
        affected = {
            row.turn
            for row in transaction.rows(select(ratings_due).where(ratings_due.c.turn > turn))
        }
        for some in _in_parts(changed):
            LATEST_RATINGS.replace(
                transaction,
                some,
                LATEST_RATINGS.rows(LATEST_RATINGS.source.load(transaction, some)),
            )
            affected |= _next_turns(transaction, some, after=turn)
        mark_due(transaction, sorted(affected) if changed else ())


def _next_turns(reader: EventReader, player_ids: list[str], after: str) -> set[str]:
    later = ratings.c.player_id == players.c.player_id, ratings.c.turn > after
    first = select(func.min(ratings.c.turn)).where(*later).scalar_subquery()
    query = select(first).select_from(players).where(players.c.player_id.in_(player_ids))
    return {turn for (turn,) in reader.rows(query.distinct()) if turn}


def _in_parts(player_ids: list[str]) -> Iterator[list[str]]:
    for first in range(0, len(player_ids), _PLAYERS_A_QUERY):
        yield player_ids[first : first + _PLAYERS_A_QUERY]
