"""When each arena round was last counted, for sites that keep a copy of the results.

An event's own time would not do: a count is stored some time after it is made, so a reader could
pass that time before the count appears. These times rise strictly, in the order of their commits.
"""

from sqlalchemy import delete, func, insert, select

from infra.store.database import lock_name
from infra.store.streams import Transaction
from infra.store.tables import arena_changes


def note_arena_change(transaction: Transaction, round_id: str) -> None:
    connection = transaction.connection
    lock_name(connection, "arena changes")
    latest = connection.scalar(select(func.max(arena_changes.c.at))) or 0
    at = max(transaction.clock.now(), latest + 1)
    connection.execute(delete(arena_changes).filter_by(round_id=round_id))
    connection.execute(insert(arena_changes).values(round_id=round_id, at=at))
