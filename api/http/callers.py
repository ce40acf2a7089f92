"""Who is asking."""

from flask import request

from api.errors import ApiError
from infra.identity.players import Player, Players

BEARER = "bearer"
"""The name of the security scheme in the OpenAPI description."""


def visitor(players: Players) -> Player | None:
    """The caller, for a route that is open to all. A token that is sent must still be right."""
    return caller(players) if "Authorization" in request.headers else None


def caller(players: Players) -> Player:
    player = holder(players)
    if player.banned:
        raise ApiError("banned")
    return player


def holder(players: Players) -> Player:
    """Even a banned player may take their data, and erase it."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    player = players.authenticate(token.strip()) if scheme.lower() == "bearer" else None
    if player is None:
        raise ApiError("bad_token")
    return player


def address() -> str:
    return request.remote_addr or ""
