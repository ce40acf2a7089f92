"""The database's time, so that all processes agree on a deadline whatever their own clocks say."""

import time

from infra.store.database import Database

_SQLITE_NOW = "SELECT (julianday('now') - 2440587.5) * 86400000"
_POSTGRES_NOW = "SELECT extract(epoch FROM clock_timestamp()) * 1000"


class Clock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._offset = float("inf")
        self.synchronise()

    def now(self) -> int:
        """Epoch milliseconds. It asks nothing of the database."""
        return int(_ticks() + self._offset)

    def synchronise(self) -> None:
        query = _SQLITE_NOW if self._database.is_sqlite else _POSTGRES_NOW
        with self._database.read() as connection:
            before = _ticks()
            told = float(connection.exec_driver_sql(query).scalar_one())
            after = _ticks()
        # The answer was true at some instant of the exchange. Moving no further than that
        # requires keeps a slow answer from shifting a clock that was right.
        self._offset = min(max(self._offset, told - after), told - before)


def _ticks() -> float:
    return time.monotonic() * 1000
