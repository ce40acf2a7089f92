"""eventlet's WebSocket, with limits for untrusted clients and two shortcuts for speed."""

import re
import socket
from contextlib import suppress
from typing import Any

import eventlet
from eventlet import hubs, websocket

DIRECT_WRITE = "chasse.direct_write"
"""The key under which a WebSocket puts its `try_write` in the WSGI environment."""
SHUT_DOWN = "chasse.shut_down"
"""The same for its `shut_down`."""

_MAX_FRAGMENTS = 256
_ENGINE_PACKET = re.compile(r"[0-6](?:[0-9]|probe\Z|\Z)")


class WebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.environ[DIRECT_WRITE] = self.try_write
        self.environ[SHUT_DOWN] = self.shut_down
        # Hook: eventlet never reads it again, and the two would keep each other in memory.
        del self.environ

    def try_write(self, text: str) -> bool:
        """Send from the calling thread. Return False, with nothing sent, if it would block."""
        # Hook: waking the socket's writer thread instead adds a third to the CPU time of a word.
        if self.websocket_closed or self._sendlock.locked():
            return False
        frame = self._pack_message(text)
        try:
            sent = self.socket.fd.send(frame)
        except OSError:
            return False
        if sent < len(frame):
            self._sendlock.acquire()
            eventlet.spawn_n(self._finish_write, frame[sent:])
        return True

    def wait(self) -> str | bytes | None:
        """Return the next message, skipping any text that would make Engine.IO raise."""
        while isinstance(message := super().wait(), str) and not _ENGINE_PACKET.match(message):
            pass
        return message  # type: ignore[no-any-return]

    def close(self, close_data: tuple[int, str] | None = None) -> None:
        # Hook: eventlet's own leaves the reader waiting for the client. A full shutdown wakes it.
        self.socket.settimeout(0.1)
        self._send_closing_frame(close_data=close_data, ignore_send_errors=True)
        self.shut_down()

    def _finish_write(self, rest: bytes) -> None:
        try:
            self.socket.sendall(rest)
        except OSError:
            self.shut_down()
        finally:
            self._sendlock.release()

    def shut_down(self) -> None:
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def _recv_frame(self, message: Any = None) -> Any:
        # Hook: eventlet yields only when there is nothing to read, so a client that never pauses
        # would block the others. It also limits each frame, but not a message of many frames.
        hubs.trampoline(self.socket.fd, read=True)
        message = super()._recv_frame(message)
        pieces = message.data
        if len(pieces) > _MAX_FRAGMENTS or sum(map(len, pieces)) > self.max_frame_length:
            raise websocket.FailedConnectionError(1009, "Message too long")
        return message

    @staticmethod
    def _apply_mask(data: bytes, mask: bytes, length: int = 0, offset: int = 0) -> bytes:
        # Hook: eventlet unmasks byte by byte, which adds a fifth to the CPU time of a word.
        size, start = len(data), offset % 4
        key = (bytes(mask) * (size // 4 + 2))[start : start + size]
        return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(size)
