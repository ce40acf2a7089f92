"""All that there is to know about one round."""

import json
from typing import Any

from pydantic import BaseModel
from sqlalchemy import select

from domain.events import Event, RoundStarted, UnreadableEventError, WordRejected
from domain.occasions import InArena
from infra.identity.players import names_of
from infra.names import GRID_PREFIX, ROUND_PREFIX, is_id
from infra.ops.round_list import RoundSummary, round_summary
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.rounds import disqualified_players
from infra.queries.views import PlayerView
from infra.store import codec
from infra.store.streams import EventStore
from infra.store.tables import attempts

_LONGEST_LIST = 20


class Moment(BaseModel):
    at: int
    what: str
    """An event's name, or Scheduled, or Deadline."""


class SettlementAttempt(BaseModel):
    number: int
    worker: str
    started_at: int
    finished_at: int | None
    """Null while it runs, and for good if its worker died."""
    error: str | None


class RoundDetails(BaseModel):
    round: RoundSummary
    grid: str | None
    timeline: list[Moment]
    attempts: list[SettlementAttempt]
    disqualified: list[PlayerView]
    events: int


class EventView(BaseModel):
    version: int
    type: str
    data: dict[str, Any]


class EventList(BaseModel):
    events: list[EventView]
    next: str | None


def round_details(store: EventStore, round_id: str) -> RoundDetails | None:
    summary = round_summary(store, round_id) if is_id(round_id) else None
    if summary is None:
        return None
    stream = ROUND_PREFIX + round_id
    try:
        milestones = store.milestones(stream)
        start = milestones[0]
        assert isinstance(start, RoundStarted)
        milestones += store.read(GRID_PREFIX + start.grid_id, limit=2)
    except UnreadableEventError:
        # Damage is what an operator comes to look into, so the page must still open.
        milestones, start = [], None
    marks = [(event.at, type(event).__name__) for event in milestones]
    if isinstance(start, RoundStarted):
        scheduled_at = start.occasion.scheduled_at if isinstance(start.occasion, InArena) else None
        times = [(scheduled_at, "Scheduled"), (start.ends_at, "Deadline")]
        marks = [(at, what) for at, what in (times[0], *marks, times[1]) if at is not None]
    names = names_of(store.database, disqualified_players(store, round_id))
    return RoundDetails(
        round=summary,
        grid=str(start.grid) if isinstance(start, RoundStarted) else None,
        timeline=[Moment(at=at, what=what) for at, what in sorted(marks, key=lambda mark: mark[0])],
        attempts=attempts_at(store, round_id),
        disqualified=[PlayerView(**name) for name in names.values()],
        events=store.head(stream),
    )


def round_events(store: EventStore, round_id: str, after: int, link: Link) -> EventList | None:
    total = store.head(ROUND_PREFIX + round_id) if is_id(round_id) else 0
    if not total:
        return None
    page = store.read(ROUND_PREFIX + round_id, after, PAGE)
    views = [_view(version, event) for version, event in enumerate(page, after + 1)]
    return EventList(events=views, next=next_page(link, after, total))


def attempts_at(store: EventStore, round_id: str) -> list[SettlementAttempt]:
    query = select(attempts).filter_by(round_id=round_id).order_by(attempts.c.number)
    return [SettlementAttempt(**row._asdict()) for row in store.rows(query)]


def _view(version: int, event: Event) -> EventView:
    name, _, text = codec.encode(event)
    data = json.loads(text)
    if isinstance(event, WordRejected):
        # Refused text is its sender's alone, and a path spells it.
        del data["typed"], data["path"]
    for field in ("results", "withheld"):
        if len(data.get(field, ())) > _LONGEST_LIST:
            data[f"more_{field}"] = len(data[field]) - _LONGEST_LIST
            del data[field][_LONGEST_LIST:]
    return EventView(version=version, type=name, data=data)
