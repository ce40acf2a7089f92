"""Signing up, and changing a player."""

from sqlalchemy import Connection, case, insert, update

from infra.identity.credentials import issue_token
from infra.identity.players import NOT_ERASED, Player
from infra.names import new_id
from infra.store.streams import EventStore
from infra.store.tables import players


def sign_up(
    store: EventStore, nickname: str, device: str | None = None, bot: bool = False
) -> tuple[Player, str]:
    """The new player and their token."""
    player = Player(new_id(store.chance), nickname, store.clock.now(), bot=bot)
    row = {"player_id": player.player_id, "nickname": nickname, "created_at": player.created_at}
    with store.database.write() as connection:
        connection.execute(insert(players), row | {"bot": bot})
        return player, issue_token(connection, player.player_id, device, player.created_at)


def change_player(connection: Connection, player_id: str, now: int, **values: object) -> None:
    """Every change that open pages must follow goes through here. It locks the player's row."""
    own = update(players).filter_by(player_id=player_id).where(NOT_ERASED)
    if "nickname" in values:
        values.setdefault("stand_in", None)
    # Followers tell changes apart by their times, so two in one millisecond must not share one.
    at = case((players.c.changed_at >= now, players.c.changed_at + 1), else_=now)
    connection.execute(own.values(**values, changed_at=at))
