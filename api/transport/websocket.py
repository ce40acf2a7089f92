"""eventlet's WebSocket, made fit to face the public and a crowd."""

import re
import socket
import struct
from contextlib import suppress
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

import eventlet
from eventlet import hubs, websocket

from api.transport.socket_server import WRITE_NOW

_MOST_FRAGMENTS = 256
_UNREAD_SECONDS = 5
"""How long a write may wait for a client whose buffers are full."""
_READ_BYTES = 4_096
_ENGINE_PACKET = re.compile(r"[0-6](?:[0-9]|probe\Z|\Z)")


@lru_cache(maxsize=1)
def _frame(text: str) -> bytes:
    """The last one is kept, because a broadcast asks for the same one thousands of times."""
    data = text.encode()
    if len(data) < 126:
        return struct.pack("!BB", 0x81, len(data)) + data
    if len(data) < 2**16:
        return struct.pack("!BBH", 0x81, 126, len(data)) + data
    return struct.pack("!BBQ", 0x81, 127, len(data)) + data


class _Buffered:
    """A frame is read in four pieces. This makes them one system call."""

    def __init__(self, raw: Any) -> None:
        self.raw = raw
        self.sendall = raw.sendall
        raw.settimeout(_UNREAD_SECONDS)
        self._held = b""

    def recv(self, size: int) -> bytes:
        if not self._held:
            # Always through the hub: a client that never pauses must still let the others run.
            hubs.trampoline(self.raw.fd, read=True)
            self._held = self.raw.recv(_READ_BYTES)
        taken, self._held = self._held[:size], self._held[size:]
        return taken


class WebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]
    def __init__(
        self, sock: socket.socket, environ: WSGIEnvironment, *args: Any, **options: Any
    ) -> None:
        super().__init__(_Buffered(sock), environ, *args, **options)
        environ[WRITE_NOW] = self.write_now

    def write_now(self, text: str) -> bool:
        """Send without waking the socket's own thread. False if that would mean waiting."""
        if self.websocket_closed or self._sendlock.locked():
            return False
        frame = _frame(text)
        try:
            sent = self.socket.raw.fd.send(frame)
        except OSError:
            return False
        if sent < len(frame):
            self._sendlock.acquire()
            eventlet.spawn_n(self._finish, frame[sent:])
        return True

    def _finish(self, rest: bytes) -> None:
        try:
            self.socket.sendall(rest)
        except OSError:
            with suppress(OSError):
                self.socket.raw.shutdown(socket.SHUT_RDWR)
        finally:
            self._sendlock.release()

    def wait(self) -> str | bytes | None:
        """The next message. What is no Engine.IO packet is passed over, as it would raise there."""
        while isinstance(message := super().wait(), str) and not _ENGINE_PACKET.match(message):
            pass
        return message  # type: ignore[no-any-return]

    def close(self, close_data: tuple[int, str] | None = None) -> None:
        """Shutting down wakes the reader, and the server closes the socket once that has ended."""
        self.socket.raw.settimeout(0.1)
        self._send_closing_frame(close_data=close_data, ignore_send_errors=True)
        with suppress(OSError):
            self.socket.raw.shutdown(socket.SHUT_RDWR)

    def _recv_frame(self, message: Any = None) -> Any:
        # eventlet bounds each frame, but not a message that comes as frame after frame.
        message = super()._recv_frame(message)
        pieces = message.data
        if len(pieces) > 1 and (
            len(pieces) > _MOST_FRAGMENTS or sum(map(len, pieces)) > self.max_frame_length
        ):
            raise websocket.FailedConnectionError(1009, "Message too long")
        return message

    @staticmethod
    def _apply_mask(data: bytes, mask: bytes, length: int = 0, offset: int = 0) -> bytes:
        """As one large number, where eventlet goes byte by byte."""
        size, start = len(data), offset % 4
        key = (bytes(mask) * (size // 4 + 2))[start : start + size]
        return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(size)
