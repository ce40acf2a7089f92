"""Who is on a socket, and which handler gets each of their messages."""

import time
from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from api.errors import ApiError, malformed
from api.limits import Limits
from api.sockets.joins import Joins
from api.sockets.messages import REQUESTS, Ack, Time, WordSubmit
from api.sockets.rooms import Rooms
from api.sockets.token_bucket import TokenBuckets
from api.sockets.words import Words
from api.transport.socket_server import Connection, Reply
from infra.identity.players import authenticate
from infra.store.streams import EventStore


class Router:
    def __init__(
        self, store: EventStore, limits: Limits, words: Words, joins: Joins, rooms: Rooms
    ) -> None:
        self._store = store
        self._limits = limits
        self._words = words
        self._word_pace = TokenBuckets(per_second=20, burst=100)
        self._request_pace = TokenBuckets(per_second=5, burst=100)
        self.handlers: dict[str, Callable[[Connection, Any], Ack]] = {
            "hint.ask": words.ask_hint,
            "clock.read": lambda *_: Time(server_time=store.clock.now()),
            "arena.join": joins.arena,
            "round.join": joins.round,
            "room.join": rooms.join,
            "room.watch": rooms.watch,
            "room.start": rooms.start,
            "room.configure": rooms.configure,
            "room.remove": rooms.remove,
            "room.readmit": rooms.readmit,
            "room.rename": rooms.rename,
        }

    def identify(self, auth: object) -> str:
        match auth:
            case {"token": str(token)} if player := authenticate(self._store.database, token):
                if player.banned:
                    raise ApiError("banned")
                return player.player_id
        raise ApiError("bad_token")

    def receive(self, connection: Connection, name: str, payload: Any, reply: Reply) -> None:
        """A word is answered later, by the batcher. Anything else holds its socket until done."""
        try:
            if name == "word.submit":
                self._word_pace.spend(connection.player_id, time.monotonic())
                self._limits.spend_quota(connection.address, connection.player_id)
                self._words.submit(connection, WordSubmit.model_validate(payload), reply)
            elif name in self.handlers:
                self._request_pace.spend(connection.player_id, time.monotonic())
                if name != "clock.read":
                    self._limits.spend_quota(connection.address, connection.player_id)
                reply(self.handlers[name](connection, REQUESTS[name][0].model_validate(payload)))
            else:
                raise ApiError("not_found", "Ce message n’existe pas.")
        except ValidationError as error:
            raise malformed(error) from None

    def forget_idle(self) -> None:
        for pace in (self._word_pace, self._request_pace):
            pace.forget_idle(time.monotonic())
