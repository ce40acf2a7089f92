"""Socket.IO's events and acknowledgements.

Flask-SocketIO keeps the transports, the handshake and the heartbeat. Events are read here, one
level below its handlers, for what those cannot do: answer a word later without holding up the
socket or keeping a thread for it, and answer a malformed message instead of raising.
"""

import re
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from engineio.packet import MESSAGE, Packet
from flask import Flask
from flask_socketio import SocketIO
from pydantic import BaseModel
from pydantic_core import to_json
from socketio.exceptions import ConnectionRefusedError

from api.errors import ApiError, explain
from api.http.proxies import is_own_origin
from api.payloads import MAX_BYTES, parse
from domain.refusals import Refusal
from infra.settings import Settings

Reply = Callable[[BaseModel | Refusal | Exception], None]

_EVENT = re.compile(r"(?:2|5[0-9]{1,3}-)(?:/,)?([0-9]{0,20})")
_CHUNK = 100
WRITE_NOW = "chasse.write_now"
"""Where a WebSocket leaves, in its WSGI environment, a quicker way to write to it."""
_NAMELESS_SECONDS = 20
MAX_SOCKETS_A_PLAYER = 20
MAX_UNREAD = 500
"""Messages waiting for a client that does not read, after which it is cut off."""


@dataclass(eq=False, slots=True)
class Connection:
    sid: str
    player_id: str
    address: str
    open: bool = True
    big_screen: bool = False
    """Whether it came into its room to show it, and not to play."""
    own_submissions: set[str] = field(default_factory=set)
    """Words sent from here and not yet seen by the feed, which need not echo them back."""


class Wire:
    def __init__(self, app: Flask, settings: Settings) -> None:
        self._server = SocketIO(
            app,
            async_mode="eventlet",
            cors_allowed_origins=partial(is_own_origin, settings),
            ping_interval=15,
            ping_timeout=10,
            max_http_buffer_size=8 * MAX_BYTES,
        ).server
        self._engine = self._server.eio
        self._connections: dict[str, Connection] = {}
        self._sockets_of: Counter[str] = Counter()
        self._strangers: dict[str, float] = {}

    def listen(
        self,
        identify: Callable[[object], str],
        receive: Callable[[Connection, str, Any, Reply], None],
        part: Callable[[Connection], None],
    ) -> None:
        """`identify` turns a socket's `auth` into a player's id, or raises."""
        handshake = self._engine.handlers["message"]

        def on_connect(sid: str, environ: dict[str, Any], auth: object) -> None:
            engine_sid = self._server.manager.eio_sid_from_sid(sid, "/")
            # Each disconnection looks through every room, and each socket is given one of its own.
            self._server.leave_room(sid, sid)
            try:
                self._engine.get_session(engine_sid)[WRITE_NOW] = environ.get(WRITE_NOW)
                self._admit(Connection(engine_sid, identify(auth), environ["REMOTE_ADDR"]))
            except Exception as error:
                problem = explain(error).problem
                raise ConnectionRefusedError(problem.message, problem.model_dump()) from None

        def on_disconnect(sid: str, _reason: object) -> None:
            engine_sid = self._server.manager.eio_sid_from_sid(sid, "/")
            if connection := self._connections.pop(engine_sid, None):
                connection.open = False
                self._sockets_of[connection.player_id] -= 1
                if not self._sockets_of[connection.player_id]:
                    del self._sockets_of[connection.player_id]
                part(connection)

        def on_message(sid: str, message: object) -> None:
            if not isinstance(message, str):
                return  # A binary attachment, whose event has had its error.
            if event := _EVENT.match(message):
                reply = partial(self._reply, sid, event[1])
                try:
                    receive(self._connection(sid), *_read(message[event.end() :]), reply)
                except Exception as error:
                    reply(error)
            elif message.startswith(("0", "1")):
                try:
                    handshake(sid, message)
                except (ValueError, RecursionError):
                    problem = ApiError("bad_request").problem
                    refusal = {"message": problem.message, "data": problem}
                    self._send(sid, "44" + _json(refusal))

        self._server.on("connect", on_connect)
        self._server.on("disconnect", on_disconnect)
        self._engine.on("message", on_message)

    def emit(self, audience: Collection[Connection], name: str, payload: object) -> None:
        """Encoded once. A crowd is served in chunks, with a turn for everything else between."""
        text = "42" + _json([name, payload])
        waiting = iter(list(audience))
        while chunk := list(islice(waiting, _CHUNK)):
            for connection in chunk:
                self._send(connection.sid, text)
            if len(chunk) == _CHUNK:
                time.sleep(0)

    def players(self) -> int:
        return len(self._sockets_of)

    def cut(self, player_ids: Collection[str]) -> None:
        for connection in list(self._connections.values()) if player_ids else ():
            if connection.player_id in player_ids:
                self._server.disconnect(self._server.manager.sid_from_eio_sid(connection.sid, "/"))

    def drop_strangers(self) -> None:
        """Sockets that stay open without ever showing a token."""
        now, unknown = time.monotonic(), self._engine.sockets.keys() - self._connections.keys()
        self._strangers = {sid: self._strangers.get(sid, now) for sid in unknown}
        self.hang_up(
            [sid for sid, since in self._strangers.items() if now - since > _NAMELESS_SECONDS]
        )

    def hang_up(self, sids: Collection[str] | None = None) -> None:
        """With no goodbye, which is what makes a client reconnect. By default, on everyone."""
        for sid in list(self._engine.sockets) if sids is None else sids:
            if socket := self._engine.sockets.pop(sid, None):
                socket.close(wait=False, abort=True)

    def _admit(self, connection: Connection) -> None:
        if self._sockets_of[connection.player_id] >= MAX_SOCKETS_A_PLAYER:
            raise ApiError("too_many_sockets")
        self._sockets_of[connection.player_id] += 1
        self._connections[connection.sid] = connection

    def _send(self, sid: str, text: str) -> None:
        """`text` is an Engine.IO message, with its leading type."""
        socket = self._engine.sockets.get(sid)
        if socket is None or socket.closed:
            return
        unread, write_now = socket.queue.qsize(), socket.session.get(WRITE_NOW)
        # Only while Engine.IO's own writer is idle, or messages would overtake each other.
        if write_now and not unread and socket.queue.getting() and write_now(text):
            return
        if unread >= MAX_UNREAD:
            self.hang_up([sid])
        else:
            socket.queue.put(Packet(MESSAGE, text[1:]))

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
            self._send(sid, f"43{ack_id}[{_json(body)}]")


def _read(text: str) -> tuple[str, Any]:
    match parse(text.encode()):
        case [str(name)] | [str(name), None]:
            return name, {}
        case [str(name), payload]:
            return name, payload
    raise ApiError("bad_request", "Un message est fait d’un nom et d’un seul objet JSON.")


def _json(value: object) -> str:
    return to_json(value).decode()
