"""A player's report of another. It is only stored: the queue of cases reads it."""

from sqlalchemy import func, insert, select

from domain.refusals import Refusal
from domain.reports import COUNTS_ONCE_IN, ReportReason, weight
from infra.identity.players import lock_living
from infra.names import is_id, new_id
from infra.queries.rounds import round_status, took_part
from infra.store.streams import EventStore
from infra.store.tables import OPEN, conduct, reports


def report(
    store: EventStore, by: str, player_id: str, reason: ReportReason, round_id: str | None
) -> Refusal | None:
    """One that is not counted is answered like any other, so that it tells nothing of a case."""
    if player_id == by:
        return Refusal.REPORTS_ONESELF
    if not is_id(player_id):
        return Refusal.UNKNOWN_PLAYER
    if round_id is not None:
        if (status := round_status(store, round_id)) is None:
            return Refusal.UNKNOWN_ROUND
        if status.players is not None and not took_part(store, round_id, player_id):
            return Refusal.NOT_IN_THAT_ROUND
        # Moderators are shown no private round, whose id may be its link.
        round_id = round_id if status.mode.competitive else None
    with store.transaction() as transaction:
        living, now = lock_living(transaction.connection, [by, player_id]), store.clock.now()
        if by not in living or player_id not in living:
            return Refusal.UNKNOWN_PLAYER if by in living else Refusal.ERASED
        nickname = living[player_id] if reason is ReportReason.NAME else None
        what = {"reporter_id": by, "player_id": player_id, "reason": reason.value}
        is_recent = (reports.c.at > now - COUNTS_ONCE_IN) & (reports.c.nickname == nickname)
        same = select(reports).filter_by(**what).where((reports.c.decision == OPEN) | is_recent)
        is_out = select(conduct).filter_by(player_id=player_id, unranked=True)
        if transaction.rows(same) or (reason is ReportReason.CHEATING and transaction.rows(is_out)):
            return None
        earlier = select(reports.c.upheld, func.count()).filter_by(reporter_id=by)
        outcomes = dict(transaction.rows(earlier.group_by(reports.c.upheld)))
        transaction.connection.execute(
            insert(reports).values(
                **what,
                report_id=new_id(store.chance),
                round_id=round_id,
                nickname=nickname,
                at=now,
                weight=weight(upheld=outcomes.get(True, 0), dismissed=outcomes.get(False, 0)),
                decision=OPEN,
            )
        )
    return None
