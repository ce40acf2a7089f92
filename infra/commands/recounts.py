"""Counting rounds again after a decision on a player. Any number of workers may race.

A hold and a setting aside are disqualifications, each on its own `Ground`.
"""

import logging
from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Row, delete, select

from domain.events import Ground, UnreadableEventError
from infra.commands.pacing import begin_slice, with_gaps
from infra.commands.ratings import rate_earliest_before, rate_latest
from infra.commands.settlement import prepare_revision
from infra.names import ROUND_PREFIX, sort_key_of
from infra.runtime.logs import about
from infra.store.conduct import lock_conduct
from infra.store.rounds import load_round
from infra.store.streams import EventStore
from infra.store.tables import recounts_due

log = logging.getLogger(__name__)

_EARLIEST = select(recounts_due).order_by(recounts_due.c.starts_at).limit(1)
_LATEST = select(recounts_due).order_by(recounts_due.c.starts_at.desc()).limit(1)


def any_recount_due(store: EventStore) -> bool:
    return bool(store.rows(_EARLIEST))


def recount_due_rounds(store: EventStore, others_wait: Callable[[], bool] = lambda: False) -> None:
    """The latest first, since its podium may be on screen. Then the others, from the earliest.

    Ratings are corrected in step. Were they to run ahead, every recount would send a new correction
    through all the later rounds.
    """
    is_over = begin_slice(others_wait, has_gaps=True)
    for latest in store.rows(_LATEST):
        _recount(store, latest)
    rate_latest(store)
    for _ in with_gaps(store.database, _from_the_earliest(store)):
        if is_over():
            return


def _from_the_earliest(store: EventStore) -> Iterator[None]:
    """A recount or a rating at each step."""
    while due := next(iter(store.rows(_EARLIEST)), None):
        if not rate_earliest_before(store, sort_key_of(due.round_id, due.starts_at)):
            _recount(store, due)
        yield


def _recount(store: EventStore, due: Row[*tuple[Any, ...]]) -> None:
    try:
        round_ = load_round(store, due.round_id)
    except UnreadableEventError as error:
        # It must not hold up the others. Once it is mended, a rebuild makes it due again.
        log.error("The round is left as it was: %s", error, extra=about(due.round_id))
        round_ = None
    ruling = due.player_id, due.disqualified, Ground(due.ground), store.clock.now()
    append = prepare_revision(due.round_id, round_, *ruling) if round_ else None
    streams = [ROUND_PREFIX + due.round_id] if round_ else []
    with store.transaction(read_ahead=streams) as transaction:
        transaction.hold(streams)
        lock_conduct(transaction)
        # The row is gone if another worker came first, or if the decision was taken back.
        taken = transaction.connection.execute(delete(recounts_due).filter_by(**due._asdict()))
        if append and taken.rowcount:
            append(transaction)
