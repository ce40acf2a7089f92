"""What a room's messages do."""

from collections.abc import Callable

from api.errors import ApiError, granted
from api.limits import Limits
from api.nicknames import checked_nickname
from api.patience import once_stocked
from api.sockets.channels.feed import Feed
from api.sockets.channels.room import RoomChannel
from api.sockets.joins import Joins
from api.sockets.messages import Snapshot
from api.sockets.room_messages import (
    AboutMember,
    Configure,
    InRoom,
    RenameMember,
    RoomAnswer,
    RoomSnapshot,
    Started,
)
from api.transport.socket_server import Connection
from domain import room as rules
from domain.refusals import Refusal
from domain.room import Decision, Room
from infra.bootstrap import Game
from infra.names import read_code


class Lobby:
    def __init__(self, game: Game, limits: Limits, feed: Feed, joins: Joins) -> None:
        self._game = game
        self._limits = limits
        self._feed = feed
        self._joins = joins

    def join(self, connection: Connection, message: InRoom) -> RoomSnapshot:
        return self._enter(connection, message, rules.join, self._joins.if_running)

    def watch(self, connection: Connection, message: InRoom) -> RoomSnapshot:
        return self._enter(connection, message, rules.watch, self._joins.follow)

    def start(self, connection: Connection, message: InRoom) -> Started:
        code = self._find(connection, message).code
        self._limits.start_round(connection.address, connection.player_id)
        return Started(
            round_id=once_stocked(lambda: self._game.rooms.start(code, connection.player_id))
        )

    def configure(self, connection: Connection, message: Configure) -> RoomAnswer:
        def decide(room: Room, at: int) -> Decision:
            locked = room.locked if message.locked is None else message.locked
            return rules.configure(room, message.over(room.options), locked, at)

        return self._change(self._own(connection, message), decide)

    def remove(self, connection: Connection, message: AboutMember) -> RoomAnswer:
        channel = self._own(connection, message)
        return self._change(channel, lambda room, at: rules.remove(room, message.player_id, at))

    def readmit(self, connection: Connection, message: AboutMember) -> RoomAnswer:
        channel = self._own(connection, message)
        return self._change(channel, lambda room, at: rules.readmit(room, message.player_id, at))

    def rename(self, connection: Connection, message: RenameMember) -> RoomAnswer:
        channel = self._own(connection, message)
        nickname = checked_nickname(message.nickname, self._game.lexicon)
        granted(self._game.rooms.rename(channel.code, message.player_id, nickname))
        return RoomAnswer(room=channel.look())

    def _enter(
        self,
        connection: Connection,
        message: InRoom,
        door: Callable[[Room, str, int], Decision],
        follow: Callable[[Connection, str], Snapshot],
    ) -> RoomSnapshot:
        channel, player_id = self._find(connection, message), connection.player_id
        granted(self._game.rooms.change(channel.code, lambda room, at: door(room, player_id, at)))
        self._game.presence.beat([(channel.code, player_id)])
        channel.catch_up()
        if not channel.room.lets_see(player_id):
            raise ApiError(Refusal.REMOVED)
        self._feed.leave(connection)
        connection.big_screen = door is rules.watch
        channel.add(connection)
        view, now = channel.look(), self._game.clock.now()
        snapshot = Snapshot(server_time=now)
        if round_id := channel.room.running_round(now):
            snapshot = follow(connection, round_id)
        elif view.round_ids:
            # Its close and its settlement may be still to come.
            self._feed.rounds.get(view.round_ids[-1]).add(connection)
        return RoomSnapshot(**dict(snapshot), room=view)

    def _find(self, connection: Connection, message: InRoom) -> RoomChannel:
        code = read_code(message.code) or ""
        known = self._feed.rooms.peek(code)
        # Someone else's guessing, from the same address, must not shut a member out.
        if known and known.room.lets_see(connection.player_id):
            return self._feed.rooms.get(code)
        with self._limits.guess(Refusal.UNKNOWN_ROOM, connection.address, connection.player_id):
            return self._feed.rooms.get(code)

    def _own(self, connection: Connection, message: InRoom) -> RoomChannel:
        channel = self._find(connection, message)
        if channel.room.creator != connection.player_id:
            raise ApiError(Refusal.NOT_THE_CREATOR)
        return channel

    def _change(self, channel: RoomChannel, decide: Callable[[Room, int], Decision]) -> RoomAnswer:
        granted(self._game.rooms.change(channel.code, decide))
        channel.catch_up()
        return RoomAnswer(room=channel.look())
