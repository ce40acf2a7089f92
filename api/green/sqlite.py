"""SQLite, which would otherwise stop every socket while it waits for a lock or for the disk."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Self

from eventlet import tpool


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
