"""Routes that are described by their signatures, for checking requests and for `/openapi.json`."""

from collections.abc import Callable
from functools import wraps
from types import NoneType
from typing import Any, get_args, get_type_hints

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import granted

BEARER = "bearer"
"""The name of the players' security scheme in the OpenAPI description."""


class Routes(APIBlueprint):
    """A view's parameter `body` gets the JSON that was sent, and `query` the query string.

    A view returns a model, or a `Refusal`, which becomes an error. Its docstring is its summary.
    """

    def __init__(self, name: str, import_name: str) -> None:
        super().__init__(name, import_name)
        self.public_reads: set[str] = set()
        """The endpoints of the documented GET routes that need no token."""

    def route(self, rule: str, status: int = 200, token: bool = False, **options: Any) -> Any:
        """`token` says that the view needs a player. `responses` and `hide` are as for `doc`."""
        about = {name: options.pop(name, None) for name in ("responses", "hide")}
        described = self.doc(security=BEARER if token else None, **about)

        def register(view: Callable[..., Any]) -> None:
            types = get_type_hints(view)
            handler: Any = described(wraps(view)(lambda **arguments: granted(view(**arguments))))
            for kind in get_args(types["return"]) or [types["return"]]:
                if isinstance(kind, type) and issubclass(kind, BaseModel | NoneType):
                    shape: Any = {} if kind is NoneType else kind
                    handler = self.output(shape, status)(handler)
            for name, place in (("body", "json"), ("query", "query")):
                if name in types:
                    handler = self.input(types[name], place, arg_name=name)(handler)
            endpoint = f"{view.__module__}.{view.__name__}".replace(".", "_")
            self.add_url_rule(rule, endpoint, handler, **options)
            if options.get("methods") == ["GET"] and not token and not about["hide"]:
                self.public_reads.add(endpoint)

        return register
