"""Rounds in the store: start one, load one, settle one, find those that are due."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sqlalchemy import bindparam, select

from domain.events import (
    GridSolved,
    PlayerDisqualified,
    PlayerJoined,
    PlayerReinstated,
    RoundStarted,
)
from domain.refusals import Refusal
from domain.round.decide import Close, Join, Remove, decide
from domain.round.settlement import revise, settle
from domain.round.state import Round, State
from domain.rules import Occasion, Rules
from domain.solution import Solution
from infra.commands.grids import Deal, Stock
from infra.names import GRID, ROUND, is_id, new_id
from infra.runtime.clock import Clock
from infra.store import metrics as history
from infra.store.codec import UnreadableEventError
from infra.store.metrics import Metric
from infra.store.streams import EventStore, Stream, Transaction
from infra.store.tables import rounds, streams

_RUNNING = select(rounds.c.round_id).where(rounds.c.state == State.RUNNING.value)
_OVER = _RUNNING.where(rounds.c.ends_at <= bindparam("deadline"))


class Rounds:
    def __init__(self, store: EventStore, clock: Clock, stock: Stock) -> None:
        self._store = store
        self._clock = clock
        self._stock = stock
        self._started = lru_cache(maxsize=1_024)(self._read_start)
        self.solution = lru_cache(maxsize=32)(self._solution)
        self.display = lru_cache(maxsize=8_192)(self._display)

    def start(
        self,
        transaction: Transaction,
        rules: Rules,
        occasion: Occasion,
        players: Iterable[str] = (),
        on: Deal | None = None,
    ) -> tuple[str, RoundStarted] | None:
        """A new round's id and first event, or None if it needs a grid and the stock has none."""
        round_id = new_id()
        on = on or self._stock.claim(transaction, rules.size, by=ROUND + round_id)
        if on is None:
            return None
        started = RoundStarted(self._clock.now(), rules, *on, occasion)
        joins = (PlayerJoined(started.at, player_id) for player_id in players)
        transaction.lock(ROUND + round_id).append(started, *joins)
        return round_id, started

    def apply(
        self, transaction: Transaction, round_id: str, command: Join | Remove | Close
    ) -> None:
        """For a command that is part of a wider change. A refusal leaves the round as it is."""
        stream = transaction.lock(ROUND + round_id)
        start, *events = stream.read()
        assert isinstance(start, RoundStarted)
        # Only words and hints need the solution, and those go through the batcher.
        round_ = Round(start, solution={})
        for event in events:
            round_.evolve(event)
        decision = decide(round_, command)
        if not isinstance(decision, Refusal):
            stream.append(*decision)

    def started(self, round_id: str) -> RoundStarted | None:
        try:
            return self._started(round_id) if is_id(round_id) else None
        except LookupError:
            return None

    def load(self, round_id: str) -> Round | None:
        started = self.started(round_id)
        if started is None:
            return None
        round_ = Round(started, self.solution(started.grid_id))
        for event in self._store.scan(ROUND + round_id, after=round_.version):
            round_.evolve(event)
        return round_

    def settle(self, round_id: str) -> None:
        """Safe to repeat and to race."""
        round_ = self.load(round_id)
        if round_ is None or round_.closed_at is None or round_.settlement:
            return
        # Counted before taking the lock: no word that comes after the close can change it.
        settled = settle(round_, self._clock.now())
        with self._store.transaction() as transaction:
            stream = _caught_up(transaction, round_id, round_)
            if round_.settlement is None:
                stream.append(settled)
                delay = self._clock.now() - round_.closed_at
                history.time(transaction.connection, Metric.DELAY, settled.at, delay)

    def revise(self, round_id: str, player_id: str, disqualified: bool) -> Refusal | None:
        """Safe to repeat."""
        round_ = self.load(round_id)
        if round_ is None:
            return Refusal.UNKNOWN_ROUND
        with self._store.transaction() as transaction:
            stream = _caught_up(transaction, round_id, round_)
            decision = revise(round_, player_id, disqualified, self._clock.now())
            if isinstance(decision, Refusal):
                return decision
            stream.append(*decision)
            return None

    def disqualified(self, round_id: str) -> list[str]:
        rulings = self._store.of_kinds(ROUND + round_id, PlayerDisqualified, PlayerReinstated)
        latest = {
            each.player_id: each
            for each in rulings
            if isinstance(each, PlayerDisqualified | PlayerReinstated)
        }
        return [each for each, ruling in latest.items() if isinstance(ruling, PlayerDisqualified)]

    def to_close(self, deadline: int) -> Sequence[str]:
        with self._store.database.read() as connection:
            return connection.scalars(_OVER, {"deadline": deadline}).all()

    def abandoned(self, since: int) -> Sequence[str]:
        """Rounds with no timer in which nothing has happened since then."""
        last = select(streams.c.appended_at).where(streams.c.name == ROUND + rounds.c.round_id)
        query = _RUNNING.where(rounds.c.ends_at.is_(None), last.scalar_subquery() <= since)
        with self._store.database.read() as connection:
            return connection.scalars(query).all()

    def any_running_on(self, day: str) -> bool:
        # Asked by state, since few rounds run at once and a day may have had very many.
        query = select(rounds.c.day).where(
            rounds.c.state == State.RUNNING.value, rounds.c.ends_at.is_not(None)
        )
        with self._store.database.read() as connection:
            return day in connection.scalars(query).all()

    def _read_start(self, round_id: str) -> RoundStarted:
        match self._store.read(ROUND + round_id, limit=1):
            case [RoundStarted() as started]:
                return started
        # Raised and not returned, so that it is not remembered.
        raise LookupError(round_id)

    def _solution(self, grid_id: str) -> Solution:
        match self._store.read(GRID + grid_id, after=1, limit=1):
            case [GridSolved(words=words)]:
                return {word.key: word for word in words}
        raise UnreadableEventError(f"grid {grid_id} has no solution")

    def _display(self, round_id: str, key: str) -> str:
        """As it was spelled in that round, whatever the dictionary says today."""
        return self.solution(self._started(round_id).grid_id)[key].display


def _caught_up(transaction: Transaction, round_id: str, round_: Round) -> Stream:
    stream = transaction.lock(ROUND + round_id)
    for event in stream.read(after=round_.version):
        round_.evolve(event)
    return stream
