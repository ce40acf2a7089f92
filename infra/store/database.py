"""Connections and transactions, the same on SQLite and on PostgreSQL."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    Connection,
    Executable,
    Row,
    create_engine,
    event,
    exc,
    func,
    select,
    text,
)

from infra.errors import StoreUnavailableError
from infra.runtime.concurrency_limit import ConcurrencyLimit
from infra.runtime.turns import make_way, making_way
from infra.store import sqlite
from infra.store.tables import metadata

T = TypeVar("T")

_CONNECTIONS = 15
_CONNECTIONS_FOR_REQUESTS = 6
_WAIT_SECONDS = 5


WEB_STATEMENT_SECONDS = 5
"""How long one statement may take on PostgreSQL, in a web process: a player is waiting."""
WORKER_STATEMENT_SECONDS = 30
"""A big round's settlement is one statement."""
COMMAND_STATEMENT_SECONDS = 86_400
"""A migration or an import takes as long as the store is large."""


_SQLITE_NOW = "SELECT (julianday('now') - 2440587.5) * 86400000"
_POSTGRES_NOW = "SELECT extract(epoch FROM clock_timestamp()) * 1000"
_SQLITE_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
_POSTGRES_SIZE = "SELECT pg_database_size(current_database())"
_EVICT = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE datname = current_database() AND usename = current_user AND application_name = 'chasse' "
    "AND state = 'active' AND wait_event = 'ClientRead' AND backend_xid IS NOT NULL "
    f"AND state_change < now() - interval '{_WAIT_SECONDS} s'"
)


class Database:
    def __init__(
        self,
        url: URL,
        sqlite_connection: type[sqlite3.Connection] = sqlite3.Connection,
        statement_seconds: float = COMMAND_STATEMENT_SECONDS,
    ) -> None:
        self.is_sqlite = url.drivername == "sqlite"
        self.file = Path(url.database) if self.is_sqlite and url.database else None
        # SQLite keeps its log beside the file that a link points to.
        self._real_file = self.file and Path(os.path.realpath(self.file))
        self._engine = create_engine(
            url,
            # A lone read needs no transaction, and `write` begins its own.
            isolation_level="AUTOCOMMIT",
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_WAIT_SECONDS,
            hide_parameters=True,
            connect_args=(
                {"factory": sqlite_connection, "timeout": _WAIT_SECONDS} if self.is_sqlite else {}
            ),
        )
        if self.is_sqlite:
            sqlite.require_recent_version()
            event.listen(self._engine, "connect", sqlite.configure)
        else:
            from infra.store.postgres import Connector  # psycopg is slow to import.

            event.listen(self._engine, "do_connect", Connector(statement_seconds).connect)
        # SQLite takes one writer at a time, and the others poll. A lock wakes the next at once.
        self._write_lock = threading.Lock() if self.is_sqlite else nullcontext()
        self._readers = ConcurrencyLimit(_CONNECTIONS_FOR_REQUESTS, _WAIT_SECONDS)
        # Only one request waits for that lock, so a batch of words is never behind several.
        self._writers = ConcurrencyLimit(1, _WAIT_SECONDS) if self.is_sqlite else self._readers

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._readers.slot(), self._connect() as connection:
            yield connection
        make_way()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends, or rolled back if the block raises."""
        with self._writers.slot(), self._write_lock, making_way(None):
            if self._real_file and sqlite.needs_checkpoint(self._real_file):
                self._checkpoint()
            with self._connect() as connection:
                connection.exec_driver_sql(connection.info["begin"])
                yield connection
                connection.commit()
        make_way()

    def size(self) -> int:
        """In bytes, with the indexes."""
        return int(self.scalars(text(_SQLITE_SIZE if self.is_sqlite else _POSTGRES_SIZE))[0])

    def is_crowded(self) -> bool:
        return self._readers.is_crowded()

    def rows(self, query: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        with self.read() as connection:
            return connection.execute(query, parameters).all()

    def scalars(self, query: Executable, **parameters: object) -> list[Any]:
        """The first column of each row."""
        return [row[0] for row in self.rows(query, **parameters)]

    def time(self) -> float:
        """In epoch milliseconds."""
        return float(self.scalars(text(_SQLITE_NOW if self.is_sqlite else _POSTGRES_NOW))[0])

    def version(self) -> tuple[int, ...]:
        with self.read() as connection:
            return tuple(map(int, connection.dialect.server_version_info or ()))

    def evict_frozen(self) -> None:
        """End the transaction of a process that froze mid-statement, which no timeout covers."""
        if not self.is_sqlite:
            with self.read() as connection:
                connection.execute(_EVICT)

    def compact(self) -> None:
        """Give the room of deleted events back to the disk. It keeps every writer out meanwhile."""
        ours = ", ".join(metadata.tables)
        with self._connect() as connection:
            connection.exec_driver_sql("VACUUM" if self.is_sqlite else f"VACUUM FULL {ours}")
        if self.is_sqlite:
            self._checkpoint()

    def close(self) -> None:
        if self.is_sqlite:
            # Whoever copies the file of a stopped game may leave its write-ahead log behind.
            with suppress(StoreUnavailableError):
                self._checkpoint()
        self._engine.dispose()

    def _checkpoint(self) -> None:
        with self._connect() as connection, self._connect() as guard:
            sqlite.checkpoint(connection, guard)

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except exc.TimeoutError as error:
            raise StoreUnavailableError("every connection is busy") from error
        except exc.DBAPIError as error:
            if not _is_outage(error):
                raise
            raise StoreUnavailableError(" ".join(str(error.orig).split())) from error


def _is_outage(error: exc.DBAPIError) -> bool:
    # SQLite reports a damaged file with the bare class.
    damaged = type(error) is exc.DatabaseError
    return damaged or error.connection_invalidated or isinstance(error, exc.OperationalError)


def lock_name(connection: Connection, name: str) -> None:
    """Lock a name until the transaction ends. SQLite needs none: it has one writer at a time."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"chasse {name}"))))


def in_parts(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """For `IN`, since a statement takes a limited number of parameters."""
    return (values[first : first + 5_000] for first in range(0, len(values), 5_000))
