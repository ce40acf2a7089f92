"""Whom each player follows, who is in the arena, and who hides that."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, false

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "follows",
        Column("player_id", Text, primary_key=True),
        Column("followed_id", Text, primary_key=True),
    )
    op.create_index("follows_by_followed", "follows", ["followed_id"])
    op.create_table(
        "arena_presence",
        Column("player_id", Text, primary_key=True),
        Column("process", Text, primary_key=True),
    )
    op.add_column(
        "players", Column("presence_hidden", Boolean, nullable=False, server_default=false())
    )
