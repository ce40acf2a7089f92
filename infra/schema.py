"""Bringing a database to this release's schema, and refusing one that is not."""

from functools import cache
from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, NullPool, Table, create_engine

from infra.database import Database, take_turn
from infra.errors import SetupError

VERSION_TABLE = "alembic_version"


def migrate(database: Database) -> None:
    """All or nothing, and one process at a time."""
    with database.write() as connection:
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        take_turn(connection, "migrate")
        if revision_of(connection) != revisions()[-1]:
            upgrade(connection)


def require_current(database: Database) -> None:
    with database.read() as connection:
        if revision_of(connection) != revisions()[-1]:
            raise SetupError("the database is not set up for this release: run `chasse migrate`")


def upgrade(connection: Connection, revision: str = "head") -> None:
    command.upgrade(_config(connection), revision)


def revision_of(connection: Connection) -> str | None:
    """None if the database has never been migrated."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in revisions():
        raise SetupError(f"the database has schema {revision}, which needs a newer release")
    return revision


@cache
def revisions() -> list[str]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(_config(None))
    return [script.revision for script in scripts.walk_revisions()][::-1]


def tables_at(revision: str) -> dict[str, Table]:
    """The tables of this release or of an earlier one, as the migrations make them in memory."""
    metadata = MetaData()
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        upgrade(connection, revision)
        metadata.reflect(connection, only=lambda name, _: name != VERSION_TABLE)
    return dict(metadata.tables)


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config
