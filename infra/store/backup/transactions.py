"""Transactions that last as long as a whole copy takes."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from infra.store.database import Database, lock_name


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """Every read sees the same instant, and no writer waits."""
    with database.read() as connection:
        level = "" if database.is_sqlite else " ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        connection.exec_driver_sql(f"BEGIN{level}")
        _lift_timeouts(connection)
        if not database.is_sqlite:
            # Or a large table would be read from wherever another scan of it had got to.
            connection.exec_driver_sql("SET LOCAL synchronize_seqscans = off")
        yield connection


@contextmanager
def exclusive_transaction(database: Database) -> Iterator[Connection]:
    """All or nothing, tables included, and never beside a migration."""
    with database.write() as connection:
        _lift_timeouts(connection)
        lock_name(connection, "migrate")
        yield connection


def _lift_timeouts(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        for limit in ("idle_in_transaction_session", "statement", "lock"):
            connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")
