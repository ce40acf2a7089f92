"""The list of schemas, and a PostgreSQL database that was not made as the hosting guide says."""

from contextlib import closing
from importlib.resources import files

import psycopg
import pytest
from alembic.script import ScriptDirectory

from infra.errors import SetupError
from infra.settings import Settings
from infra.store import schema
from infra.store.backup.dump import dump
from infra.store.database import Database


def attempt(step, url):
    with closing(Database(Settings(database_url=url).database)) as database:
        step(database)


def execute(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(statement)


def test_the_migrations_are_named_in_the_order_in_which_alembic_runs_them():
    newest_first = ScriptDirectory(str(files("migrations"))).walk_revisions()
    assert schema.versions()[::-1] == [script.revision for script in newest_first]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_in_utf_8_is_refused(postgres, encoding):
    name = f"in_{encoding.lower()}"
    execute(postgres.url(), f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(SetupError, match=f"is in {encoding}: .* --encoding UTF8"):
        attempt(schema.migrate, postgres.url(name))


def test_missing_rights_are_told_in_one_line(postgres_url, tmp_path):
    execute(postgres_url, "CREATE ROLE stranger LOGIN")
    attempt(schema.migrate, postgres_url)
    for step in (
        schema.migrate,
        schema.require_current,
        lambda database: dump(database, tmp_path / "site.gz", print),
    ):
        with pytest.raises(SetupError, match=r"permission denied for table \w+$"):
            attempt(step, postgres_url.replace("chasse@", "stranger@"))


def test_another_program_s_table_and_an_unknown_option_are_named(postgres_url):
    execute(postgres_url, "CREATE TABLE players (number integer)")
    with pytest.raises(SetupError, match=r'"players" already exists$'):
        attempt(schema.migrate, postgres_url)
    with pytest.raises(SetupError, match='option "pgbouncer"'):
        attempt(schema.migrate, f"{postgres_url}?pgbouncer=true")
