"""Attempts at settling a round: recorded, spaced out when they fail, and given up on in the end."""

import logging
from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy import and_, bindparam, delete, func, insert, or_, select, update

from domain.round.state import State
from infra.commands.rounds import Rounds
from infra.names import ROUND
from infra.runtime.clock import Clock
from infra.runtime.logs import about
from infra.store import metrics as history
from infra.store.metrics import Metric
from infra.store.streams import EventStore
from infra.store.tables import attempts, backoffs, rounds

log = logging.getLogger(__name__)

MAX_TRIES = 5
_FIRST_BACKOFF = 2_000
"""It doubles with each try."""

_RESTED = and_(backoffs.c.tries < MAX_TRIES, backoffs.c.due_at <= bindparam("now"))
_DUE = (
    select(rounds.c.round_id)
    .outerjoin(backoffs, backoffs.c.round_id == rounds.c.round_id)
    .where(rounds.c.state == State.CLOSED.value, or_(backoffs.c.tries.is_(None), _RESTED))
    .order_by(rounds.c.ends_at)
    .limit(1_000)
)


class Attempt(BaseModel):
    number: int
    worker: str
    started_at: int
    finished_at: int | None
    """Null while it runs, and for good if its worker died."""
    error: str | None


class Settlements:
    def __init__(self, store: EventStore, clock: Clock, rounds: Rounds) -> None:
        self._store = store
        self._clock = clock
        self._rounds = rounds

    def due(self) -> Sequence[str]:
        """Closed rounds that are neither backing off nor parked, oldest first."""
        with self._store.database.read() as connection:
            return connection.scalars(_DUE, {"now": self._clock.now()}).all()

    def attempt(self, round_id: str, worker: str) -> None:
        number = self._begin(round_id, worker)
        if number is None:
            return
        error = None
        try:
            self._rounds.settle(round_id)
        except Exception as failure:
            log.exception("Settlement failed", extra=about(round_id))
            error = f"{type(failure).__name__}: {failure}".replace("\0", "")[:2_000]
        self._finish(round_id, number, error)

    def retry(self, round_id: str) -> None:
        """Forget the failures, so that the next sweep sends the round to a worker."""
        with self._store.database.write() as connection:
            connection.execute(delete(backoffs).filter_by(round_id=round_id))

    def attempts(self, round_id: str) -> list[Attempt]:
        query = select(attempts).filter_by(round_id=round_id).order_by(attempts.c.number)
        with self._store.database.read() as connection:
            return [Attempt(**row._asdict()) for row in connection.execute(query)]

    def _begin(self, round_id: str, worker: str) -> int | None:
        """A try is counted before it is made: one that kills its worker must back off too."""
        now = self._clock.now()
        with self._store.transaction() as transaction:
            connection = transaction.connection
            transaction.hold([ROUND + round_id])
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

    def _finish(self, round_id: str, number: int, error: str | None) -> None:
        now = self._clock.now()
        attempt = update(attempts).filter_by(round_id=round_id, number=number)
        with self._store.database.write() as connection:
            connection.execute(attempt.values(finished_at=now, error=error))
            if error is None:
                connection.execute(delete(backoffs).filter_by(round_id=round_id))
            else:
                # After the last try there is nothing to wait for: the round is parked at once.
                spent = update(backoffs).filter_by(round_id=round_id, tries=MAX_TRIES)
                connection.execute(spent.values(due_at=now))
                history.count(connection, Metric.FAILED, now)
