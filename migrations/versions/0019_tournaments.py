"""Tournaments and their standings. No earlier event bears on either, so nothing is rebuilt."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("tournament_id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("starts_at", BigInteger, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("due_at", BigInteger, nullable=False),
        Column("on_demand", Boolean, nullable=False),
        Column("round_ids", Text, nullable=False),
        Column("began_at", BigInteger),
        Column("resumed", Boolean, nullable=False),
        Column("called_off", Text),
        Column("pending", Boolean, nullable=False),
        Column("last_round_id", Text),
    )
    op.create_index("tournaments_by_start", "tournaments", ["starts_at", "tournament_id"])
    op.create_index("tournaments_by_beginning", "tournaments", ["began_at"])
    op.create_index("tournaments_pending", "tournaments", ["pending"])
    op.create_table(
        "placings",
        Column("tournament_id", Text, primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("rank", Integer, nullable=False),
        Column("previous_rank", Integer),
        Column("total", Integer, nullable=False),
        Column("scores", Text, nullable=False),
        Column("players", Integer, nullable=False),
    )
    op.create_index("placings_by_player", "placings", ["player_id", "tournament_id"], unique=True)
