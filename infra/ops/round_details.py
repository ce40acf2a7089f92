"""All that there is to know about one round."""

import json
from typing import Any

from pydantic import BaseModel

from domain.events import (
    Event,
    RoundStarted,
    WordRejected,
)
from infra.bootstrap import Game
from infra.commands.settlement import Attempt
from infra.names import GRID, ROUND, is_id
from infra.ops.round_list import Entry
from infra.store import codec

_LONGEST_LIST = 20


class Moment(BaseModel):
    at: int
    what: str
    """An event's name, or Scheduled, or Deadline."""


class Named(BaseModel):
    player_id: str
    nickname: str


class Dossier(BaseModel):
    round: Entry
    grid: str | None
    timeline: list[Moment]
    attempts: list[Attempt]
    disqualified: list[Named]
    events: int


class EventView(BaseModel):
    version: int
    type: str
    data: dict[str, Any]


def dossier(game: Game, round_id: str) -> Dossier | None:
    entry = game.ledger.entry(round_id) if is_id(round_id) else None
    if entry is None:
        return None
    stream = ROUND + round_id
    try:
        milestones = game.store.milestones(stream)
        start = milestones[0]
        assert isinstance(start, RoundStarted)
        milestones += game.store.read(GRID + start.grid_id, limit=2)
    except codec.UnreadableEventError:
        # The very thing that a host has come to look into. The attempts say more.
        milestones, start = [], None
    marks = [(event.at, type(event).__name__) for event in milestones]
    if isinstance(start, RoundStarted):
        times = [(start.occasion.scheduled_at, "Scheduled"), (start.ends_at, "Deadline")]
        marks = [(at, what) for at, what in (times[0], *marks, times[1]) if at is not None]
    nicknames = game.players.nicknames(game.rounds.disqualified(round_id))
    return Dossier(
        round=entry,
        grid=str(start.grid) if isinstance(start, RoundStarted) else None,
        timeline=[Moment(at=at, what=what) for at, what in sorted(marks, key=lambda mark: mark[0])],
        attempts=game.settlements.attempts(round_id),
        disqualified=[Named(player_id=each, nickname=name) for each, name in nicknames.items()],
        events=game.store.heads([stream]).get(stream, 0),
    )


def events(game: Game, round_id: str, after: int, limit: int) -> list[EventView]:
    page = game.store.read(ROUND + round_id, after, limit)
    return [_view(version, event) for version, event in enumerate(page, after + 1)]


def _view(version: int, event: Event) -> EventView:
    name, _, text = codec.encode(event)
    data = json.loads(text)
    if isinstance(event, WordRejected):
        # Refused text is its sender's alone, and a path spells it.
        del data["typed"], data["path"]
    if len(data.get("results", ())) > _LONGEST_LIST:
        data["more_results"] = len(data["results"]) - _LONGEST_LIST
        del data["results"][_LONGEST_LIST:]
    return EventView(version=version, type=name, data=data)
