"""A player's rounds in one mode, without stepping over their others."""

from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_index("results_by_mode", "results", ["player_id", "mode", "ended_at", "round_id"])
