"""Moving the arena on. Any number of processes may try at once: its stream's lock arbitrates."""

from functools import partial

from domain.arena import is_due, pause, schedule
from domain.events import ArenaRoundStarted, Event
from domain.modes.arena import ARENA
from domain.occasions import InArena
from domain.refusals import Refusal
from infra.commands.rounds import start_round
from infra.names import ARENA_STREAM
from infra.store.streams import Decision, EventStore, Stream, Transaction


def advance_arena(store: EventStore, duration: int, break_: int) -> None:
    """Schedule or start the next round if it is time. Call it only while a player waits."""
    latest, now = store.latest(ARENA_STREAM), store.clock.now()
    if schedule(latest, now, break_) or is_due(latest, now):
        with store.transaction() as transaction:
            decide = partial(_next_steps, transaction, duration, break_)
            transaction.execute(ARENA_STREAM, Stream.latest, decide)


def pause_arena(store: EventStore, paused: bool) -> None:
    with store.transaction() as transaction:
        decide = partial(pause, paused=paused, now=store.clock.now())
        transaction.execute(ARENA_STREAM, Stream.latest, decide)


def _next_steps(
    transaction: Transaction, duration: int, break_: int, latest: Event | None
) -> Decision:
    now = transaction.clock.now()
    new: list[Event] = []
    if scheduled := schedule(latest, now, break_):
        new.append(latest := scheduled)
    if latest and is_due(latest, now):
        round_ = start_round(transaction, ARENA.rules(duration), InArena(scheduled_at=latest.at))
        if not isinstance(round_, Refusal):
            at = round_.start.at
            new.append(ArenaRoundStarted(at, round_.round_id, at + duration))
    return new
