"""The OpenAPI document's routes, by subject."""

from dataclasses import dataclass

from api.reference.schemas import Field, Schema, field

_SUBJECTS = {
    "Players": ("players", "recoveries", "session"),
    "One's own data": ("me",),
    "Rounds": ("rounds",),
    "Arena and rankings": ("arena", "rankings"),
    "Daily and journey": ("daily", "journey"),
    "Challenges": ("challenges",),
    "Rooms": ("rooms",),
    "Words": ("words", "worksheets"),
    "The site": (),
    "For the operator": ("ops",),
}
"""Each with the first part of its routes' paths. Any other route is under "The site"."""

_SUBJECT_OF = {part: subject for subject, parts in _SUBJECTS.items() for part in parts}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    summary: str
    token: str | None
    """The name of its security scheme."""
    query: list[Field]
    body: Schema | None
    answers: dict[str, Schema]
    """By status, without the error that any route may give."""


def routes_by_subject(document: Schema) -> dict[str, list[Route]]:
    subjects: dict[str, list[Route]] = {subject: [] for subject in _SUBJECTS}
    for path, operations in sorted(document["paths"].items()):
        first_part = path.removeprefix("/api/v1/").partition("/")[0]
        routes = subjects[_SUBJECT_OF.get(first_part, "The site")]
        routes.extend(_route(method, path, operation) for method, operation in operations.items())
    return subjects


def _route(method: str, path: str, operation: Schema) -> Route:
    body = operation.get("requestBody")
    return Route(
        method=method.upper(),
        path=path,
        summary=operation["summary"],
        token=next((name for scheme in operation.get("security", ()) for name in scheme), None),
        query=[
            field(parameter["name"], parameter["schema"], parameter["required"])
            for parameter in operation["parameters"]
            if parameter["in"] == "query"
        ],
        body=body["content"]["application/json"]["schema"] if body else None,
        answers={key: answer for key, answer in operation["responses"].items() if key != "default"},
    )
