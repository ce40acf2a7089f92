"""Rounds that an outage leaves unrated, and an index for the ranking by rating."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, false, text

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("rounds", Column("interrupted", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "service_spans",
        Column("process", Text, primary_key=True),
        Column("since", BigInteger, primary_key=True),
        Column("until", BigInteger, nullable=False),
        Column("attended", Boolean, nullable=False),
    )
    op.drop_index("latest_ratings_by_time")
    op.create_index(
        "latest_ratings_by_rank",
        "latest_ratings",
        [text("value DESC"), "player_id", "at", "rounds"],
        sqlite_where=text("rounds >= 5"),
        postgresql_where=text("rounds >= 5"),
    )
