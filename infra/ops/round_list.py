"""Rounds as an operator sees them: where each stands on its way to settlement."""

from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import BaseModel
from sqlalchemy import Column, ColumnElement, Select, case, func, select

from domain.days import end_of
from domain.round.state import State
from infra.commands.settlement_retries import MAX_TRIES
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.queries.views import ModeName
from infra.store.streams import EventStore
from infra.store.tables import attempts, backoffs, rounds

OVERDUE_AFTER = 5_000


class Trouble(StrEnum):
    OVERDUE = "overdue"
    """Closed for too long with no attempt that failed, or still running long past its deadline."""
    FAILING = "failing"
    PARKED = "parked"


class RoundSummary(BaseModel):
    round_id: str
    mode: ModeName
    state: State
    trouble: Trouble | None
    starts_at: int
    ends_at: int | None
    closed_at: int | None
    settled_at: int | None
    players: int | None
    """How many played, once it is settled."""
    attempts: int
    error: str | None
    """That of the latest attempt that failed, while the round is unsettled."""

    def waited(self, now: int) -> int:
        """Since its close, or since its deadline if the close has not come."""
        return now - (self.closed_at or self.ends_at or now)


class Search(NamedTuple):
    state: State | Trouble | None = None
    mode: str | None = None
    day: date | None = None
    id_prefix: str = ""


class RoundList(BaseModel):
    rounds: list[RoundSummary]
    next: str | None


def round_summary(store: EventStore, round_id: str) -> RoundSummary | None:
    return next(iter(_read(store, _summaries(store).where(rounds.c.round_id == round_id))), None)


def search_rounds(
    store: EventStore, wanted: Search, before: Cursor | None, link: Link
) -> RoundList:
    """Latest start first."""
    query = _summaries(store)
    # Nearly all rounds are settled, which SQLite can't know. So the index of states is kept for
    # the few others, and that of modes for when nothing else narrows the search as much.
    few = bool(wanted.id_prefix) or wanted.state not in (None, State.SETTLED)
    if isinstance(wanted.state, Trouble):
        query = query.where(_OPEN, _trouble(store.clock.now()) == wanted.state.value)
    elif wanted.state is State.SETTLED:
        query = query.where(rounds.c.state.not_in(_OPEN_STATES))
    elif wanted.state:
        query = query.where(rounds.c.state == wanted.state.value)
    if wanted.mode:
        query = query.where((rounds.c.mode + "" if few else rounds.c.mode) == wanted.mode)
    if wanted.day:
        first, last = end_of(wanted.day - timedelta(1)), end_of(wanted.day) - 1
        query = query.where(rounds.c.starts_at.between(first, last))
    if prefix := wanted.id_prefix:
        query = query.where(rounds.c.round_id.between(prefix, prefix.ljust(20, "z")))
    return _page(store, query, rounds.c.starts_at, before, link)


def closed_rounds(store: EventStore, before: Cursor | None, link: Link) -> RoundList:
    """Closed and settled rounds, latest close first."""
    query = _summaries(store).where(rounds.c.closed_at.is_not(None))
    return _page(store, query, rounds.c.closed_at, before, link)


def unsettled_rounds(store: EventStore, limit: int) -> list[RoundSummary]:
    """Rounds that are closed, or should long have been. The longest wait first."""
    query = _summaries(store).where(_OPEN, _CLOSED | _left_running(store.clock.now()))
    return _read(
        store, query.order_by(func.coalesce(rounds.c.closed_at, rounds.c.ends_at)).limit(limit)
    )


def count_unsettled(store: EventStore) -> dict[str, int]:
    """By state and by trouble."""
    counts = {name.value: 0 for name in (State.RUNNING, State.CLOSED, *Trouble)}
    query = select(rounds.c.state, _trouble(store.clock.now()).label("trouble"))
    open_ = query.select_from(_WITH_BACKOFFS).where(_OPEN).subquery()
    for state, trouble, number in store.rows(select(*open_.c, func.count()).group_by(*open_.c)):
        for name in filter(None, (state, trouble)):
            counts[name] += number
    return counts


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


def _left_running(now: int) -> ColumnElement[bool]:
    return (rounds.c.state == State.RUNNING.value) & (rounds.c.ends_at < now - OVERDUE_AFTER)


def _trouble(now: int) -> ColumnElement[str | None]:
    return case(
        (_left_running(now), Trouble.OVERDUE.value),
        (~_CLOSED, None),
        ((backoffs.c.tries >= MAX_TRIES) & (backoffs.c.due_at <= now), Trouble.PARKED.value),
        (_LAST_ERROR.is_not(None), Trouble.FAILING.value),
        (rounds.c.closed_at < now - OVERDUE_AFTER, Trouble.OVERDUE.value),
    )


def _summaries(store: EventStore) -> Select[*tuple[Any, ...]]:
    tries = select(func.count()).where(attempts.c.round_id == rounds.c.round_id)
    return select(
        rounds,
        _trouble(store.clock.now()).label("trouble"),
        tries.scalar_subquery().label("attempts"),
        case((_CLOSED, _LAST_ERROR)).label("error"),
    ).select_from(_WITH_BACKOFFS)


def _read(store: EventStore, query: Select[*tuple[Any, ...]]) -> list[RoundSummary]:
    return [
        RoundSummary(**row._asdict() | {"players": row.contestants}) for row in store.rows(query)
    ]


def _page(
    store: EventStore,
    query: Select[*tuple[Any, ...]],
    time: Column[int],
    before: Cursor | None,
    link: Link,
) -> RoundList:
    found = _read(store, latest_first(query, time, rounds.c.round_id, before).limit(PAGE + 1))
    page, following = found[:PAGE], None
    if found[PAGE:]:
        following = link(before=f"{getattr(page[-1], time.name)}-{page[-1].round_id}")
    return RoundList(rounds=page, next=following)
