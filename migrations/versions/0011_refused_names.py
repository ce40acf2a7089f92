"""Names that were stored before the filter refused them give way to proposed ones."""

from random import Random

from alembic import op
from sqlalchemy import text

from domain.nicknames import Grade, propose
from lexicon.dictionary import french
from lexicon.name_filter import judge_name

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    connection = op.get_bind()
    for table in ("players", "aliases"):
        names = text(f"SELECT player_id, nickname FROM {table} WHERE nickname IS NOT NULL")
        rows = connection.execute(names).all()
        grades = {name: judge_name(name, french()) for name in {row.nickname for row in rows}}
        rename = text(
            f"UPDATE {table} SET nickname = :new WHERE player_id = :id AND nickname = :old"
        )
        for player_id, name in rows:
            if grades[name].is_refused:
                new = propose(Random(player_id))
                connection.execute(rename, {"id": player_id, "old": name, "new": new})
    for room, name in connection.execute(text("SELECT room, name FROM room_names")).all():
        if judge_name(name, french()) is Grade.OFFENSIVE:
            connection.execute(text("DELETE FROM room_names WHERE room = :room"), {"room": room})
