"""All that knows of eventlet. Importing this patches the standard library, so import it first.

Elsewhere the code uses plain threads, locks, queues and sleeps, which the patch makes cooperative.
"""

# ruff: noqa: E402

import os
import warnings

# psycopg's own way of waiting would block every socket of the process.
os.environ["PSYCOPG_WAIT_FUNC"] = "wait_select"
warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")

import eventlet

eventlet.monkey_patch()

import logging
import socket
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Self
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from eventlet import tpool, wsgi

from infra.errors import SetupError

MAX_CONNECTIONS = 50_000


class _Cursor(sqlite3.Cursor):
    """Runs a statement to its last row in one trip to a real thread."""

    _rows: Iterator[Any] = iter(())

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        run, fetch = super().execute, super().fetchall
        self._rows = iter(tpool.execute(lambda: run(sql, parameters) and fetch()))
        return self

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> Self:
        tpool.execute(super().executemany, sql, parameters)
        return self

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchmany(self, size: int | None = 1) -> list[Any]:
        return list(islice(self._rows, size))

    def fetchall(self) -> list[Any]:
        return list(self._rows)


class SqliteConnection(sqlite3.Connection):
    """Waits for locks and for the disk in a real thread, while the sockets carry on."""

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def commit(self) -> None:
        tpool.execute(super().commit)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener: socket.socket = eventlet.listen(
            (host, port), family, backlog=4096, reuse_port=False
        )
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SetupError(f"cannot listen on {host} port {port}: {reason}") from None
    # Accepted sockets inherit this. Without it an answer can wait 40 ms behind a leaderboard.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, app: WSGIApplication) -> None:
    """Start serving, and return."""

    def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # WebSocket compression would more than double each socket's memory, for tiny messages.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        # eventlet undoes chunked encoding, and Werkzeug has to be told.
        environ["wsgi.input_terminated"] = True
        return app(environ, start_response)

    eventlet.spawn_n(
        wsgi.server,
        listener,
        site,
        log=logging.getLogger("eventlet"),
        log_output=False,
        max_size=MAX_CONNECTIONS,
        debug=False,
    )
