"""The arena's news: when the next round comes, and that it has begun."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.sockets.messages import ArenaPaused, ArenaScheduled, NextTournament
from api.transport.socket_server import Connection, SocketServer
from domain.arena import SILENT_ROUNDS, is_resting, running
from domain.events import ArenaPauseSet, ArenaRoundScheduled, ArenaRoundStarted, Event
from domain.round.decide import Join
from infra.commands.batcher import Batcher
from infra.names import ARENA_STREAM
from infra.queries.tournaments import TournamentView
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
        self.next_tournament: TournamentView | None = None
        self._round: RoundChannel | None = None
        """The latest round, if it began with an audience here."""
        self._silent_rounds = 0
        """Those begun since the last arrival here, or the last round known to have a word."""
        self._woken = False
        # The arena's state is its latest event, so years of earlier ones can be skipped.
        self.version = max(0, store.head(ARENA_STREAM) - 1)
        self.catch_up()

    @property
    def is_live(self) -> bool:
        return True

    @property
    def wants_a_round(self) -> bool:
        """One that was announced is owed even to a silent audience."""
        if running(self.latest, self._store.clock.now()):
            return False
        is_owed = isinstance(self.latest, ArenaRoundScheduled)
        return self._woken or (bool(self.audience) and (is_owed or self._silence() < SILENT_ROUNDS))

    @property
    def is_attended(self) -> bool:
        return any(not each.bot for each in self.audience)

    def announce(self, tournament: TournamentView | None) -> None:
        if tournament != self.next_tournament:
            self.next_tournament = tournament
            self._send("arena.tournament", NextTournament(next_tournament=tournament))

    def add(self, connection: Connection) -> None:
        super().add(connection)
        self._silent_rounds = 0

    def hear_a_word(self, round_id: str, now: int) -> None:
        """One for its last round wakes a resting arena, though it comes too late to be stored."""
        if is_resting(self.latest, now) and round_id == getattr(self.latest, "round_id", None):
            self._woken = True

    def head_count(self) -> tuple[int, int]:
        """How many people are here, and how many declared bots."""
        is_bot = {connection.player_id: connection.bot for connection in self.audience}
        return len(is_bot) - sum(is_bot.values()), sum(is_bot.values())

    def _silence(self) -> int:
        return 0 if self._round and self._round.has_words else self._silent_rounds

    def _on_event(self, event: Event) -> None:
        now = self._store.clock.now()
        self.latest = event
        match event:
            case ArenaRoundScheduled():
                self._send("arena.scheduled", ArenaScheduled(next_round_at=event.starts_at))
            case ArenaPauseSet():
                self._silent_rounds = 0
                self._send("arena.paused", ArenaPaused(paused=event.paused))
            case ArenaRoundStarted():
                is_watched = self.audience and now < event.ends_at
                round_ = self._rounds(event.round_id) if is_watched else None
                self._silent_rounds = 1 if self._woken else self._silence() + 1
                self._round, self._woken = round_, False
                if round_:
                    for connection in list(self.audience):
                        round_.add(connection)
                        self._batcher.post(event.round_id, Join(now, connection.player_id))
                    self._send("round.started", round_.view())
