"""SQLite, which would otherwise stop every socket while it waits for a lock or for the disk.

Whatever waits for the disk or may last runs in a real thread. But the trip there costs more than
most statements do, and under a crowd the way back is slow, so the quick ones run on the spot.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any, Self

import eventlet
from eventlet import tpool

_SLICE_SECONDS = 0.003
"""How long one green thread may spend on queries before the others get a turn."""
_STEPS_BETWEEN_LOOKS = 1_000
_KNOCK_SECONDS = 0.001

_Rows = list[Any]


class _Turn:
    """Queries that run on the spot never yield, and a loop of them must."""

    def __init__(self) -> None:
        self._holder: object = None
        self._ends_at = 0.0

    def take(self) -> None:
        if self._holder is eventlet.getcurrent():
            if monotonic() < self._ends_at:
                return
            eventlet.sleep(0)
        self._holder, self._ends_at = eventlet.getcurrent(), monotonic() + _SLICE_SECONDS

    def in_thread(self, work: Callable[[], Any]) -> Any:
        self._holder = None
        return tpool.execute(work)


_turn = _Turn()


class _Cursor(sqlite3.Cursor):
    """Runs a statement to its last row at once."""

    connection: "SqliteConnection"
    _rows: Iterator[Any] = iter(())

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        def run() -> _Rows:
            return sqlite3.Cursor.fetchall(sqlite3.Cursor.execute(self, sql, parameters))

        # These do not wait for the disk, which is the commit's affair.
        quick = ("INSERT", "UPDATE") if self.connection.in_transaction else ("BEGIN",)
        if sql.startswith(quick):
            attempt: Callable[[], _Rows] = run
        else:
            attempt = partial(self._query if sql.startswith("SELECT") else _turn.in_thread, run)
        self._rows = iter(self._once_unlocked(attempt))
        return self

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> Self:
        _turn.in_thread(partial(super().executemany, sql, parameters))
        return self

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchmany(self, size: int | None = None) -> _Rows:
        return list(islice(self._rows, size or self.arraysize))

    def fetchall(self) -> _Rows:
        return list(self._rows)

    def _once_unlocked(self, attempt: Callable[[], _Rows]) -> _Rows:
        """SQLite's own wait backs off to 100 ms, and loses the lock to a busy worker each time."""
        give_up_at = monotonic() + self.connection.patience
        while True:
            try:
                return attempt()
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or monotonic() > give_up_at:
                    raise
            eventlet.sleep(_KNOCK_SECONDS)

    def _query(self, run: Callable[[], _Rows]) -> Any:
        """One that turns out long starts over in a thread."""
        _turn.take()
        deadline = monotonic() + _SLICE_SECONDS
        self.connection.set_progress_handler(lambda: monotonic() > deadline, _STEPS_BETWEEN_LOOKS)
        try:
            return run()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
        finally:
            self.connection.set_progress_handler(None, 0)
        return _turn.in_thread(run)


class SqliteConnection(sqlite3.Connection):
    def __init__(self, database: str, timeout: float, **options: Any) -> None:
        super().__init__(database, timeout=0, **options)
        self.patience = timeout

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def commit(self) -> None:
        _turn.in_thread(super().commit)
