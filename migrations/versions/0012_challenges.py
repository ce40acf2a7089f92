"""Challenges by deadline, so that the open ones are found without reading the others."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "challenges",
        Column("code", Text, primary_key=True),
        Column("letters", Text, nullable=False),
        Column("ends_at", BigInteger, nullable=False),
        Column("teacher", Text),
    )
    op.create_index("challenges_by_end", "challenges", ["ends_at"])
    op.add_column("orders", Column("teacher", Text))
    op.execute("INSERT INTO rebuilds_due SELECT '0012' WHERE EXISTS (SELECT 1 FROM streams)")
