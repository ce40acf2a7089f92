"""Who may see the ops side: the bearer of the token, or a session that it opened."""

import hmac
import secrets

from flask import request, session

from api.http.callers import address
from api.limits import Limits
from api.ops.errors import OpsError
from infra.bootstrap import Game


def has_session(game: Game) -> bool:
    return _same(session.get("ops", ""), _fingerprint(game))


def require_access(game: Game, limits: Limits) -> None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        with limits.guess("bad_token", address()):
            _check(game, token)
    elif not has_session(game):
        raise OpsError("bad_token", "This needs the ops token, which `chasse ops token` prints.")
    elif request.method not in ("GET", "HEAD"):
        require_csrf_token()


def log_in(game: Game, limits: Limits, token: str) -> None:
    require_csrf_token()
    with limits.guess("bad_token", address(), guesser=f"login {address()}"):
        _check(game, token)
    session.clear()
    session.permanent = True
    session["ops"] = _fingerprint(game)


def csrf_token() -> str:
    return str(session.setdefault("csrf", secrets.token_urlsafe(24)))


def require_csrf_token() -> None:
    sent = request.headers.get("X-CSRF-Token") or request.form.get("csrf", "")
    if "csrf" not in session or not _same(sent, session["csrf"]):
        raise OpsError("secret", "This form has expired. Reload the page and try again.")


def _check(game: Game, token: str) -> None:
    if not _same(token.strip(), game.ops_token):
        raise OpsError("bad_token", "This is not the ops token.")


def _fingerprint(game: Game) -> str:
    """A session names the token without holding it, so changing the token ends every session."""
    return hmac.new(
        game.secret_key.encode(), f"ops {game.ops_token}".encode(), "sha256"
    ).hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
