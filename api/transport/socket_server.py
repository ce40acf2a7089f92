"""The Socket.IO server: it authenticates sockets, passes on their events and sends the answers.

Flask-SocketIO runs the transports, the handshake and the heartbeat.
"""

import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from flask import Flask
from flask_socketio import SocketIO
from pydantic import BaseModel, ValidationError
from socketio.exceptions import ConnectionRefusedError

from api.errors import ApiError, explain, malformed
from api.http.proxies import is_own_origin
from api.payloads import MAX_BYTES
from api.transport import long_polling, packets
from api.transport.engine_sockets import EngineSockets
from domain.refusals import Refusal
from infra.settings import Settings

Reply = Callable[[BaseModel | Refusal | Exception], None]

MAX_SOCKETS_PER_PLAYER = 20
_AUTHENTICATION_SECONDS = 20
_SENDS_BETWEEN_YIELDS, _CHARACTERS_BETWEEN_YIELDS = 100, 300_000


@dataclass(eq=False, slots=True)
class Connection:
    """An authenticated socket. `sid` is its Engine.IO session id."""

    sid: str
    player_id: str
    token_digest: str
    bot: bool
    address: str
    open: bool = True
    big_screen: bool = False
    """Whether it joined its room to display the game rather than to play."""
    own_submissions: set[str] = field(default_factory=set)
    """The ids of words sent on this socket, kept until the feed has skipped echoing them to it."""


Handler = Callable[[Connection, Any, Reply], None]


class SocketServer:
    def __init__(self, app: Flask, settings: Settings, ping_timeout: float = 10) -> None:
        long_polling.install()
        self._server = SocketIO(
            app,
            async_mode="eventlet",
            cors_allowed_origins=partial(is_own_origin, settings),
            ping_interval=15,
            ping_timeout=ping_timeout,
            max_http_buffer_size=8 * MAX_BYTES,
        ).server
        self._sockets = EngineSockets(self._server.eio)
        self._connections: dict[str, Connection] = {}
        self._socket_counts: Counter[str] = Counter()
        self._unauthenticated_since: dict[str, float] = {}

    def listen(
        self,
        identify: Callable[[str, object], tuple[str, str, bool]],
        handlers: Mapping[str, Handler],
        part: Callable[[Connection], None],
    ) -> None:
        """Set the handlers.

        `identify` turns a socket's address and `auth` into fields of its `Connection`, or raises.
        Each event goes to the handler of its name, which may reply later. `part` is called when a
        socket closes.
        """
        # Hook: only the manager can translate between Socket.IO's session ids and Engine.IO's.
        engine_sid_of = partial(self._server.manager.eio_sid_from_sid, namespace="/")

        def on_connect(sid: str, environ: dict[str, Any], auth: object) -> None:
            engine_sid = engine_sid_of(sid)
            # Hook: each socket gets a room of its own, and each disconnection scans all the rooms.
            # With those rooms, 3,000 players take twice the CPU time or more to leave.
            self._server.leave_room(sid, sid)
            try:
                self._sockets.enable_direct_write(engine_sid, environ)
                address = environ["REMOTE_ADDR"]
                self._admit(Connection(engine_sid, *identify(address, auth), address))
            except Exception as error:
                problem = explain(error).problem
                raise ConnectionRefusedError(problem.message, problem.model_dump()) from None

        def on_disconnect(sid: str, _reason: object) -> None:
            if connection := self._connections.pop(engine_sid_of(sid), None):
                connection.open = False
                self._socket_counts[connection.player_id] -= 1
                if not self._socket_counts[connection.player_id]:
                    del self._socket_counts[connection.player_id]
                part(connection)

        def on_message(sid: str, message: object) -> None:
            if not isinstance(message, str):
                return  # This is a binary attachment, and its event has already been refused.
            if header := packets.EVENT_HEADER.match(message):
                reply = partial(self._reply, sid, header["ack_id"])
                try:
                    connection = self._connection(sid)
                    name, payload = packets.decode_event(message[header.end() :])
                    if name not in handlers:
                        raise ApiError("not_found", "Ce message n’existe pas.")
                    handlers[name](connection, payload, reply)
                except ValidationError as error:
                    reply(malformed(error))
                except Exception as error:
                    reply(error)
            elif message.startswith((packets.CONNECT, packets.DISCONNECT)):
                try:
                    socketio_on_message(sid, message)
                except (ValueError, RecursionError):
                    problem = ApiError("bad_request").problem
                    refusal = {"message": problem.message, "data": problem}
                    self._sockets.send(sid, packets.encode(packets.CONNECT_ERROR, refusal))

        self._server.on("connect", on_connect)
        self._server.on("disconnect", on_disconnect)
        # Hook: events are read before Socket.IO sees them. Its handlers cannot answer a malformed
        # event, and can answer later only with a thread per event, which loses their order.
        socketio_on_message = self._server.eio.handlers["message"]
        self._server.eio.on("message", on_message)

    def emit(self, audience: Collection[Connection], name: str, payload: object) -> None:
        """Send an event. With a large audience, other threads get to run along the way."""
        text = packets.encode(packets.EVENT, [name, payload])
        at_one_go = min(_SENDS_BETWEEN_YIELDS, 1 + _CHARACTERS_BETWEEN_YIELDS // len(text))
        for number, connection in enumerate(list(audience), start=1):
            self._sockets.send(connection.sid, text)
            if number % at_one_go == 0:
                time.sleep(0)

    def emit_to_all(self, name: str, payload: object) -> None:
        self.emit(self._connections.values(), name, payload)

    def players(self) -> int:
        """Count the players who have at least one socket."""
        return len(self._socket_counts)

    def connections_of(self, player_ids: Collection[str]) -> list[Connection]:
        return [each for each in self._connections.values() if each.player_id in player_ids]

    def cut(self, connection: Connection) -> None:
        """Disconnect a socket, and tell its client not to reconnect."""
        if connection.open:
            self._server.disconnect(self._server.manager.sid_from_eio_sid(connection.sid, "/"))

    def drop_unauthenticated(self) -> None:
        """Close the sockets that have stayed open for too long without a valid token."""
        now, since = time.monotonic(), self._unauthenticated_since
        sids = self._sockets.ids() - self._connections.keys()
        since = self._unauthenticated_since = {sid: since.get(sid, now) for sid in sids}
        self.hang_up([sid for sid in sids if now - since[sid] > _AUTHENTICATION_SECONDS])

    def hang_up(self, sids: Collection[str] | None = None) -> None:
        """Close these sockets, or all of them, in a way that makes their clients reconnect."""
        for sid in self._sockets.ids() if sids is None else sids:
            self._sockets.abort(sid)

    def _admit(self, connection: Connection) -> None:
        if self._socket_counts[connection.player_id] >= MAX_SOCKETS_PER_PLAYER:
            raise ApiError("too_many_sockets")
        self._socket_counts[connection.player_id] += 1
        self._connections[connection.sid] = connection

    def _connection(self, sid: str) -> Connection:
        if sid not in self._connections:
            raise ApiError("bad_token")
        return self._connections[sid]

    def _reply(self, sid: str, ack_id: str, answer: BaseModel | Refusal | Exception) -> None:
        body: object = answer
        if isinstance(answer, Refusal):
            answer = ApiError(answer)
        if isinstance(answer, Exception):
            body = {"ok": False, "error": explain(answer).problem}
        if ack_id:
            self._sockets.send(sid, packets.encode(packets.ACK + ack_id, [body]))
