"""Sends to Engine.IO's sockets and closes them, in ways that its public API does not offer."""

from typing import Any
from wsgiref.types import WSGIEnvironment

from engineio.packet import MESSAGE, Packet

from api.transport.websocket import DIRECT_WRITE, SHUT_DOWN

MAX_UNREAD = 500
"""A socket is closed when this many messages are waiting for its client to read them."""


class EngineSockets:
    def __init__(self, engine: Any) -> None:
        self._engine = engine

    def ids(self) -> set[str]:
        # Hook: only this table lists the sockets that have not sent a Socket.IO handshake.
        return set(self._engine.sockets)

    def enable_direct_write(self, sid: str, environ: WSGIEnvironment) -> None:
        """This has no effect on a socket that began with long-polling."""
        for key in (DIRECT_WRITE, SHUT_DOWN):
            self._engine.get_session(sid)[key] = environ.get(key)

    def send(self, sid: str, text: str) -> None:
        socket = self._engine.sockets.get(sid)
        if socket is None or socket.closed:
            return
        unread, write = socket.queue.qsize(), socket.session.get(DIRECT_WRITE)
        # Hook: skip the queue while its writer is waiting on it, when order cannot be affected.
        if write and not unread and socket.queue.getting() and write(f"{MESSAGE}{text}"):
            return
        # Hook: Engine.IO does not limit its queue, so a client that never reads would fill memory.
        if unread >= MAX_UNREAD:
            self.abort(sid)
            # Its writer is stuck, and would keep the connection open until the heartbeat's timeout.
            if shut_down := socket.session.get(SHUT_DOWN):
                shut_down()
        else:
            socket.queue.put(Packet(MESSAGE, text))

    def abort(self, sid: str) -> None:
        # Hook: the public `disconnect` waits for the client to read, and tells it not to reconnect.
        if socket := self._engine.sockets.pop(sid, None):
            socket.close(wait=False, abort=True)
