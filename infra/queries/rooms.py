"""A room's lobby: its options, and who is there."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import bindparam, select

from domain.modes.room import ROOM
from domain.room.state import ANY_SCREEN, Attendance, Room, Stay
from infra.identity.players import names_of
from infra.queries.rankings import scores_of
from infra.queries.views import PlayerView
from infra.store.streams import EventReader, EventStore
from infra.store.tables import presence, results

_PRESENCE = select(presence).where(presence.c.room.in_(bindparam("codes", expanding=True)))
_SCORES = select(results.c.player_id, results.c.score).filter_by(round_id=bindparam("round"))


class Member(PlayerView):
    present: bool
    total: int
    previous_total: int
    """Before the latest round, to show while a big screen reveals that round."""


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
    revealing: bool
    """Whether a big screen is still showing the count of the latest round."""
    round_ids: list[str]


def stays_in(reader: EventReader, codes: Collection[str]) -> dict[str, dict[str, Stay]]:
    """By room, then by player."""
    stays: dict[str, dict[str, Stay]] = {code: {} for code in codes}
    for code, who, since, seen_at in reader.rows(_PRESENCE, codes=list(codes)):
        stays[code][who] = Stay(since, seen_at)
    return stays


def lobby(store: EventStore, code: str, room: Room, attendance: Attendance) -> RoomView:
    everyone = [*room.members, *room.removed]
    names = names_of(store.database, everyone, code)
    totals = scores_of(store, ROOM.board(code), everyone)
    latest = dict(store.rows(_SCORES, round=room.rounds[-1].round_id)) if room.rounds else {}

    def member(who: str) -> Member:
        total = totals.get(who, 0)
        return Member(
            **names[who],
            present=who in attendance.present,
            total=total,
            previous_total=max(0, total - latest.get(who, 0)),
        )

    return RoomView(
        code=code,
        creator_id=room.creator,
        stand_in_id=attendance.stand_in,
        size=room.options.size,
        seconds=180 if room.options.long else 90,
        classic=room.options.classic,
        locked=room.locked,
        members=[member(each) for each in room.members],
        removed=[member(each) for each in room.removed],
        screens=len(room.screens),
        on_screen=ANY_SCREEN in attendance.present,
        revealing=attendance.revealing,
        round_ids=[started.round_id for started in room.rounds],
    )
