"""Becoming a player, coming back on another device, changing one's name, and leaving for good."""

from sqlalchemy import Update, delete, insert, update

from infra.identity.credentials import issue_token, replace_recovery_code
from infra.identity.players import NOT_ERASED, Player, authenticate
from infra.names import new_id, read_code
from infra.store.streams import EventStore
from infra.store.tables import aliases, credentials, players, presence


def sign_up(store: EventStore, nickname: str) -> tuple[Player, str]:
    """The new player and their token."""
    player = Player(new_id(), nickname, store.clock.now())
    row = {"player_id": player.player_id, "nickname": nickname, "created_at": player.created_at}
    with store.database.write() as connection:
        connection.execute(insert(players), row)
        return player, issue_token(connection, player.player_id)


def new_recovery_code(store: EventStore, player_id: str) -> str:
    with store.database.write() as connection:
        return replace_recovery_code(connection, player_id)


def recover(store: EventStore, code: str) -> tuple[Player, str] | None:
    """The code's player, and a token for one more device."""
    player = authenticate(store.database, read_code(code) or "", "recovery")
    if player is None:
        return None
    with store.database.write() as connection:
        return player, issue_token(connection, player.player_id)


def rename(store: EventStore, player_id: str, nickname: str, everywhere: bool = False) -> None:
    """`everywhere` also drops the names that hosts gave the player in their rooms."""
    with store.database.write() as connection:
        if everywhere:
            connection.execute(delete(aliases).filter_by(player_id=player_id))
        connection.execute(_update(player_id).values(nickname=nickname))


def ban(store: EventStore, player_id: str, banned: bool) -> None:
    with store.database.write() as connection:
        revoked_at = store.clock.now() if banned else None
        connection.execute(_update(player_id).values(revoked_at=revoked_at))


def erase(store: EventStore, player_id: str) -> None:
    """Only the opaque id is left, so that old rounds still add up."""
    with store.database.write() as connection:
        connection.execute(_update(player_id).values(nickname=None, revoked_at=store.clock.now()))
        for table in (credentials, aliases, presence):
            connection.execute(delete(table).filter_by(player_id=player_id))


def _update(player_id: str) -> Update:
    return update(players).filter_by(player_id=player_id).where(NOT_ERASED)
