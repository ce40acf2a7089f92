"""A room's news: its lobby, and the start of each round."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.sockets.messages import AboutRoom
from api.transport.socket_server import Wire
from domain.events import Event, MemberRemoved, RoomRoundStarted
from domain.room import Room
from domain.round.state import State
from infra.names import ROOM_PREFIX
from infra.queries.rooms import RoomView, lobby
from infra.store.streams import EventStore

_REFRESH_EVERY = 1_000
"""Who is there, their nicknames and their totals change without an event in the room's stream."""


class RoomChannel(Channel):
    def __init__(
        self,
        store: EventStore,
        wire: Wire,
        code: str,
        room: Room,
        rounds: Callable[[str], RoundChannel],
    ) -> None:
        super().__init__(store, wire, ROOM_PREFIX + code)
        self.code = code
        self.room = room
        self.version = room.version
        self._rounds = rounds
        self._sent: RoomView | None = None
        self._refreshed: tuple[int, object] = 0, None

    def publish(self) -> None:
        at, progress = self._refreshed
        is_old = self._store.clock.now() - at >= _REFRESH_EVERY
        if self.audience and (is_old or progress != self._progress()):
            self.refresh_lobby()

    def refresh_lobby(self) -> RoomView:
        """The lobby as it is now. Everyone is told if it has changed."""
        with self._reading:
            self._refreshed = self._store.clock.now(), self._progress()
            view = lobby(self._store, self.code, self.room)
            if view != self._sent:
                self._sent = view
                self._send("room.updated", view)
            return view

    def _progress(self) -> tuple[int, State | None]:
        latest = self._rounds(self.room.rounds[-1].round_id) if self.room.rounds else None
        return self.version, latest.state if latest else None

    def _on_event(self, event: Event) -> None:
        round_ = self._rounds(event.round_id) if isinstance(event, RoomRoundStarted) else None
        self.room.evolve(event)
        if round_:
            for connection in self.audience:
                round_.add(connection)
            self._send("round.started", round_.view())
        elif isinstance(event, MemberRemoved):
            leaving = {each for each in self.audience if each.player_id == event.player_id}
            self.audience -= leaving
            self._send("room.removed", AboutRoom(code=self.code), to=leaving)
