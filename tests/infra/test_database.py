"""What each database needs of us: deadlines and poolers for PostgreSQL, checkpoints for SQLite."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import event, text

from infra.errors import SetupError, StoreUnavailableError
from infra.settings import Settings
from infra.store.backup.dump import dump
from infra.store.database import Database
from infra.store.sqlite import WAL_LIMIT
from tests.support import programs
from tests.support.fixtures import require
from tests.support.pgbouncer import pgbouncer
from tests.support.store import open_store, play, start_round
from tests.support.waiting import eventually


def opened(url, **options):
    return closing(Database(Settings(database_url=url).database, **options))


def answers(database):
    try:
        return database.time()
    except StoreUnavailableError:
        return None


@pytest.fixture
def pooled_url(tmp_path, postgres_url):
    with pgbouncer(require(programs.PGBOUNCER), tmp_path, postgres_url) as url:
        yield url


@pytest.fixture
def file(tmp_path):
    return tmp_path / "store.sqlite"


def test_a_frozen_postgres_is_given_up_on_then_left_alone_then_used_again(postgres, postgres_url):
    with opened(postgres_url, statement_seconds=0.5) as database:
        with database.read(), database.read():
            pass  # The pool now has a second connection, which must not be waited on in turn.
        with postgres.frozen():
            with pytest.raises(StoreUnavailableError, match=r"no answer for 1\.5 s"):
                database.time()
            with pytest.raises(StoreUnavailableError, match="a moment ago"):
                database.time()
        eventually(lambda: answers(database))


def test_a_slow_statement_is_cancelled_and_costs_the_others_nothing(postgres_url):
    with opened(postgres_url, statement_seconds=0.5) as database:
        with pytest.raises(StoreUnavailableError, match="statement timeout"):
            database.rows(text("SELECT pg_sleep(30)"))
        assert answers(database)


def test_a_command_s_statements_may_take_their_time(postgres_url):
    with opened(postgres_url) as database:
        assert database.scalars(text("SHOW statement_timeout")) == ["1d"]


@pytest.mark.release
def test_two_processes_play_and_export_through_one_pooled_session(tmp_path, pooled_url):
    with open_store(tmp_path, pooled_url) as one, open_store(tmp_path, pooled_url) as other:
        # Often enough for psycopg to prepare its statements, under the same names in both.
        for store in [one, other] * 7:
            play(store, start_round(store), {"ana": ["mot"]})
        assert dump(one.database, tmp_path / "backup.gz", lambda _: None)["rounds"] == 14


@pytest.mark.release
def test_through_a_pooler_each_transaction_has_its_timeouts_and_leaves_none(pooled_url):
    show = "SHOW idle_in_transaction_session_timeout"
    with opened(pooled_url) as database, database.write() as connection:
        assert connection.exec_driver_sql(show).scalar() == "5s"
    with psycopg.connect(pooled_url) as another_program:
        assert another_program.execute(show).fetchone() == ("0",)


def test_an_old_sqlite_is_refused_by_name(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"SQLite .* needs 3\.35"):
        opened(f"sqlite:///{file}")


@pytest.mark.parametrize(("pragma", "value"), [("synchronous", 2), ("fullfsync", 1)])
def test_sqlite_flushes_each_commit_to_the_disk_on_macos_too(file, pragma, value):
    with opened(f"sqlite:///{file}") as database:
        assert database.scalars(text(f"PRAGMA {pragma}")) == [value]


def test_sqlite_s_log_stays_short_and_nobody_can_write_during_a_checkpoint(file):
    checkpoints = []

    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            checkpoints.append(statement)
            with (
                closing(sqlite3.connect(file, timeout=0)) as other,
                pytest.raises(sqlite3.OperationalError, match="locked"),
            ):
                other.execute("BEGIN IMMEDIATE")

    with opened(f"sqlite:///{file}") as database:
        assert database.scalars(text("PRAGMA wal_autocheckpoint")) == [0]
        with database.write() as connection:
            event.listen(connection.engine, "before_cursor_execute", try_to_write)
            connection.exec_driver_sql("CREATE TABLE t (filler)")
        for _ in range(10):
            with database.write() as connection:
                connection.exec_driver_sql(f"INSERT INTO t VALUES (zeroblob({WAL_LIMIT // 4}))")
            assert file.with_suffix(".sqlite-wal").stat().st_size < 1.5 * WAL_LIMIT
    # Twice as the log filled up, and once on closing.
    assert len(checkpoints) == 3
