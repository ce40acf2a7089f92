"""Holding a worker in the middle of a settlement, with nothing in the game that knows of it."""

from contextlib import contextmanager

import psycopg

# A trigger on the results waits for a lock that the test holds, after saying which round it has.
# A revision writes results too, and goes through.
_TRIGGER = """
CREATE OR REPLACE FUNCTION hold_settlement() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF EXISTS (
        SELECT FROM events WHERE stream = 'round-' || NEW.round_id AND type = 'SettlementRevised'
    ) THEN RETURN NEW; END IF;
    PERFORM set_config('application_name', NEW.round_id, true);
    PERFORM pg_advisory_xact_lock_shared(0, 0);
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER hold_settlement BEFORE INSERT ON results
    FOR EACH ROW EXECUTE FUNCTION hold_settlement()
"""
# The view is a snapshot and the function is not: a worker may wait and still show its usual name.
_CAUGHT = """
SELECT application_name FROM pg_stat_activity
WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid)) AND application_name <> 'chasse'
"""


@contextmanager
def holding_settlements(database_url):
    """Gives a function that names the round whose settlement is caught, if one is."""
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute(_TRIGGER)
        connection.execute("SELECT pg_advisory_lock(0, 0)")
        yield lambda: (connection.execute(_CAUGHT).fetchone() or [None])[0]
