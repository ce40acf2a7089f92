"""Orders for grids."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "orders",
        Column("grid_id", Text, primary_key=True),
        Column("ordered_at", BigInteger, nullable=False),
        Column("size", Integer, nullable=False),
        Column("words", Text, nullable=False),
        Column("may_leave_out", Boolean, nullable=False),
        Column("letters", Text),
        Column("taken_at", BigInteger),
        Column("outcome", Text),
        Column("word_to_drop", Text),
    )
