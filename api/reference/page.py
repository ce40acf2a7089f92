"""The page /docs. It needs no script."""

from functools import cache

from apiflask import APIFlask
from flask import Blueprint, render_template
from markupsafe import Markup

from api.errors import CATALOGUE
from api.reference.messages import socket_protocol
from api.reference.routes import routes_by_subject
from api.reference.schemas import fields_of, kind_of, short_name


def blueprint(app: APIFlask) -> Blueprint:
    pages = Blueprint("reference", __name__)

    @cache  # It is long, and changes only with the code.
    def contents() -> Markup:
        document, protocol = app.spec, socket_protocol()
        assert isinstance(document, dict)
        schemas = protocol.models | document["components"]["schemas"]
        return Markup(
            render_template(
                "reference/contents.html",
                version=document["info"]["version"],
                subjects=routes_by_subject(document),
                protocol=protocol,
                errors=sorted((status, code, text) for code, (status, text) in CATALOGUE.items()),
                models={short_name(name): schema for name, schema in schemas.items()},
                fields_of=fields_of,
                kind_of=kind_of,
                short_name=short_name,
            )
        )

    @pages.get("/docs")
    def page() -> str:
        return render_template("reference/page.html", contents=contents())

    return pages
