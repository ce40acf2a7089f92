"""The operator's notice to players."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "notices",
        Column("audience", Text, primary_key=True),
        Column("text", Text, nullable=False),
        Column("ends_at", BigInteger),
    )
