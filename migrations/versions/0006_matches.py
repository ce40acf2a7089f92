"""Rooms' names, their members, and the nicknames that their options replace."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, false

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("aliases", Column("automatic", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "room_names",
        Column("room", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("name", Text, nullable=False),
    )
    op.create_index("room_names_by_player", "room_names", ["player_id"])
    op.create_table(
        "memberships",
        Column("room", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("current", Boolean, nullable=False),
        Column("joined_at", BigInteger, nullable=False),
        Column("last_played_at", BigInteger),
    )
    op.create_index("memberships_by_player", "memberships", ["player_id"])
    op.execute("INSERT INTO rebuilds_due SELECT '0006' WHERE EXISTS (SELECT 1 FROM streams)")
