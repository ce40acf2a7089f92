"""Limits how many reads of the API run at once. The others wait in order, then get `busy`.

When a whole arena asks for its results at once, serving all of them together would finish none
until the end, and most would give up waiting for the database with their work half done.
"""

import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pydantic_core import to_json

from api.errors import ApiError
from api.http.cross_origin import ANY_ORIGIN
from infra.errors import StoreBusyError
from infra.runtime.concurrency_limit import ConcurrencyLimit


def limit_reads(app: WSGIApplication, at_once: int = 12, timeout: float = 10) -> WSGIApplication:
    limit = ConcurrencyLimit(at_once, timeout)

    def limited(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # A request with a body could hold its slot by sending it slowly. The operator never queues.
        path = environ["PATH_INFO"]
        queued = path.startswith("/api/") and not path.startswith("/api/v1/ops")
        if not queued or environ["REQUEST_METHOD"] != "GET":
            return app(environ, start_response)
        try:
            with limit.slot():
                # A read may never wait for anything, and thousands in a row would stall sockets.
                time.sleep(0)
                return app(environ, start_response)
        except StoreBusyError:
            headers = [("Content-Type", "application/json"), ANY_ORIGIN]
            start_response("503 Service Unavailable", headers)
            return [to_json({"error": ApiError("busy").problem})]

    return limited
