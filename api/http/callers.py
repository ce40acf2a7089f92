"""Who is asking."""

from flask import request, session

from api.errors import ApiError
from infra.identity.moderators import Moderator, moderator_with
from infra.identity.ops_sessions import is_open
from infra.identity.players import Player, authenticate
from infra.identity.secrets import Secrets
from infra.queries.access import Visit
from infra.store.streams import EventStore

# Order matters: a browser's User-Agent also names the browsers listed after it.
_AGENT_MARKS = (
    [
        ("Edg", "Edge"),
        ("OPR", "Opera"),
        ("Samsung", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("CriOS", "Chrome"),
        ("Chrome", "Chrome"),
        ("Safari", "Safari"),
    ],
    [(name, name) for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")],
)


class Callers:
    """Each method reads the credentials of the request in hand."""

    def __init__(self, store: EventStore, secrets: Secrets) -> None:
        self.store = store
        self.secrets = secrets

    def player(self, even_if_banned: bool = False) -> Player:
        token = bearer_token()
        player = None if token is None else authenticate(self.store.database, token)
        if player is None:
            raise ApiError("bad_token")
        if player.banned and not even_if_banned:
            raise ApiError("banned")
        return player

    def player_id(self) -> str:
        return self.player().player_id

    def viewer(self) -> str | None:
        """The player's id, on a route that is open to all. A token that is sent must be right."""
        if "Authorization" not in request.headers:
            return None
        return self.player(even_if_banned=True).player_id

    def visit(self, round_id: str, key: str | None = None) -> Visit:
        has_link = self.secrets.opens(round_id, key)
        # A read has an `Origin` only if another site's page sent it, and then no cookie counts.
        is_operator = self.is_operator() and request.origin is None
        return Visit(round_id, self.viewer(), has_link, is_operator)

    def is_operator(self) -> bool:
        """Whether the browser has logged in to the ops pages."""
        return "ops" in session and self._is_open(self.secrets.ops_token, session["ops"])

    def moderator(self) -> Moderator | None:
        """The one whom the browser has logged in as."""
        credential, session_id = session.get("moderator", ("", ""))
        moderator = moderator_with(self.store, credential) if credential else None
        return moderator if moderator and self._is_open(credential, session_id) else None

    def _is_open(self, credential: str, session_id: str) -> bool:
        return is_open(self.store, self.secrets, credential, session_id)


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def address() -> str:
    return request.remote_addr or ""


def device_label() -> str | None:
    """Such as "Safari · iPhone": enough to know one's own device, and nothing more."""
    agent = request.user_agent.string
    found = (next((name for mark, name in marks if mark in agent), None) for marks in _AGENT_MARKS)
    return " · ".join(filter(None, found)) or None
