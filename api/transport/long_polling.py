"""Mends Engine.IO's long-polling, and its upgrade to a WebSocket."""

from typing import Any
from wsgiref.types import WSGIEnvironment

import engineio.socket
import eventlet
from engineio.exceptions import ContentTooLongError, EngineIOError
from engineio.packet import Packet
from engineio.payload import Payload

from api.transport.websocket import WebSocket

MAX_PACKETS_PER_POST = 256
"""Under `MAX_UNREAD`, so that there is room for all the answers."""
_MAX_PACKETS_PER_GET = 16
"""Engine.IO's Python client disconnects if it gets more."""


def install() -> None:
    # Hook: Engine.IO has an option for neither. Its limit of 16 packets is too low for a client
    # that reconnects with words waiting.
    engineio.socket.Socket = _Socket
    Payload.max_decode_packets = MAX_PACKETS_PER_POST


class _Socket(engineio.socket.Socket):  # type: ignore[misc]
    upgrading: bool

    def close(self, wait: bool = False, abort: bool = False, reason: str | None = None) -> None:
        # Hook: after a bad request, Engine.IO would wait for ever for the client to poll again.
        super().close(wait=False, abort=abort, reason=reason)

    def handle_post_request(self, environ: WSGIEnvironment) -> None:
        # Hook: Engine.IO would drop a chunked or malformed batch, and still answer "OK".
        limit = self.server.max_http_buffer_size
        try:
            if int(environ.get("CONTENT_LENGTH", 0)) > limit:
                raise ContentTooLongError
            if len(body := environ["wsgi.input"].read(limit + 1)) > limit:
                raise ContentTooLongError
            batch = Payload(encoded_payload=body.decode())
        except (OSError, ValueError, KeyError, RecursionError) as error:
            raise EngineIOError from error
        for packet in batch.packets:
            self.receive(packet)

    def poll(self) -> list[Packet]:
        # Hook: Engine.IO would put all the waiting packets in one long-polling response.
        packets: list[Packet] = super().poll()
        if self.upgraded:
            return packets
        for packet in packets[_MAX_PACKETS_PER_GET:]:
            self.queue.put(packet)
        return packets[:_MAX_PACKETS_PER_GET]

    def _websocket_handler(self, websocket: WebSocket) -> Any:
        # Hook: no heartbeat watches an upgrade, and one that fails with an error would leave the
        # client unable to poll.
        if not self.connected:
            return super()._websocket_handler(websocket)
        if self.upgrading or self.upgraded:
            return []

        def close_if_unfinished() -> None:
            if not self.upgraded:
                websocket.close()

        timer = eventlet.spawn_after(self.server.ping_timeout, close_if_unfinished)
        try:
            return super()._websocket_handler(websocket)
        finally:
            timer.cancel()
            self.upgrading = False
