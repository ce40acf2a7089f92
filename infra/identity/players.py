"""Guest players: their nicknames, and their tokens and recovery codes, kept only as digests."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import (
    Connection,
    Executable,
    Update,
    and_,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from domain.nicknames import ANONYMOUS
from infra.names import is_id, new_code, new_id, read_code
from infra.runtime.clock import Clock
from infra.store.database import Database
from infra.store.tables import aliases, credentials, players, presence

_TOKEN, _RECOVERY = "token", "recovery"
_RECOVERY_LENGTH = 16
_LIVING = players.c.nickname.is_not(None)
_REVOKED = players.c.revoked_at.is_not(None)
_PLAYERS = select(players.c.player_id, players.c.nickname, players.c.created_at, _REVOKED).where(
    _LIVING
)
# Built once, since a whole arena runs them at the same moment.
_HOLDER = _PLAYERS.join(credentials, credentials.c.player_id == players.c.player_id).where(
    credentials.c.digest == bindparam("digest"), credentials.c.kind == bindparam("kind")
)
_ALIAS = and_(aliases.c.player_id == players.c.player_id, aliases.c.room == bindparam("room"))
_NICKNAMES = (
    select(players.c.player_id, func.coalesce(aliases.c.nickname, players.c.nickname))
    .outerjoin(aliases, _ALIAS)
    .where(players.c.player_id.in_(bindparam("ids", expanding=True)), _LIVING)
)


@dataclass(frozen=True, slots=True)
class Player:
    player_id: str
    nickname: str
    created_at: int
    banned: bool = False


class Players:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def create(self, nickname: str) -> tuple[Player, str]:
        """The new player and their token."""
        player = Player(new_id(), nickname, self._clock.now())
        row = {"player_id": player.player_id, "nickname": nickname, "created_at": player.created_at}
        with self._database.write() as connection:
            connection.execute(insert(players), row)
            return player, _issue_token(connection, player.player_id)

    def authenticate(self, token: str) -> Player | None:
        return self._holder(_TOKEN, token)

    def find(self, player_id: str) -> Player | None:
        return self._one(_PLAYERS.filter_by(player_id=player_id)) if is_id(player_id) else None

    def new_recovery_code(self, player_id: str) -> str:
        """It takes the place of any earlier one."""
        code = new_code(_RECOVERY_LENGTH)
        with self._database.write() as connection:
            connection.execute(delete(credentials).filter_by(player_id=player_id, kind=_RECOVERY))
            _keep(connection, player_id, _RECOVERY, code)
        return "-".join(code[start : start + 4] for start in range(0, len(code), 4))

    def recover(self, code: str) -> tuple[Player, str] | None:
        """The code's player, and a token for one more device."""
        player = self._holder(_RECOVERY, read_code(code) or "")
        if player is None:
            return None
        with self._database.write() as connection:
            return player, _issue_token(connection, player.player_id)

    def rename(self, player_id: str, nickname: str, everywhere: bool = False) -> bool:
        """Whether there is such a player. `everywhere` also drops the names given in rooms."""
        with self._database.write() as connection:
            if everywhere:
                connection.execute(delete(aliases).filter_by(player_id=player_id))
            return connection.execute(_living(player_id).values(nickname=nickname)).rowcount > 0

    def ban(self, player_id: str, banned: bool) -> bool:
        """Whether there is such a player."""
        revoked_at = self._clock.now() if banned else None
        with self._database.write() as connection:
            return connection.execute(_living(player_id).values(revoked_at=revoked_at)).rowcount > 0

    def banned(self, player_ids: Collection[str]) -> set[str]:
        query = select(players.c.player_id).where(
            players.c.player_id.in_(player_ids), _LIVING, _REVOKED
        )
        with self._database.read() as connection:
            return set(connection.scalars(query))

    def erase(self, player_id: str) -> None:
        """Only the opaque id is left, so that old rounds still add up."""
        blank = update(players).values(nickname=None, revoked_at=self._clock.now())
        with self._database.write() as connection:
            connection.execute(blank.filter_by(player_id=player_id))
            for table in (credentials, aliases, presence):
                connection.execute(delete(table).filter_by(player_id=player_id))

    def revoked_since(self, at: int) -> Sequence[str]:
        """Players whose open sockets must be cut."""
        with self._database.read() as connection:
            return connection.scalars(
                select(players.c.player_id).where(players.c.revoked_at >= at)
            ).all()

    def nicknames(self, player_ids: Collection[str], room: str | None = None) -> dict[str, str]:
        """In a room, the name that its creator gave a player comes first."""
        with self._database.read() as connection:
            named = connection.execute(_NICKNAMES, {"ids": list(player_ids), "room": room or ""})
            return dict.fromkeys(player_ids, ANONYMOUS) | dict(named.all())

    def aliases(self, player_id: str) -> dict[str, str]:
        """The names given to a player, by room."""
        query = select(aliases.c.room, aliases.c.nickname).filter_by(player_id=player_id)
        with self._database.read() as connection:
            return dict(connection.execute(query).all())

    def _holder(self, kind: str, secret: str) -> Player | None:
        return self._one(_HOLDER, digest=_digest(secret), kind=kind)

    def _one(self, query: Executable, **parameters: str) -> Player | None:
        with self._database.read() as connection:
            row = connection.execute(query, parameters).first()
        return None if row is None else Player(*row)


def _living(player_id: str) -> Update:
    return update(players).filter_by(player_id=player_id).where(_LIVING)


def _issue_token(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(24)
    _keep(connection, player_id, _TOKEN, token)
    return token


def _keep(connection: Connection, player_id: str, kind: str, secret: str) -> None:
    row = {"digest": _digest(secret), "player_id": player_id, "kind": kind}
    connection.execute(insert(credentials), row)


def _digest(secret: str) -> str:
    # A fast hash will do: these secrets are long and random, unlike passwords.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
