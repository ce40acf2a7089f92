"""Starting and ending a round that one plays alone. The mode's `plan` says which round it is."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from domain.events import ChallengeAttempted, DailyGridChosen, RoundClosed, SoloRoundStarted
from domain.modes import mode_of
from domain.modes.mode import Mode, Plan, RoundStatus, SoloFacts, SoloRequest
from domain.places import place_of
from domain.refusals import Refusal
from domain.round.decide import Close
from domain.round.state import State
from domain.solution import Deal
from infra.commands.batcher import Batcher
from infra.commands.challenges import locked_challenge
from infra.commands.grids import claim_grid
from infra.commands.nicknames import reset_refusal
from infra.commands.orders import order_grid
from infra.commands.rounds import command_round, start_round
from infra.identity.aliases import name_an_attempt
from infra.names import CHALLENGE_PREFIX, DAILY_PREFIX, GRID_PREFIX, ROUND_PREFIX
from infra.queries import daily
from infra.queries.access import Visit
from infra.queries.journey import best_scores
from infra.queries.rounds import round_status, solo_stream
from infra.queries.runs import Runner, runner_in
from infra.queries.study_list import study_list
from infra.store.rounds import SOLVED, round_start
from infra.store.streams import Decision, EventStore, Stream, Transaction
from lexicon.levels import load_levels


class SoloRound(NamedTuple):
    round: RoundStatus
    resumed: bool


def start_solo(
    store: EventStore, mode: Mode, request: SoloRequest, usual_duration: int, has_room: bool = True
) -> SoloRound | Refusal:
    """A new round ends the player's earlier one in the same mode.

    Unless the disk `has_room`, a round may only be resumed: what is left is for those under way.
    """
    if request.size not in mode.sizes:
        return Refusal.SIZE_NOT_OFFERED
    if refusal := reset_refusal(store, request.player_id, request.nickname):
        return refusal
    facts = _facts_about(store, request, usual_duration)
    stream = solo_stream(request.player_id, mode)
    if request.orders_a_grid:
        order = mode.order(request, facts) if has_room else Refusal.DISK_FULL
        if isinstance(order, Refusal):
            return order
        if isinstance(ordered := order_grid(store, order), Refusal):
            return ordered
        facts = replace(facts, ordered=ordered, hidden=order.hidden_in(ordered.grid))

    def decide(previous: RoundStatus | None) -> Decision:
        assert mode.plan is not None
        challenge = locked_challenge(transaction, request.code) if request.code else None
        now = store.clock.now()
        plan = mode.plan(request, replace(facts, now=now, previous=previous, challenge=challenge))
        if not isinstance(plan, Plan):
            return plan if isinstance(plan, Refusal) else []
        if not has_room:
            return Refusal.DISK_FULL
        new = _start(transaction, mode, request, plan, usual_duration)
        if isinstance(new, Refusal):
            return new
        if code := plan.occasion.challenge:
            attempt = ChallengeAttempted(new.start.at, request.player_id, new.round_id)
            transaction.lock(CHALLENGE_PREFIX + code).append(attempt)
        if previous and previous.is_running(now):
            command_round(transaction, previous.round_id, Close(new.start.at))
        if place := place_of(plan.occasion):
            name_an_attempt(transaction.connection, place, request.player_id, request.nickname)
        return [SoloRoundStarted(new.start.at, new.round_id)]

    with store.transaction() as transaction:
        decision = transaction.execute(stream, lambda _: _latest_round(transaction, stream), decide)
        if isinstance(decision, Refusal):
            return decision
        latest = _latest_round(transaction, stream)
        assert latest is not None
        return SoloRound(latest, resumed=not decision)


def finish_solo(
    store: EventStore, batcher: Batcher, round_id: str, by: str
) -> RoundStatus | Refusal:
    start = round_start(store, round_id)
    if start is None:
        return Refusal.UNKNOWN_ROUND
    if start.occasion.owner != by:
        return Refusal.NOT_SOLO
    # Through the batcher, so that the close comes after the words that wait there.
    close, mode = Close(store.clock.now()), mode_of(start)
    return batcher.call(
        round_id, close, lambda round_: RoundStatus(round_id, mode, start, round_.state)
    )


def _facts_about(store: EventStore, request: SoloRequest, usual_duration: int) -> SoloFacts:
    named = round_status(store, request.round_id) if request.round_id else None
    day = request.day
    if not day and named and named.start.occasion.day:
        day = date.fromisoformat(named.start.occasion.day)
    deal = daily.grid_of(store, day) if day else None
    to_study = study_list(store, request.player_id).words if request.revise else []
    visit = Visit(request.round_id or "", request.player_id)
    rival = runner_in(store, visit, request.rival) if named and request.rival else None
    return SoloFacts(
        now=store.clock.now(),
        levels=load_levels(),
        best_scores=best_scores(store, request.player_id) if request.level else {},
        named_round=named,
        can_race_rival=isinstance(rival, Runner) and rival.can_be_raced(usual_duration),
        study_list=tuple(word.display for word in to_study),
        past_day=(day, deal) if day and deal and daily.is_over(store, day) else None,
    )


def _latest_round(transaction: Transaction, stream: str) -> RoundStatus | None:
    """From events alone: the one daily attempt must not depend on a projection."""
    latest = transaction.latest(stream)
    if not isinstance(latest, SoloRoundStarted):
        return None
    start = round_start(transaction, latest.round_id)
    assert start is not None
    closed = transaction.of_kinds(ROUND_PREFIX + latest.round_id, RoundClosed)
    return RoundStatus(
        latest.round_id, mode_of(start), start, State.CLOSED if closed else State.RUNNING
    )


def _start(
    transaction: Transaction, mode: Mode, request: SoloRequest, plan: Plan, usual_duration: int
) -> RoundStatus | Refusal:
    deal, day = plan.deal, plan.occasion.day
    if day and not (deal := _grid_of_the_day(transaction, date.fromisoformat(day))):
        return Refusal.NO_GRID
    if plan.deal and transaction.head(GRID_PREFIX + plan.deal.grid_id) < SOLVED:
        return Refusal.NO_GRID
    rules = mode.rules(plan.duration or usual_duration, deal.grid.size if deal else request.size)
    return start_round(transaction, rules, plan.occasion, [request.player_id], deal, plan.hares)


def _grid_of_the_day(transaction: Transaction, day: date) -> Deal | None:
    """The day's first attempt draws it from the stock, so nothing can foretell it."""
    stream = f"{DAILY_PREFIX}{day}"

    def draw(chosen: object) -> Decision:
        deal = None if chosen else claim_grid(transaction, size=4, by=stream)
        return [DailyGridChosen(transaction.clock.now(), *deal)] if deal else []

    transaction.execute(stream, Stream.latest, draw)
    return daily.grid_of(transaction, day)
