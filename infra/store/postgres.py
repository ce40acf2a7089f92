"""Connections to PostgreSQL that never wait for ever, whether direct or through a pooler."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout
from sqlalchemy.pool import ConnectionPoolEntry

T = TypeVar("T")

_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "application_name": "chasse",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
# A frozen process must not keep a round locked.
_LOCK_TIMEOUTS = ("idle_in_transaction_session_timeout = '5s'", "lock_timeout = '10s'")
_REST_SECONDS = 1


class Connector:
    """Opens one engine's connections.

    Once the server is found silent, it refuses for a second without trying. All who were queued for
    the database are then answered together, where each would have waited out a timeout in turn.
    """

    def __init__(self, statement_seconds: float) -> None:
        self._timeouts = (*_LOCK_TIMEOUTS, f"statement_timeout = '{statement_seconds}s'")
        # A server that is only slow cancels the statement first, and the connection is kept.
        self._silence_seconds = statement_seconds + 1
        self._rest_until = 0.0

    def connect(
        self, _dialect: object, record: ConnectionPoolEntry, args: Any, parameters: dict[str, Any]
    ) -> "_Connection":
        """For SQLAlchemy's `do_connect` event."""
        if time.monotonic() < self._rest_until:
            raise ConnectionTimeout("no answer a moment ago")
        try:
            connection = _Connection.connect(*args, **parameters | _OPTIONS)
        except ConnectionTimeout:
            self._rest()
            raise
        connection.silence_seconds, connection.on_silence = self._silence_seconds, self._rest
        if _is_pooled(connection):
            # Each transaction may run in another session, shared with other programs. What we
            # would prepare or set in one can't be counted on, and must not be left behind.
            connection.prepare_threshold = None
            record.info["begin"] = "; SET LOCAL ".join(["BEGIN", *self._timeouts])
        else:
            connection.execute("; ".join(f"SET {timeout}" for timeout in self._timeouts))
            record.info["begin"] = "BEGIN"
        return connection

    def _rest(self) -> None:
        self._rest_until = time.monotonic() + _REST_SECONDS


class _Connection(psycopg.Connection[Any]):
    """Gives up on a server that says nothing, since a frozen one can't enforce its own timeouts.

    It then closes itself, on which SQLAlchemy drops all the connections of its pool.
    """

    silence_seconds: float
    on_silence: Callable[[], None]

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._until_silence(gen), *args, **kwargs)

    def _until_silence(self, exchange: PQGen[T]) -> PQGen[T]:
        # psycopg resumes an exchange when its socket is ready, and with 0 ten times a second.
        try:
            wanted = next(exchange)
            heard_at = time.monotonic()
            while True:
                ready = yield wanted
                if not ready and time.monotonic() - heard_at > self.silence_seconds:
                    self.pgconn.finish()
                    self.on_silence()
                    raise ConnectionTimeout(f"no answer for {self.silence_seconds:g} s")
                wanted = exchange.send(ready)
                if ready:
                    heard_at = time.monotonic()
        except StopIteration as done:
            result: T = done.value
            return result


def _is_pooled(connection: _Connection) -> bool:
    """A pooler such as PgBouncer greets its clients with a process id that it makes up."""
    real = connection.execute("SELECT pg_backend_pid()").fetchone()
    return real != (connection.info.backend_pid,)
