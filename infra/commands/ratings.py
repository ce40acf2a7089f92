"""Rating the rounds that are due. Any number of workers may race, in any order.

Rating a round again, as after a disqualification, makes its players' next rounds due in turn. So
a correction runs forward for as long as it changes anything.
"""

import logging
from collections.abc import Callable, Sequence

from sqlalchemy import ColumnElement, UnaryExpression, delete, func, insert, select

from domain.events import UnreadableEventError
from infra.commands.pacing import begin_slice
from infra.names import round_of_sort_key
from infra.projections.ratings import LATEST_RATINGS, RATINGS, lock_ratings, mark_due
from infra.runtime.logs import about
from infra.store.database import in_parts
from infra.store.streams import EventReader, EventStore
from infra.store.tables import players, ratings, ratings_due, rounds

log = logging.getLogger(__name__)


def any_rating_due(store: EventStore) -> bool:
    return bool(store.rows(select(ratings_due).limit(1)))


def count_rounds_to_rate(store: EventStore) -> int:
    """From the earliest that is due: a correction marks only the next rounds, but may reach all."""
    earliest = select(func.min(ratings_due.c.sort_key)).scalar_subquery()
    return int(store.rows(select(func.count()).where(rounds.c.sort_key >= earliest))[0][0])


def rate_round(store: EventStore, round_id: str) -> None:
    """This one alone, if it is due."""
    own = select(rounds.c.sort_key).filter_by(round_id=round_id).scalar_subquery()
    for due in store.rows(select(ratings_due).where(ratings_due.c.sort_key == own)):
        _rate(store, *due)


def rate_due_rounds(store: EventStore, others_wait: Callable[[], bool] = lambda: False) -> None:
    """The latest first, since its players may be waiting. Then the others, from the earliest.

    It stops as soon as `others_wait`, but after one of those, so that a correction always advances.
    """
    is_over = begin_slice(others_wait)
    rate_latest(store)
    while _rate_first(store, ratings_due.c.sort_key.asc()):
        if is_over():
            return


def rate_latest(store: EventStore) -> None:
    _rate_first(store, ratings_due.c.sort_key.desc())


def rate_earliest_before(store: EventStore, sort_key: str) -> bool:
    """False if none is due."""
    return _rate_first(store, ratings_due.c.sort_key.asc(), ratings_due.c.sort_key < sort_key)


def _rate_first(
    store: EventStore, order: UnaryExpression[str], *among: ColumnElement[bool]
) -> bool:
    due = store.rows(select(ratings_due).where(*among).order_by(order).limit(1))
    if due:
        _rate(store, *due[0])
    return bool(due)


def _rate(store: EventStore, sort_key: str, ticket: str) -> None:
    # Worked out before taking the lock. The ticket tells whether that still holds under it.
    try:
        rows = RATINGS.rows(RATINGS.source.load(store, [sort_key]))
    except UnreadableEventError as error:
        # It must not hold up the others. Once it is mended, a rebuild rates it.
        log.error("The round is left unrated: %s", error, extra=about(round_of_sort_key(sort_key)))
        rows = []
    stored = store.rows(select(ratings).filter_by(sort_key=sort_key))
    old, new = {row.player_id: row._asdict() for row in stored}, {r["player_id"]: r for r in rows}
    changed = sorted(who for who in old.keys() | new.keys() if old.get(who) != new.get(who))
    with store.transaction() as transaction:
        lock_ratings(transaction)
        if not transaction.connection.execute(
            delete(ratings_due).filter_by(sort_key=sort_key, ticket=ticket)
        ).rowcount:
            return
        affected = {
            row.sort_key
            for row in transaction.rows(
                select(ratings_due).where(ratings_due.c.sort_key > sort_key)
            )
        }
        for some in in_parts(changed):
            theirs = ratings.c.sort_key == sort_key, ratings.c.player_id.in_(some)
            transaction.connection.execute(delete(ratings).where(*theirs))
            if rated := [new[who] for who in some if who in new]:
                transaction.connection.execute(insert(ratings), rated)
            LATEST_RATINGS.replace(
                transaction,
                some,
                LATEST_RATINGS.rows(LATEST_RATINGS.source.load(transaction, some)),
            )
            affected |= _next_rounds(transaction, some, after=sort_key)
        mark_due(transaction, sorted(affected) if changed else ())


def _next_rounds(reader: EventReader, player_ids: Sequence[str], after: str) -> set[str]:
    later = ratings.c.player_id == players.c.player_id, ratings.c.sort_key > after
    first = select(func.min(ratings.c.sort_key)).where(*later).scalar_subquery()
    query = select(first).select_from(players).where(players.c.player_id.in_(player_ids))
    return {sort_key for (sort_key,) in reader.rows(query.distinct()) if sort_key}
