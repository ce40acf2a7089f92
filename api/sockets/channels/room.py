"""A room's news: its lobby, and the start of each round."""

from collections.abc import Callable

from api.sockets.channels.channel import Channel
from api.sockets.channels.lobby_queue import LobbyQueue
from api.sockets.channels.round import RoundChannel
from api.sockets.messages import AboutRoom
from api.transport.socket_server import Connection, SocketServer
from domain.events import Event, MemberLeft, MemberRemoved, RoomRoundStarted
from domain.room.state import Room, Stays
from domain.rules import USUAL_SEATS
from infra.commands.rooms import enter_round, mark_present
from infra.names import ROOM_PREFIX
from infra.queries.rooms import RoomView, lobby, members_of, stays_in
from infra.runtime.clock import elapsed
from infra.store.streams import EventStore

_CROWDS_LOBBY_KEPT_FOR, _KEPT_DURING_A_ROUND = 1_000, 3_000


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
        self._shown_stage: object = None
        self._read_at = 0.0
        self._queue = LobbyQueue[Connection]()

    @property
    def is_live(self) -> bool:
        return self._queue.share(self._is_playing()) > 0

    def players_changed(self, player_ids: set[str]) -> None:
        if not player_ids.isdisjoint((*self.room.members, *self.room.gone)):
            self._outside_changes += 1

    def check_attendance(self, stays: Stays, now: int) -> None:
        if self.room.attendance(stays, now) != self._shown_attendance:
            self._outside_changes += 1

    def publish(self) -> None:
        if self.audience and self._shown_progress != self._progress() and not self._may_lag():
            self.refresh_lobby()
        if self._sent and (served := self._queue.serve(self._is_playing())):
            with self._reading:
                self._send("room.updated", self._sent, to=self.audience.intersection(served))

    def lobby_for(self, player_id: str) -> RoomView:
        """For someone who has just come in. In a crowd, only their own line is read afresh."""
        if not (self._sent and self._may_lag()):
            return self.refresh_lobby()
        seated = self.room.members.keys() & {player_id}
        own = members_of(self._store, self.code, self.room, seated, present=seated)
        members = {each.player_id: each for each in (*self._sent.members, *own)}
        return self._sent.model_copy(update={"members": list(members.values())})

    def refresh_lobby(self) -> RoomView:
        """The lobby as it is now. Everyone is told if it has changed."""
        with self._reading:
            progress, stage = self._progress(), self._stage()
            stays = stays_in(self._store, [self.code])[self.code]
            attendance = self.room.attendance(stays, self._store.clock.now())
            view = lobby(self._store, self.code, self.room, attendance)
            self._shown_progress, self._shown_attendance = progress, attendance
            self._shown_stage, self._read_at = stage, elapsed()
            if view != self._sent:
                self._tell(view)
            return view

    def _tell(self, view: RoomView) -> None:
        """In a crowd, hosts and big screens are told at once, and the others in turn."""
        before, self._sent, waiting = self._sent, view, set[Connection]()
        if self._is_crowded():
            hosts = self.room.hosts
            waiting = {c for c in self.audience if not (c.big_screen or c.player_id in hosts)}
            is_news = view.model_copy(update={"members": before and before.members}) != before
            self._queue.owe(waiting, is_news or _has_moved_players(before, view))
        self._send("room.updated", view, to=self.audience - waiting)

    def _is_crowded(self) -> bool:
        # A host who does not play has no seat.
        return len(self.room.members) > USUAL_SEATS + 1

    def _is_playing(self) -> bool:
        return self.room.running_round(self._store.clock.now()) is not None

    def _may_lag(self) -> bool:
        """A crowd's lobby is slow to read. It is kept for a moment, unless the match moves on."""
        kept_for = _KEPT_DURING_A_ROUND if self._is_playing() else _CROWDS_LOBBY_KEPT_FOR
        is_recent = elapsed() - self._read_at < kept_for
        return self._is_crowded() and is_recent and self._shown_stage == self._stage()

    def _progress(self) -> object:
        return self.version, self._outside_changes, self._stage()

    def _stage(self) -> object:
        room = self.room
        latest = self._rounds(room.rounds[-1].round_id) if room.rounds else None
        round_ = latest and (latest.round_id, latest.state, latest.settlements)
        return round_, room.match_number, room.revealed, room.options, room.calendar

    def _on_event(self, event: Event) -> None:
        round_ = self._rounds(event.round_id) if isinstance(event, RoomRoundStarted) else None
        if round_ and self.room.is_club:
            self._enter_those_left_out(round_)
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

    def _enter_those_left_out(self, round_: RoundChannel) -> None:
        """The round took who was there from the store, which is behind after an outage."""
        there = {each.player_id for each in self.audience if not each.big_screen}
        if left_out := there.intersection(self.room.players) - round_.player_ids:
            mark_present(self._store, [(self.code, who) for who in left_out])
            enter_round(self._store, self.code, left_out)
            round_.catch_up()


def _has_moved_players(before: RoomView | None, after: RoomView) -> bool:
    teams = {each.player_id: each.team for each in before.members if each.team} if before else {}
    return any(teams.get(each.player_id, each.team) != each.team for each in after.members)
