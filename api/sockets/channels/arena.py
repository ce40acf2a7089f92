"""The arena's news: when the next round comes, and that it has begun."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.sockets.messages import ArenaPaused, ArenaScheduled
from api.transport.socket_server import SocketServer
from domain.events import ArenaPauseSet, ArenaRoundScheduled, ArenaRoundStarted, Event
from domain.round.decide import Join
from infra.commands.batcher import Batcher
from infra.names import ARENA_STREAM
from infra.store.streams import EventStore


class ArenaChannel(Channel):
    def __init__(
        self,
        store: EventStore,
        sockets: SocketServer,
        batcher: Batcher,
        rounds: Callable[[str], RoundChannel],
    ) -> None:
        super().__init__(store, sockets, ARENA_STREAM)
        self._batcher = batcher
        self._rounds = rounds
        self.latest: Event | None = None
        # The arena's state is its latest event, so years of earlier ones can be skipped.
        self.version = max(0, store.head(ARENA_STREAM) - 1)
        self.catch_up()

    @property
    def is_live(self) -> bool:
        return True

    def head_count(self) -> tuple[int, int]:
        """How many people are here, and how many declared bots."""
        is_bot = {connection.player_id: connection.bot for connection in self.audience}
        return len(is_bot) - sum(is_bot.values()), sum(is_bot.values())

    def _on_event(self, event: Event) -> None:
        now = self._store.clock.now()
        self.latest = event
        match event:
            case ArenaRoundScheduled():
                self._send("arena.scheduled", ArenaScheduled(next_round_at=event.starts_at))
            case ArenaPauseSet():
                self._send("arena.paused", ArenaPaused(paused=event.paused))
            case ArenaRoundStarted() if self.audience and now < event.ends_at:
                round_ = self._rounds(event.round_id)
                for connection in list(self.audience):
                    round_.add(connection)
                    self._batcher.post(event.round_id, Join(now, connection.player_id))
                self._send("round.started", round_.view())
