"""A web process: pages, the API, the sockets, and the loops that keep rounds moving."""

import resource
import socket
import time
from contextlib import suppress
from functools import partial

from api.http.app import create_app
from api.http.concurrency_limit import Turnstile
from api.http.proxies import behind_proxies
from api.limits import Limits
from api.process.garbage_collection import Collector
from api.sockets.channels.feed import Feed
from api.sockets.router import Sockets
from api.transport.server import MAX_CONNECTIONS, Server
from api.transport.socket_server import Wire
from infra.bootstrap import Game
from infra.commands import deadlines as timekeeper
from infra.commands.batcher import Batcher
from infra.commands.dispatch import Dispatcher
from infra.errors import StoreUnavailableError
from infra.ops.heartbeats import BEAT_SECONDS
from infra.ops.retention import prune
from infra.runtime.loops import repeat
from infra.runtime.queue import Queue, QueueUnavailableError


class Web:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._queue = Queue(game.settings)
        self._words_told = 0
        self._batcher = Batcher(game.store, game.rounds)
        limits = Limits(game)
        self._app = create_app(game, limits, self._batcher)
        self._wire = wire = Wire(self._app, game.settings)
        self._feed = Feed(game, wire, self._batcher)
        self._sockets = Sockets(game, limits, self._batcher, self._feed)
        wire.listen(self._sockets.identify, self._sockets.receive, self._feed.leave)

    def start(self, listener: socket.socket) -> None:
        game = self._game
        dispatcher = Dispatcher(self._queue, game)
        _allow_many_sockets()
        collector, arena = Collector(game.clock.now()), self._feed.arena
        repeat("Collection", lambda: collector.collect(arena.latest, game.clock.now()), pause=0.1)
        repeat("The batcher", self._batcher.commit_next, pause=0)
        repeat("The feed", self._feed.turn, pause=0.1)
        repeat("The clock", partial(timekeeper.sweep, game, self._batcher, self._feed), pause=0.1)
        repeat("Dispatch to workers", dispatcher.sweep, pause=0.2)
        repeat("Housekeeping", self._keep_house, pause=2)
        repeat("Tidying", partial(timekeeper.close_abandoned, game, self._batcher), pause=60)
        repeat("The heartbeat", self._beat, pause=BEAT_SECONDS)
        repeat("Pruning", partial(prune, game), pause=3_600)
        self._server = Server(listener, behind_proxies(Turnstile(self._app), game.settings))

    def stop(self) -> None:
        """Commit what is held, answer it, then let the players reconnect elsewhere."""
        self._batcher.drain()
        # A moment for the last answers to leave.
        time.sleep(0.1)
        self._wire.hang_up()
        self._server.stop()
        with suppress(StoreUnavailableError):
            self._game.heartbeats.stop()

    def _beat(self) -> None:
        depth = None
        with suppress(QueueUnavailableError):
            depth = self._queue.depth()
        stored = self._batcher.words_stored
        self._game.heartbeats.beat("clock", self._wire.players(), stored - self._words_told, depth)
        self._words_told = stored

    def _keep_house(self) -> None:
        self._batcher.forget_idle()
        self._sockets.forget_idle()
        self._wire.drop_strangers()
        game = self._game
        game.database.evict_frozen()
        game.clock.synchronise()
        game.quotas.pool()
        game.presence.beat(self._feed.in_rooms())
        self._wire.cut(game.players.revoked_since(game.clock.now() - 60_000))


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
