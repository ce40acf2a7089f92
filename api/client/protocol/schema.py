"""Prints the schema of every HTTP body and socket message, for `generate.js` to make types of."""

import json
import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import BaseModel, create_model

from api.errors import Problem
from api.http.app import create_app
from api.limits import Limits
from api.reference.schemas import Schema, short_name
from api.sockets.messages import NEWS, REQUESTS
from infra.bootstrap import bootstrap, connect
from infra.commands.batcher import Batcher
from infra.identity.quotas import Quotas
from infra.identity.secrets import Secrets
from infra.settings import Settings
from infra.store.schema import migrate
from lexicon.dictionary import Lexicon

REFERENCE = "#/components/schemas/"
API = "/api/v1"
NOTES = ("title", "default")


def main() -> None:
    spec = openapi()
    sent = {payload.__name__ for payload, _ in REQUESTS.values()}
    for operations in spec["paths"].values():
        sent.update(*(references(each.get("requestBody")) for each in operations.values()))
    schemas = spec["components"]["schemas"] | socket_schemas() | {"Problem": schema_of(Problem)}
    for name, schema in schemas.items():
        if name not in sent and "properties" in schema:
            # A client may leave out a field that has a default. The server never does.
            schema["required"] = list(schema["properties"])
    schemas["Routes"] = route_schemas(spec["paths"])
    components = {"schemas": with_short_names(schemas)}
    print(json.dumps({"openapi": spec["openapi"], "components": components}))


def openapi() -> Schema:
    """What `/openapi.json` serves, from an application on a throwaway database."""
    with TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), database_url=None)
        with closing(connect(settings, create=True)) as database:
            migrate(database)
            store, secrets = bootstrap(database), Secrets.load(settings, database)
            limits = Limits(settings, Quotas(store, settings, secrets))
            app = create_app(settings, store, secrets, limits, Batcher(store), Lexicon.open())
            assert isinstance(app.spec, dict)
            return app.spec


def route_schemas(paths: Schema) -> Schema:
    """One object whose keys are routes, such as `GET /me`, with their `params` and `answer`."""
    routes = {}
    for path, operations in paths.items():
        for method, operation in operations.items():
            parameters = operation.get("parameters", [])
            params = {each["name"]: each["schema"] for each in parameters}
            required = [each["name"] for each in parameters if each.get("required")]
            if body := operation.get("requestBody"):
                params["body"] = body["content"]["application/json"]["schema"]
                required.append("body")
            answers = references([v for code, v in operation["responses"].items() if code < "300"])
            route = {
                "params": object_of(params, required),
                "answer": {"$ref": REFERENCE + answers[0]} if answers else {},
            }
            if path.startswith(API):
                routes[f"{method.upper()} {path.removeprefix(API)}"] = object_of(route, route)
    return object_of(routes, routes)


def object_of(properties: Schema, required: Iterable[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required)}


def socket_schemas() -> Schema:
    """Three objects whose keys are the names of messages, and the models that they refer to."""
    tables: dict[str, dict[str, Any]] = {
        "SocketRequests": {name: payload for name, (payload, _) in REQUESTS.items()},
        "SocketAnswers": {name: answer for name, (_, answer) in REQUESTS.items()},
        "SocketNews": NEWS,
    }
    schemas: Schema = {}
    for name, table in tables.items():
        schemas[name] = schema_of(create_model(name, **table))
        schemas |= schemas[name].pop("$defs")
    return schemas


def with_short_names(schemas: Schema) -> Schema:
    """APIFlask's `OpenRounds.RoundView` becomes `Round`, wherever it is used."""
    renamed: Schema = {}
    for name, schema in schemas.items():
        short = short_name(name)
        plain = without_notes(schema)
        if renamed.setdefault(short, plain) != plain:
            raise SystemExit(f"Two different models would both be called {short}: rename one.")
    return renamed


def without_notes(schema: Any) -> Any:
    """Drops the titles and defaults, which would bury the types under comments."""
    if isinstance(schema, list):
        return [without_notes(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": REFERENCE + short_name(schema["$ref"])}
    kept = {key: without_notes(value) for key, value in schema.items() if key not in NOTES}
    if fields := schema.get("properties"):
        kept["properties"] = {name: without_notes(field) for name, field in fields.items()}
    return kept


def schema_of(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(ref_template=REFERENCE + "{model}")


def references(part: object) -> list[str]:
    return re.findall(REFERENCE + r"([\w.]+)", json.dumps(part))


if __name__ == "__main__":
    main()
