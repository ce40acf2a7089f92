"""Opening the store. Commands and queries are plain functions that are handed it."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, select

from infra.errors import SetupError
from infra.ops.backups import back_up_schema
from infra.projections.rebuild import rebuild
from infra.projections.registry import update_projections
from infra.runtime import data_dir
from infra.runtime.inputs import REAL, Inputs
from infra.settings import Settings
from infra.store import schema
from infra.store.backup.file_format import TransferError
from infra.store.database import COMMAND_STATEMENT_SECONDS, Database
from infra.store.streams import EventStore
from infra.store.tables import rebuilds_due

log = logging.getLogger(__name__)


def bootstrap(database: Database, inputs: Inputs = REAL) -> EventStore:
    """The store, with its projections, its clock and its source of chance."""
    schema.require_current(database)
    if database.rows(select(rebuilds_due)):
        raise SetupError("the upgrade to this release is not finished: run `chasse migrate`")
    return _store(database, inputs)


def _store(database: Database, inputs: Inputs) -> EventStore:
    return EventStore(database, inputs.clock_for(database.time), inputs.chance, update_projections)


def set_up(settings: Settings, inputs: Inputs) -> None:
    """Create the site's database, or back it up and migrate it if it is an earlier release's."""

    def back_up(version: str) -> None:
        try:
            file = back_up_schema(database, inputs, settings.backups, version)
        except TransferError as error:
            raise SetupError(f"a migration needs a backup first: {error}") from None
        log.info("Backed up to %s, before migrating.", file)

    # On connections of its own, whose statements may take their time.
    with closing(connect(settings, create=True)) as database:
        migrate(database, back_up)


def migrate(database: Database, back_up: Callable[[str], None] | None = None) -> None:
    """Bring the tables up to this release, then any projection that it makes differently."""
    schema.migrate(database, back_up)
    if database.rows(select(rebuilds_due)):
        log.info("Rebuilding the projections for this release. If it is interrupted, run it again.")
        for step in rebuild(_store(database, REAL)):
            for stream, reason in step.unreadable.items():
                log.warning("%s is left as it was: %s", stream, reason)
        with database.write() as connection:
            connection.execute(delete(rebuilds_due))


def connect(
    settings: Settings,
    sqlite_connection: type[sqlite3.Connection] = sqlite3.Connection,
    *,
    create: bool = False,
    statement_seconds: float = COMMAND_STATEMENT_SECONDS,
) -> Database:
    """Opening SQLite makes its file, which a mistyped setting must not leave behind."""
    url = settings.database
    if not create and url.drivername == "sqlite" and _is_missing(Path(url.database or "")):
        raise schema.no_game_in(url)
    if settings.uses_data_dir:
        data_dir.prepare(settings.data_dir)
    return Database(url, sqlite_connection, statement_seconds)


def _is_missing(file: Path) -> bool:
    """False if something else is wrong with the path: opening the file will then say what."""
    try:
        file.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False
