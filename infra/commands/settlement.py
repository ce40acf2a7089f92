"""Settling a closed round, and revising its count."""

from functools import partial
from threading import Lock

from domain.events import PlayerDisqualified, PlayerReinstated
from domain.refusals import Refusal
from domain.round.settlement import revise, settle
from domain.round.state import Round
from infra.commands.players import change_player
from infra.identity.players import bots_among
from infra.names import ROUND_PREFIX, is_id
from infra.store import metrics
from infra.store.metrics import Metric
from infra.store.outlines import drop_outlines
from infra.store.rounds import catch_up, load_round
from infra.store.streams import Decision, EventStore, Transaction

_revising = Lock()
"""A crowd's round takes seconds to load. A request that is repeated meanwhile need not load it."""


def settle_round(store: EventStore, round_id: str) -> None:
    """Safe to repeat and to race."""
    round_ = load_round(store, round_id)
    if round_ is None or round_.closed_at is None or round_.settlement:
        return
    # Counted before taking the lock: no word that comes after the close can change the count.
    settled = settle(round_, store.clock.now(), bots_among(store.database, list(round_.sheets)))

    def decide(latest: Round) -> Decision:
        return [] if latest.settlement else [settled]

    with store.transaction() as transaction:
        if transaction.execute(ROUND_PREFIX + round_id, partial(catch_up, round_), decide):
            drop_outlines(transaction, round_id)
            delay = store.clock.now() - round_.closed_at
            metrics.duration(transaction.connection, Metric.DELAY, settled.at, delay)


def revise_round(store: EventStore, round_id: str, player_id: str, disqualified: bool) -> Decision:
    """Safe to repeat."""
    with _revising:
        if is_id(round_id) and _was_last_ruled(store, round_id, player_id, disqualified):
            return []
        round_ = load_round(store, round_id)
        if round_ is None:
            return Refusal.UNKNOWN_ROUND
        # Counted before taking the lock, for which words wait on SQLite.
        basis, counted = (
            round_.settlement,
            revise(round_, player_id, disqualified, store.clock.now()),
        )
        with store.transaction(read_ahead=[ROUND_PREFIX + round_id]) as transaction:
            catch_up(round_, transaction.lock(ROUND_PREFIX + round_id))
            ready = counted if round_.settlement is basis else None
            return revise_within(transaction, round_id, round_, player_id, disqualified, ready)


def _was_last_ruled(store: EventStore, round_id: str, player_id: str, disqualified: bool) -> bool:
    rulings = store.of_kinds(ROUND_PREFIX + round_id, PlayerDisqualified, PlayerReinstated)
    own = [each for each in rulings if getattr(each, "player_id", None) == player_id]
    return bool(own) and isinstance(own[-1], PlayerDisqualified) == disqualified


def revise_within(
    transaction: Transaction,
    round_id: str,
    round_: Round,
    player_id: str,
    disqualified: bool,
    counted: Decision | None = None,
) -> Decision:
    """The same as part of a wider change. `round_` may have been loaded before the transaction."""
    decision = transaction.execute(
        ROUND_PREFIX + round_id,
        partial(catch_up, round_),
        lambda latest: counted or revise(latest, player_id, disqualified, transaction.clock.now()),
    )
    # The player's totals change too, in lobbies that no longer follow this round.
    if decision and not isinstance(decision, Refusal):
        change_player(transaction.connection, player_id, transaction.clock.now())
    return decision
