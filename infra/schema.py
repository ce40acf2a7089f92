"""Bringing a database to this release's schema, and refusing one that is not."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from infra.database import Database, take_turn
from infra.errors import SetupError


def migrate(database: Database) -> None:
    """All or nothing, and one process at a time."""
    with database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        take_turn(connection, "migrate")
        if not _is_current(connection):
            command.upgrade(_config(connection), "head")


def require_current(database: Database) -> None:
    with database.read() as connection:
        if not _is_current(connection):
            raise SetupError("the database is not set up for this release: run `chasse migrate`")


def _is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(_config(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in {
        each.revision for each in scripts.walk_revisions()
    }:
        raise SetupError(f"the database has schema {revision}, which needs a newer release")
    return revision == scripts.get_current_head()


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config
