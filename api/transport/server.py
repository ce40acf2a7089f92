"""The HTTP server: eventlet's, with one green thread for each connection."""

import logging
import socket
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import eventlet
from eventlet import websocket, wsgi

from api.transport.websocket import WebSocket
from infra.errors import SetupError

MAX_CONNECTIONS = 50_000
_IDLE_SECONDS = 75
_STOP_SECONDS = 2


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
    """Starts serving as soon as it is created."""

    def __init__(self, listener: socket.socket, app: WSGIApplication) -> None:
        def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            # Hook: eventlet would agree to compress, which more than doubles a socket's memory.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
            # Hook: with no version, eventlet would use a draft of WebSocket that has no limits.
            environ.setdefault("HTTP_SEC_WEBSOCKET_VERSION", "none")
            # This tells Werkzeug that eventlet has already decoded a chunked body.
            environ["wsgi.input_terminated"] = True
            return app(environ, start_response)

        # Hook: neither eventlet nor Engine.IO has an option to choose this class.
        websocket.RFC6455WebSocket = WebSocket
        self._listener = listener
        self._requests = eventlet.GreenPool(MAX_CONNECTIONS)
        self._accepting = eventlet.spawn(
            wsgi.server,
            listener,
            site,
            log=logging.getLogger("eventlet"),
            log_output=False,
            custom_pool=self._requests,
            socket_timeout=_IDLE_SECONDS,
            debug=False,
        )

    def stop(self) -> None:
        """Refuse new connections, close the idle ones, and let running requests finish."""
        self._accepting.kill(SystemExit)
        self._listener.close()
        with eventlet.Timeout(_STOP_SECONDS, exception=False):
            self._requests.waitall()
