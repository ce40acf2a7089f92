"""Guest players: their nicknames and their tokens, which are kept only as digests."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import insert, select, update

from infra.clock import Clock
from infra.database import Database
from infra.names import new_id
from infra.tables import credentials, players


@dataclass(frozen=True, slots=True)
class Player:
    player_id: str
    nickname: str


class Players:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def create(self, nickname: str) -> tuple[Player, str]:
        """The new player and their token."""
        player_id, token = new_id(), secrets.token_urlsafe(24)
        player = {"player_id": player_id, "nickname": nickname, "created_at": self._clock.now()}
        credential = {"digest": _digest(token), "player_id": player_id, "kind": "token"}
        with self._database.write() as connection:
            connection.execute(insert(players), player)
            connection.execute(insert(credentials), credential)
        return Player(player_id, nickname), token

    def authenticate(self, token: str) -> Player | None:
        query = (
            select(players.c.player_id, players.c.nickname)
            .join(credentials, credentials.c.player_id == players.c.player_id)
            .where(credentials.c.digest == _digest(token), credentials.c.kind == "token")
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return None if row is None else Player(*row)

    def rename(self, player_id: str, nickname: str) -> Player:
        statement = update(players).where(players.c.player_id == player_id)
        with self._database.write() as connection:
            connection.execute(statement.values(nickname=nickname))
        return Player(player_id, nickname)

    def nicknames(self, player_ids: Collection[str]) -> dict[str, str]:
        query = select(players.c.player_id, players.c.nickname)
        with self._database.read() as connection:
            return dict(connection.execute(query.where(players.c.player_id.in_(player_ids))).all())


def _digest(secret: str) -> str:
    # A fast hash will do: these secrets are long and random, unlike passwords.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
