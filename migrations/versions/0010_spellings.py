"""The spellings that players typed, and orders that take the words that fit."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("results", Column("spellings", Text, nullable=False, server_default=""))
    # An order lives for seconds, and the request that waited for it ended with its process.
    op.drop_table("orders")
    op.create_table(
        "orders",
        Column("grid_id", Text, primary_key=True),
        Column("ordered_at", BigInteger, nullable=False),
        Column("size", Integer, nullable=False),
        Column("words", Text, nullable=False),
        Column("most", Integer, nullable=False),
        Column("letters", Text),
        Column("taken_at", BigInteger),
        Column("outcome", Text),
    )
