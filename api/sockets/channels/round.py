"""A round's news: its leaderboard, its close and its settlement."""

from dataclasses import asdict

from api.sockets.channels.broadcast_schedule import Rota
from api.sockets.channels.channel import Channel
from api.sockets.messages import Leaderboard, WordFound
from api.transport.socket_server import Connection, Wire
from domain.events import (
    Event,
    PlayerJoined,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    WordAccepted,
    WordRejected,
)
from domain.round.standings import Standings
from domain.round.state import State
from infra.bootstrap import Game
from infra.names import ROUND
from infra.queries.views import OwnWord, RoundView, StandingView

TOP = 10
CROWD = 100
"""Players beyond which a newcomer is handed the last leaderboard, and not a fresh one."""


class RoundChannel(Channel):
    def __init__(self, game: Game, wire: Wire, round_id: str, start: RoundStarted) -> None:
        super().__init__(game, wire, ROUND + round_id)
        self.round_id = round_id
        self._start = start
        self._solution = game.rounds.solution(start.grid_id)
        self.state = State.RUNNING
        self._standings = Standings()
        self._tabs: dict[str, set[Connection]] = {}
        self._changed = False
        self._rota = Rota[Connection](game.clock.now())
        self.catch_up()
        self.leaderboard = self._draw()

    def view(self) -> RoundView:
        return RoundView.of(self.round_id, self._start, self.state, self._game.clock.now())

    def add(self, connection: Connection) -> None:
        if connection.open and self.state is not State.SETTLED:
            self.audience.add(connection)
            self._rota.add(connection)
            self._tabs.setdefault(connection.player_id, set()).add(connection)

    def remove(self, connection: Connection) -> None:
        self.audience.discard(connection)
        self._rota.remove(connection)
        self._tabs.get(connection.player_id, set()).discard(connection)

    def freshen(self) -> None:
        # Not the audience, which is still small while a rush waits its turn here.
        if len(self._standings.totals) < CROWD:
            self.catch_up()
            with self._reading:
                self.leaderboard = self._draw()

    def publish(self) -> None:
        with self._reading:
            self._push(most=self._rota.share(self._game.clock.now()))

    def _tell(self, event: Event) -> None:
        if isinstance(event, RoundClosed):
            self._push()
        self._standings.evolve(event)
        match event:
            case WordAccepted() | WordRejected():
                self._changed |= isinstance(event, WordAccepted)
                self._echo(event)
            case PlayerJoined():
                self._changed = True
            case PlayerRemoved():
                for tab in self._tabs.pop(event.player_id, ()):
                    self.remove(tab)
            case RoundClosed():
                self.state = State.CLOSED
                self._emit("round.closed", {"round_id": self.round_id})
            case RoundSettled():
                self.state = State.SETTLED
                self._emit("round.settled", {"round_id": self.round_id})
                for connection in list(self.audience):
                    self.remove(connection)

    def _echo(self, event: WordAccepted | WordRejected) -> None:
        """Keep a player's other tabs up to date."""
        for tab in list(self._tabs.get(event.player_id, ())):
            if event.submission_id in tab.own_submissions:
                tab.own_submissions.remove(event.submission_id)
            elif isinstance(event, WordAccepted):
                word = OwnWord.of(self._solution[event.key], self._start.scale)
                score = self._standings.totals[event.player_id].score
                found = WordFound(round_id=self.round_id, score=score, **dict(word))
                self._wire.emit([tab], "word.found", found)

    def _push(self, most: int | None = None) -> None:
        if not self.audience:
            return
        if self._changed:
            self.leaderboard, self._changed = self._draw(), False
        if served := self._rota.serve(self.leaderboard.version, most):
            self._wire.emit(served, "leaderboard", self.leaderboard)

    def _draw(self) -> Leaderboard:
        top = self._standings.top(TOP)
        nicknames = self._game.players.nicknames(
            [each.player_id for each in top], self._start.occasion.room
        )
        return Leaderboard(
            round_id=self.round_id,
            version=self._standings.version,
            players=len(self._standings.totals),
            top=[StandingView(nickname=nicknames[each.player_id], **asdict(each)) for each in top],
            scores=self._standings.players_by_score(),
        )
