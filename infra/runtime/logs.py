"""Log lines: JSON for a collector, plain text for someone at a terminal.

Only what our own code puts in a message is logged. Requests, headers and query parameters are not,
so neither are tokens.
"""

import logging
import sys

from pythonjsonlogger.core import LogData
from pythonjsonlogger.json import JsonFormatter

from infra.names import is_id

_FIELDS = ("time", "level", "logger", "message", "round_id", "error")
_RENAMED = {"levelname": "level", "name": "logger", "exc_info": "error"}


def about(round_id: object) -> dict[str, str]:
    """The `extra` that ties a log line to a round. A malformed id from a client is left out."""
    return {"round_id": round_id} if isinstance(round_id, str) and is_id(round_id) else {}


class _JsonFormatter(JsonFormatter):
    def process_log_record(self, log_data: LogData) -> LogData:
        log_data["time"] = log_data["time"].isoformat(timespec="milliseconds")
        log_data["level"] = log_data["level"].lower()
        # Any other field is a library's own, such as a Celery task's arguments.
        return {name: log_data[name] for name in _FIELDS if log_data.get(name) is not None}


def configure(style: str | None) -> None:
    handler = logging.StreamHandler()
    if style == "text" or (style is None and sys.stderr.isatty()):
        layout = "%(asctime)s %(levelname)s %(message)s %(round_id)s"
        handler.setFormatter(logging.Formatter(layout, "%H:%M:%S", defaults={"round_id": ""}))
    else:
        fields = ["levelname", "name", "message"]
        handler.setFormatter(_JsonFormatter(fields, rename_fields=_RENAMED, timestamp="time"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    for package in ("api", "infra", "workers"):
        logging.getLogger(package).setLevel(logging.INFO)
    # These log every client that leaves abruptly or sends a malformed packet. If they have no
    # level, they set one themselves and add a second handler, which does not write JSON.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
