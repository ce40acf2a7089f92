"""The event store's contract. Every test runs on SQLite and on PostgreSQL."""

import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from domain.events import PlayerJoined, RoundClosed, WordRejected
from domain.refusals import Refusal
from domain.words import Verdict
from infra.bootstrap import bootstrap, connect, migrate
from infra.errors import SetupError
from infra.settings import Settings
from infra.store import schema
from infra.store.streams import PAGE, Stream
from infra.store.tables import metadata
from tests.support.race import race
from tests.support.store import open_store

A, B, C = (PlayerJoined(at, name) for at, name in enumerate("abc"))


def append(store, stream, *events):
    with store.transaction() as transaction:
        transaction.lock(stream).append(*events)


def test_each_stream_keeps_its_own_events_in_order(store):
    append(store, "one", A, B)
    append(store, "two", C)
    append(store, "one", C)
    assert store.read("one") == [A, B, C]
    assert store.read("one", after=1, limit=1) == [B]
    assert store.latest("one") == C
    assert store.heads(["one", "two", "none"]) == {"one": 3, "two": 1}
    assert list(store.all_heads()) == [("one", 3), ("two", 1)]


def test_an_unknown_stream_is_empty(store):
    assert (store.read("none"), store.latest("none"), list(store.scan("none"))) == ([], None, [])


def test_a_refused_decision_appends_nothing_and_is_handed_back(store):
    with store.transaction() as transaction:
        assert transaction.execute("one", Stream.read, lambda _: Refusal.NO_GRID) is Refusal.NO_GRID
    assert store.read("one") == []


def test_a_long_stream_is_scanned_whole(store):
    events = [PlayerJoined(n, "a") for n in range(2 * PAGE + 1)]
    append(store, "one", *events)
    assert list(store.scan("one", after=1)) == events[1:]


def test_milestones_leave_out_joins_and_words(store):
    append(store, "one", A, RoundClosed(1), B)
    assert store.milestones("one") == [RoundClosed(1)]


def test_a_transaction_is_unseen_until_it_ends_and_leaves_nothing_if_it_fails(store):
    def fail_midway():
        with store.transaction() as transaction:
            transaction.lock("one").append(A)
            transaction.lock("two").append(B)
            assert store.read("one") == []
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail_midway()
    append(store, "one", C)
    assert (store.read("one"), store.read("two")) == ([C], [])


def test_racing_writers_each_see_what_came_before_and_leave_no_gap(store, tmp_path, database_url):
    def write(number):
        with open_store(tmp_path, database_url) as own:
            for _ in range(20):
                with own.transaction() as transaction:
                    transaction.execute(
                        "one", Stream.read, lambda seen: [PlayerJoined(len(seen), str(number))]
                    )

    race(write, 4)
    assert [event.at for event in store.read("one")] == list(range(80))


def test_on_postgres_a_locked_stream_holds_up_no_other(tmp_path, postgres_url):
    with open_store(tmp_path, postgres_url) as store, store.transaction() as transaction:
        transaction.lock("one").append(A)
        append(store, "two", B)
        assert store.read("two") == [B]


@pytest.mark.parametrize("statement", ["UPDATE events SET data = '{}'", "DELETE FROM events"])
def test_the_database_refuses_to_rewrite_an_event(store, statement):
    append(store, "one", A)
    with pytest.raises(DBAPIError, match="never rewritten"), store.database.write() as connection:
        connection.exec_driver_sql(statement)
    assert store.read("one") == [A]


def test_any_refused_text_comes_back_as_it_was(store):
    text = "\0'); DROP TABLE events; -- %s \\ 🎲"
    event = WordRejected(0, "a", text, text, None, Verdict.NOT_LETTERS)
    append(store, "one", event)
    assert store.read("one") == [event]


def test_migrations_make_the_tables_that_queries_expect(store):
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_migrations_may_race(tmp_path, database_url):
    def upgrade(_):
        database = connect(Settings(data_dir=tmp_path, database_url=database_url), create=True)
        schema.migrate(database)
        schema.require_current(database)
        database.close()

    race(upgrade, 3)


def test_a_schema_from_a_later_release_is_refused(store):
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    for step in (schema.migrate, schema.require_current):
        with pytest.raises(SetupError, match="9999, which needs a newer release"):
            step(store.database)


def test_time_is_the_databases_whatever_this_process_believes(store, monkeypatch):
    clock = bootstrap(store.database).clock
    before, ticks = time.time_ns() // 10**6, time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: ticks() + 300)
    clock.synchronise()
    assert before - 2 <= clock.now() < before + 200_000


def test_nothing_starts_on_an_upgrade_that_was_interrupted(store):
    with store.database.write() as connection:
        connection.exec_driver_sql("INSERT INTO rebuilds_due VALUES ('0003')")
    with pytest.raises(SetupError, match="not finished: run `chasse migrate`"):
        bootstrap(store.database)
    migrate(store.database)
    assert bootstrap(store.database).size() == 0
