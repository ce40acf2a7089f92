"""The table `memberships`: who is or was in each room, and when they last saw a round there."""

from collections.abc import Sequence

from sqlalchemy import update

from domain.events import (
    CalendarEvent,
    CoHostSet,
    Event,
    MatchStarted,
    MemberJoined,
    MemberLeft,
    MemberRemoved,
    MemberRenamed,
    RoomListSet,
    RoomLockSet,
    RoomNamed,
    RoomOpened,
    RoomOptionsSet,
    RoomPublished,
    RoomRoundRevealed,
    RoomRoundStarted,
    ScreenJoined,
    ScreenTrustSet,
    TeamAssigned,
    TeamsDrawn,
    unhandled,
)
from infra.names import ROOM_PREFIX
from infra.projections.projection import ROOM_MILESTONES, Projection, Row
from infra.store.streams import Transaction
from infra.store.tables import memberships


def _fold(code: str, events: Sequence[Event]) -> list[Row]:
    rows: dict[str, Row] = {}
    for event in events:
        match event:
            case RoomOpened(creator=player_id) | MemberJoined(player_id=player_id):
                new = {"room": code, "player_id": player_id, "last_played_at": None}
                rows.setdefault(player_id, new).update(current=True, joined_at=event.at)
            case MemberLeft() | MemberRemoved():
                rows.get(event.player_id, {}).update(current=False)
            case RoomRoundStarted():
                for row in rows.values():
                    row["last_played_at"] = event.at if row["current"] else row["last_played_at"]
            case _ if isinstance(event, CalendarEvent | CoHostSet | RoomPublished):
                pass
            case RoomOptionsSet() | RoomLockSet() | RoomNamed() | RoomListSet() | MemberRenamed():
                pass
            case ScreenJoined() | ScreenTrustSet() | RoomRoundRevealed() | MatchStarted():
                pass
            case TeamsDrawn() | TeamAssigned():
                pass
            case _:
                raise unhandled(event)
    return list(rows.values())


def _apply(transaction: Transaction, code: str, new: Sequence[Event]) -> None:
    """One statement an event, however many members the room has."""
    run, of_room = transaction.connection.execute, update(memberships).filter_by(room=code)
    for event in new:
        match event:
            case RoomRoundStarted():
                run(of_room.filter_by(current=True).values(last_played_at=event.at))
            case MemberLeft() | MemberRemoved():
                run(of_room.filter_by(player_id=event.player_id).values(current=False))
            case _:
                for row in _fold(code, [event]):
                    again = of_room.filter_by(player_id=row["player_id"])
                    if not run(again.values(current=True, joined_at=event.at)).rowcount:
                        run(memberships.insert(), row)


MEMBERSHIPS = Projection(memberships.c.room, ROOM_MILESTONES, _fold, ROOM_PREFIX, apply=_apply)
