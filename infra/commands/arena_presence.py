"""Who is in the arena, for those who follow them."""

from collections.abc import Set

from sqlalchemy import delete, insert, update

from infra.identity.players import NOT_ERASED, lock_living
from infra.store.database import in_parts
from infra.store.streams import EventStore
from infra.store.tables import arena_presence, players


class ArenaPresence:
    """One web process's rows. Only arrivals and departures are written: staying costs nothing."""

    def __init__(self, store: EventStore, process: str) -> None:
        self._store = store
        self._process = process
        self._written: Set[str] | None = None
        """None at first, and after a write that failed: the table may then hold anything."""

    def note(self, present: Set[str]) -> None:
        if present == self._written:
            return
        written, self._written = self._written, None
        own = delete(arena_presence).filter_by(process=self._process)
        with self._store.database.write() as connection:
            arrivals = [
                {"player_id": player_id, "process": self._process}
                for part in in_parts(sorted(present - (written or set())))
                for player_id in lock_living(connection, part)
            ]
            if written is None:
                connection.execute(own)
            else:
                for part in in_parts(sorted(written - present)):
                    connection.execute(own.where(arena_presence.c.player_id.in_(part)))
            if arrivals:
                connection.execute(insert(arena_presence), arrivals)
        self._written = present


def hide_presence(store: EventStore, player_id: str, hidden: bool) -> None:
    """Not through `change_player`, whose changes anyone can time."""
    own = update(players).filter_by(player_id=player_id).where(NOT_ERASED)
    with store.database.write() as connection:
        connection.execute(own.values(presence_hidden=hidden))
