"""Operators' and moderators' sessions. Each is a row, so that logging out ends it everywhere.

A session is bound to a `credential`: the ops token, or the digest of a moderator's. So it opens
nothing that another credential does, and ends when its own is changed or removed.
"""

from secrets import token_urlsafe

from sqlalchemy import delete, insert, select

from infra.identity.secrets import Secrets
from infra.store.streams import EventStore
from infra.store.tables import ops_sessions

LIFETIME = 12 * 3_600_000


def open_session(store: EventStore, secrets: Secrets, credential: str) -> str:
    session_id, now = token_urlsafe(24), store.clock.now()
    row = _digest(secrets, credential, session_id), now + LIFETIME
    with store.database.write() as connection:
        connection.execute(delete(ops_sessions).where(ops_sessions.c.expires_at <= now))
        connection.execute(insert(ops_sessions).values(row))
    return session_id


def is_open(store: EventStore, secrets: Secrets, credential: str, session_id: str) -> bool:
    query = select(ops_sessions).filter_by(digest=_digest(secrets, credential, session_id))
    return bool(store.rows(query.where(ops_sessions.c.expires_at > store.clock.now())))


def close_session(store: EventStore, secrets: Secrets, credential: str, session_id: str) -> None:
    own = delete(ops_sessions).filter_by(digest=_digest(secrets, credential, session_id))
    with store.database.write() as connection:
        connection.execute(own)


def _digest(secrets: Secrets, credential: str, session_id: str) -> str:
    return secrets.sign(f"ops {credential} {session_id}")
