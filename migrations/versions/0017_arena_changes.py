"""When each arena round was last counted."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

revision = "0017"
down_revision = "0016"

# Each takes the time of its last event, moved on just enough for no two to be equal.
_ROUNDS_SO_FAR = """
    INSERT INTO arena_changes (round_id, at)
    SELECT round_id, MAX(appended_at - number) OVER (ORDER BY number) + number FROM (
        SELECT round_id, appended_at, ROW_NUMBER() OVER (ORDER BY appended_at, round_id) AS number
        FROM rounds JOIN streams ON name = 'round-' || round_id
        WHERE mode = 'arena' AND state = 'settled'
    ) AS numbered
"""


def upgrade() -> None:
    op.create_table(
        "arena_changes",
        Column("round_id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
    )
    op.create_index("arena_changes_by_time", "arena_changes", ["at"], unique=True)
    op.execute(_ROUNDS_SO_FAR)
