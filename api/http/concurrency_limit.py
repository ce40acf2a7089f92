"""Reads of the API are served a few at a time, in the order in which they came.

When a whole arena asks for its results at once, serving all of them together would finish none
until the end, and most would give up waiting for the database with their work half done.
"""

import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pydantic_core import to_json

from api.errors import ApiError
from infra.errors import StoreBusyError
from infra.runtime.concurrency_limit import Line

AT_ONCE = 12
PATIENCE_SECONDS = 10


class Turnstile:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._line = Line(AT_ONCE, PATIENCE_SECONDS)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A request with a body could hold its place by sending it slowly. The host never queues.
        path = environ["PATH_INFO"]
        queued = path.startswith("/api/") and not path.startswith("/api/v1/ops")
        if not queued or environ["REQUEST_METHOD"] != "GET":
            return self._app(environ, start_response)
        try:
            with self._line.place():
                # A read may never wait for anything, and thousands in a row would stall sockets.
                time.sleep(0)
                return self._app(environ, start_response)
        except StoreBusyError:
            start_response("503 Service Unavailable", [("Content-Type", "application/json")])
            return [to_json({"error": ApiError("busy").problem})]
