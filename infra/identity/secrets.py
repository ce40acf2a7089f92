"""The site's own secrets. Those that the operator did not set are made once, in the database."""

import hmac
from dataclasses import dataclass
from secrets import token_urlsafe
from typing import Self

from sqlalchemy import select, text

from infra.settings import Settings
from infra.store.database import Database
from infra.store.tables import secrets

_KEEP_FIRST = text(
    "INSERT INTO secrets (name, value) VALUES (:name, :value) ON CONFLICT DO NOTHING"
)


@dataclass(frozen=True, repr=False)
class Secrets:
    secret_key: str
    ops_token: str

    @classmethod
    def load(cls, settings: Settings, database: Database) -> Self:
        return cls(
            settings.secret_key or _stored(database, "secret_key"),
            settings.ops_token or _stored(database, "ops_token"),
        )

    def sign(self, text: str) -> str:
        return hmac.new(self.secret_key.encode(), text.encode(), "sha256").hexdigest()

    def share_key(self, round_id: str) -> str:
        """What makes a link to a private round unguessable."""
        return self.sign(f"share {round_id}")[:24]

    def calendar_key(self, code: str, player_id: str) -> str:
        """The same for a member's copy of a room's calendar, which phones fetch with no token."""
        return self.sign(f"calendar {code} {player_id}")[:24]

    def opens(self, round_id: str, key: str | None) -> bool:
        return key is not None and same_secret(key, self.share_key(round_id))


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def _stored(database: Database, name: str) -> str:
    query = select(secrets.c.value).where(secrets.c.name == name)
    if not database.rows(query):
        with database.write() as connection:
            connection.execute(_KEEP_FIRST, {"name": name, "value": token_urlsafe(32)})
    return str(database.scalars(query)[0])
