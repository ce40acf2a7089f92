"""Looking up guest players: by a secret that they hold, or by id."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Select, bindparam, func, or_, select, union_all

from domain.nicknames import ANONYMOUS, is_proposed
from domain.places import Alias, Origin, Place, name_in
from domain.words import fold
from infra.identity.credentials import digest
from infra.identity.room_nicknames import is_unfit
from infra.names import is_id
from infra.store.database import Database, in_parts
from infra.store.streams import EventReader
from infra.store.tables import aliases, conduct, credentials, players
from infra.store.text_search import holds_key

TODAY = 0
"""As an alias's `last_match`: the name that the player has in that place now."""
NOT_ERASED = players.c.nickname.is_not(None)
_BANNED = conduct.c.banned_at.is_not(None)
_WITH_CONDUCT = players.outerjoin(conduct, conduct.c.player_id == players.c.player_id)
_PLAYERS = (
    select(players.c.player_id, players.c.nickname, players.c.created_at, _BANNED, players.c.bot)
    .select_from(_WITH_CONDUCT)
    .where(NOT_ERASED)
)
# Built once, since a whole arena runs them at the same moment.
_WITH_CREDENTIALS = _PLAYERS.join(credentials, credentials.c.player_id == players.c.player_id)
_REVOKED_SINCE = union_all(
    select(players.c.player_id).where(players.c.revoked_at >= bindparam("since")),
    select(conduct.c.player_id).where(conduct.c.banned_at >= bindparam("since")),
)
_HOLDER = _WITH_CREDENTIALS.where(
    credentials.c.digest == bindparam("digest"), credentials.c.kind == "token"
)
_SHOWN = func.coalesce(players.c.stand_in, players.c.nickname).label("nickname")
_NAME = _SHOWN, players.c.bot
_NICKNAMES = select(players.c.player_id, *_NAME).where(
    players.c.player_id.in_(bindparam("ids", expanding=True))
)
_ALIASES = (
    select(*aliases.c["player_id", "nickname", "origin"])
    .where(
        aliases.c.place == bindparam("place"),
        aliases.c.player_id.in_(bindparam("ids", expanding=True)),
        or_(aliases.c.last_match == TODAY, aliases.c.last_match >= bindparam("match")),
    )
    # The last row of each player is the first name that they had since that match.
    .order_by(aliases.c.last_match != TODAY, aliases.c.last_match.desc())
)


class Player(NamedTuple):
    player_id: str
    nickname: str
    created_at: int
    banned: bool = False
    bot: bool = False


Name = dict[str, Any]
"""The fields with which every screen names a player: `player_id`, `nickname` and `bot`."""


def authenticate(database: Database, token: str) -> Player | None:
    rows = database.rows(_HOLDER, digest=digest(token))
    return Player(*rows[0]) if rows else None


def find_player(database: Database, player_id: str) -> Player | None:
    return next(iter(find_players(database, [player_id])), None) if is_id(player_id) else None


def find_players(database: Database, player_ids: Collection[str]) -> list[Player]:
    query = _PLAYERS.where(players.c.player_id.in_(player_ids))
    return [Player(*row) for row in database.rows(query)]


def names_of(
    database: Database, player_ids: Collection[str], place: Place | None = None
) -> dict[str, Name]:
    """As they are shown in a place, or else in public."""
    ids = list(player_ids)
    rows = database.rows(_NICKNAMES, ids=ids)
    nicknames = {row.player_id: row.nickname for row in rows if row.nickname}
    bots = {row.player_id for row in rows if row.bot}
    if place:
        there = {who: Alias(nickname, Origin.PROFILE) for who, nickname in nicknames.items()}
        for row in database.rows(_ALIASES, ids=ids, place=place.code, match=place.match):
            there[row.player_id] = Alias(row.nickname, Origin(row.origin))
        nicknames = {who: name_in(place, who, alias, is_unfit) for who, alias in there.items()}
    return {
        who: {"player_id": who, "nickname": nicknames.get(who, ANONYMOUS), "bot": who in bots}
        for who in ids
    }


def with_names(query: Select[Any], player_id: Column[str]) -> Select[Any]:
    """Add to each row the public nickname, null once erased, and `bot`."""
    return query.outerjoin(players, players.c.player_id == player_id).add_columns(*_NAME)


def hidden_somewhere(database: Database, among: Collection[Player]) -> set[str]:
    """Those for whom a room or a homework shows another name, so as not to show their own."""
    chosen = {each.player_id: each.nickname for each in among if not is_proposed(each.nickname)}
    replaced = select(*aliases.c["player_id", "nickname"]).where(
        aliases.c.player_id.in_(chosen),
        aliases.c.origin.in_([Origin.FILTER.value, Origin.HOST.value]),
    )
    rows = database.rows(replaced) if chosen else ()
    return {player_id for player_id, there in rows if there != chosen[player_id]}


def lock_living(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    """The public names of those who are not erased, and who stay so until the transaction ends.

    Personal data is written only for a player whom this returns. An erasure takes the same lock, so
    it comes before the write and prevents it, or after it and deletes it.
    """
    query = select(players.c.player_id, _SHOWN).where(players.c.player_id.in_(player_ids))
    locking = query.where(NOT_ERASED).order_by(players.c.player_id).with_for_update()
    return {row.player_id: row.nickname for row in connection.execute(locking)}


def bots_among(database: Database, player_ids: Sequence[str]) -> list[str]:
    query = select(players.c.player_id).where(players.c.bot)
    parts = in_parts(player_ids)
    return [
        bot
        for part in parts
        for bot in database.scalars(query.where(players.c.player_id.in_(part)))
    ]


def joined_at(database: Database, player_id: str) -> int | None:
    """None if there never was such a player. An erased one's rounds can still be ruled on."""
    query = select(players.c.created_at).filter_by(player_id=player_id)
    return next(iter(database.scalars(query)), None) if is_id(player_id) else None


def revoked_among(reader: EventReader, player_ids: Collection[str]) -> set[str]:
    """Those who are banned or erased."""
    query = select(players.c.player_id).select_from(_WITH_CONDUCT)
    query = query.where(players.c.player_id.in_(player_ids), _BANNED | ~NOT_ERASED)
    return {row.player_id for row in reader.rows(query)}


def just_revoked(reader: EventReader, now: int) -> set[str]:
    """Those banned or erased so lately that they may still have a socket open somewhere."""
    return {row.player_id for row in reader.rows(_REVOKED_SINCE, since=now - 60_000)}


def valid_tokens(database: Database, player_ids: Collection[str]) -> dict[str, Player]:
    """By digest, each token with which one of these players may play."""
    query = _WITH_CREDENTIALS.add_columns(credentials.c.digest).where(~_BANNED)
    rows = database.rows(query.where(players.c.player_id.in_(player_ids)))
    return {row.digest: Player(*row[:-1]) for row in rows}


def search_players(
    database: Database, nickname: str, banned: bool, after: int, limit: int
) -> list[Player]:
    """Those with this text in a name, in any place and whatever its accents, newest first."""
    query = _PLAYERS.where(_BANNED) if banned else _PLAYERS
    if key := fold(nickname):
        elsewhere = select(aliases.c.player_id).where(holds_key(database, aliases.c.nickname, key))
        query = query.where(
            holds_key(database, players.c.nickname, key) | players.c.player_id.in_(elsewhere)
        )
    ordered = query.order_by(players.c.created_at.desc(), players.c.player_id)
    return [Player(*row) for row in database.rows(ordered.offset(after).limit(limit))]
