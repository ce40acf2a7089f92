"""Who is asking."""

from flask import request, session

from api.errors import ApiError
from infra.identity.players import Player, authenticate
from infra.identity.secrets import Secrets, same_secret
from infra.queries.access import Visit
from infra.store.database import Database


class Callers:
    """Each method reads the credentials of the request in hand."""

    def __init__(self, database: Database, secrets: Secrets) -> None:
        self._database = database
        self.secrets = secrets

    def player(self, even_if_banned: bool = False) -> Player:
        token = bearer_token()
        player = None if token is None else authenticate(self._database, token)
        if player is None:
            raise ApiError("bad_token")
        if player.banned and not even_if_banned:
            raise ApiError("banned")
        return player

    def player_id(self) -> str:
        return self.player().player_id

    def viewer(self) -> str | None:
        """The player's id, on a route that is open to all. A token that is sent must be right."""
        return self.player_id() if "Authorization" in request.headers else None

    def visit(self, round_id: str, key: str | None = None) -> Visit:
        has_link = key is not None and same_secret(key, self.secrets.share_key(round_id))
        return Visit(round_id, self.viewer(), has_link, self.is_operator())

    def is_operator(self) -> bool:
        """Whether the browser has logged in to the ops pages."""
        return "ops" in session and same_secret(session["ops"], self.secrets.ops_fingerprint)


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def address() -> str:
    return request.remote_addr or ""
