"""Every route and socket message, with the costliest requests that its description allows.

A field gets the value of its name in `_real_values`, or else the extremes of its schema. A text is
also sent far too long. So a new route needs a line here only if it names a new kind of thing.
"""

import re
from pathlib import Path
from typing import NamedTuple

from api.payloads import MAX_BYTES
from api.sockets.messages import REQUESTS

SOCKET = "socket"
_ORDER = ["GET", SOCKET, "POST", "PATCH", "PUT", "DELETE"]
"""What changes or erases something comes after what reads it."""
_AWKWARD_TEXTS = [
    # JSON takes six bytes for each accent.
    "a" + "\u0301" * (MAX_BYTES // 13) + "\u0316" * (MAX_BYTES // 13),
    "chat" + "." * (MAX_BYTES - 1_000) + "a",
]
_FOR_A_HOST = re.compile(r"/api/v1/rounds/<round_id>/(evidence|disqualified)")
_VARIABLE = re.compile(r"<(?:(?P<converter>[^:>]+):)?(?P<name>\w+)>")


class Target(NamedTuple):
    method: str
    name: str
    """A route's rule, or a message's name."""
    path: str
    inputs: list
    """Queries for a GET, else bodies or payloads. The clients send each in turn."""

    def __str__(self):
        return f"{self.method} {self.name}"


def targets(app, cast):
    found = [*_routes(app, cast), *_messages(cast)]
    return sorted(found, key=lambda target: _ORDER.index(target.method))


def _routes(app, cast):
    document = app.spec
    static = max(Path(app.static_folder).glob("*.js"), key=lambda file: file.stat().st_size)
    for rule in app.url_map.iter_rules():
        real = _real_values(cast, rule.rule) | {"filename": static.name}
        path = _VARIABLE.sub(lambda variable, real=real: _in_path(variable, real), rule.rule)
        operations = document["paths"].get(_VARIABLE.sub(r"{\g<name>}", rule.rule), {})
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            schema = _input_schema(document, operations.get(method.lower(), {}))
            yield Target(method, rule.rule, path, _inputs(schema, real, method != "GET"))


def _messages(cast):
    for name, (payload, _) in REQUESTS.items():
        inputs = _inputs(payload.model_json_schema(), _real_values(cast, name), has_body=True)
        yield Target(SOCKET, name, name, inputs)


def _real_values(cast, name):
    ids = [player_id for player_id, _ in cast.players]
    return {
        "round_id": cast.room_round_id if _FOR_A_HOST.match(name) else cast.round_id,
        "code": cast.room if re.search("room|salon", name) else cast.challenge,
        "club_id": cast.club_id,
        "day": cast.day,
        "player_id": ids[-1] if "/ops/" in name else ids[1],
        "player": ids[0] if "face-to-face" in name else ",".join(ids[:12]),
        "rival": ids[-1],
        "after": len(ids) - 100,
        "period": "all",
        "changed_since": 0,
        "tournament_id": cast.tournament_id,
        "month": cast.day[:7],
        "reason": "cheating",
        "action": "set_aside",
        "mode": "training",
        "word": "portes",
        "words": ["mouton", "poule", "cheval", "jardin"],
        "grid": "RITA/ESEL/NTRS/AIEU",
    }


def _in_path(variable, real):
    if choices := re.match(r"any\((\w+)", variable["converter"] or ""):
        return choices[1]
    return real.get(variable["name"], "1")


def _input_schema(document, operation):
    if body := operation.get("requestBody"):
        reference = body["content"]["application/json"]["schema"]["$ref"]
        return document["components"]["schemas"][reference.rpartition("/")[2]]
    query = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
    return {
        "properties": {each["name"]: each["schema"] for each in query},
        "required": [each["name"] for each in query if each["required"]],
    }


def _inputs(schema, real, has_body):
    """The required fields alone, then with each value of each field."""
    fields = {
        name: [*([real[name]] if name in real else []), *_extremes(field, has_body)]
        for name, field in schema.get("properties", {}).items()
    }
    least = {name: fields[name][0] for name in schema.get("required", ())}
    return [least, *(least | {name: value} for name in fields for value in fields[name])]


def _extremes(field, has_body):
    if "anyOf" in field:
        return [value for each in field["anyOf"] for value in _extremes(each, has_body)]
    if "enum" in field:
        return field["enum"][-1:]
    match field.get("type"):
        case "string":
            return ["e", *_AWKWARD_TEXTS] if has_body else ["e"]
        case "array":
            items = _extremes(field.get("items", {}), has_body)
            return [*([item] for item in items), items[:1] * 3_000]
        case "integer" | "number":
            return [int(field.get("maximum", 1))]
        case "boolean":
            return [True if has_body else "true"]
    return []
