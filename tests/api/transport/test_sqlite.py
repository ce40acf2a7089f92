"""In a process of its own, because eventlet patches the one that imports it."""

import subprocess
import sys
from textwrap import dedent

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


def printed(folder, script):
    command = [sys.executable, "-c", PRELUDE + dedent(script)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_long_query_lets_the_others_run_and_still_gives_its_rows(tmp_path):
    script = """
        numbers = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 1000000)"
        print(*cursor.execute(f"SELECT ({numbers} SELECT sum(i) FROM n)").fetchone())
    """
    assert printed(tmp_path, script) == ["neighbour", "500000500000"]


def test_a_loop_of_quick_queries_lets_the_others_run(tmp_path):
    script = """
        for _ in range(100_000):
            cursor.execute("SELECT 1")
        print("looped")
    """
    assert printed(tmp_path, script) == ["neighbour", "looped"]


def test_a_writer_waits_for_the_lock_as_long_as_its_timeout(tmp_path):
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
    assert printed(tmp_path, script) == ["neighbour", "SQLITE_BUSY", "True"]
