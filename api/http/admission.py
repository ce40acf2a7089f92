"""Every HTTP request takes its turns at the gate, from before it is routed to its last chunk."""

import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from werkzeug.wsgi import ClosingIterator

from api.errors import ApiError
from infra.errors import StoreBusyError
from infra.runtime.turns import Admit, in_turns

UNGATED_PATHS = frozenset({"/healthz", "/readyz"})
"""A load balancer must not take a process that has a line for a dead one."""
MAX_ADDRESS = 2_000
"""Characters in a path and its query."""

_SOCKETS = "/socket.io/"
_WAITED_TOO_LONG = "chasse.waited_too_long"


def gated(app: WSGIApplication, admit: Admit) -> WSGIApplication:
    def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, address = environ["PATH_INFO"], environ["REMOTE_ADDR"]
        if path in UNGATED_PATHS:
            time.sleep(0)  # Or a client that sends many without waiting would never yield.
            return app(environ, start_response)
        if path.startswith(_SOCKETS):
            # Only a handshake waits here. What follows may carry words, and the router sorts it.
            if "sid" not in parse_qs(environ.get("QUERY_STRING", "")):
                with suppress(StoreBusyError), admit(address, _SOCKETS):
                    pass
            return app(environ, start_response)
        credentials = environ.get("HTTP_AUTHORIZATION") or environ.get("HTTP_COOKIE", "")
        with ExitStack() as turns:
            try:
                turns.enter_context(admit(address, credentials))
            except StoreBusyError:
                environ[_WAITED_TOO_LONG] = True
            body = app(environ, start_response)
            if hasattr(body, "close"):
                turns.callback(body.close)
            return ClosingIterator(in_turns(body), turns.pop_all().close)

    return site


def refuse_unread() -> None:
    """The application's first step, so that a refusal looks like any other error of its route."""
    if _WAITED_TOO_LONG in request.environ:
        raise ApiError("busy")
    if len(request.path) + len(request.query_string) > MAX_ADDRESS:
        raise ApiError("bad_request", "Cette adresse est trop longue.")
