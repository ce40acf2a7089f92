"""What a moderator decides about a player, and a player's request for a review.

Each is one short transaction. The rounds that it changes are left to `infra.commands.recounts`.
"""

from typing import NamedTuple

from sqlalchemy import insert, select, update

from domain import conduct
from domain.conduct import OUTCOMES, Action
from domain.events import Event, NameReset
from domain.refusals import Refusal
from infra.commands.nicknames import give_names_back, reset_names
from infra.commands.players import change_player
from infra.identity.aliases import FormerNames
from infra.identity.players import lock_living
from infra.names import CONDUCT_PREFIX
from infra.store.conduct import holds_of, load_conduct, lock_conduct
from infra.store.streams import EventStore, Transaction
from infra.store.tables import OPEN, decision_notes, reports


class Note(NamedTuple):
    text: str = ""
    moderator: str | None = None
    """None for the operator."""


def decide(store: EventStore, player_id: str, action: Action, note: Note) -> bool:
    """False if it changes nothing."""
    with store.transaction() as transaction:
        is_living, outcomes = _lock(transaction, player_id), OUTCOMES.get(action, {})
        open_reports = reports.c.player_id == player_id, reports.c.decision == OPEN
        reasons = transaction.rows(select(reports.c.reason).where(*open_reports).distinct())
        decision = conduct.decide(
            load_conduct(transaction, player_id),
            action,
            holds_of(transaction, player_id),
            reported_for=[row.reason for row in reasons],
            at=store.clock.now(),
        )
        if decision is None or (isinstance(decision, NameReset) and not is_living):
            return False
        former = reset_names(transaction, player_id) if isinstance(decision, NameReset) else None
        number = _append(transaction, player_id, decision, note if is_living else None, former)
        for reason, upheld in outcomes.items():
            closing = update(reports).where(*open_reports, reports.c.reason == reason.value)
            transaction.connection.execute(closing.values(decision=number, upheld=upheld))
        return True


def undo(store: EventStore, player_id: str, number: int, note: Note) -> bool | Refusal:
    """The case, the reports and the names that the decision dealt with come back too."""
    with store.transaction() as transaction:
        is_living = _lock(transaction, player_id)
        undoing = conduct.undo(load_conduct(transaction, player_id), number, store.clock.now())
        if undoing is None or isinstance(undoing, Refusal):
            return undoing or False
        _append(transaction, player_id, undoing, note if is_living else None)
        closed = update(reports).filter_by(player_id=player_id, decision=number)
        transaction.connection.execute(closed.values(decision=OPEN, upheld=None))
        kept = select(decision_notes.c.former_names).filter_by(player_id=player_id, number=number)
        if former := transaction.connection.scalar(kept):
            give_names_back(transaction, player_id, FormerNames.model_validate_json(former))
        return True


def ask_for_review(store: EventStore, player_id: str) -> Refusal | None:
    """Safe to repeat."""
    with store.transaction() as transaction:
        lock_conduct(transaction)
        state, holds = load_conduct(transaction, player_id), holds_of(transaction, player_id)
        request = conduct.ask_for_review(state, holds, store.clock.now())
        if isinstance(request, Refusal):
            return request
        if request:
            transaction.lock(CONDUCT_PREFIX + player_id).append(request)
        return None


def _lock(transaction: Transaction, player_id: str) -> bool:
    """Whether the player is living."""
    lock_conduct(transaction)
    return bool(lock_living(transaction.connection, [player_id]))


def _append(
    transaction: Transaction,
    player_id: str,
    event: Event,
    note: Note | None,
    former: FormerNames | None = None,
) -> int:
    """Gives the event's number."""
    history = transaction.lock(CONDUCT_PREFIX + player_id)
    history.append(event)
    change_player(transaction.connection, player_id, event.at)
    if note:
        row = (
            player_id,
            history.version,
            note.moderator,
            note.text,
            former and former.model_dump_json(),
        )
        transaction.connection.execute(insert(decision_notes).values(row))
    return history.version
