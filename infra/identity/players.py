"""Looking up guest players: by a secret that they hold, or by id."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Select, and_, bindparam, func, or_, select

from domain.nicknames import ANONYMOUS
from infra.identity.credentials import Kind, digest
from infra.names import is_id
from infra.store.database import Database, in_parts
from infra.store.streams import EventReader
from infra.store.tables import aliases, credentials, players

NOT_ERASED = players.c.nickname.is_not(None)
_REVOKED = players.c.revoked_at.is_not(None)
_PLAYERS = select(
    players.c.player_id, players.c.nickname, players.c.created_at, _REVOKED, players.c.bot
).where(NOT_ERASED)
# Built once, since a whole arena runs them at the same moment.
_WITH_CREDENTIALS = _PLAYERS.join(credentials, credentials.c.player_id == players.c.player_id)
_REVOKED_SINCE = select(players.c.player_id).where(players.c.revoked_at >= bindparam("since"))
_HOLDER = _WITH_CREDENTIALS.where(
    credentials.c.digest == bindparam("digest"), credentials.c.kind == bindparam("kind")
)
_ALIAS = and_(aliases.c.player_id == players.c.player_id, aliases.c.room == bindparam("room"))
_NAME = func.coalesce(aliases.c.nickname, players.c.nickname), players.c.bot
_NICKNAMES = (
    select(players.c.player_id, *_NAME)
    .outerjoin(aliases, _ALIAS)
    .where(players.c.player_id.in_(bindparam("ids", expanding=True)))
)


class Player(NamedTuple):
    player_id: str
    nickname: str
    created_at: int
    banned: bool = False
    bot: bool = False


Name = dict[str, Any]
"""The fields with which every screen names a player: `player_id`, `nickname` and `bot`."""


def authenticate(database: Database, secret: str, kind: Kind = "token") -> Player | None:
    rows = database.rows(_HOLDER, digest=digest(secret), kind=kind)
    return Player(*rows[0]) if rows else None


def find_player(database: Database, player_id: str) -> Player | None:
    rows = database.rows(_PLAYERS.filter_by(player_id=player_id)) if is_id(player_id) else ()
    return Player(*rows[0]) if rows else None


def names_of(
    database: Database, player_ids: Collection[str], room: str | None = None
) -> dict[str, Name]:
    """In a room, the nickname that its host gave a player comes first."""
    rows = database.rows(_NICKNAMES, ids=list(player_ids), room=room or "")
    found = dict.fromkeys(player_ids, (None, False)) | {row[0]: row[1:] for row in rows}
    return {
        who: {"player_id": who, "nickname": nickname or ANONYMOUS, "bot": bot}
        for who, (nickname, bot) in found.items()
    }


def with_names(query: Select[Any], player_id: Column[str]) -> Select[Any]:
    """Add to each row a nickname, null once erased, and `bot`. The query then takes a `room`."""
    named = query.outerjoin(players, players.c.player_id == player_id).outerjoin(aliases, _ALIAS)
    return named.add_columns(*_NAME)


def bots_among(database: Database, player_ids: Sequence[str]) -> list[str]:
    query = select(players.c.player_id).where(players.c.bot)
    parts = in_parts(player_ids)
    return [
        bot
        for part in parts
        for bot in database.scalars(query.where(players.c.player_id.in_(part)))
    ]


def room_nicknames(database: Database, player_id: str) -> dict[str, str]:
    """The names that hosts have given a player, by room."""
    query = select(aliases.c.room, aliases.c.nickname).filter_by(player_id=player_id)
    return dict(database.rows(query))


def banned_among(database: Database, player_ids: Collection[str]) -> set[str]:
    query = select(players.c.player_id).where(players.c.player_id.in_(player_ids))
    return set(database.scalars(query.where(NOT_ERASED, _REVOKED)))


def revoked_among(reader: EventReader, player_ids: Collection[str]) -> set[str]:
    """Those who are banned or erased."""
    query = select(players.c.player_id).where(players.c.player_id.in_(player_ids), _REVOKED)
    return {row.player_id for row in reader.rows(query)}


def just_revoked(reader: EventReader, now: int) -> set[str]:
    """Those banned or erased so lately that they may still have a socket open somewhere."""
    return {row.player_id for row in reader.rows(_REVOKED_SINCE, since=now - 60_000)}


def valid_tokens(database: Database, player_ids: Collection[str]) -> dict[str, Player]:
    """By digest, each token with which one of these players may play."""
    query = _WITH_CREDENTIALS.add_columns(credentials.c.digest).where(~_REVOKED)
    rows = database.rows(query.where(players.c.player_id.in_(player_ids)))
    return {row.digest: Player(*row[:-1]) for row in rows}


def search_players(
    database: Database, nickname: str, banned: bool, after: int, limit: int
) -> list[Player]:
    """Those whose nickname holds this text, newest first."""
    query = _PLAYERS.where(_REVOKED) if banned else _PLAYERS
    # SQLite knows the case of ASCII letters alone, so each usual way to write the text is tried.
    spellings = {nickname, nickname.lower(), nickname.upper(), nickname.capitalize()}
    query = query.where(
        or_(*(players.c.nickname.icontains(each, autoescape=True) for each in spellings))
    )
    ordered = query.order_by(players.c.created_at.desc(), players.c.player_id)
    return [Player(*row) for row in database.rows(ordered.offset(after).limit(limit))]
