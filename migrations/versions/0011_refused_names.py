"""Stand-ins for the stored names that the filter now catches. Every such name is kept.

It asks the running release's filter, so that nobody is hidden for a mistake that was since mended.
"""

import json
from functools import cache

from alembic import op
from sqlalchemy import Column, Connection, Text, text

from domain.nicknames import Grade
from domain.places import stand_in_name
from lexicon.dictionary import french
from lexicon.name_filter import judge_name

revision = "0011"
down_revision = "0010"

_PLAYERS = text("SELECT player_id, nickname FROM players WHERE nickname IS NOT NULL")
_HIDE_NICKNAME = text("UPDATE players SET stand_in = :stand_in WHERE player_id = :player_id")
_GIVEN_BY_HOSTS = text("SELECT place, player_id, nickname FROM aliases WHERE origin = 'host'")
_HIDE_GIVEN = text(
    "UPDATE aliases SET typed = nickname, nickname = :stand_in "
    "WHERE place = :place AND player_id = :player_id"
)
_UNDER_OWN_NAMES = text(
    "SELECT room, player_id, nickname FROM memberships JOIN players USING (player_id) "
    "WHERE nickname IS NOT NULL AND NOT EXISTS "
    "(SELECT 1 FROM aliases WHERE place = room AND aliases.player_id = players.player_id)"
)
_HIDE_IN_ROOM = text(
    "INSERT INTO aliases VALUES (:place, :player_id, 0, :stand_in, 'filter', NULL)"
)
_OPTIONS = text(
    "SELECT data FROM events WHERE stream = :stream AND type IN ('RoomOpened', 'RoomOptionsSet') "
    "ORDER BY version DESC LIMIT 1"
)


def upgrade() -> None:
    op.add_column("players", Column("stand_in", Text))
    connection = op.get_bind()
    grade = cache(lambda name: judge_name(name, french()))

    def stand_in(player_id: str, place: str | None = None) -> dict[str, str | None]:
        return {"place": place, "player_id": player_id, "stand_in": stand_in_name(player_id)}

    for player_id, name in connection.execute(_PLAYERS).all():
        if grade(name).is_refused:
            connection.execute(_HIDE_NICKNAME, stand_in(player_id))
    for room, player_id, name in connection.execute(_GIVEN_BY_HOSTS).all():
        if grade(name).is_refused:
            connection.execute(_HIDE_GIVEN, stand_in(player_id, room))
    for room, player_id, name in connection.execute(_UNDER_OWN_NAMES).all():
        if grade(name) is Grade.CRUDE and _is_for_families(connection, room):
            connection.execute(_HIDE_IN_ROOM, stand_in(player_id, room))


def _is_for_families(connection: Connection, room: str) -> bool:
    latest = connection.execute(_OPTIONS, {"stream": f"room-{room}"}).scalar_one()
    return bool(json.loads(latest)["options"].get("family"))
