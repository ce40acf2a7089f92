"""A room's news: its lobby, and the start of each round."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.sockets.room_messages import Member, RoomView
from api.transport.socket_server import Wire
from domain.boards import board
from domain.events import Event, MemberRemoved, RoomRoundStarted
from domain.room import Room
from domain.round.state import State
from domain.rules import Mode
from infra.bootstrap import Game
from infra.identity.presence import ANY_SCREEN
from infra.names import ROOM

_LOOK_EVERY = 1_000
"""Who is there, their nicknames and their totals change without an event in the room's stream."""


class RoomChannel(Channel):
    def __init__(
        self, game: Game, wire: Wire, code: str, room: Room, rounds: Callable[[str], RoundChannel]
    ) -> None:
        super().__init__(game, wire, ROOM + code)
        self.code = code
        self.room = room
        self.version = room.version
        self._rounds = rounds
        self._told: RoomView | None = None
        self._looked: tuple[int, object] = 0, None

    def publish(self) -> None:
        at, seen = self._looked
        if self.audience and (seen != self._signs() or self._game.clock.now() - at >= _LOOK_EVERY):
            self.look()

    def look(self) -> RoomView:
        """The lobby as it is now. Everyone is told if it has changed."""
        with self._reading:
            self._looked = self._game.clock.now(), self._signs()
            view = self._draw()
            if view != self._told:
                self._told = view
                self._emit("room.updated", view)
            return view

    def _signs(self) -> tuple[int, State | None]:
        latest = self._rounds(self.room.rounds[-1].round_id) if self.room.rounds else None
        return self.version, latest.state if latest else None

    def _tell(self, event: Event) -> None:
        round_ = self._rounds(event.round_id) if isinstance(event, RoomRoundStarted) else None
        self.room.evolve(event)
        if round_:
            for connection in self.audience:
                round_.add(connection)
            self._emit("round.started", round_.view())
        elif isinstance(event, MemberRemoved):
            leaving = {each for each in self.audience if each.player_id == event.player_id}
            self.audience -= leaving
            self._wire.emit(leaving, "room.removed", {"code": self.code})

    def _draw(self) -> RoomView:
        game, room = self._game, self.room
        stays = game.presence.stays(self.code)
        everyone = [*room.members, *room.removed]
        nicknames = game.players.nicknames(everyone, self.code)
        totals = game.rankings.scores(board(Mode.ROOM, self.code), everyone)
        now = game.clock.now()

        def present(who: str) -> bool:
            return who in stays and stays[who].lasts(now)

        def member(player_id: str) -> Member:
            return Member(
                player_id=player_id,
                nickname=nicknames[player_id],
                present=present(player_id),
                total=totals.get(player_id, 0),
            )

        return RoomView(
            code=self.code,
            creator_id=room.creator,
            stand_in_id=room.stand_in(stays, now),
            size=room.options.size,
            seconds=180 if room.options.long else 90,
            classic=room.options.classic,
            locked=room.locked,
            members=[member(each) for each in room.members],
            removed=[member(each) for each in room.removed],
            screens=len(room.screens),
            on_screen=present(ANY_SCREEN),
            round_ids=[started.round_id for started in room.rounds],
        )
