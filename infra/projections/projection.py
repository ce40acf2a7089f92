"""What a projection is: a table, where its rows come from, and the fold that makes them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from sqlalchemy import Column, ColumnElement, delete, func, insert

from domain.events import Event, RoundStarted, UnreadableEventError
from infra.names import (
    CHALLENGE_PREFIX,
    CONDUCT_PREFIX,
    GRID_PREFIX,
    ROOM_PREFIX,
    ROUND_PREFIX,
    TOURNAMENT_PREFIX,
)
from infra.store.rounds import SOLVED
from infra.store.streams import PAGE, EventReader, Transaction
from infra.store.tables import streams

T = TypeVar("T")
Row = dict[str, Any]

BATCH_SIZE = 5_000
"""How much, as a source counts it, rebuilding and verifying take at a time."""


@dataclass(frozen=True, eq=False)
class Source(Generic[T]):
    """A kind of thing that has rows, such as a round, and how to load what they are made from."""

    names: Column[str]
    """The column that lists these things. Each one's key is its name there, without `prefix`."""
    prefix: str
    size: ColumnElement[int]
    """How much there is to load for one key. Rebuilding takes a bounded amount at a time."""
    load: Callable[[EventReader, Collection[str]], Mapping[str, T]]
    lock: Callable[[Transaction, Collection[str]], None]
    """Keeps what `load` gives for these keys from changing, until the transaction ends."""
    locked_together: int = PAGE
    pending: Callable[[EventReader, Collection[str]], Collection[str]] = lambda _reader, _keys: ()
    """Those of these keys whose rows a worker has yet to make. They are not compared."""


@dataclass(frozen=True, eq=False)
class Projection(Generic[T]):
    key: Column[str]
    """The column of the projection's table that holds the source's key."""
    source: Source[T]
    fold: Callable[[str, T], list[Row]]
    """All the rows of one key. It must be pure: appending, rebuilding and verifying all use it."""
    follows: str | None
    """The prefix of the streams whose milestones change the table. None if a worker keeps it."""
    update: Callable[[Transaction, str, Sequence[Event]], None] | None = None
    """Brings the table up to a stream's milestones. Needed if the source is not that stream."""
    apply: Callable[[Transaction, str, Sequence[Event]], None] | None = None
    """The same from the new milestones alone, for a stream too long to fold at each append."""

    def rows(self, loaded: Mapping[str, T]) -> list[Row]:
        return [row for key, each in loaded.items() for row in self.fold(key, each)]

    def replace(self, transaction: Transaction, keys: Collection[str], rows: list[Row]) -> None:
        transaction.connection.execute(delete(self.key.table).where(self.key.in_(keys)))
        if rows:
            transaction.connection.execute(insert(self.key.table), rows)


def _unclaimed_grids(reader: EventReader, keys: Collection[str]) -> dict[str, list[Event]]:
    # A claimed grid has no row and never will, so its solution need not be decoded.
    heads = reader.heads([GRID_PREFIX + key for key in keys])
    unclaimed = [key for key in keys if heads.get(GRID_PREFIX + key, 0) <= SOLVED]
    return _milestones(GRID_PREFIX, reader, unclaimed)


def _milestones(prefix: str, reader: EventReader, keys: Collection[str]) -> dict[str, list[Event]]:
    found = reader.milestones_of([prefix + key for key in keys])
    return {name.removeprefix(prefix): events for name, events in found.items()}


def _rounds(reader: EventReader, keys: Collection[str]) -> dict[str, list[Event]]:
    names = reader.heads([ROUND_PREFIX + key for key in keys])
    found = reader.milestones_of(names)
    if not all(found[name] and isinstance(found[name][0], RoundStarted) for name in names):
        raise UnreadableEventError("it does not begin with RoundStarted")
    return {name.removeprefix(ROUND_PREFIX): events for name, events in found.items()}


def _streams(
    prefix: str,
    load: Callable[[EventReader, Collection[str]], Mapping[str, Sequence[Event]]],
    locked_together: int,
) -> Source[Sequence[Event]]:
    def lock(transaction: Transaction, keys: Collection[str]) -> None:
        transaction.hold([prefix + key for key in keys])

    return Source(streams.c.name, prefix, func.max(streams.c.version), load, lock, locked_together)


# A round that starts locks grids in the order they were dealt. Holding two could deadlock with it.
GRID_MILESTONES = _streams(GRID_PREFIX, _unclaimed_grids, locked_together=1)
ROUND_MILESTONES = _streams(ROUND_PREFIX, _rounds, locked_together=PAGE)
CHALLENGE_MILESTONES = _streams(CHALLENGE_PREFIX, partial(_milestones, CHALLENGE_PREFIX), PAGE)
ROOM_MILESTONES = _streams(ROOM_PREFIX, partial(_milestones, ROOM_PREFIX), PAGE)
CONDUCT_MILESTONES = _streams(CONDUCT_PREFIX, partial(_milestones, CONDUCT_PREFIX), PAGE)
TOURNAMENT_MILESTONES = _streams(TOURNAMENT_PREFIX, partial(_milestones, TOURNAMENT_PREFIX), PAGE)
