"""Log lines: JSON for a collector, plain text for someone at a terminal.

Only what our own code puts in a message is logged. Requests, headers and query parameters are not,
so neither are tokens.
"""

import json
import logging
import sys
from datetime import UTC, datetime

from infra.names import is_id


def about(round_id: object) -> dict[str, str]:
    """A line's `extra`. What a client sent as an id is logged only if it is one."""
    return {"round_id": round_id} if isinstance(round_id, str) and is_id(round_id) else {}


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "round_id": getattr(record, "round_id", None),
            "error": self.formatException(record.exc_info) if record.exc_info else None,
        }
        return json.dumps({name: value for name, value in line.items() if value is not None})


def configure(style: str | None) -> None:
    handler = logging.StreamHandler()
    if style == "text" or (style is None and sys.stderr.isatty()):
        layout = "%(asctime)s %(levelname)s %(message)s %(round_id)s"
        handler.setFormatter(logging.Formatter(layout, "%H:%M:%S", defaults={"round_id": ""}))
    else:
        handler.setFormatter(_Json())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    for package in ("api", "infra", "workers"):
        logging.getLogger(package).setLevel(logging.INFO)
    # These tell of every client that leaves abruptly or speaks nonsense. Left with no level of
    # their own, they would give themselves one, and a second handler that writes no JSON.
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
