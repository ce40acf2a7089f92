"""The HTTP server: eventlet's, with one green thread for each connection."""

import errno
import io
import logging
import socket
import sys
from collections.abc import Iterable
from time import monotonic
from types import SimpleNamespace
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import eventlet
from cachetools.func import ttl_cache
from eventlet import websocket, wsgi

from api.transport.websocket import WebSocket
from infra.errors import SetupError
from infra.runtime.turns import make_way

MAX_CONNECTIONS = 50_000
_STOP_SECONDS = 2
_ACCEPT_RETRY_SECONDS = 0.05

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener: socket.socket = eventlet.listen(
            (host, port), family, backlog=4096, reuse_port=False
        )
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SetupError(f"cannot listen on {host} port {port}: {reason}") from None
    # Accepted sockets inherit this. Without it an answer can wait 40 ms behind a leaderboard.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server:
    """Starts serving as soon as it is created, and ends the process if it can no longer accept.

    A client may stay silent for `timeout` seconds, and has as long to finish a request it began.
    """

    def __init__(self, listener: socket.socket, app: WSGIApplication, timeout: float = 75) -> None:
        # Hook: neither eventlet nor Engine.IO has an option to choose this class.
        websocket.RFC6455WebSocket = WebSocket
        self._listener, self._app = listener, app
        self._requests = eventlet.GreenPool(MAX_CONNECTIONS)
        self._stopping = False
        self._accepting = eventlet.spawn(self._serve, timeout)

    def stop(self) -> None:
        """Refuse new connections, close the idle ones, and let running requests finish."""
        self._stopping = True
        self._accepting.kill(SystemExit)
        self._listener.close()
        with eventlet.Timeout(_STOP_SECONDS, exception=False):
            self._requests.waitall()

    def _serve(self, timeout: float) -> None:
        try:
            wsgi.server(
                _RetryingListener(self._listener),
                self._handle,
                protocol=_HttpProtocol,
                # Only `stop` waits for the running requests, and not for long.
                custom_pool=SimpleNamespace(spawn=self._requests.spawn, waitall=lambda: None),
                socket_timeout=timeout,
                log_output=False,
                debug=False,
            )
        finally:
            if not self._stopping:
                log.critical(
                    "The server can no longer accept connections", exc_info=sys.exception()
                )
                raise SystemExit(1)  # eventlet raises this again in the main thread.

    def _handle(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Hook: eventlet would agree to compress, which more than doubles a socket's memory.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        # Hook: with no version, eventlet would use a draft of WebSocket that has no limits.
        environ.setdefault("HTTP_SEC_WEBSOCKET_VERSION", "none")
        # This tells Werkzeug that eventlet has already decoded a chunked body.
        environ["wsgi.input_terminated"] = True
        try:
            return self._app(environ, start_response)
        finally:
            # Hook: this callback refers back to the connection, which only a collection would free.
            environ.pop("eventlet.set_idle", None)


class _RetryingListener:
    """eventlet stops serving at the first error in `accept`, such as too many open files."""

    def __init__(self, listener: socket.socket) -> None:
        self._listener = listener

    def __getattr__(self, name: str) -> Any:
        return getattr(self._listener, name)

    def accept(self) -> tuple[socket.socket, Any]:
        while True:
            try:
                return self._listener.accept()
            except OSError as error:
                if error.errno in (errno.EBADF, errno.EINVAL):  # The listener itself is closed.
                    raise
                _warn_once_a_minute(f"Cannot accept a connection: {error.strerror}")
            eventlet.sleep(_ACCEPT_RETRY_SECONDS)


@ttl_cache(ttl=60)
def _warn_once_a_minute(message: str) -> None:
    log.warning(message)


class _RequestReader(io.RawIOBase):
    """Reads a request's line, headers and body, by a deadline that starts with its first byte."""

    def __init__(self, connection: socket.socket, timeout: float) -> None:
        self._connection, self._timeout = connection, timeout
        self.deadline: float | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self.deadline is None:
            size = self._connection.recv_into(buffer)
            self.deadline = monotonic() + self._timeout
            return size
        with eventlet.Timeout(self.deadline - monotonic(), TimeoutError):
            eventlet.sleep(0)  # Otherwise a client that never pauses would block the others.
            size = self._connection.recv_into(buffer)
        make_way()  # Waiting for its body ended the request's turn.
        return size


class _HttpProtocol(wsgi.HttpProtocol):  # type: ignore[misc]
    # Hook: eventlet's timeout applies to each read, so a slow trickle of bytes never reaches it.
    rfile: io.BufferedReader

    def setup(self) -> None:
        super().setup()
        self.rfile.close()
        self._reader = _RequestReader(self.connection, self.server.socket_timeout)
        self.rfile = io.BufferedReader(self._reader)

    def handle_one_request(self) -> None:
        self._reader.deadline = None
        super().handle_one_request()

    def log_message(self, *_: object) -> None:
        """Python's server would print each malformed request, with its sender's address."""
