"""A player's life on the site: signing up, and being erased."""

from sqlalchemy import Connection, case, delete, insert, or_, update

from infra.identity.credentials import issue_token
from infra.identity.players import NOT_ERASED, Player
from infra.names import new_id
from infra.store.streams import EventStore
from infra.store.tables import (
    aliases,
    arena_presence,
    credentials,
    decision_notes,
    follows,
    players,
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


def sign_up(
    store: EventStore, nickname: str, device: str | None = None, bot: bool = False
) -> tuple[Player, str]:
    """The new player and their token."""
    player = Player(new_id(store.chance), nickname, store.clock.now(), bot=bot)
    row = {"player_id": player.player_id, "nickname": nickname, "created_at": player.created_at}
    with store.database.write() as connection:
        connection.execute(insert(players), row | {"bot": bot})
        return player, issue_token(connection, player.player_id, device, player.created_at)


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


def change_player(connection: Connection, player_id: str, now: int, **values: object) -> None:
    """Every change that open pages must follow goes through here. It locks the player's row."""
    own = update(players).filter_by(player_id=player_id).where(NOT_ERASED)
    if "nickname" in values:
        values.setdefault("stand_in", None)
    # Followers tell changes apart by their times, so two in one millisecond must not share one.
    at = case((players.c.changed_at >= now, players.c.changed_at + 1), else_=now)
    connection.execute(own.values(**values, changed_at=at))
