"""Follows the streams that this process's sockets watch, whichever process writes to them."""

from api.cache import Cache
from api.errors import ApiError
from api.sockets.channels.arena import ArenaChannel
from api.sockets.channels.channel import Channel
from api.sockets.channels.room import RoomChannel
from api.sockets.channels.round import RoundChannel
from api.transport.socket_server import Connection, Wire
from domain.refusals import Refusal
from infra.bootstrap import Game
from infra.commands.batcher import Batcher
from infra.identity.presence import ANY_SCREEN
from infra.runtime.loops import for_each


class Feed:
    def __init__(self, game: Game, wire: Wire, batcher: Batcher) -> None:
        self._game = game
        self._wire = wire
        self.rounds = Cache(self._follow_round)
        self.rooms = Cache(self._follow_room)
        self.arena = ArenaChannel(game, wire, batcher, self.rounds.get)

    def turn(self) -> None:
        self.rounds.forget_idle(in_use=lambda channel: bool(channel.audience))
        self.rooms.forget_idle(in_use=lambda channel: bool(channel.audience))
        channels = self._channels()
        heads = self._game.store.heads([channel.stream for channel in channels])

        def follow(channel: Channel) -> None:
            if heads.get(channel.stream, 0) > channel.version:
                channel.catch_up()
            channel.publish()

        for_each(channels, follow, _round_of)

    def in_rooms(self) -> set[tuple[str, str]]:
        """Each room's code with the id of each player who is connected to it here."""
        return {
            (room.code, who)
            for room in self.rooms.values()
            for each in room.audience
            for who in ([each.player_id, ANY_SCREEN] if each.big_screen else [each.player_id])
        }

    def leave(self, connection: Connection) -> None:
        for channel in self._channels():
            channel.remove(connection)

    def _channels(self) -> list[Channel]:
        # Rounds come first, so that one's end is told before the next one's start.
        return [*self.rounds.values(), *self.rooms.values(), self.arena]

    def _follow_round(self, round_id: str) -> RoundChannel:
        start = self._game.rounds.started(round_id)
        if start is None:
            raise ApiError(Refusal.UNKNOWN_ROUND)
        return RoundChannel(self._game, self._wire, round_id, start)

    def _follow_room(self, code: str) -> RoomChannel:
        room = self._game.rooms.load(code)
        if room is None:
            raise ApiError(Refusal.UNKNOWN_ROOM)
        return RoomChannel(self._game, self._wire, code, room, self.rounds.get)


def _round_of(channel: Channel) -> str | None:
    return channel.round_id if isinstance(channel, RoundChannel) else None
