"""Operational records, and the indexes that the ops pages need."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "attempts",
        Column("round_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("worker", Text, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        Column("finished_at", BigInteger),
        Column("error", Text),
    )
    op.create_index("attempts_by_start", "attempts", ["started_at"])
    op.create_table(
        "backoffs",
        Column("round_id", Text, primary_key=True),
        Column("tries", Integer, nullable=False),
        Column("due_at", BigInteger, nullable=False),
    )
    op.create_table(
        "heartbeats",
        Column("name", Text, primary_key=True),
        Column("role", Text, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
        Column("stopped", Boolean, nullable=False),
        Column("players", Integer, nullable=False),
        Column("queue_depth", Integer),
    )
    op.create_table(
        "history",
        Column("resolution", Integer, primary_key=True),
        Column("at", BigInteger, primary_key=True),
        Column("metric", Text, primary_key=True),
        Column("bucket", Integer, primary_key=True),
        Column("value", BigInteger, nullable=False),
    )
    op.create_table(
        "audit",
        Column("entry_id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("actor", Text, nullable=False),
        Column("action", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("outcome", Text, nullable=False),
    )
    op.create_index("audit_by_time", "audit", ["at"])
    op.create_index("rounds_by_start", "rounds", ["starts_at", "round_id"])
    op.create_index("rounds_by_mode", "rounds", ["mode", "starts_at", "round_id"])
    op.create_index("rounds_by_close", "rounds", ["closed_at", "round_id"])
    op.create_table(
        "usage",
        Column("day", Integer, primary_key=True),
        Column("visitor", Text, primary_key=True),
        Column("events", BigInteger, nullable=False),
    )
