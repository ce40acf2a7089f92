"""Who is on a socket, and where each of their messages goes."""

import time
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from api.errors import ApiError, malformed
from api.limits import Limits
from api.payloads import Payload
from api.sockets.channels.feed import Feed
from api.sockets.joins import Joins
from api.sockets.messages import Ack, Empty, InRound, Time, WordSubmit
from api.sockets.room_messages import AboutMember, Configure, InRoom, RenameMember
from api.sockets.rooms import Lobby
from api.sockets.token_bucket import Pace
from api.sockets.words import Words
from api.transport.socket_server import Connection, Reply
from infra.bootstrap import Game
from infra.commands.batcher import Batcher


class Sockets:
    def __init__(self, game: Game, limits: Limits, batcher: Batcher, feed: Feed) -> None:
        self._game = game
        self._limits = limits
        self._words = Words(game.clock, batcher)
        self._word_pace = Pace(per_second=20, burst=100)
        self._request_pace = Pace(per_second=5, burst=100)
        joins = Joins(game.clock, batcher, feed)
        lobby = Lobby(game, limits, feed, joins)
        self._requests: dict[str, tuple[type[Payload], Callable[[Connection, Any], Ack]]] = {
            "arena.join": (Empty, joins.arena),
            "round.join": (InRound, joins.round),
            "hint.ask": (InRound, self._words.ask_hint),
            "clock.read": (Empty, lambda *_: Time(server_time=game.clock.now())),
            "room.join": (InRoom, lobby.join),
            "room.watch": (InRoom, lobby.watch),
            "room.start": (InRoom, lobby.start),
            "room.configure": (Configure, lobby.configure),
            "room.remove": (AboutMember, lobby.remove),
            "room.readmit": (AboutMember, lobby.readmit),
            "room.rename": (RenameMember, lobby.rename),
        }

    def identify(self, auth: object) -> str:
        match auth:
            case {"token": str(token)} if player := self._game.players.authenticate(token):
                if player.banned:
                    raise ApiError("banned")
                return player.player_id
        raise ApiError("bad_token")

    def receive(self, connection: Connection, name: str, payload: Any, reply: Reply) -> None:
        """A word is answered later, by the batcher. Anything else holds its socket until done."""
        try:
            if name == "word.submit":
                self._word_pace.spend(connection.player_id, time.monotonic())
                self._limits.store(connection.address, connection.player_id)
                self._words.submit(connection, WordSubmit.model_validate(payload), reply)
            elif name in self._requests:
                self._request_pace.spend(connection.player_id, time.monotonic())
                if name != "clock.read":
                    self._limits.store(connection.address, connection.player_id)
                shape, handle = self._requests[name]
                reply(handle(connection, shape.model_validate(payload)))
            else:
                raise ApiError("not_found", "Ce message n’existe pas.")
        except ValidationError as error:
            raise malformed(error) from None

    def forget_idle(self) -> None:
        for pace in (self._word_pace, self._request_pace):
            pace.forget_idle(time.monotonic())
