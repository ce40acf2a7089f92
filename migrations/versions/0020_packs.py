"""Packs, and the streams that wait for one. No event is read or moved here: workers do that."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, CheckConstraint, Column, Integer, LargeBinary, Text

revision = "0020"
down_revision = "0019"

_IS_PACKED = (
    "OLD.type IN ('WordAccepted', 'WordRejected', 'PlayerJoined', 'HintGiven', 'GridSolved') "
    "AND EXISTS (SELECT 1 FROM packs WHERE stream = OLD.stream "
    "AND first_version BETWEEN OLD.version - 499 AND OLD.version AND last_version >= OLD.version)"
)
_OVERLAPS = (
    "EXISTS (SELECT 1 FROM packs WHERE stream = NEW.stream "
    "AND first_version BETWEEN NEW.first_version - 499 AND NEW.last_version "
    "AND last_version >= NEW.first_version)"
)


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("stream", Text, primary_key=True),
        Column("first_version", Integer, primary_key=True),
        Column("last_version", Integer, nullable=False),
        Column("format", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
        CheckConstraint("last_version - first_version BETWEEN 0 AND 499", name="packs_are_small"),
    )
    if op.get_bind().dialect.name == "sqlite":
        _guard_sqlite()
    else:
        _guard_postgres()

    op.create_table(
        "packs_due",
        Column("stream", Text, primary_key=True),
        Column("since", BigInteger, nullable=False),
        Column("differs", Boolean, nullable=False),
    )
    op.execute(
        "INSERT INTO packs_due "
        "SELECT 'round-' || round_id, settled_at, false FROM rounds WHERE settled_at IS NOT NULL "
        "UNION ALL SELECT name, appended_at, false FROM streams "
        "WHERE name LIKE 'grid-%' AND name NOT LIKE 'grid-level-%' AND version > 2"
    )
    op.create_index("packs_due_by_time", "packs_due", ["differs", "since"])


def _guard_sqlite() -> None:
    op.execute("DROP TRIGGER IF EXISTS events_no_delete")
    for name, when in {
        "events_no_delete": f"DELETE ON events WHEN NOT ({_IS_PACKED})",
        "packs_no_overlap": f"INSERT ON packs WHEN {_OVERLAPS}",
        "packs_no_update": "UPDATE ON packs",
        "packs_no_delete": "DELETE ON packs",
    }.items():
        op.execute(
            f"CREATE TRIGGER {name} BEFORE {when} "
            "BEGIN SELECT RAISE(ABORT, 'events are never rewritten'); END"
        )


def _guard_postgres() -> None:
    op.execute("DROP TRIGGER IF EXISTS events_no_rewrite ON events")
    for name, when in {
        "events_no_rewrite": "UPDATE OR TRUNCATE ON events",
        "packs_no_rewrite": "UPDATE OR DELETE OR TRUNCATE ON packs",
    }.items():
        op.execute(
            f"CREATE TRIGGER {name} BEFORE {when} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite()"
        )
    for name, when, is_allowed, row in [
        ("events_no_delete", "DELETE ON events", _IS_PACKED, "OLD"),
        ("packs_no_overlap", "INSERT ON packs", f"NOT {_OVERLAPS}", "NEW"),
    ]:
        op.execute(
            f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
            f"IF {is_allowed} THEN RETURN {row}; END IF; "
            "RAISE EXCEPTION 'events are never rewritten'; END $$"
        )
        op.execute(f"CREATE TRIGGER {name} BEFORE {when} FOR EACH ROW EXECUTE FUNCTION {name}()")
