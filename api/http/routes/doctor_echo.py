"""The route that tells the doctor how its request arrived, and how the web process stands."""

import resource
from importlib.metadata import version

from flask import request
from pydantic import BaseModel

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.proxies import AS_RECEIVED
from infra.identity.secrets import Secrets, same_secret


class Echo(BaseModel):
    peer: str
    peer_is_trusted: bool
    has_forwarded_for: bool
    forwarded_scheme: str
    file_limit: int
    version: str


def echo_path(secrets: Secrets) -> str:
    """Not behind the ops token: the doctor sends this to an address that may be someone else's."""
    return f"/api/v1/echo/{secrets.sign('doctor')}"


def register(routes: Routes, secrets: Secrets) -> None:
    @routes.get("/api/v1/echo/<_key>", hide=True)
    def echo(_key: str) -> Echo:
        if not same_secret(request.path, echo_path(secrets)):
            raise ApiError("not_found")
        peer, peer_is_trusted, forwarded_for, scheme = request.environ[AS_RECEIVED]
        return Echo(
            peer=peer,
            peer_is_trusted=peer_is_trusted,
            has_forwarded_for=bool(forwarded_for),
            forwarded_scheme=scheme,
            file_limit=resource.getrlimit(resource.RLIMIT_NOFILE)[0],
            version=version("chasse-aux-mots"),
        )
