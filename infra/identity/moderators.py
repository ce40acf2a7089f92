"""Moderators: each has a name, and a token of which only the digest is stored."""

from secrets import token_urlsafe
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from domain.nicknames import MAX_NICKNAME, NicknameFlaw, read_name
from domain.words import fold
from infra.errors import AdminError
from infra.identity.credentials import digest
from infra.store.database import lock_name
from infra.store.streams import EventReader, EventStore
from infra.store.tables import moderators


class Moderator(NamedTuple):
    name: str
    digest: str
    created_at: int


def add_moderator(store: EventStore, typed: str) -> tuple[str, str]:
    """Their name as it is kept, and their token."""
    name, token = read_name(typed), token_urlsafe(24)
    if isinstance(name, NicknameFlaw):
        raise AdminError(f"a moderator's name has 1 to {MAX_NICKNAME} printable characters")
    with store.transaction() as transaction:
        lock_name(transaction.connection, "moderators")
        if namesake := _named(transaction, name):
            raise AdminError(f"{namesake.name} is a moderator already: remove them for a new token")
        row = Moderator(name, digest(token), store.clock.now())
        transaction.connection.execute(insert(moderators).values(row))
    return name, token


def remove_moderator(store: EventStore, typed: str) -> str:
    """Their name as it was kept."""
    if not (moderator := _named(store, typed)):
        raise AdminError(f"there is no moderator {typed!r}")
    with store.database.write() as connection:
        connection.execute(delete(moderators).filter_by(name=moderator.name))
    return moderator.name


def all_moderators(reader: EventReader) -> list[Moderator]:
    return [Moderator(*row) for row in reader.rows(select(moderators).order_by(moderators.c.name))]


def moderator_with(reader: EventReader, token_digest: str) -> Moderator | None:
    rows = reader.rows(select(moderators).filter_by(digest=token_digest))
    return Moderator(*rows[0]) if rows else None


def _named(reader: EventReader, typed: str) -> Moderator | None:
    """Whatever its case, accents and spacing."""
    key = fold(" ".join(typed.split()))
    return next((each for each in all_moderators(reader) if fold(each.name) == key), None)
