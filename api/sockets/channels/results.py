"""The news of a round that is over: that its results, or the names in them, have changed."""

from api.sockets.channels.channel import Channel
from api.sockets.messages import AboutRound
from api.transport.socket_server import SocketServer
from domain.events import Event, SettlementRevised
from infra.names import ROUND_PREFIX
from infra.queries.results import SHARED_FOR
from infra.store.streams import EventStore

_PAUSE_PER_WATCHER = 5
"""Everyone who is told fetches the results again, so a crowd is told less often."""


class ResultsChannel(Channel):
    def __init__(self, store: EventStore, sockets: SocketServer, round_id: str) -> None:
        super().__init__(store, sockets, ROUND_PREFIX + round_id)
        self.round_id = round_id
        self.version = store.head(self.stream)
        self._has_changed = False
        self._silent_until = 0

    def names_changed(self) -> None:
        """Told once no process can still hold a page of results with the old name."""
        after_the_cache = self._store.clock.now() + SHARED_FOR
        self._has_changed, self._silent_until = True, max(self._silent_until, after_the_cache)

    def publish(self) -> None:
        now = self._store.clock.now()
        if self._has_changed and now >= self._silent_until:
            self._has_changed, self._silent_until = (
                False,
                now + _PAUSE_PER_WATCHER * len(self.audience),
            )
            self._send("round.revised", AboutRound(round_id=self.round_id))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, SettlementRevised):
            self._has_changed, self._silent_until = True, 0
