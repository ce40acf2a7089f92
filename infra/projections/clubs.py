"""The table `clubs`: when each is next due, so that those that wait cost one query in all."""

from collections.abc import Sequence

from domain.events import (
    CalendarEvent,
    Event,
    MatchStarted,
    RoomOpened,
    RoomOptionsSet,
    RoomRoundRevealed,
    RoomRoundStarted,
)
from domain.room.schedule import due_at
from domain.room.state import Room
from infra.names import ROOM_PREFIX
from infra.projections.projection import ROOM_MILESTONES, Projection, Row
from infra.store.rooms import room_with
from infra.store.streams import Transaction
from infra.store.tables import clubs

_MAY_CHANGE_THE_ROW = (
    CalendarEvent
    | RoomOpened
    | RoomOptionsSet
    | MatchStarted
    | RoomRoundStarted
    | RoomRoundRevealed
)


def _rows(code: str, room: Room | None) -> list[Row]:
    if room is None or not (room.is_club or room.options.public):
        return []
    return [
        {
            "room": code,
            "club_id": room.public_id,
            "keeps_seats": room.is_club,
            "next_match_at": room.calendar.next_at,
            "weekly": room.calendar.is_weekly,
            "running": room.calendar.is_running,
            "due_at": due_at(room),
        }
    ]


def _fold(code: str, events: Sequence[Event]) -> list[Row]:
    return _rows(code, Room.of(events))


def _apply(transaction: Transaction, code: str, new: Sequence[Event]) -> None:
    if any(isinstance(event, _MAY_CHANGE_THE_ROW) for event in new):
        CLUBS.replace(transaction, [code], _rows(code, room_with(transaction, code, new)))


CLUBS = Projection(clubs.c.room, ROOM_MILESTONES, _fold, ROOM_PREFIX, apply=_apply)
