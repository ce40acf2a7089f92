"""Planning tournaments and calling them off. `infra.commands.arena` starts their rounds."""

from collections.abc import Callable, Collection, Sequence
from datetime import time

from sqlalchemy import select

from domain.agenda import lost_to_an_outage, usual_ones_lost
from domain.appointments import FURTHEST_AHEAD, USUAL_ROUNDS
from domain.events import Cause, Event, TournamentCalledOff, TournamentPlanned
from domain.nicknames import NicknameFlaw, read_name
from domain.room.decide import MAX_NAME, MAX_ROUNDS
from domain.tournament import Tournament, set_for
from infra.errors import AdminError
from infra.names import ARENA_STREAM, TOURNAMENT_PREFIX, new_id
from infra.store.streams import EventStore, Transaction
from infra.store.tables import tournaments
from infra.store.tournaments import (
    TOURNAMENT_COLUMNS,
    load_agenda,
    load_tournament,
    read_tournament,
)

UNNAMED = "Tournoi spécial"
MOST_PLANNED = 100


def change(
    transaction: Transaction, known: Tournament, decide: Callable[[Tournament], Sequence[Event]]
) -> bool:
    """Decide from the stream, under its lock. A daily one's begins with its first change."""

    def with_its_plan(stored: Tournament | None) -> Sequence[Event]:
        new = decide(stored or known)
        return [known.planned(transaction.clock.now()), *new] if new and not stored else new

    stream = TOURNAMENT_PREFIX + known.tournament_id
    return bool(
        transaction.execute(
            stream, lambda _: load_tournament(transaction, known.tournament_id), with_its_plan
        )
    )


def plan(store: EventStore, at: int | None, rounds: int | None, name: str | None) -> Tournament:
    """It takes the place of any other at the very same time, so this is safe to repeat."""
    now = store.clock.now()
    title = UNNAMED if name is None else read_name(name, MAX_NAME)
    rounds = USUAL_ROUNDS if rounds is None else rounds
    if isinstance(title, NicknameFlaw):
        raise AdminError(f"a name has 1 to {MAX_NAME} printable characters", "bad_request")
    if not 1 <= rounds <= MAX_ROUNDS:
        raise AdminError(f"a tournament has 1 to {MAX_ROUNDS} rounds", "bad_request")
    if at is not None and not now < at <= now + FURTHEST_AHEAD:
        raise AdminError("a tournament starts in the future, and within a year", "bad_request")
    with store.transaction() as transaction:
        transaction.lock(ARENA_STREAM)
        waiting = list(load_agenda(transaction, (), now).awaited())
        if at is None:
            same = (t for t in waiting if t.on_demand and (t.name, t.rounds) == (title, rounds))
            new = Tournament(new_id(store.chance), title, now, rounds, now, on_demand=True)
            wanted = next(same, new)
        else:
            wanted = set_for(at, title, rounds)
        if wanted not in waiting:
            if len(waiting) >= MOST_PLANNED:
                raise AdminError(f"{MOST_PLANNED} tournaments are planned already", "bad_request")
            transaction.execute(
                TOURNAMENT_PREFIX + wanted.tournament_id,
                lambda _: load_tournament(transaction, wanted.tournament_id),
                lambda stored: _unless_begun(stored, wanted.planned(now)),
            )
    return wanted


def _unless_begun(stored: Tournament | None, plan: TournamentPlanned) -> list[TournamentPlanned]:
    if stored and stored.round_ids:
        raise AdminError("the tournament at that time has begun", "bad_request")
    return [plan]


def call_off(
    store: EventStore,
    known: Tournament,
    cause: Cause,
    only_if: Callable[[Tournament], bool] = lambda _: True,
) -> bool:
    """One that has begun is cut short, and the rounds that it has had count."""
    off = TournamentCalledOff(store.clock.now(), cause)
    with store.transaction() as transaction:
        return change(transaction, known, lambda t: [off] if only_if(t) and not t.is_over else [])


def call_off_after_outage(store: EventStore, times: Collection[time], since: int) -> None:
    """For a web process that finds that none has been in service since then."""
    now = store.clock.now()
    lost = lost_to_an_outage(since, now)
    query = select(*TOURNAMENT_COLUMNS).filter_by(began_at=None, called_off=None, on_demand=False)
    rows = store.rows(query.where(tournaments.c.starts_at.between(lost.start, lost.stop - 1)))
    for each in [*map(read_tournament, rows), *usual_ones_lost(times, since, now)]:
        call_off(store, each, Cause.OUTAGE, only_if=lambda stored: stored.is_planned)
