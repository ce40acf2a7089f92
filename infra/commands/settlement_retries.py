"""Trying to settle each closed round until it works.

Each try is recorded. Those that fail are spaced out, and after five the round is *parked* until a
operator retries it.
"""

import logging

from sqlalchemy import and_, bindparam, delete, func, insert, or_, select, update

from domain.round.state import State
from infra.commands.settlement import settle_round
from infra.names import ROUND_PREFIX
from infra.runtime.logs import about
from infra.store import metrics
from infra.store.metrics import Metric
from infra.store.streams import EventStore
from infra.store.tables import attempts, backoffs, rounds

log = logging.getLogger(__name__)

MAX_TRIES = 5
_FIRST_BACKOFF = 2_000
"""It doubles with each try."""

_BACKOFF_IS_OVER = and_(backoffs.c.tries < MAX_TRIES, backoffs.c.due_at <= bindparam("now"))
_DUE = (
    select(rounds.c.round_id)
    .outerjoin(backoffs, backoffs.c.round_id == rounds.c.round_id)
    .where(rounds.c.state == State.CLOSED.value, or_(backoffs.c.tries.is_(None), _BACKOFF_IS_OVER))
    .order_by(rounds.c.ends_at)
    .limit(1_000)
)


def rounds_to_settle(store: EventStore) -> list[str]:
    """Closed rounds that are neither backing off nor parked, oldest first."""
    return store.database.scalars(_DUE, now=store.clock.now())


def attempt_settlement(
    store: EventStore, round_id: str, worker: str, holds_runs: bool = True
) -> None:
    number, error = _begin_attempt(store, round_id, worker), None
    if number is None:
        return
    try:
        settle_round(store, round_id, holds_runs)
    except Exception as failure:
        log.exception("Settlement failed", extra=about(round_id))
        error = f"{type(failure).__name__}: {failure}".replace("\0", "")[:2_000]
    _end_attempt(store, round_id, number, error)


def forget_failures(store: EventStore, round_id: str) -> None:
    """The round then goes to a worker again at once."""
    with store.database.write() as connection:
        connection.execute(delete(backoffs).filter_by(round_id=round_id))


def unpark_rounds(store: EventStore) -> int:
    """How many were parked. They then go to a worker again at once."""
    parked = backoffs.c.tries >= MAX_TRIES, backoffs.c.due_at <= store.clock.now()
    with store.database.write() as connection:
        return connection.execute(delete(backoffs).where(*parked)).rowcount


def _begin_attempt(store: EventStore, round_id: str, worker: str) -> int | None:
    """A try is counted before it is made: one that kills its worker must back off too."""
    now = store.clock.now()
    with store.transaction() as transaction:
        connection = transaction.connection
        transaction.hold([ROUND_PREFIX + round_id])
        state = connection.scalar(select(rounds.c.state).filter_by(round_id=round_id))
        backoff = select(backoffs.c.tries, backoffs.c.due_at).filter_by(round_id=round_id)
        tries, due_at = connection.execute(backoff).first() or (0, now)
        if state != State.CLOSED or tries >= MAX_TRIES or now < due_at:
            return None
        last = select(func.max(attempts.c.number)).filter_by(round_id=round_id)
        number: int = (connection.scalar(last) or 0) + 1
        attempt = {"round_id": round_id, "number": number, "worker": worker, "started_at": now}
        connection.execute(insert(attempts), attempt)
        connection.execute(delete(backoffs).filter_by(round_id=round_id))
        later = {"tries": tries + 1, "due_at": now + _FIRST_BACKOFF * 2**tries}
        connection.execute(insert(backoffs).values(round_id=round_id, **later))
        return number


def _end_attempt(store: EventStore, round_id: str, number: int, error: str | None) -> None:
    now = store.clock.now()
    attempt = update(attempts).filter_by(round_id=round_id, number=number)
    with store.database.write() as connection:
        connection.execute(attempt.values(finished_at=now, error=error))
        if error is None:
            connection.execute(delete(backoffs).filter_by(round_id=round_id))
        else:
            # After the last try there is nothing to wait for: the round is parked at once.
            spent = update(backoffs).filter_by(round_id=round_id, tries=MAX_TRIES)
            connection.execute(spent.values(due_at=now))
            metrics.count(connection, Metric.FAILED, now)
