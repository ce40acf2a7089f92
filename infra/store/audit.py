"""Writing to the log of what operators have done."""

from sqlalchemy import insert

from infra.names import new_id
from infra.store.database import Database
from infra.store.tables import audit


def record_action(
    database: Database, at: int, actor: str, action: str, subject: str, outcome: str
) -> None:
    with database.write() as connection:
        connection.execute(insert(audit).values((new_id(), at, actor, action, subject, outcome)))
