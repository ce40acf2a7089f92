"""What SQLite needs to be told, so that a commit is never lost."""

import sqlite3
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.pool import ConnectionPoolEntry

from infra.errors import SetupError

WAL_LIMIT = 4 * 2**20
"""In bytes, the size at which the write-ahead log is checkpointed. It is SQLite's own default."""

_OLDEST = (3, 35)  # The first with RETURNING.
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    "fullfsync = ON",
    # See `checkpoint`. The file is cut back as the log starts over, so its size says when.
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {WAL_LIMIT}",
)


def require_recent_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise SetupError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the game needs 3.35 or later: "
            "use a newer Python, or PostgreSQL"
        )


def configure(connection: sqlite3.Connection, record: ConnectionPoolEntry) -> None:
    record.info["begin"] = "BEGIN IMMEDIATE"
    for pragma in _PRAGMAS:
        connection.cursor().execute(f"PRAGMA {pragma}").close()


def needs_checkpoint(file: Path) -> bool:
    try:
        return Path(f"{file}-wal").stat().st_size > WAL_LIMIT
    except OSError:
        return False


def checkpoint(connection: Connection, guard: Connection) -> None:
    """Copy the write-ahead log into the database, while `guard` keeps every writer out.

    SQLite's own checkpoints let others write meanwhile. Up to 3.51.2, one that starts just as
    another process commits can lose transactions: https://sqlite.org/wal.html#walresetbug
    """
    guard.exec_driver_sql("BEGIN IMMEDIATE")
    connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
    guard.rollback()
