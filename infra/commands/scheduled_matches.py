"""Running clubs' scheduled matches. Every web process does, and each room's lock arbitrates."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple

from sqlalchemy import bindparam, select

from domain.appointments import is_missed
from domain.events import WordAccepted, WordRejected
from domain.orders import Order
from domain.refusals import Refusal
from domain.room import schedule
from domain.room.decide import Request, share_of_the_list
from domain.room.state import Room
from domain.solution import Deal
from domain.word_list import WordList
from infra.commands import orders, rooms
from infra.commands.rooms import NOBODY, NextGrid
from infra.names import ROUND_PREFIX
from infra.queries.rooms import stays_in
from infra.queries.stock import inventory
from infra.runtime.loops import for_each
from infra.settings import Settings
from infra.store.rooms import load_room
from infra.store.streams import Decision, EventReader, EventStore
from infra.store.tables import clubs

_DUE = (
    select(*clubs.c["room", "due_at"])
    .where(clubs.c.due_at <= bindparam("now"))
    .order_by(clubs.c.due_at)
)
_MOST_ORDERS = 4
"""At a time from one process, so that people who order a grid still find room."""
_MOST_STARTS = 3
"""At each turn, for each size of grid. Starting hundreds at once would slow everyone's words."""
_RESERVE = 8
"""Clubs leave one part in so many of the stock, so that their rush does not stop the arena."""


class _Placed(NamedTuple):
    order: Order
    grid_id: str
    at: int


class ScheduledMatches:
    """`in_turn` wraps the work for each room, so that words pass between two."""

    def __init__(
        self,
        store: EventStore,
        settings: Settings,
        in_turn: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self._store = store
        self._settings = settings
        self._in_turn = in_turn
        self._placed: dict[str, _Placed] = {}
        """By room, the grids that workers are building around a host's list."""
        self._spare_grids: dict[int, int] = {}
        """By size, how many this turn may still take from the stock."""
        self._in_need: dict[str, int] = {}
        """The rooms that found none, with their size. They are left alone until there is one."""

    def turn(self) -> None:
        """Do what is due. It never waits for a grid: a room that has none stays due."""
        now = self._store.clock.now()
        due = dict(self._store.rows(_DUE, now=now))
        self._in_need = {
            code: size
            for code, size in self._in_need.items()
            if code in due and not is_missed(due[code], now)
        }
        self._placed = {code: self._placed[code] for code in self._placed.keys() & due}
        if due:
            stock = inventory(self._store, self._settings.grid_stock)
            self._spare_grids = {
                size: min(_MOST_STARTS, ready - stock.targets[size] // _RESERVE)
                for size, ready in stock.ready.items()
            }
            for_each(due, self._advance, round_of=lambda _code: None)

    def _advance(self, code: str) -> None:
        """The step is worked out first without the lock, which most looks then never take."""
        store = self._store
        if code in self._in_need and self._spare_grids[self._in_need[code]] <= 0:
            return
        self._in_need.pop(code, None)
        with self._in_turn():
            room = load_room(store, code)
            assert room is not None
            request = Request(room, NOBODY, store.clock.now(), stays_in(store, [code])[code])
            if (step := self._next_step(store, request)) is None:
                return
            ready = room.after(step.events)
            if grid := self._grid_for(code, ready) if step.starts_a_round else NextGrid():
                self._take(code, grid, built_for=ready)

    def _take(self, code: str, grid: NextGrid, built_for: Room) -> None:
        def decide(request: Request) -> Decision:
            if (step := self._next_step(transaction, request)) is None:
                return []
            if not step.starts_a_round:
                return step.events
            room, duration = request.room.after(step.events), self._settings.round_duration
            if (room.words_to_hide, room.rounds) != (built_for.words_to_hide, built_for.rounds):
                return []
            request = request._replace(room=room)
            started = rooms.next_round(transaction, code, request, duration, grid, WordList())
            return started if isinstance(started, Refusal) else [*step.events, *started]

        with self._store.transaction() as transaction:
            rooms.execute(transaction, code, NOBODY, decide)
        self._placed.pop(code, None)

    def _next_step(self, reader: EventReader, request: Request) -> schedule.Step | None:
        pause = self._settings.break_duration
        return schedule.next_step(request, pause, partial(_was_played, reader))

    def _grid_for(self, code: str, room: Room) -> NextGrid | None:
        """None while there is none. If none can be built around the list, the words wait."""
        if room.words_to_hide:
            order = share_of_the_list(room)
            outcome = self._outcome(code, order, room.listed_by)
            if isinstance(outcome, Deal):
                return NextGrid(outcome, order.hidden_in(outcome.grid))
            if outcome is None:
                return None
        if self._spare_grids[size := room.options.size] <= 0:
            self._in_need[code] = size
            return None
        self._spare_grids[size] -= 1
        return NextGrid()

    def _outcome(self, code: str, order: Order, host: str | None) -> Deal | Refusal | None:
        now, placed = self._store.clock.now(), self._placed.get(code)
        if placed and placed.order == order:
            is_overdue = now - placed.at > orders.LONGEST_WAIT
            outcome = orders.outcome_of(self._store, placed.grid_id)
            return outcome or (Refusal.ORDERS_WAIT if is_overdue else None)
        if len(self._placed.keys() - {code}) >= _MOST_ORDERS:
            return None
        if isinstance(grid_id := orders.place_order(self._store, order, host), Refusal):
            return grid_id
        self._placed[code] = _Placed(order, grid_id, now)
        return None


def _was_played(reader: EventReader, round_ids: Sequence[str]) -> bool:
    events = (event for each in round_ids for event in reader.scan(ROUND_PREFIX + each))
    return any(isinstance(event, WordAccepted | WordRejected) for event in events)
