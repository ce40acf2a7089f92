"""What operators have done."""

from pydantic import BaseModel
from sqlalchemy import select

from infra.queries.paging import PAGE, Link, next_page
from infra.store.streams import EventStore
from infra.store.tables import audit


class AuditEntry(BaseModel):
    entry_id: str
    at: int
    actor: str
    action: str
    subject: str
    outcome: str


class AuditLog(BaseModel):
    entries: list[AuditEntry]
    next: str | None


def audit_log(store: EventStore, after: int, link: Link) -> AuditLog:
    """Latest first."""
    query = select(audit).order_by(audit.c.at.desc(), audit.c.entry_id)
    entries = [
        AuditEntry(**row._asdict()) for row in store.rows(query.offset(after).limit(PAGE + 1))
    ]
    return AuditLog(entries=entries[:PAGE], next=next_page(link, after, after + len(entries)))
