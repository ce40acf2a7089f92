"""Which statements let the other green threads run."""

import pytest

PRELUDE = """
from api.transport.sqlite import SqliteConnection
import eventlet, sqlite3

def connect(timeout=30):
    options = {"isolation_level": None, "check_same_thread": False, "timeout": timeout}
    connection = sqlite3.connect("store", factory=SqliteConnection, **options)
    return connection.cursor().execute("PRAGMA journal_mode = WAL")

cursor = connect()
neighbour = eventlet.spawn(print, "neighbour")
"""


def test_a_long_query_lets_the_others_run_and_still_gives_its_rows(printed):
    script = """
        numbers = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 1000000)"
        print(*cursor.execute(f"SELECT ({numbers} SELECT sum(i) FROM n)").fetchone())
    """
    assert printed(PRELUDE, script) == ["neighbour", "500000500000"]


def test_a_loop_of_quick_queries_lets_the_others_run(printed):
    script = """
        for _ in range(100_000):
            cursor.execute("SELECT 1")
        print("looped")
    """
    assert printed(PRELUDE, script) == ["neighbour", "looped"]


def test_a_writer_waits_for_the_lock_as_long_as_its_timeout(printed):
    script = """
        hasty, patient = connect(timeout=0.01), connect()
        cursor.execute("BEGIN IMMEDIATE")
        try:
            hasty.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            print(error.sqlite_errorname)
        eventlet.spawn_after(0.05, cursor.connection.commit)
        print(patient.execute("BEGIN IMMEDIATE").connection.in_transaction)
    """
    assert printed(PRELUDE, script) == ["neighbour", "SQLITE_BUSY", "True"]


@pytest.mark.parametrize(
    ("in_transaction", "sql", "thread"),
    [
        (False, "SELECT n FROM t", "green"),
        (False, " with u AS (select n FROM t) select max(n) FROM u", "green"),
        (False, "BEGIN IMMEDIATE", "green"),
        (
            True,
            "/* Note. */ insert INTO t VALUES (1) ON CONFLICT DO UPDATE SET n = 2",
            "green",
        ),
        (True, "UPDATE t SET n = 2 RETURNING n", "green"),
        (False, "INSERT INTO t VALUES (1)", "real"),
        (False, "WITH u AS (SELECT 1) INSERT INTO t SELECT * FROM u", "real"),
        (False, "PRAGMA wal_checkpoint(PASSIVE)", "real"),
        (False, "PRAGMA temp.table_info(t)", "real"),
        (False, "VACUUM", "real"),
        (True, "DELETE FROM t", "real"),
        (True, "CREATE INDEX i ON t (n)", "real"),
        (True, "COMMIT", "real"),
    ],
)
def test_a_statement_runs_in_a_real_thread_if_it_may_wait_for_the_disk(
    printed, in_transaction, sql, thread
):
    script = f"""
        from threading import current_thread, main_thread
        cursor.execute("CREATE TABLE t (n UNIQUE)")
        if {in_transaction}:
            cursor.execute("BEGIN")
        threads = []
        cursor.connection.set_trace_callback(lambda _sql: threads.append(current_thread()))
        cursor.execute({sql!r})
        print("green" if threads[-1] is main_thread() else "real")
    """
    assert printed(PRELUDE, script)[-1] == thread


def test_interrupting_a_long_query_keeps_the_writes_of_its_transaction(printed):
    script = """
        cursor.execute("CREATE TABLE t (n)").execute("BEGIN").execute("INSERT INTO t VALUES (7)")
        numbers = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 1000000)"
        cursor.execute(f"{numbers} SELECT sum(i) FROM n").connection.commit()
        print(*connect().execute("SELECT n FROM t").fetchone())
    """
    assert printed(PRELUDE, script) == ["neighbour", "7"]
