"""Secrets that the host did not set. They are made once, in the database, for all processes."""

from secrets import token_urlsafe

from sqlalchemy import select, text

from infra.store.database import Database
from infra.store.tables import secrets

_KEEP_FIRST = text(
    "INSERT INTO secrets (name, value) VALUES (:name, :value) ON CONFLICT DO NOTHING"
)


def shared_secret(database: Database, name: str) -> str:
    query = select(secrets.c.value).where(secrets.c.name == name)
    with database.read() as connection:
        value: str | None = connection.scalar(query)
    if value is not None:
        return value
    with database.write() as connection:
        connection.execute(_KEEP_FIRST, {"name": name, "value": token_urlsafe(32)})
    return shared_secret(database, name)
