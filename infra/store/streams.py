"""The event store: named streams of events, numbered from 1 with no gaps."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, func, select, text, update

from domain.events import Event, HintGiven, PlayerJoined, WordAccepted, WordRejected
from infra.names import ROUND
from infra.projections import registry as projections
from infra.runtime.logs import about
from infra.store import codec
from infra.store.database import Database
from infra.store.tables import IS_MILESTONE, events, streams

log = logging.getLogger(__name__)

PAGE = 500
"""Events read at a time: a few milliseconds of decoding, after which sockets get their turn."""

_ROUTINE = (WordAccepted, WordRejected, PlayerJoined, HintGiven)

_OF_STREAM = select(events.c.type, events.c.schema_version, events.c.data).where(
    events.c.stream == bindparam("stream")
)
_AFTER = (
    _OF_STREAM.where(events.c.version > bindparam("after"))
    .order_by(events.c.version)
    .limit(bindparam("limit"))
)
_LATEST = _OF_STREAM.order_by(events.c.version.desc()).limit(1)
_MILESTONES = _OF_STREAM.where(IS_MILESTONE).order_by(events.c.version)
_HEADS = select(streams.c.name, streams.c.version).where(
    streams.c.name.in_(bindparam("names", expanding=True))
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


class Stream:
    """A stream that is locked until its transaction ends, so it can be read, then appended to."""

    def __init__(self, connection: Connection, name: str) -> None:
        self.name = name
        self.version: int = connection.execute(_LOCK, {"stream": name}).scalar_one()
        self.milestones_added: list[str] = []
        self._connection = connection

    def read(self, after: int = 0) -> list[Event]:
        if after >= self.version:
            return []
        return _read(self._connection, self.name, after, self.version - after)

    def latest(self) -> Event | None:
        return _latest(self._connection, self.name)

    def milestones(self) -> list[Event]:
        return _milestones(self._connection, self.name)

    def append(self, *new: Event) -> None:
        if not new:
            return
        rows = to_json([codec.encode(event) for event in new]).decode()
        insert = _INSERT[self._connection.dialect.name]
        self._connection.execute(insert, {"stream": self.name, "after": self.version, "rows": rows})
        self.version += len(new)
        head = {"stream": self.name, "version": self.version, "appended_at": new[-1].at}
        self._connection.execute(_MOVE_HEAD, head)
        added = [type(each).__name__ for each in new if not isinstance(each, _ROUTINE)]
        self.milestones_added += added
        if added and projections.follows(self.name):
            projections.refresh(self._connection, self.name, self.milestones())


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.locked: list[Stream] = []

    def lock(self, stream: str) -> Stream:
        """Waits for other writers of this stream alone. See the docs for the order of locks."""
        self.locked.append(Stream(self.connection, stream))
        return self.locked[-1]

    def hold(self, names: Collection[str]) -> dict[str, int]:
        """Lock many streams at once, to read them and not to append. Gives their versions."""
        query = _HEADS.order_by(streams.c.name).with_for_update()
        return dict(self.connection.execute(query, {"names": list(names)}).all())

    def milestones(self, stream: str) -> list[Event]:
        """Read without locking."""
        return _milestones(self.connection, stream)


class EventStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self.database.write() as connection:
            transaction = Transaction(connection)
            yield transaction
        for stream in transaction.locked:
            for name in stream.milestones_added if stream.name.startswith(ROUND) else ():
                log.info(name, extra=about(stream.name.removeprefix(ROUND)))

    def read(self, stream: str, after: int = 0, limit: int = PAGE) -> list[Event]:
        with self.database.read() as connection:
            return _read(connection, stream, after, limit)

    def scan(self, stream: str, after: int = 0) -> Iterator[Event]:
        """The rest of a stream, a page at a time."""
        while True:
            page = self.read(stream, after)
            yield from page
            if len(page) < PAGE:
                return
            after += PAGE

    def latest(self, stream: str) -> Event | None:
        with self.database.read() as connection:
            return _latest(connection, stream)

    def milestones(self, stream: str) -> list[Event]:
        """A stream without its joins, words and hints, however many of those it holds."""
        with self.database.read() as connection:
            return _milestones(connection, stream)

    def of_kinds(self, stream: str, *kinds: type[Event]) -> list[Event]:
        """Some kinds of milestone, without decoding the others."""
        query = _MILESTONES.where(events.c.type.in_([kind.__name__ for kind in kinds]))
        with self.database.read() as connection:
            return [codec.decode(*row) for row in connection.execute(query, {"stream": stream})]

    def milestones_of(self, names: Collection[str]) -> dict[str, list[Event]]:
        columns = events.c.stream, events.c.type, events.c.schema_version, events.c.data
        query = select(*columns).where(events.c.stream.in_(names), IS_MILESTONE)
        found: dict[str, list[Event]] = {name: [] for name in names}
        with self.database.read() as connection:
            for stream, *stored in connection.execute(query.order_by(*events.primary_key)):
                found[stream].append(codec.decode(*stored))
        return found

    def of_player(self, stream: str, player_id: str) -> list[Event]:
        """What one player did. The database picks it out, so a crowd's words are not decoded."""
        query = _OF_STREAM.where(events.c.data.contains(player_id)).order_by(events.c.version)
        with self.database.read() as connection:
            found = [codec.decode(*row) for row in connection.execute(query, {"stream": stream})]
        return [event for event in found if getattr(event, "player_id", None) == player_id]

    def heads(self, names: Collection[str]) -> dict[str, int]:
        with self.database.read() as connection:
            return dict(connection.execute(_HEADS, {"names": list(names)}).all())

    def all_heads(self) -> Iterator[tuple[str, int]]:
        """Every stream's name and version, a page at a time."""
        page = select(streams.c.name, streams.c.version).order_by(streams.c.name).limit(PAGE)
        after = ""
        while True:
            with self.database.read() as connection:
                rows = connection.execute(page.where(streams.c.name > after)).all()
            if not rows:
                return
            yield from ((name, version) for name, version in rows)
            after = rows[-1].name

    def size(self) -> int:
        """How many events there are."""
        with self.database.read() as connection:
            return int(connection.scalar(select(func.sum(streams.c.version))) or 0)


def _read(connection: Connection, stream: str, after: int, limit: int) -> list[Event]:
    rows = connection.execute(_AFTER, {"stream": stream, "after": after, "limit": limit}).all()
    return [codec.decode(*row) for row in rows]


def _latest(connection: Connection, stream: str) -> Event | None:
    row = connection.execute(_LATEST, {"stream": stream}).first()
    return None if row is None else codec.decode(*row)


def _milestones(connection: Connection, stream: str) -> list[Event]:
    return [codec.decode(*row) for row in connection.execute(_MILESTONES, {"stream": stream}).all()]
