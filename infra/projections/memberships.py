"""The table `memberships`: who is or was in each room, and when they last saw a round there."""

from collections.abc import Iterable, Sequence

from sqlalchemy import select

from domain.events import (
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
    RoomRoundRevealed,
    RoomRoundStarted,
    ScreenJoined,
    ScreenTrustSet,
    unhandled,
)
from infra.names import ROOM_PREFIX
from infra.projections.projection import ROOM_MILESTONES, Projection, Row
from infra.store.streams import Transaction
from infra.store.tables import memberships


def _fold(code: str, events: Sequence[Event], earlier: Iterable[Row] = ()) -> list[Row]:
    rows = {row["player_id"]: dict(row) for row in earlier}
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
            case RoomOptionsSet() | RoomLockSet() | RoomNamed() | RoomListSet() | MemberRenamed():
                pass
            case ScreenJoined() | ScreenTrustSet() | RoomRoundRevealed() | MatchStarted():
                pass
            case _:
                raise unhandled(event)
    return list(rows.values())


def _apply(transaction: Transaction, code: str, new: Sequence[Event]) -> None:
    stored = [row._asdict() for row in transaction.rows(select(memberships).filter_by(room=code))]
    if changed := [row for row in _fold(code, new, stored) if row not in stored]:
        own = (
            memberships.c.room == code,
            memberships.c.player_id.in_([row["player_id"] for row in changed]),
        )
        transaction.connection.execute(memberships.delete().where(*own))
        transaction.connection.execute(memberships.insert(), changed)


MEMBERSHIPS = Projection(memberships.c.room, ROOM_MILESTONES, _fold, ROOM_PREFIX, apply=_apply)
