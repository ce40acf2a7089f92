"""Bringing a database to this release's schema, and refusing one that is not."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files

from sqlalchemy import URL, Connection, MetaData, NullPool, Table, create_engine, exc, inspect

from infra.errors import SetupError
from infra.store.backup.transactions import exclusive_transaction
from infra.store.database import Database

VERSION_TABLE = "alembic_version"


def migrate(database: Database, back_up: Callable[[str], None] | None = None) -> None:
    """All or nothing, and one process at a time. `back_up` is given a schema about to be left."""
    with refusals_explained(), exclusive_transaction(database) as connection:
        if (version := version_of(connection)) != versions()[-1]:
            if version and back_up:
                back_up(version)
            upgrade(connection)


def require_current(database: Database) -> None:
    if require_game(database) != versions()[-1]:
        raise SetupError("the database is not set up for this release: run `chasse migrate`")


def require_game(database: Database) -> str:
    """Its schema version."""
    with refusals_explained(), database.read() as connection:
        version = version_of(connection)
    if version is None:
        raise no_game_in(connection.engine.url)
    return version


def no_game_in(url: URL) -> SetupError:
    """More often than not, a command was given other settings than the server's."""
    return SetupError(
        f"there is no game in the database {url.database or 'of this URL'}: "
        "give the same settings as the server's, or run `chasse migrate` to begin one"
    )


@contextmanager
def refusals_explained() -> Iterator[None]:
    """For the first use of a database: rights that we lack, another program's tables, a bad URL."""
    try:
        yield
    except exc.ProgrammingError as error:
        reason = str(error.orig).partition("\n")[0]
        raise SetupError(f"cannot use the database: {reason}") from None


def upgrade(connection: Connection, version: str = "head") -> None:
    # Here alone: most commands only read the schema's number, and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name != "sqlite":
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise SetupError(
                f"the database is in {encoding}: "
                "create one with `createdb --encoding UTF8 --template template0`"
            )
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, version)


def version_of(connection: Connection) -> str | None:
    """None if the database has never been migrated."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    version = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if version is not None and version not in versions():
        raise SetupError(f"the database has schema {version}, which needs a newer release")
    return version


@cache
def versions() -> list[str]:
    """Oldest first. Each migration's file is named after its schema version."""
    names = (file.name for file in (files("migrations") / "versions").iterdir())
    return sorted(name.partition("_")[0] for name in names if name.endswith(".py"))


@cache
def tables_at(version: str) -> Mapping[str, Table]:
    """The tables of this release or of an earlier one, as the migrations make them in memory."""
    metadata = MetaData()
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        upgrade(connection, version)
        metadata.reflect(connection, only=lambda name, _: name != VERSION_TABLE)
    return dict(metadata.tables)
