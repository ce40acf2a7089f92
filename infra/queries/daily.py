"""The grid of each day."""

from datetime import date

from sqlalchemy import select

from domain.days import end_of
from domain.events import DailyGridChosen, Event
from infra.commands.grids import Deal, Stock
from infra.commands.rounds import Rounds
from infra.names import DAILY
from infra.runtime.clock import Clock
from infra.store.streams import EventStore, Transaction
from infra.store.tables import streams

_LAST_START = 2_000
"""An attempt begun just before midnight may take this long to show in the store."""


class Daily:
    def __init__(self, store: EventStore, clock: Clock, rounds: Rounds, stock: Stock) -> None:
        self._store = store
        self._clock = clock
        self._rounds = rounds
        self._stock = stock

    def choose(self, transaction: Transaction, day: date) -> Deal | None:
        """The day's first attempt draws it from the stock, so nothing can foretell it."""
        stream = transaction.lock(f"{DAILY}{day}")
        if chosen := _deal(stream.latest()):
            return chosen
        if claimed := self._stock.claim(transaction, size=4, by=stream.name):
            stream.append(DailyGridChosen(self._clock.now(), *claimed))
        return claimed

    def chosen(self, day: date) -> Deal | None:
        return _deal(self._store.latest(f"{DAILY}{day}"))

    def is_over(self, day: date) -> bool:
        """Whether the day's last round has closed, so that its grid is a secret no more."""
        past = day < date.max and self._clock.now() >= end_of(day) + _LAST_START
        return past and not self._rounds.any_running_on(day.isoformat())

    def days_before(self, day: date, limit: int) -> list[date]:
        """Those that were played, latest first."""
        name = streams.c.name
        played = select(name).where(
            name > f"{DAILY}0", name < f"{DAILY}{day}", streams.c.version > 0
        )
        with self._store.database.read() as connection:
            names = connection.scalars(played.order_by(name.desc()).limit(limit)).all()
        return [date.fromisoformat(each.removeprefix(DAILY)) for each in names]


def _deal(event: Event | None) -> Deal | None:
    return (
        Deal(event.grid_id, event.grid, event.scale) if isinstance(event, DailyGridChosen) else None
    )
