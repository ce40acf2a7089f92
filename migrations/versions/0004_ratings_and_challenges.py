"""Ratings, challenges and declared bots."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text, false

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, flag in (("players", "bot"), ("results", "won"), ("results", "bot")):
        op.add_column(table, Column(flag, Boolean, nullable=False, server_default=false()))
    for count in ("arena_people", "arena_bots"):
        op.add_column("heartbeats", Column(count, Integer, nullable=False, server_default="0"))
    op.add_column("rounds", Column("contestants", Integer))
    op.add_column("rounds", Column("sort_key", Text))
    op.create_index("rounds_by_sort_key", "rounds", ["sort_key"])
    op.create_table(
        "ratings",
        Column("sort_key", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("previous", Integer, nullable=False),
        Column("value", Integer, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    op.create_index("ratings_by_player", "ratings", ["player_id", "sort_key"])
    op.create_table(
        "latest_ratings",
        Column("player_id", Text, primary_key=True),
        Column("value", Integer, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    op.create_index("latest_ratings_by_time", "latest_ratings", ["at"])
    op.create_table(
        "ratings_due",
        Column("sort_key", Text, primary_key=True),
        Column("ticket", Text, nullable=False),
    )
    op.create_table(
        "challengers",
        Column("code", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("opened_at", BigInteger, nullable=False),
    )
    op.create_index("challengers_by_player", "challengers", ["player_id", "opened_at"])
    op.execute("INSERT INTO rebuilds_due SELECT '0004' WHERE EXISTS (SELECT 1 FROM streams)")
