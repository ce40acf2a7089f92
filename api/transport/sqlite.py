"""A SQLite connection that does not block the other green threads of a web process.

Commits and long statements run in a real thread. Short statements run in the calling green thread:
handing them to a real thread too adds about a tenth to the CPU time of a word.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any, Self

import eventlet
from cachetools import LRUCache
from eventlet import tpool

_TIME_SLICE_SECONDS = 0.003
"""How long a green thread may spend on queries before it lets the others run."""
_STEPS_PER_CLOCK_CHECK = 1_000
_LOCK_RETRY_SECONDS = 0.001

_READ = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_READ_OR_WRITE = _READ | {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE}
_actions_by_sql = LRUCache[str, set[int]](maxsize=1_000)

_Rows = list[Any]


class _Scheduler:
    """Makes a loop of short queries yield, which it would otherwise never do."""

    def __init__(self) -> None:
        self._running: object = None
        self._slice_ends_at = 0.0

    def yield_if_due(self) -> None:
        if self._running is eventlet.getcurrent():
            if monotonic() < self._slice_ends_at:
                return
            eventlet.sleep(0)
        self._running = eventlet.getcurrent()
        self._slice_ends_at = monotonic() + _TIME_SLICE_SECONDS

    def run_in_real_thread(self, work: Callable[[], Any]) -> Any:
        self._running = None
        return tpool.execute(work)


_scheduler = _Scheduler()


class _Cursor(sqlite3.Cursor):
    """Fetches all rows in `execute`, so that no later call can block."""

    connection: "SqliteConnection"
    _rows: Iterator[Any] = iter(())

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        # SQLite's own wait for a lock backs off to 100 ms, so a busy worker would always win it.
        give_up_at = monotonic() + self.connection.lock_timeout
        while True:
            try:
                self._rows = iter(self._run(sql, parameters))
                return self
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or monotonic() > give_up_at:
                    raise
            eventlet.sleep(_LOCK_RETRY_SECONDS)

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> Self:
        _scheduler.run_in_real_thread(partial(super().executemany, sql, parameters))
        return self

    def fetchone(self) -> Any:
        return next(self._rows, None)

    def fetchmany(self, size: int | None = None) -> _Rows:
        return list(islice(self._rows, size or self.arraysize))

    def fetchall(self) -> _Rows:
        return list(self._rows)

    def _run(self, sql: str, parameters: Any) -> Any:
        def run() -> _Rows:
            return sqlite3.Cursor.fetchall(sqlite3.Cursor.execute(self, sql, parameters))

        actions = self.connection.actions_of(sql, parameters)
        if actions and actions <= _READ:
            return self._run_query(run)
        # These do not wait for the disk: BEGIN, and the inserts and updates that follow it.
        short = _READ_OR_WRITE if self.connection.in_transaction else {sqlite3.SQLITE_TRANSACTION}
        return run() if actions and actions <= short else _scheduler.run_in_real_thread(run)

    def _run_query(self, run: Callable[[], _Rows]) -> Any:
        """A query that outlasts a time slice is interrupted, and starts again in a real thread."""
        _scheduler.yield_if_due()
        deadline = monotonic() + _TIME_SLICE_SECONDS
        self.connection.set_progress_handler(lambda: monotonic() > deadline, _STEPS_PER_CLOCK_CHECK)
        try:
            return run()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
        finally:
            self.connection.set_progress_handler(None, 0)
        return _scheduler.run_in_real_thread(run)


class SqliteConnection(sqlite3.Connection):
    def __init__(self, database: str, timeout: float, **options: Any) -> None:
        super().__init__(database, timeout=0, **options)
        self.lock_timeout = timeout

    def cursor(self, factory: Any = _Cursor) -> Any:
        return super().cursor(factory)

    def commit(self) -> None:
        _scheduler.run_in_real_thread(super().commit)

    def actions_of(self, sql: str, parameters: Any) -> set[int]:
        """What a statement would do, as SQLite reports it to an authorizer while compiling it."""
        if sql not in _actions_by_sql:
            actions: set[int] = set()

            def record(action: int, *_details: object) -> int:
                actions.add(action)
                # A pragma would take effect as it is compiled, even under EXPLAIN.
                is_pragma = action == sqlite3.SQLITE_PRAGMA
                return sqlite3.SQLITE_IGNORE if is_pragma else sqlite3.SQLITE_OK

            self.set_authorizer(record)
            try:
                sqlite3.Cursor(self).execute(f"EXPLAIN {sql}", parameters).close()
            finally:
                self.set_authorizer(None)
            _actions_by_sql[sql] = actions
        return _actions_by_sql[sql]
