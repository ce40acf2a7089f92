"""Settling a closed round, and revising its count."""

from collections.abc import Callable
from functools import partial
from threading import Lock

from domain.events import Ground, PlayerDisqualified, PlayerReinstated, RoundEvent
from domain.modes import mode_of
from domain.modes.arena import ARENA
from domain.refusals import Refusal
from domain.round.examination import examine_runs
from domain.round.rulings import Rulings
from domain.round.settlement import revise, settle_fairly
from domain.round.state import Round
from infra.commands.findings import keep_findings
from infra.commands.players import change_player
from infra.identity.players import bots_among
from infra.names import ROUND_PREFIX, is_id
from infra.store import metrics
from infra.store.arena_changes import note_arena_change
from infra.store.conduct import lock_conduct, set_aside_players
from infra.store.metrics import Metric
from infra.store.outlines import drop_outlines
from infra.store.rounds import catch_up, load_round
from infra.store.streams import Decision, EventStore, Transaction

_revising = Lock()
"""A crowd's round takes seconds to load. A request that is repeated meanwhile need not load it."""


def settle_round(store: EventStore, round_id: str, holds_runs: bool = True) -> None:
    """Safe to repeat and to race. Without `holds_runs`, what would hold a run only opens a case."""
    round_ = load_round(store, round_id)
    if round_ is None or round_.closed_at is None or round_.settlement:
        return
    bots, now = set(bots_among(store.database, list(round_.sheets))), store.clock.now()
    is_public = mode_of(round_.start).competitive
    seen = {who: each for who, each in examine_runs(round_, bots) if any(each)} if is_public else {}
    held = {who: each.holds for who, each in seen.items() if each.holds and holds_runs}
    set_aside = set_aside_players(store) & round_.sheets.keys() if is_public else set()
    # Counted before taking the lock: no word that comes after the close can change the count.
    counted = settle_fairly(round_, now, bots, held, set_aside)

    def decide(latest: Round) -> list[RoundEvent]:
        if latest.settlement:
            return []
        if is_public:
            lock_conduct(transaction)
            if (aside_now := set_aside_players(transaction) & latest.sheets.keys()) != set_aside:
                return settle_fairly(latest, now, bots, held, aside_now)
        return counted

    with store.transaction() as transaction:
        if _store_count(transaction, round_id, round_, decide):
            keep_findings(transaction, round_id, round_.start.rules.mode, seen)
            drop_outlines(transaction, round_id)
            delay = store.clock.now() - round_.closed_at
            metrics.duration(transaction.connection, Metric.DELAY, now, delay)


def revise_round(
    store: EventStore,
    round_id: str,
    player_id: str,
    disqualified: bool,
    ground: Ground = Ground.RULING,
) -> Decision:
    """Safe to repeat."""
    with _revising:
        stream = ROUND_PREFIX + round_id
        ruled = (
            store.of_kinds(stream, PlayerDisqualified, PlayerReinstated) if is_id(round_id) else []
        )
        own = [each for each in ruled if getattr(each, "player_id", None) == player_id]
        if own and Rulings.among(own).has(player_id, ground) == disqualified:
            return []
        round_ = load_round(store, round_id)
        if round_ is None:
            return Refusal.UNKNOWN_ROUND
        revision = prepare_revision(
            round_id, round_, player_id, disqualified, ground, store.clock.now()
        )
        with store.transaction(read_ahead=[stream]) as transaction:
            return revision(transaction)


def prepare_revision(
    round_id: str, round_: Round, player_id: str, disqualified: bool, ground: Ground, at: int
) -> Callable[[Transaction], Decision]:
    """Count now, and give what stores that count. It counts again only if another came between."""
    counted, basis = revise(round_, player_id, disqualified, at, ground), round_.settlement

    def decide(latest: Round) -> Decision:
        is_current = latest.settlement is basis
        return counted if is_current else revise(latest, player_id, disqualified, at, ground)

    def append(transaction: Transaction) -> Decision:
        decision = _store_count(transaction, round_id, round_, decide)
        # The player's totals change too, in lobbies that no longer follow this round.
        if decision and not isinstance(decision, Refusal) and not ground.withholds:
            change_player(transaction.connection, player_id, transaction.clock.now())
        return decision

    return append


def _store_count(
    transaction: Transaction, round_id: str, round_: Round, decide: Callable[[Round], Decision]
) -> Decision:
    decision = transaction.execute(ROUND_PREFIX + round_id, partial(catch_up, round_), decide)
    if decision and not isinstance(decision, Refusal) and mode_of(round_.start) is ARENA:
        note_arena_change(transaction, round_id)
    return decision
