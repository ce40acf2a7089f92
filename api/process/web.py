"""A web process: pages, the API, the sockets, and the loops that keep rounds moving."""

import resource
import socket
import time
from contextlib import suppress
from functools import partial

from api.http.admission import gated
from api.http.app import create_app
from api.http.proxies import behind_proxies
from api.limits import Limits
from api.process.garbage_collection import GarbageCollector
from api.sockets.channels.feed import Feed
from api.sockets.joins import Joins
from api.sockets.player_changes import ChangeFollower
from api.sockets.rooms import Rooms
from api.sockets.router import handlers, identify
from api.sockets.site_changes import SiteFollower
from api.sockets.words import Words
from api.transport.gate import Gate
from api.transport.server import MAX_CONNECTIONS, Server
from api.transport.socket_server import SocketServer
from api.transport.threads import in_real_thread
from domain.appointments import LATE_AFTER
from infra.commands.arena import Timetable, advance_arena, run_tournaments
from infra.commands.arena_presence import ArenaPresence
from infra.commands.batcher import Batcher
from infra.commands.deadlines import abandoned_rounds, close_rounds, expired_rounds
from infra.commands.dispatch import Dispatcher
from infra.commands.rooms import mark_present
from infra.commands.scheduled_matches import ScheduledMatches
from infra.commands.service import NOTE_SECONDS, ServiceLog
from infra.commands.tournaments import call_off_after_outage
from infra.errors import StoreUnavailableError
from infra.identity.quotas import Quotas
from infra.identity.secrets import Secrets
from infra.ops.disk import note_free_room
from infra.ops.heartbeats import BEAT_SECONDS, Heartbeat, last_in_service
from infra.ops.retention import prune
from infra.queries.tournaments import next_tournament
from infra.runtime import loops
from infra.runtime.queue import Queue, QueueUnavailableError
from infra.settings import Settings
from infra.store.streams import EventStore
from lexicon.dictionary import french


class Web:
    def __init__(self, settings: Settings, store: EventStore) -> None:
        self._settings = settings
        self._store = store
        self._timetable = Timetable(
            settings.round_duration, settings.break_duration, settings.tournament_times
        )
        self._queue = Queue(settings)
        self._heartbeat = Heartbeat(store, "clock")
        self._service = ServiceLog(store, self._heartbeat.name)
        self._presence = ArenaPresence(store, self._heartbeat.name)
        self._words_reported = 0
        self._batcher = batcher = Batcher(store)
        self._gate = gate = Gate(batcher.holds_words, store.database.is_crowded)
        secrets, lexicon = Secrets.load(settings, store.database), french()
        self._quotas = Quotas(store, settings, secrets)
        self._limits = limits = Limits(settings, self._quotas)
        self._app = create_app(settings, store, secrets, limits, batcher, lexicon, in_real_thread)
        self._sockets = SocketServer(self._app, settings)
        self._feed = feed = Feed(store, self._sockets, batcher)
        joins = Joins(store, secrets, batcher, feed, self._service)
        rooms = Rooms(store, limits, feed, joins, lexicon, settings.round_duration)
        self._site = SiteFollower(store, self._sockets)
        words = Words(store.clock, batcher, limits, feed.arena)
        by_name = handlers(gate.admit, limits, words, joins, rooms, self._site)
        self._sockets.listen(partial(identify, gate.admit, store.database), by_name, feed.leave)

    def start(self, listener: socket.socket) -> None:
        settings, store, arena = self._settings, self._store, self._feed.arena
        _allow_many_sockets()
        repeat = partial(loops.repeat, store.clock)
        collector = GarbageCollector(store.clock.now())
        repeat(
            "Garbage collection",
            lambda: collector.collect(arena.latest, store.clock.now(), self._batcher.words_stored),
            pause=0.3,
        )
        repeat("The batcher", self._batcher.commit_next, pause=0)
        repeat("The feed", self._feed.turn, pause=0.1)
        repeat("Attendance", self._feed.check_attendance, pause=1)
        repeat(
            "Following players", ChangeFollower(store, self._sockets, self._feed).turn, pause=0.5
        )
        repeat("Following the notice", self._site.turn, pause=1)
        repeat("The clock", self._keep_time, pause=0.1)
        in_turn = partial(self._gate.admit, "", "scheduled matches")
        repeat("Scheduled matches", ScheduledMatches(store, settings, in_turn).turn, pause=0.25)
        repeat("Tournaments", self._run_tournaments, pause=0.5)
        repeat("The service log", self._note_service, pause=NOTE_SECONDS)
        repeat(
            "Dispatch to workers",
            Dispatcher(self._queue, store, settings.grid_stock).sweep,
            pause=0.2,
        )
        repeat("Upkeep of presence, quotas and the clock", self._keep_house, pause=2)
        repeat(
            "Closing abandoned rounds",
            lambda: close_rounds(store, self._batcher, abandoned_rounds(store)),
            pause=60,
        )
        repeat("The heartbeat", self._beat, pause=BEAT_SECONDS)
        repeat("Pruning", partial(prune, store, settings.retention_days), pause=3_600)
        repeat("Watching the disk", partial(note_free_room, store), pause=3_600)
        site = behind_proxies(gated(self._app, self._gate.admit), settings)
        self._server = Server(listener, site)

    def stop(self) -> None:
        """Commit what is held, answer it, then let the players reconnect elsewhere."""
        self._batcher.drain()
        # A moment for the last answers to leave.
        time.sleep(0.1)
        self._sockets.hang_up()
        self._server.stop()
        self._heartbeat.stop()
        with suppress(StoreUnavailableError):
            self._service.note(attended=False)
            self._presence.note(set())

    def _keep_time(self) -> None:
        store, arena = self._store, self._feed.arena
        if arena.wants_a_round:
            advance_arena(store, self._timetable, arena.is_attended)
        close_rounds(store, self._batcher, expired_rounds(store))

    def _run_tournaments(self) -> None:
        agenda = run_tournaments(self._store, self._timetable, self._feed.arena.is_attended)
        self._feed.arena.announce(next_tournament(agenda))

    def _note_service(self) -> None:
        if not self._batcher.overload():
            self._service.note(attended=self._feed.arena.is_attended)

    def _beat(self) -> None:
        # Before the beat, which leaves no sign of the silence that it ends.
        if (since := last_in_service(self._store)) < self._store.clock.now() - LATE_AFTER:
            call_off_after_outage(self._store, self._settings.tournament_times, since)
        depth = None
        with suppress(QueueUnavailableError):
            depth = self._queue.depth()
        stored = self._batcher.words_stored
        self._heartbeat.beat(
            self._sockets.players(),
            stored - self._words_reported,
            depth,
            self._feed.arena.head_count(),
        )
        self._words_reported = stored
        self._presence.note({each.player_id for each in self._feed.arena.audience})

    def _keep_house(self) -> None:
        store = self._store
        self._batcher.forget_idle()
        self._limits.forget_idle()
        self._gate.forget_idle()
        self._sockets.drop_unauthenticated()
        store.database.evict_frozen()
        store.clock.synchronise()
        self._quotas.pool()
        mark_present(store, self._feed.in_rooms())


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
