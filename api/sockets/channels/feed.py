"""Follows the streams that this process's sockets watch, whichever process writes to them."""

import time
from collections.abc import Callable
from itertools import count
from threading import Condition
from typing import Generic, TypeVar

from cachetools import cached

from api.errors import ApiError
from api.sockets.channels.arena import ArenaChannel
from api.sockets.channels.channel import Channel
from api.sockets.channels.results import ResultsChannel
from api.sockets.channels.room import RoomChannel
from api.sockets.channels.round import RoundChannel
from api.transport.socket_server import Connection, SocketServer
from domain.refusals import Refusal
from infra.commands.batcher import Batcher
from infra.queries.results import rounds_showing
from infra.queries.rooms import stays_in
from infra.runtime.loops import for_each
from infra.store.rooms import load_room
from infra.store.rounds import round_start
from infra.store.streams import EventStore

C = TypeVar("C", bound=Channel)

_KEPT_SECONDS = 30
"""How long a channel stays open with no audience."""
_TURNS_A_FULL_LOOK = 3


class Channels(Generic[C]):
    """Open channels by key. Each is opened once, however many ask for it at the same moment."""

    def __init__(self, open_one: Callable[[str], C]) -> None:
        self.open: dict[str, C] = {}
        self._open_once = cached(self.open, key=str, condition=Condition())(open_one)

    def get(self, key: str) -> C:
        channel = self.open.get(key) or self._open_once(key)
        channel.used_at = time.monotonic()
        return channel

    def close_idle(self) -> None:
        now = time.monotonic()
        for key, channel in list(self.open.items()):
            if channel.audience:
                channel.used_at = now
            elif now - channel.used_at > _KEPT_SECONDS:
                del self.open[key]


class Feed:
    def __init__(self, store: EventStore, sockets: SocketServer, batcher: Batcher) -> None:
        self._store = store
        self._sockets = sockets
        self.rounds = Channels(self._open_round)
        self.rooms = Channels(self._open_room)
        self.results = Channels(lambda round_id: ResultsChannel(store, sockets, round_id))
        self.arena = ArenaChannel(store, sockets, batcher, self.rounds.get)
        self._results_followed: dict[Connection, ResultsChannel] = {}
        self._turns = count()

    def turn(self) -> None:
        """Read what is new in each stream, and send the news that is due."""
        look_at_all = next(self._turns) % _TURNS_A_FULL_LOOK == 0
        channels = [each for each in self._channels() if look_at_all or each.is_live]
        heads = self._store.heads({channel.stream for channel in channels})

        def follow(channel: Channel) -> None:
            if channel.is_being_read:
                return  # By a request, which may be waiting its turn for the database.
            if (head := heads.get(channel.stream, 0)) > channel.version:
                channel.catch_up(head)
            channel.publish()

        for_each(channels, follow, round_of=lambda channel: getattr(channel, "round_id", None))

    def check_attendance(self) -> None:
        """Arrivals and departures leave no event. One query tells of them for every room."""
        for kind in (self.rounds, self.rooms, self.results):
            kind.close_idle()
        rooms = dict(self.rooms.open)
        stays, now = stays_in(self._store, rooms) if rooms else {}, self._store.clock.now()
        for code, room in rooms.items():
            room.check_attendance(stays[code], now)

    def players_changed(self, player_ids: set[str]) -> None:
        for channel in self._channels():
            channel.players_changed(player_ids)
        followed = dict(self.results.open)
        for round_id in rounds_showing(self._store, list(followed), player_ids):
            followed[round_id].names_changed()

    def follow_results(
        self, connection: Connection, round_id: str, with_report: bool = False
    ) -> None:
        """A socket follows the results of one round, besides the place where it is."""
        channel = self.results.get(round_id)
        if earlier := self._results_followed.pop(connection, None):
            earlier.remove(connection)
        if connection.open:
            self._results_followed[connection] = channel
            channel.add(connection)
            if with_report:
                channel.owe_report(connection)

    def in_rooms(self) -> set[tuple[str, str]]:
        """Each room's code with the id of each player who is connected to it here."""
        return {
            (code, who)
            for code, channel in self.rooms.open.items()
            for each in channel.audience
            for who in channel.room.present_as(each.player_id, each.big_screen)
        }

    def leave(self, connection: Connection) -> None:
        """Leave the arena, a room or a round. A socket that has closed leaves results too."""
        for channel in (*self.rounds.open.values(), *self.rooms.open.values(), self.arena):
            channel.remove(connection)
        if not connection.open and (results := self._results_followed.pop(connection, None)):
            results.remove(connection)

    def _channels(self) -> list[Channel]:
        # Rounds come first, so that one's end is told before the next one's start.
        kinds = self.rounds.open, self.results.open, self.rooms.open
        return [*(channel for kind in kinds for channel in kind.values()), self.arena]

    def _open_round(self, round_id: str) -> RoundChannel:
        start = round_start(self._store, round_id)
        if start is None:
            raise ApiError(Refusal.UNKNOWN_ROUND)
        return RoundChannel(self._store, self._sockets, round_id, start, self.follow_results)

    def _open_room(self, code: str) -> RoomChannel:
        room = load_room(self._store, code)
        if room is None:
            raise ApiError(Refusal.UNKNOWN_ROOM)
        return RoomChannel(self._store, self._sockets, code, room, self.rounds.get)
