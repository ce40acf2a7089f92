"""Players' devices, ops sessions, and who did not play or was taken out of a round."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text, true

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", Column("changed_at", BigInteger))
    op.create_index("players_by_change", "players", ["changed_at"])
    op.add_column("credentials", Column("label", Text))
    op.add_column("credentials", Column("created_at", BigInteger))
    op.add_column("credentials", Column("seen_at", BigInteger))
    op.create_table(
        "reset_nicknames",
        Column("player_id", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
    )
    op.create_table(
        "ops_sessions",
        Column("digest", Text, primary_key=True),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.add_column("results", Column("played", Boolean, nullable=False, server_default=true()))
    op.create_table(
        "exclusions",
        Column("round_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("disqualified", Boolean, nullable=False),
        Column("score", Integer, nullable=False),
        Column("found", Text, nullable=False),
    )
    op.create_index("exclusions_by_player", "exclusions", ["player_id"])
    op.create_table("rebuilds_due", Column("revision", Text, primary_key=True))
    op.execute("INSERT INTO rebuilds_due SELECT '0003' WHERE EXISTS (SELECT 1 FROM streams)")
