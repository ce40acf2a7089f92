"""Writing to the log of what operators have done."""

from random import Random

from sqlalchemy import insert

from infra.names import new_id
from infra.store.database import Database
from infra.store.tables import audit


def record_action(
    database: Database, chance: Random, at: int, actor: str, action: str, subject: str, outcome: str
) -> None:
    with database.write() as connection:
        entry = new_id(chance), at, actor, action, subject, outcome
        connection.execute(insert(audit).values(entry))
