"""The outlines of running rounds."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "outlines",
        Column("round_id", Text, primary_key=True),
        Column("after", Integer, primary_key=True),
        Column("lines", Text, nullable=False),
    )
