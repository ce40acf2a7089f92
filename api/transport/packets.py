"""The text of the Socket.IO packets that `socket_server` reads and writes itself."""

import re
from typing import Any

from pydantic_core import to_json

from api.errors import ApiError
from api.payloads import parse

# A Socket.IO packet begins with a digit that gives its type.
CONNECT, DISCONNECT, EVENT, ACK, CONNECT_ERROR = "01234"

EVENT_HEADER = re.compile(r"(?:2|5[0-9]{1,3}-)(?:/,)?(?P<ack_id>[0-9]{0,20})")
"""Matches what precedes the JSON of an event, with binary attachments (type 5) or without."""


def encode(header: str, body: object) -> str:
    return header + to_json(body).decode()


def decode_event(body: str) -> tuple[str, Any]:
    """Return the event's name and payload, or raise ApiError."""
    match parse(body.encode()):
        case [str(name)] | [str(name), None]:
            return name, {}
        case [str(name), payload]:
            return name, payload
    raise ApiError("bad_request", "Un message est fait d’un nom et d’un seul objet JSON.")
