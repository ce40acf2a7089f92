"""Replacing the nicknames that a room's options filter out."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select

from domain.nicknames import propose
from domain.room.names import is_replaced
from domain.room.state import Room
from infra.store.streams import Transaction
from infra.store.tables import aliases, players
from lexicon.dictionary import french


def is_crude(key: str) -> bool:
    labels = french().labels(key)
    return labels is not None and labels.crude


def filter_nicknames(
    transaction: Transaction, code: str, room: Room, player_ids: Collection[str]
) -> None:
    """Give or drop these players' automatic names in a room. A name that its host gave stays."""
    # Locked, so that a rename comes wholly before this or wholly after it.
    own = select(*players.c["player_id", "nickname"]).where(players.c.player_id.in_(player_ids))
    nicknames = transaction.rows(own.order_by(players.c.player_id).with_for_update())
    given = {row.player_id: row for row in transaction.rows(select(aliases).filter_by(room=code))}
    taken = {row.nickname for row in given.values()}
    for player_id, nickname in nicknames:
        alias, is_host = {"room": code, "player_id": player_id}, player_id == room.creator
        replaced = nickname and is_replaced(nickname, room.options, is_host, is_crude)
        if replaced and player_id not in given:
            proposals = [propose(transaction.chance) for _ in range(20)]
            taken.add(name := next((each for each in proposals if each not in taken), proposals[0]))
            transaction.connection.execute(
                insert(aliases).values(**alias, nickname=name, automatic=True)
            )
        elif not replaced and player_id in given:
            transaction.connection.execute(delete(aliases).filter_by(**alias, automatic=True))
