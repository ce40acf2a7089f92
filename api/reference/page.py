"""The reference: `/openapi.json`, and the page `/docs`, which needs no script.

Both are long and change only with the code, so each is worked out when it is first asked for.
"""

import gzip
from functools import lru_cache
from threading import Condition
from typing import Any

from apiflask import APIFlask
from cachetools import cached
from flask import Blueprint, Response, render_template, request
from markupsafe import Markup
from pydantic import BaseModel, ConfigDict

from api.errors import CATALOGUE
from api.http.proxies import public_url
from api.http.responses import SharedFields
from api.reference.messages import socket_protocol
from api.reference.routes import routes_by_subject
from api.reference.schemas import Schema, fields_of, kind_of, short_name
from infra.runtime.turns import make_way
from infra.settings import Settings


class _Document(BaseModel):
    model_config = ConfigDict(extra="allow")


class _Servers(BaseModel):
    servers: list[dict[str, str]]


def blueprint(app: APIFlask, settings: Settings) -> Blueprint:
    pages = Blueprint("reference", __name__)

    @cached({}, condition=Condition())
    def document() -> Schema:
        described = app.spec
        assert isinstance(described, dict)
        return described

    @cached({}, condition=Condition())
    def encoded() -> SharedFields:
        return SharedFields(_Document(**document()))

    @cached({}, condition=Condition())
    def contents() -> Markup:
        described, protocol = document(), socket_protocol()
        schemas = protocol.models | described["components"]["schemas"]
        return Markup(
            render_template(
                "reference/contents.html",
                version=described["info"]["version"],
                subjects=routes_by_subject(described),
                protocol=protocol,
                errors=sorted((status, code, text) for code, (status, text) in CATALOGUE.items()),
                models={short_name(name): schema for name, schema in schemas.items()},
                fields_of=_fields_in_turn,
                kind_of=kind_of,
                short_name=short_name,
            )
        )

    @pages.get("/openapi.json")
    def openapi() -> Response:
        return encoded().response(_Servers(servers=[{"url": public_url(settings)}]))

    @pages.get("/docs")
    def page() -> Response:
        html = render_template("reference/page.html", contents=contents())
        if not request.accept_encodings["gzip"]:
            return Response(html)
        return Response(_packed(html), headers={"Content-Encoding": "gzip"})

    return pages


def _fields_in_turn(*arguments: Any) -> Any:
    make_way()
    return fields_of(*arguments)


@lru_cache(maxsize=4)
def _packed(html: str) -> bytes:
    """The page names the site's address, and a site may have a few."""
    return gzip.compress(html.encode(), compresslevel=4)
