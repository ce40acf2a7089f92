"""Operational records are kept for a time. Events are kept for good."""

from sqlalchemy import delete, exists, select

from domain.days import DAY
from infra.identity.credentials import TRANSFER_LIFETIME
from infra.ops.backups import ALARM, BACKUP, last_at
from infra.ops.heartbeats import last_in_service
from infra.store.metrics import SPANS
from infra.store.streams import EventStore
from infra.store.tables import (
    arena_presence,
    attempts,
    audit,
    backoffs,
    corrections,
    credentials,
    findings,
    heartbeats,
    history,
    presence,
    service_spans,
    usage,
)


def prune(store: EventStore, retention_days: int) -> None:
    now = store.clock.now()
    horizon = now - retention_days * DAY
    still_failing = exists().where(backoffs.c.round_id == attempts.c.round_id)
    # However old they are, since the alerts need them.
    last_backup, last_alarm = (
        (audit.c.action == action) & (audit.c.at == (last_at(store.database, action) or 0))
        for action in (BACKUP, ALARM)
    )
    statements = [
        delete(attempts).where(attempts.c.started_at < horizon, ~still_failing),
        delete(audit).where(audit.c.at < horizon, ~last_backup, ~last_alarm),
        delete(corrections).where(corrections.c.at < now - DAY),
        delete(credentials)
        .filter_by(kind="transfer")
        .where(credentials.c.created_at < now - TRANSFER_LIFETIME),
        delete(findings).filter_by(due=False).where(findings.c.at < horizon),
        # The last beat stays, since it says when an outage began.
        delete(heartbeats).where(heartbeats.c.seen_at < min(now - DAY, last_in_service(store))),
        delete(arena_presence).where(arena_presence.c.process.not_in(select(heartbeats.c.name))),
        delete(service_spans).where(service_spans.c.until < now - DAY),
        delete(usage).where(usage.c.day < now // DAY),
        delete(presence).where(presence.c.seen_at < now - DAY),
        *(
            delete(history).where(
                history.c.resolution == length, history.c.at < now - 2 * bins * length
            )
            for length, bins in SPANS.values()
        ),
    ]
    for statement in statements:
        with store.database.write() as connection:
            connection.execute(statement)
