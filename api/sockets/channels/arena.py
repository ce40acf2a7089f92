"""The arena's news: when the next round comes, and that it has begun."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.transport.socket_server import Wire
from domain.events import ArenaPauseSet, ArenaRoundScheduled, ArenaRoundStarted, Event
from domain.round.decide import Join
from infra.bootstrap import Game
from infra.commands.batcher import Batcher
from infra.names import ARENA


class ArenaChannel(Channel):
    def __init__(
        self, game: Game, wire: Wire, batcher: Batcher, rounds: Callable[[str], RoundChannel]
    ) -> None:
        super().__init__(game, wire, ARENA)
        self._batcher = batcher
        self._rounds = rounds
        self.latest: Event | None = None
        # The arena's state is its latest event, so years of earlier ones can be skipped.
        self.version = max(0, game.store.heads([ARENA]).get(ARENA, 0) - 1)
        self.catch_up()

    def _tell(self, event: Event) -> None:
        now = self._game.clock.now()
        self.latest = event
        match event:
            case ArenaRoundScheduled():
                self._emit("arena.scheduled", {"next_round_at": event.starts_at})
            case ArenaPauseSet():
                self._emit("arena.paused", {"paused": event.paused})
            case ArenaRoundStarted() if self.audience and now < event.ends_at:
                round_ = self._rounds(event.round_id)
                for connection in list(self.audience):
                    round_.add(connection)
                    self._batcher.post(event.round_id, Join(now, connection.player_id))
                self._emit("round.started", round_.view())
