"""Names belong to places: shared grids as well as rooms, and each of a room's finished matches."""

import json

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0009"
down_revision = "0008"

_CHALLENGES = text(
    "SELECT stream, type, data FROM events "
    "WHERE stream IN (SELECT name FROM streams WHERE name LIKE 'challenge-%') "
    "ORDER BY stream, version"
)
_KEEP_NAME = text(
    "INSERT INTO aliases SELECT :place, player_id, 0, nickname, 'profile', NULL FROM players "
    "WHERE player_id = :player_id AND nickname IS NOT NULL"
)


def upgrade() -> None:
    op.execute("CREATE TABLE room_aliases AS SELECT * FROM aliases")
    op.drop_table("aliases")
    op.create_table(
        "aliases",
        Column("place", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("last_match", Integer, primary_key=True),
        Column("nickname", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("typed", Text),
    )
    op.create_index("aliases_by_player", "aliases", ["player_id"])
    op.execute(
        "INSERT INTO aliases SELECT room, player_id, 0, nickname, "
        "CASE WHEN automatic THEN 'filter' ELSE 'host' END, NULL FROM room_aliases"
    )
    op.drop_table("room_aliases")

    connection, is_homework, attempts = op.get_bind(), False, []
    for stream, kind, data in connection.execute(_CHALLENGES):
        event = json.loads(data)
        if kind == "ChallengeOpened":
            is_homework = bool(event.get("words"))
        elif is_homework:
            attempts.append({"place": stream.partition("-")[2], "player_id": event["player_id"]})
    if attempts:
        connection.execute(_KEEP_NAME, attempts)

    # In release 0.2, a write could land just after its player's erasure.
    erased = "SELECT player_id FROM players WHERE nickname IS NULL"
    for table in ("credentials", "aliases", "presence", "reset_nicknames", "room_names"):
        op.execute(f"DELETE FROM {table} WHERE player_id IN ({erased})")
