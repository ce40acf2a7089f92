"""Rounds in the store: start one, load one, settle one."""

from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import ColumnElement, select

from domain.events import GridSolved, RoundStarted
from domain.round import Round, State
from domain.rules import Rules
from domain.scoring import SCALE
from domain.settlement import settle
from domain.solution import Solution
from infra.clock import Clock
from infra.codec import UnreadableEventError
from infra.names import GRID, ROUND, is_id, new_id
from infra.stock import Stock
from infra.store import EventStore, Transaction
from infra.tables import rounds


class Rounds:
    def __init__(self, store: EventStore, clock: Clock, stock: Stock) -> None:
        self._store = store
        self._clock = clock
        self._stock = stock
        self.solution = lru_cache(maxsize=32)(self._solution)

    def start(self, transaction: Transaction, rules: Rules) -> tuple[str, RoundStarted] | None:
        """A new round's id and first event, or None when the stock has no grid for it."""
        round_id = new_id()
        claimed = self._stock.claim(transaction, rules.size, round_id)
        if claimed is None:
            return None
        started = RoundStarted(self._clock.now(), rules, *claimed, SCALE)
        transaction.lock(ROUND + round_id).append(started)
        return round_id, started

    def started(self, round_id: str) -> RoundStarted | None:
        match self._store.read(ROUND + round_id, limit=1) if is_id(round_id) else None:
            case [RoundStarted() as started]:
                return started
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
        if round_ is None or round_.state is not State.CLOSED:
            return
        # Counted before taking the lock: no word that comes after the close can change it.
        settled = settle(round_, self._clock.now())
        with self._store.transaction() as transaction:
            stream = transaction.lock(ROUND + round_id)
            for event in stream.read(after=round_.version):
                round_.evolve(event)
            if round_.settlement is None:
                stream.append(settled)

    def to_close(self, deadline: int) -> Sequence[str]:
        return self._ids(rounds.c.state == State.RUNNING.value, rounds.c.ends_at <= deadline)

    def to_settle(self) -> Sequence[str]:
        return self._ids(rounds.c.state == State.CLOSED.value)

    def _ids(self, *conditions: ColumnElement[bool]) -> Sequence[str]:
        with self._store.database.read() as connection:
            return connection.scalars(select(rounds.c.round_id).where(*conditions)).all()

    def _solution(self, grid_id: str) -> Solution:
        match self._store.read(GRID + grid_id, after=1, limit=1):
            case [GridSolved(words=words)]:
                return {word.key: word for word in words}
        raise UnreadableEventError(f"grid {grid_id} has no solution")
