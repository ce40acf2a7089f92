"""A room's lobby: its options, and who is there."""

from pydantic import BaseModel
from sqlalchemy import select

from domain.modes.room import ROOM
from domain.room import Room, Stay
from infra.identity.players import nicknames
from infra.names import ROOM_PREFIX
from infra.queries.rankings import scores_of
from infra.store.streams import EventReader, EventStore
from infra.store.tables import presence

ANY_SCREEN = "screen"
"""Stands in `presence` for all of a room's big screens, which may use a player's token."""


class Member(BaseModel):
    player_id: str
    nickname: str
    present: bool
    total: int


class RoomView(BaseModel):
    code: str
    creator_id: str
    stand_in_id: str | None
    size: int
    seconds: int
    classic: bool
    locked: bool
    members: list[Member]
    removed: list[Member]
    screens: int
    on_screen: bool
    round_ids: list[str]


def load_room(store: EventStore, code: str) -> Room | None:
    return Room.of(store.scan(ROOM_PREFIX + code))


def stays_in(reader: EventReader, code: str) -> dict[str, Stay]:
    rows = reader.rows(select(presence).where(presence.c.room == code))
    return {row.player_id: Stay(row.since, row.seen_at) for row in rows}


def lobby(store: EventStore, code: str, room: Room) -> RoomView:
    stays, everyone = stays_in(store, code), [*room.members, *room.removed]
    names = nicknames(store.database, everyone, code)
    totals, now = scores_of(store, ROOM.board(code), everyone), store.clock.now()
    present = {who for who, stay in stays.items() if stay.is_ongoing(now)}

    def member(who: str) -> Member:
        total = totals.get(who, 0)
        return Member(player_id=who, nickname=names[who], present=who in present, total=total)

    return RoomView(
        code=code,
        creator_id=room.creator,
        stand_in_id=room.stand_in(stays, now),
        size=room.options.size,
        seconds=180 if room.options.long else 90,
        classic=room.options.classic,
        locked=room.locked,
        members=[member(each) for each in room.members],
        removed=[member(each) for each in room.removed],
        screens=len(room.screens),
        on_screen=ANY_SCREEN in present,
        round_ids=[started.round_id for started in room.rounds],
    )
