"""All that there is to know about one round."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json, to_json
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
from infra.store.packs import StoredEvent
from infra.store.streams import EventStore
from infra.store.tables import attempts, packs_due

_LONGEST_LIST = 20
_LINES_AT_A_TIME = 250
_PRIVATE = "typed", "path"
"""Of a refused word: its text is its sender's alone, and a path spells it."""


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
    differs: bool
    """Whether it is left unpacked, since it was found to differ from its events."""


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
        differs=bool(store.rows(select(packs_due).filter_by(stream=stream, differs=True))),
    )


def round_events(store: EventStore, round_id: str, after: int, link: Link) -> EventList | None:
    total = store.head(ROUND_PREFIX + round_id) if is_id(round_id) else 0
    if not total:
        return None
    page = store.read(ROUND_PREFIX + round_id, after, PAGE)
    views = [_view(version, event) for version, event in enumerate(page, after + 1)]
    return EventList(events=views, next=next_page(link, after, total))


def events_file(store: EventStore, round_id: str) -> Iterator[bytes] | None:
    """A line of JSON for each event as it is stored, so that a damaged round can be looked into."""
    stream = ROUND_PREFIX + round_id
    total = store.head(stream) if is_id(round_id) else 0

    def pages() -> Iterator[bytes]:
        for after in range(0, total, _LINES_AT_A_TIME):
            try:
                yield b"".join(map(_line, store.stored(stream, after, _LINES_AT_A_TIME)))
            except UnreadableEventError as error:
                yield to_json({"error": str(error)}) + b"\n"

    return pages() if total else None


def attempts_at(store: EventStore, round_id: str) -> list[SettlementAttempt]:
    query = select(attempts).filter_by(round_id=round_id).order_by(attempts.c.number)
    return [SettlementAttempt(**row._asdict()) for row in store.rows(query)]


def _line(event: StoredEvent) -> bytes:
    try:
        data = from_json(event.data)
    except ValueError:
        data = event.data
    if event.type == WordRejected.__name__:
        data = _without_text(data) if isinstance(data, dict) else None
    return to_json(event._asdict() | {"data": data}) + b"\n"


def _without_text(refused: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in refused.items() if name not in _PRIVATE}


def _view(version: int, event: Event) -> EventView:
    name, _, text = codec.encode(event)
    data = json.loads(text)
    if isinstance(event, WordRejected):
        data = _without_text(data)
    for field in ("results", "withheld"):
        if len(data.get(field, ())) > _LONGEST_LIST:
            data[f"more_{field}"] = len(data[field]) - _LONGEST_LIST
            del data[field][_LONGEST_LIST:]
    return EventView(version=version, type=name, data=data)
