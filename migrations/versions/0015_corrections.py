"""When each stream was last corrected, and when the operator's notice was posted."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "corrections",
        Column("stream", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
    )
    op.create_index("corrections_by_time", "corrections", ["at"])
    op.add_column("notices", Column("posted_at", BigInteger, nullable=False, server_default="0"))
