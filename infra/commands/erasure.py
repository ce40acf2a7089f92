"""Erasing a player."""

from sqlalchemy import delete, or_, select

from domain.room.decide import leave
from infra.commands import rooms
from infra.commands.players import change_player
from infra.store.streams import EventStore
from infra.store.tables import (
    aliases,
    arena_presence,
    credentials,
    decision_notes,
    follows,
    memberships,
    presence,
    reports,
    reset_nicknames,
    room_names,
)

PERSONAL_TABLES = (
    credentials,
    aliases,
    presence,
    reset_nicknames,
    room_names,
    reports,
    decision_notes,
    follows,
    arena_presence,
)
"""Written only under `lock_living`, and emptied of a player who is erased."""

OTHER_PARTIES = reports.c.reporter_id, follows.c.followed_id
"""Their columns that name a second player, whose erasure takes the row too."""


def erase(store: EventStore, player_id: str) -> None:
    """Only the opaque id is left, so that old rounds still add up."""
    now = store.clock.now()
    with store.database.write() as connection:
        change_player(
            connection, player_id, now, nickname=None, presence_hidden=False, revoked_at=now
        )
        for table in PERSONAL_TABLES:
            # In one statement, or two who follow each other and leave together could deadlock.
            naming = table.c.player_id, *(each for each in OTHER_PARTIES if each.table is table)
            connection.execute(delete(table).where(or_(*(each == player_id for each in naming))))
    # A club would keep their seat for good. It comes last, so that no room can hold up an erasure.
    seats = select(memberships.c.room).filter_by(player_id=player_id, current=True)
    for code in store.database.scalars(seats):
        rooms.change(store, code, player_id, leave)
