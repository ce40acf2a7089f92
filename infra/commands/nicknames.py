"""Changing a player's nickname, by their own choice or by an operator's reset."""

from sqlalchemy import delete, select, text

from domain.nicknames import propose, skeleton
from domain.refusals import Refusal
from domain.room.names import filters_nicknames
from infra.commands.players import change_player
from infra.identity.credentials import (
    digest,
)
from infra.identity.players import Player, room_nicknames
from infra.identity.room_nicknames import filter_nicknames
from infra.store.rooms import load_room
from infra.store.streams import EventStore
from infra.store.tables import (
    aliases,
    memberships,
    reset_nicknames,
)

_FORBID = text("INSERT INTO reset_nicknames VALUES (:player_id, :digest) ON CONFLICT DO NOTHING")


def rename(store: EventStore, player_id: str, nickname: str) -> Refusal | None:
    if store.rows(select(reset_nicknames).filter_by(**_forbidden(player_id, nickname))):
        return Refusal.NICKNAME_WAS_RESET
    with store.transaction() as transaction:
        change_player(transaction.connection, player_id, store.clock.now(), nickname=nickname)
        for row in transaction.rows(select(memberships.c.room).filter_by(player_id=player_id)):
            if (room := load_room(transaction, row.room)) and filters_nicknames(room.options):
                filter_nicknames(transaction, row.room, room, [player_id])
    return None


def reset_nickname(store: EventStore, player: Player) -> None:
    """Replace a player's names, those given in rooms too. They cannot take any of them back."""
    player_id = player.player_id
    names = player.nickname, *room_nicknames(store.database, player_id).values()
    with store.database.write() as connection:
        change_player(connection, player_id, store.clock.now(), nickname=propose(store.chance))
        connection.execute(delete(aliases).filter_by(player_id=player_id))
        connection.execute(_FORBID, [_forbidden(player_id, name) for name in names])


def _forbidden(player_id: str, nickname: str) -> dict[str, str]:
    return {"player_id": player_id, "digest": digest(f"{player_id} {skeleton(nickname)}")}
