"""A round's news: its leaderboard, its close and its settlement."""

from collections.abc import Callable

from api.sockets.channels.broadcast_schedule import BroadcastSchedule
from api.sockets.channels.channel import Channel
from api.sockets.channels.teams import LiveTeams
from api.sockets.messages import Activity, PackedSolution, RoundEnd, WordFound
from api.transport.socket_server import Connection, SocketServer
from domain.events import (
    Event,
    PlayerJoined,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    Settlement,
    WordAccepted,
    WordRejected,
)
from domain.modes import mode_of
from domain.modes.mode import RoundStatus
from domain.places import place_of
from domain.round.standings import Standings
from domain.round.state import State
from infra.names import ROUND_PREFIX
from infra.queries.leaderboard import Leaderboard, leaderboard
from infra.queries.paging import CROWD
from infra.queries.results import public_solution
from infra.queries.views import OwnWord, RoundView
from infra.runtime.clock import elapsed
from infra.store.conduct import set_aside_players
from infra.store.outlines import Outline, skim
from infra.store.rounds import round_solution
from infra.store.streams import EventStore

_FRESH_LEADERBOARDS_UNDER = 100
"""Players beyond which a newcomer is handed the last leaderboard, and not a fresh one."""

FollowResults = Callable[[Connection, str, bool], None]
"""With a round's id, and whether the socket is to be sent its own report."""


class RoundChannel(Channel):
    def __init__(
        self,
        store: EventStore,
        sockets: SocketServer,
        round_id: str,
        start: RoundStarted,
        follow_results: FollowResults,
    ) -> None:
        super().__init__(store, sockets, ROUND_PREFIX + round_id)
        self.round_id = round_id
        self._start = start
        self._follow_results = follow_results
        self.settlements = 0
        self.has_words = False
        """Whether anyone has sent one, to any process."""
        self._solution = round_solution(store, start)
        self.state = State.RUNNING
        self._standings = Standings()
        self._teams = LiveTeams(store, round_id, start)
        self._finds: dict[str, tuple[int, int]] = {}
        """In a room: how many words each player has found, and when the latest was."""
        self._tabs: dict[str, set[Connection]] = {}
        self._changes = self._changes_shown = 0
        self._edition = 0
        """Counts the leaderboards made, since a new name makes one with the same `version`."""
        self._schedule = BroadcastSchedule[Connection](elapsed())
        self._hide_those_set_aside()
        self.catch_up()
        self.leaderboard = self._make_leaderboard()

    def view(self) -> RoundView:
        status = RoundStatus(self.round_id, mode_of(self._start), self._start, self.state)
        return RoundView.of(status, self._store.clock.now())

    def add(self, connection: Connection) -> None:
        if self.state is State.SETTLED:
            self._follow_results(connection, self.round_id, False)
        elif connection.open:
            self.audience.add(connection)
            self._schedule.add(connection)
            self._tabs.setdefault(connection.player_id, set()).add(connection)

    def remove(self, connection: Connection) -> None:
        self.audience.discard(connection)
        self._schedule.remove(connection)
        self._tabs.get(connection.player_id, set()).discard(connection)

    @property
    def is_live(self) -> bool:
        return self.state is not State.SETTLED

    def players_changed(self, player_ids: set[str]) -> None:
        if self.state is State.RUNNING:
            self._hide_those_set_aside()
        self._changes += any(each in self._standings.totals for each in player_ids)

    @property
    def player_ids(self) -> set[str]:
        return set(self._standings.totals)

    def activity(self) -> list[Activity]:
        return [
            Activity(player_id=who, score=total.score, words=words, last_word_at=at)
            for who, total in self._standings.totals.items()
            for words, at in [self._finds.get(who) or (0, None)]
        ]

    def refresh_leaderboard(self) -> None:
        # Not the audience, which is still small while a rush waits its turn here.
        if len(self._standings.totals) < _FRESH_LEADERBOARDS_UNDER:
            self.catch_up()
            with self._reading:
                self.leaderboard = self._make_leaderboard()

    def publish(self) -> None:
        with self._reading:
            self._send_leaderboard(most=self._schedule.share(elapsed()))

    def _hide_those_set_aside(self) -> None:
        mode = mode_of(self._start)
        if mode.competitive and mode.open_to_all:
            self._standings.hide(set_aside_players(self._store))

    def _read_up_to(self, head: int) -> None:
        for each in skim(self._store, self.round_id, self.version, head):
            if not isinstance(each, list):
                self._take([each])
            elif self._needs_an_echo(each):
                self._take(self._store.read(self.stream, self.version, len(each)))
            else:
                self._on_outline(each)

    def _needs_an_echo(self, outline: Outline) -> bool:
        return any(
            submission_id not in tab.own_submissions
            for player_id, submission_id, points in outline
            if points and player_id in self._tabs
            for tab in self._tabs[player_id]
        )

    def _on_outline(self, outline: Outline) -> None:
        for player_id, submission_id, points in outline:
            self._standings.add(player_id, points)
            self._changes += points > 0 or submission_id is None
            for tab in self._tabs.get(player_id, ()):
                tab.own_submissions.discard(submission_id)
        self.has_words = self.has_words or any(word_id for _, word_id, _ in outline)
        self.version += len(outline)

    def _on_event(self, event: Event) -> None:
        solution = None
        if isinstance(event, RoundClosed):
            solution = public_solution(self._store, self.round_id) if self._end().crowd else None
            self._send_leaderboard()
        if isinstance(event, RoundSettled):
            for connection in list(self.audience):
                self._follow_results(connection, self.round_id, self._end().crowd)
        self._standings.evolve(event)
        self.settlements += isinstance(event, Settlement)
        match event:
            case WordAccepted() | WordRejected():
                self.has_words = True
                self._changes += self._teams.note(event) or isinstance(event, WordAccepted)
                if self._start.occasion.room and isinstance(event, WordAccepted):
                    count, _ = self._finds.get(event.player_id, (0, 0))
                    self._finds[event.player_id] = count + 1, event.at
                self._echo(event)
            case PlayerJoined():
                self._changes += 1
            case PlayerRemoved():
                self._changes += 1
                for tab in self._tabs.pop(event.player_id, ()):
                    self.remove(tab)
            case RoundClosed():
                self.state = State.CLOSED
                self._send("round.closed", self._end())
                if solution:
                    self._send("round.solution", PackedSolution.of(self.round_id, solution))
            case RoundSettled():
                self.state = State.SETTLED
                self._send("round.settled", self._end())
                for connection in list(self.audience):
                    self.remove(connection)

    def _end(self) -> RoundEnd:
        # What a crowd is sent is what anyone may read. A club's members ask for their results.
        crowd = mode_of(self._start).open_to_all and len(self._standings.totals) > CROWD
        return RoundEnd(round_id=self.round_id, crowd=crowd)

    def _echo(self, event: WordAccepted | WordRejected) -> None:
        """Keep a player's other tabs up to date."""
        for tab in list(self._tabs.get(event.player_id, ())):
            if event.submission_id in tab.own_submissions:
                tab.own_submissions.remove(event.submission_id)
            elif isinstance(event, WordAccepted):
                typed = self._solution[event.key].as_typed([event.spelling])
                word = OwnWord.of(typed, self._start.scale)
                score = self._standings.totals[event.player_id].score
                found = WordFound(round_id=self.round_id, score=score, **dict(word))
                self._send("word.found", found, to=[tab])

    def _send_leaderboard(self, most: int | None = None) -> None:
        if not self.audience:
            return
        if (changes := self._changes) != self._changes_shown:
            self.leaderboard, self._changes_shown = self._make_leaderboard(), changes
        if served := self._schedule.serve(self._edition, most):
            self._send("leaderboard", self.leaderboard, to=served)

    def _make_leaderboard(self) -> Leaderboard:
        self._edition += 1
        place = place_of(self._start.occasion)
        board = leaderboard(self._store, self.round_id, self._standings, place)
        board.teams = self._teams.table(self._standings.totals)
        return board
