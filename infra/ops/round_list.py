"""Rounds as a host sees them: where each stands on its way to settlement."""

from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, case, func, literal, select, tuple_

from domain.days import end_of
from domain.round.state import State
from domain.rules import Mode
from infra.commands.settlement import MAX_TRIES
from infra.runtime.clock import Clock
from infra.store.database import Database
from infra.store.tables import attempts, backoffs, rounds

OVERDUE_AFTER = 5_000


class Trouble(StrEnum):
    OVERDUE = "overdue"
    """Closed for too long with no attempt that failed, or still running long past its deadline."""
    FAILING = "failing"
    PARKED = "parked"


class Entry(BaseModel):
    round_id: str
    mode: Mode
    state: State
    trouble: Trouble | None
    starts_at: int
    ends_at: int | None
    closed_at: int | None
    settled_at: int | None
    players: int | None
    attempts: int
    error: str | None
    """That of the latest attempt that failed, while the round is unsettled."""

    def waited(self, now: int) -> int:
        """Since its close, or since its deadline if the close has not come."""
        return now - (self.closed_at or self.ends_at or now)


class Search(NamedTuple):
    state: State | Trouble | None = None
    mode: Mode | None = None
    day: date | None = None
    id_prefix: str = ""


Cursor = tuple[int, str]


class Ledger:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def entry(self, round_id: str) -> Entry | None:
        return next(iter(self._read(self._select().where(rounds.c.round_id == round_id))), None)

    def search(self, wanted: Search, limit: int, before: Cursor | None = None) -> list[Entry]:
        """Latest start first."""
        query = self._select()
        # Nearly all rounds are settled, which SQLite can't know. So the index of states is kept for
        # the few others, and that of modes for when nothing else narrows the search as much.
        few = bool(wanted.id_prefix) or wanted.state not in (None, State.SETTLED)
        if isinstance(wanted.state, Trouble):
            query = query.where(_OPEN, self._trouble() == wanted.state.value)
        elif wanted.state is State.SETTLED:
            query = query.where(rounds.c.state.not_in(_OPEN_STATES))
        elif wanted.state:
            query = query.where(rounds.c.state == wanted.state.value)
        if wanted.mode:
            query = query.where((rounds.c.mode + "" if few else rounds.c.mode) == wanted.mode.value)
        if wanted.day:
            first, last = end_of(wanted.day - timedelta(1)), end_of(wanted.day) - 1
            query = query.where(rounds.c.starts_at.between(first, last))
        if prefix := wanted.id_prefix:
            query = query.where(rounds.c.round_id.between(prefix, prefix.ljust(20, "z")))
        return self._read(_page(query, rounds.c.starts_at, limit, before))

    def closed(self, limit: int, before: Cursor | None = None) -> list[Entry]:
        """Closed and settled rounds, latest close first."""
        query = self._select().where(rounds.c.closed_at.is_not(None))
        return self._read(_page(query, rounds.c.closed_at, limit, before))

    def unsettled(self, limit: int) -> list[Entry]:
        """Rounds that are closed, or should long have been. The longest wait first."""
        query = self._select().where(_OPEN, _CLOSED | self._unclosed())
        since = func.coalesce(rounds.c.closed_at, rounds.c.ends_at)
        return self._read(query.order_by(since).limit(limit))

    def counts(self) -> dict[str, int]:
        """By state and by trouble, settled rounds aside."""
        counts = dict.fromkeys([State.RUNNING, State.CLOSED, *Trouble], 0)
        query = select(rounds.c.state, self._trouble().label("trouble")).select_from(_WITH_BACKOFFS)
        open_ = query.where(_OPEN).subquery()
        grouped = select(open_.c.state, open_.c.trouble, func.count()).group_by(*open_.c)
        with self._database.read() as connection:
            for state, trouble, number in connection.execute(grouped):
                for name in filter(None, (state, trouble)):
                    counts[name] += number
        return {name.value: number for name, number in counts.items()}

    def _unclosed(self) -> ColumnElement[bool]:
        late = rounds.c.ends_at < self._clock.now() - OVERDUE_AFTER
        return (rounds.c.state == State.RUNNING.value) & late

    def _trouble(self) -> ColumnElement[str | None]:
        now = self._clock.now()
        return case(
            (self._unclosed(), Trouble.OVERDUE.value),
            (~_CLOSED, None),
            ((backoffs.c.tries >= MAX_TRIES) & (backoffs.c.due_at <= now), Trouble.PARKED.value),
            (_LAST_ERROR.is_not(None), Trouble.FAILING.value),
            (rounds.c.closed_at < now - OVERDUE_AFTER, Trouble.OVERDUE.value),
        )

    def _select(self) -> Select[*tuple[Any, ...]]:
        tries = select(func.count()).where(attempts.c.round_id == rounds.c.round_id)
        error = case((_CLOSED, _LAST_ERROR))
        extra = (
            self._trouble().label("trouble"),
            tries.scalar_subquery().label("attempts"),
            error.label("error"),
        )
        return select(rounds, *extra).select_from(_WITH_BACKOFFS)

    def _read(self, query: Select[*tuple[Any, ...]]) -> list[Entry]:
        with self._database.read() as connection:
            return [Entry(**row._asdict()) for row in connection.execute(query)]


_OPEN_STATES = [State.RUNNING.value, State.CLOSED.value]
_OPEN = rounds.c.state.in_(_OPEN_STATES)
_CLOSED = rounds.c.state == State.CLOSED.value
_WITH_BACKOFFS = rounds.outerjoin(backoffs, backoffs.c.round_id == rounds.c.round_id)
_LAST_ERROR = (
    select(attempts.c.error)
    .where(attempts.c.round_id == rounds.c.round_id, attempts.c.error.is_not(None))
    .order_by(attempts.c.number.desc())
    .limit(1)
    .scalar_subquery()
)


def _page(
    query: Select[*tuple[Any, ...]], time: ColumnElement[Any], limit: int, before: Cursor | None
) -> Select[*tuple[Any, ...]]:
    if before:
        cursor = tuple_(literal(before[0], time.type), literal(before[1]))
        query = query.where(tuple_(time, rounds.c.round_id) < cursor)
    return query.order_by(time.desc(), rounds.c.round_id.desc()).limit(limit)
