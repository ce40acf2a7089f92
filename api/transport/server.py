"""Listening and serving."""

import logging
import socket
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import eventlet
from eventlet import websocket, wsgi

from api.transport.websocket import WebSocket
from infra.errors import SetupError

MAX_CONNECTIONS = 50_000
_SILENCE_SECONDS = 75
_GRACE_SECONDS = 2
_ARRIVALS_A_TURN = 8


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


class _Door(eventlet.GreenPool):  # type: ignore[misc]
    """eventlet would greet a whole backlog of newcomers before it looks at any other socket."""

    _arrivals = 0

    def spawn(self, *work: Any) -> Any:
        self._arrivals += 1
        if self._arrivals % _ARRIVALS_A_TURN == 0:
            eventlet.sleep(0)
        return super().spawn(*work)


class Server:
    """It serves from the moment it is made."""

    def __init__(self, listener: socket.socket, app: WSGIApplication) -> None:
        def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            # WebSocket compression would more than double each socket's memory, for tiny messages.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
            # Without a version, eventlet would speak a draft of the protocol that has no limits.
            environ.setdefault("HTTP_SEC_WEBSOCKET_VERSION", "none")
            # eventlet undoes chunked encoding, and Werkzeug has to be told.
            environ["wsgi.input_terminated"] = True
            return app(environ, start_response)

        # Engine.IO offers no way to choose this class.
        websocket.RFC6455WebSocket = WebSocket
        self._listener = listener
        self._requests = _Door(MAX_CONNECTIONS)
        self._accepting = eventlet.spawn(
            wsgi.server,
            listener,
            site,
            log=logging.getLogger("eventlet"),
            log_output=False,
            custom_pool=self._requests,
            socket_timeout=_SILENCE_SECONDS,
            debug=False,
        )

    def stop(self) -> None:
        """Refuse new connections, drop the idle ones, and let the requests in hand finish."""
        self._accepting.kill(SystemExit)
        self._listener.close()
        with eventlet.Timeout(_GRACE_SECONDS, exception=False):
            self._requests.waitall()
