"""The operator's notice to players."""

from pydantic import BaseModel
from sqlalchemy import bindparam, or_, select

from infra.store.streams import EventStore
from infra.store.tables import notices

_CURRENT = select(notices.c.text, notices.c.ends_at, notices.c.posted_at).where(
    or_(notices.c.ends_at.is_(None), notices.c.ends_at > bindparam("now"))
)


class Notice(BaseModel):
    text: str
    ends_at: int | None
    posted_at: int


def current_notice(store: EventStore) -> Notice | None:
    rows = store.rows(_CURRENT, now=store.clock.now())
    return Notice(**rows[0]._asdict()) if rows else None
