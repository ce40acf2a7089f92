"""The event store: named streams of events, numbered from 1 with no gaps."""

import logging
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import (
    Connection,
    Executable,
    Integer,
    Row,
    bindparam,
    column,
    func,
    select,
    text,
    update,
)

from domain.events import PLAY_EVENTS, Event, RoundSettled, SettlementRevised
from domain.refusals import Refusal
from infra.names import GRID_PREFIX, ROUND_PREFIX
from infra.runtime.clock import Clock
from infra.runtime.logs import about
from infra.runtime.turns import in_turns
from infra.store import codec
from infra.store.corrections import note_corrections
from infra.store.database import Database, in_parts
from infra.store.packs import EVENTS_PACKED, LAST_VERSION, StoredEvent, events_between, unpacked
from infra.store.packs_due import note_packing_due
from infra.store.tables import IS_MILESTONE, events, packs, streams

log = logging.getLogger(__name__)

PAGE = 500
"""Events read at a time: a few milliseconds of decoding, after which sockets get their turn."""

S = TypeVar("S")
Decision = Sequence[Event] | Refusal
OnMilestone = Callable[["Transaction", str, Sequence[Event]], None]
"""Called with a stream's name and its new milestones, in the transaction that appends them."""


_SETTLEMENTS = RoundSettled.__name__, SettlementRevised.__name__
"""Each names every player of its round, and a crowd's is slow to decode."""
_FIRST, _LAST = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_THE_STREAM = column("stream") == bindparam("stream")
_HEAD = select(streams.c.version).where(streams.c.name == bindparam("stream")).scalar_subquery()
_BETWEEN = events_between(_FIRST, _LAST, _THE_STREAM)
_LATEST = events_between(_HEAD, _HEAD, _THE_STREAM)
_MENTIONING = events_between(
    _FIRST,
    _LAST,
    column("stream").in_(bindparam("names", expanding=True)),
    events.c.data.contains(bindparam("text")),
    events.c.type.not_in(_SETTLEMENTS),
)
_ROWS_AT = select(events).where(
    _THE_STREAM, events.c.version.in_(bindparam("versions", expanding=True))
)
_EXTENTS = (
    select(func.count(), func.max(events.c.version), _HEAD)
    .where(_THE_STREAM)
    .union_all(select(EVENTS_PACKED, func.max(packs.c.last_version), _HEAD).where(_THE_STREAM))
)
_MILESTONES = (
    select(events.c.type, events.c.schema_version, events.c.data)
    .where(_THE_STREAM, IS_MILESTONE)
    .order_by(events.c.version)
)
_MILESTONES_OF = (
    select(events.c.stream, events.c.type, events.c.schema_version, events.c.data)
    .where(events.c.stream.in_(bindparam("names", expanding=True)), IS_MILESTONE)
    .order_by(*events.primary_key)
)
_HEADS = select(streams.c.name, streams.c.version).where(
    streams.c.name.in_(bindparam("names", expanding=True))
)
_HEADS_AFTER = (
    select(streams.c.name, streams.c.version)
    .where(streams.c.name > bindparam("after"))
    .order_by(streams.c.name)
    .limit(PAGE)
)
_LOCK = text(
    "INSERT INTO streams (name, version, appended_at) VALUES (:stream, 0, 0) "
    "ON CONFLICT (name) DO UPDATE SET version = streams.version RETURNING version"
)
_MOVE_HEAD = update(streams).where(streams.c.name == bindparam("stream"))
# A batch goes in as one JSON parameter: one statement to prepare and one trip, whatever its size.
_INTO = "INSERT INTO events (stream, version, type, schema_version, data) "
_INSERT = {
    "sqlite": text(
        _INTO + "SELECT :stream, :after + key + 1, json_extract(value, '$[0]'), "
        "json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(:rows)"
    ),
    "postgresql": text(
        _INTO
        + "SELECT :stream, :after + n, value ->> 0, CAST(value ->> 1 AS integer), value ->> 2 "
        "FROM jsonb_array_elements(CAST(:rows AS jsonb)) WITH ORDINALITY AS batch (value, n)"
    ),
}


class EventReader(ABC):
    """Reads streams, either on its own (`EventStore`) or within a `Transaction`.

    Its answers are the same before, while and after a stream is packed.
    """

    database: Database

    @abstractmethod
    def rows(self, query: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]: ...

    def read(self, stream: str, after: int = 0, limit: int = PAGE) -> list[Event]:
        return _decoded(self.stored(stream, after, limit))

    def stored(self, stream: str, after: int = 0, limit: int = PAGE) -> list[StoredEvent]:
        """The same events as they were written: neither decoded nor upgraded."""
        last = min(after + limit, LAST_VERSION)
        found = unpacked(self.rows(_BETWEEN, stream=stream, first=after + 1, last=last))
        return [each for each in found if after < each.version <= last]

    def scan(self, stream: str, after: int = 0) -> Iterator[Event]:
        """The rest of a stream, a page at a time."""
        while True:
            page = self.read(stream, after)
            yield from page
            if len(page) < PAGE:
                return
            after += PAGE

    def read_at(self, stream: str, versions: Sequence[int]) -> Iterator[Event]:
        """The events with these versions, which must be in order."""
        for part in in_parts(versions):
            rows = self.rows(_ROWS_AT, stream=stream, versions=part)
            found = {row.version: StoredEvent(*row) for row in rows}
            for version in part:
                # What was no longer a row is in a pack, for good.
                if version not in found:
                    pack = self.rows(_BETWEEN, stream=stream, first=version, last=version)
                    found |= {each.version: each for each in unpacked(pack)}
            yield from _decoded(found[version] for version in part if version in found)

    def latest(self, stream: str) -> Event | None:
        return next(iter(_decoded(list(unpacked(self.rows(_LATEST, stream=stream)))[-1:])), None)

    def milestones(self, stream: str) -> list[Event]:
        """A stream without its joins, words and hints, however many of those it holds."""
        if _is_a_grid(stream):
            return self.read(stream)
        return self._events(_MILESTONES, stream=stream)

    def of_kinds(self, stream: str, *kinds: type[Event]) -> list[Event]:
        """Some kinds of milestone, without decoding the others."""
        names = [kind.__name__ for kind in kinds]
        if _is_a_grid(stream):
            return _decoded(each for each in self.stored(stream) if each.type in names)
        return self._events(_MILESTONES.where(events.c.type.in_(names)), stream=stream)

    def milestones_of(self, names: Collection[str]) -> dict[str, list[Event]]:
        found: dict[str, list[Event]] = defaultdict(list)
        found |= {name: each for name in filter(_is_a_grid, names) if (each := self.read(name))}
        others = [name for name in names if not _is_a_grid(name)]
        for stream, *stored in self.rows(_MILESTONES_OF, names=others):
            found[stream].append(codec.decode(*stored))
        return found

    def mentioning(
        self, text: str, names: Collection[str], first: int = 1, last: int = LAST_VERSION
    ) -> list[Event]:
        """The events of these streams, settlements aside, whose JSON holds a text.

        Only they are decoded. `first` and `last` are versions.
        """
        rows = self.rows(_MENTIONING, text=text, names=list(names), first=first, last=last)
        return _decoded(
            each for each in unpacked(rows) if text in each.data and first <= each.version <= last
        )

    def of_player(self, stream: str, player_id: str) -> list[Event]:
        """What one player did, without decoding the others' words."""
        found = self.mentioning(player_id, [stream])
        return [event for event in found if getattr(event, "player_id", None) == player_id]

    def extent(self, stream: str) -> tuple[int, int, int | None]:
        """How many events it holds, their highest version, and its head. All should be equal."""
        counts, highest, heads = zip(*self.rows(_EXTENTS, stream=stream), strict=True)
        return sum(counts), max(each or 0 for each in highest), heads[0]

    def heads(self, names: Collection[str]) -> dict[str, int]:
        """The version of each of these streams that exists."""
        return dict(self.rows(_HEADS, names=list(names)))

    def head(self, stream: str) -> int:
        return self.heads([stream]).get(stream, 0)

    def all_heads(self) -> Iterator[tuple[str, int]]:
        """Every stream's name and version, a page at a time."""
        after = ""
        while page := self.rows(_HEADS_AFTER, after=after):
            yield from ((name, version) for name, version in page)
            after = page[-1].name

    def size(self) -> int:
        """How many events there are."""
        return int(self.rows(select(func.sum(streams.c.version)))[0][0] or 0)

    def _events(self, query: Executable, **parameters: object) -> list[Event]:
        return [codec.decode(*row) for row in in_turns(self.rows(query, **parameters))]


def _decoded(stored: Iterable[StoredEvent]) -> list[Event]:
    return [codec.decode(*each[2:]) for each in in_turns(stored)]


def _is_a_grid(stream: str) -> bool:
    """Its events are all milestones, and its solution is the only milestone that is ever packed."""
    return stream.startswith(GRID_PREFIX)


class EventStore(EventReader):
    def __init__(
        self, database: Database, clock: Clock, chance: Random, on_milestone: OnMilestone
    ) -> None:
        self.database = database
        self.clock = clock
        self.chance = chance
        self._on_milestone = on_milestone

    def rows(self, query: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return self.database.rows(query, **parameters)

    @contextmanager
    def transaction(self, read_ahead: Collection[str] = ()) -> Iterator["Transaction"]:
        """The milestones of the streams in `read_ahead` are decoded first, while words can pass."""
        known = {stream: self.milestones(stream) for stream in read_ahead}
        with self.database.write() as connection:
            transaction = Transaction(
                self.database, self.clock, self.chance, self._on_milestone, connection, known
            )
            yield transaction
        for stream, event in transaction.milestones_added:
            if stream.startswith(ROUND_PREFIX):
                log.info(type(event).__name__, extra=about(stream.removeprefix(ROUND_PREFIX)))


@dataclass
class Transaction(EventReader):
    database: Database
    clock: Clock
    chance: Random
    on_milestone: OnMilestone
    connection: Connection
    read_ahead: dict[str, list[Event]] = field(default_factory=dict)
    milestones_added: list[tuple[str, Event]] = field(default_factory=list)

    def rows(self, query: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return self.connection.execute(query, parameters).all()

    def milestones(self, stream: str) -> list[Event]:
        if (known := self.read_ahead.get(stream)) and not _is_a_grid(stream):
            return known + self._events(_MILESTONES.offset(len(known)), stream=stream)
        return super().milestones(stream)

    def execute(
        self, stream: str, load: Callable[["Stream"], S], decide: Callable[[S], Decision]
    ) -> Decision:
        """Lock a stream, load its state, decide, and append. Every event is written this way.

        The lock lasts until the transaction ends. docs/architecture.md gives the order of locks.
        """
        locked = self.lock(stream)
        decision = decide(load(locked))
        if not isinstance(decision, Refusal):
            locked.append(*decision)
        return decision

    def append_at(self, stream: str, version: int, *new: Event) -> bool:
        """Append only if the stream is at this version. False if another writer came first."""
        return bool(
            self.execute(stream, attrgetter("version"), lambda at: new if at == version else ())
        )

    def create(self, stream: str, *first: Event) -> bool:
        return self.append_at(stream, 0, *first)

    def lock(self, stream: str) -> "Stream":
        return Stream(self, stream, version=self.rows(_LOCK, stream=stream)[0].version)

    def hold(self, names: Collection[str]) -> None:
        """Keep others from appending to these streams, without appending to them."""
        self.rows(_HEADS.order_by(streams.c.name).with_for_update(), names=list(names))


@dataclass
class Stream:
    """A stream that is locked until its transaction ends."""

    transaction: Transaction
    name: str
    version: int

    def read(self, after: int = 0) -> list[Event]:
        unread = self.version - after
        return self.transaction.read(self.name, after, unread) if unread > 0 else []

    def latest(self) -> Event | None:
        return self.transaction.latest(self.name)

    def append(self, *new: Event) -> None:
        if not new:
            return
        connection = self.transaction.connection
        rows = to_json([codec.encode(event) for event in new]).decode()
        batch = {"stream": self.name, "after": self.version, "rows": rows}
        connection.execute(_INSERT[connection.dialect.name], batch)
        self.version += len(new)
        head = {"stream": self.name, "version": self.version, "appended_at": new[-1].at}
        connection.execute(_MOVE_HEAD, head)
        if added := [each for each in new if not isinstance(each, PLAY_EVENTS)]:
            self.transaction.milestones_added += [(self.name, each) for each in added]
            note_corrections(connection, self.name, added)
            note_packing_due(connection, self.name, added)
            self.transaction.on_milestone(self.transaction, self.name, added)
