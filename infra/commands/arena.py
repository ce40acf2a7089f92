"""Moving the arena on. Any number of processes may try at once: its stream's lock arbitrates."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import time
from functools import partial

from domain.agenda import Agenda
from domain.arena import is_due, is_paused, pause, schedule
from domain.events import ArenaRoundStarted, Cause, Event, TournamentRoundStarted
from domain.modes.arena import ARENA
from domain.occasions import InArena
from domain.refusals import Refusal
from domain.tournament import Tournament
from infra.commands.rounds import start_round
from infra.commands.tournaments import call_off, change
from infra.names import ARENA_STREAM
from infra.queries.arena import head_count
from infra.store.streams import Decision, EventStore, Stream, Transaction
from infra.store.tournaments import load_agenda


@dataclass(frozen=True)
class Timetable:
    duration: int
    break_: int
    tournament_times: Collection[time] = ()


def advance_arena(store: EventStore, timetable: Timetable, attended: bool = False) -> None:
    """Schedule or start the next round if it is time. Call it only while one is wanted.

    `attended` says whether a person is in the arena on this process.
    """
    latest, now = store.latest(ARENA_STREAM), store.clock.now()
    if schedule(latest, now, timetable.break_) or is_due(latest, now):
        with store.transaction() as transaction:
            decide = partial(_next_steps, transaction, timetable, attended)
            transaction.execute(ARENA_STREAM, Stream.latest, decide)


def run_tournaments(store: EventStore, timetable: Timetable, attended: bool) -> Agenda:
    """Wake the arena for a tournament, or cut short one that has waited too long for it."""
    now = store.clock.now()
    agenda = load_agenda(store, timetable.tournament_times, now)
    if (going := agenda.under_way) and going.is_stalled(now):
        cause = Cause.PAUSE if is_paused(store.latest(ARENA_STREAM)) else Cause.OUTAGE
        call_off(store, going, cause, only_if=lambda stored: stored.is_stalled(now))
    elif going or (attended and agenda.has_the_next_round(attended)):
        advance_arena(store, timetable, attended)
    return agenda


def pause_arena(store: EventStore, paused: bool) -> None:
    with store.transaction() as transaction:
        decide = partial(pause, paused=paused, now=store.clock.now())
        transaction.execute(ARENA_STREAM, Stream.latest, decide)


def _next_steps(
    transaction: Transaction, timetable: Timetable, attended: bool, latest: Event | None
) -> Decision:
    now = transaction.clock.now()
    agenda = load_agenda(transaction, timetable.tournament_times, now)
    new: list[Event] = []
    if scheduled := schedule(latest, now, timetable.break_):
        if scheduled.after_round_id:
            starts_at = agenda.on_the_dot(scheduled.starts_at, stretch=timetable.break_)
            scheduled = replace(scheduled, starts_at=starts_at)
        new.append(latest := scheduled)
    if latest and is_due(latest, now):
        people, _bots = head_count(transaction, now)
        tournament = agenda.has_the_next_round(attended or people > 0)
        new += _start(transaction, timetable, InArena(scheduled_at=latest.at), tournament)
    return new


def _start(
    transaction: Transaction, timetable: Timetable, occasion: InArena, tournament: Tournament | None
) -> list[ArenaRoundStarted]:
    """Nothing starts if there is no grid, or if the tournament has just been called off."""
    started = []

    def start(occasion: InArena) -> None:
        round_ = start_round(transaction, ARENA.rules(timetable.duration), occasion)
        if not isinstance(round_, Refusal):
            at = round_.start.at
            started.append(ArenaRoundStarted(at, round_.round_id, at + timetable.duration))

    def as_its_next_round(stored: Tournament) -> list[TournamentRoundStarted]:
        if not stored.is_over:
            start(replace(occasion, tournament=stored.next_round))
        return [
            TournamentRoundStarted(each.at, each.round_id, each.ends_at + timetable.break_)
            for each in started
        ]

    if tournament:
        change(transaction, tournament, as_its_next_round)
    else:
        start(occasion)
    return started
