"""From what was seen in runs to cases. A settlement only keeps it, and a worker weighs it later."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Row, insert, select, tuple_, update

from domain.conduct import HOLD_GRAVITY, Conduct, take_in
from domain.events import Event, EvidenceAdded, PlayerSetAside, UnreadableEventError
from domain.fair_play.cases import RECENT_ROUNDS, Played, weigh
from domain.fair_play.findings import Findings
from domain.round.examination import as_remarks
from infra.commands.pacing import begin_slice
from infra.commands.players import change_player
from infra.names import CONDUCT_PREFIX
from infra.store.audit import record_action
from infra.store.conduct import holds_of, load_conduct, lock_conduct
from infra.store.findings import FINDINGS, findings_of
from infra.store.streams import EventReader, EventStore, Transaction
from infra.store.tables import findings, results

log = logging.getLogger(__name__)

_DUE = select(findings).filter_by(due=True).order_by(findings.c.at)
_BATCH = 50


def keep_findings(
    transaction: Transaction, round_id: str, mode: str, seen: Mapping[str, Findings]
) -> None:
    about = {"round_id": round_id, "mode": mode, "at": transaction.clock.now(), "due": True}
    rows = [
        about | {"player_id": who, "seen": FINDINGS.dump_json(each).decode()}
        for who, each in seen.items()
    ]
    if rows:
        transaction.connection.execute(insert(findings), rows)


def any_finding_due(store: EventStore) -> bool:
    return bool(store.rows(_DUE.limit(1)))


def weigh_due_findings(store: EventStore, others_wait: Callable[[], bool] = lambda: False) -> None:
    """Safe to repeat and to race, since a case takes the same evidence only once."""
    is_over = begin_slice(others_wait)
    while due := store.rows(_DUE.limit(_BATCH)):
        for row in due:
            try:
                _weigh(store, row)
            except UnreadableEventError as error:
                log.error("A run of player %s is left unweighed: %s", row.player_id, error)
        done = tuple_(*findings.primary_key).in_([(row.player_id, row.round_id) for row in due])
        with store.database.write() as connection:
            connection.execute(update(findings).filter_by(due=True).where(done).values(due=False))
        if is_over():
            return


def _weigh(store: EventStore, row: Row[*tuple[Any, ...]]) -> None:
    def news(reader: EventReader) -> list[Event]:
        conduct = load_conduct(reader, row.player_id)
        if conduct.is_unranked or row.at < conduct.closed_at:
            return []
        return _news(reader, conduct, row, store.clock.now())

    # Most signs add up to nothing, and then no lock is taken.
    if not news(store):
        return
    with store.transaction() as transaction:
        lock_conduct(transaction)
        added = news(transaction)
        transaction.lock(CONDUCT_PREFIX + row.player_id).append(*added)
        if is_set_aside := any(isinstance(each, PlayerSetAside) for each in added):
            change_player(transaction.connection, row.player_id, store.clock.now())
    if is_set_aside:
        entry = "fair play", "set-aside", row.player_id, "Three of the player's rounds were held."
        record_action(store.database, store.chance, store.clock.now(), *entry)


def _news(
    reader: EventReader, conduct: Conduct, row: Row[*tuple[Any, ...]], now: int
) -> list[Event]:
    if holds := FINDINGS.validate_json(row.seen).holds:
        evidence = EvidenceAdded(now, row.round_id, HOLD_GRAVITY, as_remarks(row.round_id, holds))
        held = holds_of(reader, row.player_id)
        return take_in(conduct, evidence, held if row.round_id in held else {})
    own = select(results.c.round_id).filter_by(player_id=row.player_id, mode=row.mode, played=True)
    latest = own.where(results.c.ended_at >= conduct.closed_at).order_by(results.c.ended_at.desc())
    round_ids = [each.round_id for each in reversed(reader.rows(latest.limit(RECENT_ROUNDS)))]
    seen = findings_of(reader, row.player_id, round_ids)
    if not seen:
        return []
    case = weigh([Played(each, seen.get(each, Findings()).signs) for each in round_ids])
    if case is None:
        return []
    return take_in(conduct, EvidenceAdded(now, row.mode, case.gravity, case.remarks), {})
