"""Learning which players have been renamed, banned, erased or signed out, by any process."""

from typing import Any

from sqlalchemy import bindparam, select

from infra.store.corrections import OVERLAP
from infra.store.streams import EventStore
from infra.store.tables import players

_CHANGES = select(players.c.player_id, players.c.changed_at).where(
    players.c.changed_at >= bindparam("since")
)


class PlayerChanges:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._asked_at = store.clock.now()
        self._seen: set[Any] = set()

    def poll(self) -> set[str]:
        """The ids of the players who have changed since the last call."""
        now = self._store.clock.now()
        recent = set(self._store.rows(_CHANGES, since=self._asked_at - OVERLAP))
        new, self._seen, self._asked_at = recent - self._seen, recent, now
        return {player_id for player_id, _ in new}
