"""Clubs, by the time of their next match and by their public address."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("room", Text, primary_key=True),
        Column("club_id", Text),
        Column("keeps_seats", Boolean, nullable=False),
        Column("next_match_at", BigInteger),
        Column("weekly", Boolean, nullable=False),
        Column("running", Boolean, nullable=False),
        Column("due_at", BigInteger),
    )
    op.create_index("clubs_by_id", "clubs", ["club_id"])
    op.create_index("clubs_by_due_time", "clubs", ["due_at"])
