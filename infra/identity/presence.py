"""Who is in a room right now, whichever process their socket is on.

It is a heartbeat and not a pair of events, because a process that dies says no goodbye.
"""

from collections.abc import Collection

from sqlalchemy import select, text

from domain.room import Stay
from infra.runtime.clock import Clock
from infra.store.database import Database
from infra.store.tables import presence

ANY_SCREEN = "screen"
"""Beats in a player's place for all of a room's big screens, which may be on a player's token."""

_BLINK = 15_000
"""An absence this short, such as a reload, does not end a stay."""

_BEAT = text(
    "INSERT INTO presence (room, player_id, since, seen_at) VALUES (:room, :player, :now, :now) "
    "ON CONFLICT (room, player_id) DO UPDATE SET seen_at = excluded.seen_at, since = "
    f"CASE WHEN excluded.seen_at - presence.seen_at > {_BLINK} THEN excluded.since "
    "ELSE presence.since END"
)


class Presence:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def beat(self, seen: Collection[tuple[str, str]]) -> None:
        """Note that these pairs of a room's code and a player's id are connected."""
        now = self._clock.now()
        if rows := [{"room": room, "player": player, "now": now} for room, player in sorted(seen)]:
            with self._database.write() as connection:
                connection.execute(_BEAT, rows)

    def stays(self, room: str) -> dict[str, Stay]:
        with self._database.read() as connection:
            rows = connection.execute(select(presence).where(presence.c.room == room)).all()
        return {row.player_id: Stay(row.since, row.seen_at) for row in rows}
