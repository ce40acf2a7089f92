"""Operators' sessions. Each is a row, so that logging out ends it wherever its cookie has gone."""

from secrets import token_urlsafe

from sqlalchemy import delete, insert, select

from infra.identity.secrets import Secrets
from infra.store.streams import EventStore
from infra.store.tables import ops_sessions

LIFETIME = 12 * 3_600_000


def open_session(store: EventStore, secrets: Secrets) -> str:
    session_id, now = token_urlsafe(24), store.clock.now()
    with store.database.write() as connection:
        connection.execute(delete(ops_sessions).where(ops_sessions.c.expires_at <= now))
        connection.execute(
            insert(ops_sessions).values((_digest(secrets, session_id), now + LIFETIME))
        )
    return session_id


def is_open(store: EventStore, secrets: Secrets, session_id: str) -> bool:
    query = select(ops_sessions).filter_by(digest=_digest(secrets, session_id))
    return bool(store.rows(query.where(ops_sessions.c.expires_at > store.clock.now())))


def close_session(store: EventStore, secrets: Secrets, session_id: str) -> None:
    with store.database.write() as connection:
        connection.execute(delete(ops_sessions).filter_by(digest=_digest(secrets, session_id)))


def _digest(secrets: Secrets, session_id: str) -> str:
    """It depends on the ops token, so a new token ends every session."""
    return secrets.sign(f"ops {secrets.ops_token} {session_id}")
