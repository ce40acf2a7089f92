"""A room's news: its lobby, and the start of each round."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.round import RoundChannel
from api.sockets.messages import AboutRoom
from api.transport.socket_server import SocketServer
from domain.events import Event, MemberLeft, MemberRemoved, RoomRoundStarted
from domain.room.state import Room, Stays
from infra.names import ROOM_PREFIX
from infra.queries.rooms import RoomView, lobby, stays_in
from infra.store.streams import EventStore


class RoomChannel(Channel):
    """The lobby is read again only when something that it shows has changed."""

    def __init__(
        self,
        store: EventStore,
        sockets: SocketServer,
        code: str,
        room: Room,
        rounds: Callable[[str], RoundChannel],
    ) -> None:
        super().__init__(store, sockets, ROOM_PREFIX + code)
        self.code = code
        self.room = room
        self.version = room.version
        self._rounds = rounds
        self._sent: RoomView | None = None
        self._outside_changes = 0
        """Counts the changes that leave no event in the room's stream."""
        self._shown_progress: object = None
        self._shown_attendance: object = None

    def players_changed(self, player_ids: set[str]) -> None:
        if not player_ids.isdisjoint((*self.room.members, *self.room.gone)):
            self._outside_changes += 1

    def check_attendance(self, stays: Stays, now: int) -> None:
        if self.room.attendance(stays, now) != self._shown_attendance:
            self._outside_changes += 1

    def publish(self) -> None:
        if self.audience and self._shown_progress != self._progress():
            self.refresh_lobby()

    def refresh_lobby(self) -> RoomView:
        """The lobby as it is now. Everyone is told if it has changed."""
        with self._reading:
            progress, stays = self._progress(), stays_in(self._store, [self.code])[self.code]
            attendance = self.room.attendance(stays, self._store.clock.now())
            view = lobby(self._store, self.code, self.room, attendance)
            self._shown_progress, self._shown_attendance = progress, attendance
            if view != self._sent:
                self._sent = view
                self._send("room.updated", view)
            return view

    def _progress(self) -> object:
        latest = self._rounds(self.room.rounds[-1].round_id) if self.room.rounds else None
        return self.version, self._outside_changes, latest and (latest.state, latest.settlements)

    def _on_event(self, event: Event) -> None:
        round_ = self._rounds(event.round_id) if isinstance(event, RoomRoundStarted) else None
        self.room = self.room.after([event])
        if round_:
            for connection in list(self.audience):
                round_.add(connection)
            self._send("round.started", round_.view())
        elif isinstance(event, MemberRemoved | MemberLeft) and not self.room.lets_see(
            event.player_id
        ):
            leaving = {each for each in self.audience if each.player_id == event.player_id}
            self.audience -= leaving
            news = "room.left" if isinstance(event, MemberLeft) else "room.removed"
            self._send(news, AboutRoom(code=self.code), to=leaving)
