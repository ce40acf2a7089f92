"""Who may see the ops side: the bearer of the token, or a session that it opened."""

from flask import request, session
from flask_wtf.csrf import validate_csrf
from wtforms import ValidationError

from api.errors import OpsError
from api.http.callers import Callers, address, bearer_token
from api.limits import Limits
from infra.identity.ops_sessions import close_session, open_session
from infra.identity.secrets import Secrets, same_secret


def require_access(callers: Callers, limits: Limits) -> None:
    if (token := bearer_token()) is not None:
        with limits.guess("bad_token", address()):
            _require_ops_token(callers.secrets, token)
    elif not callers.is_operator():
        raise OpsError("bad_token", "This needs the ops token, which `chasse ops token` prints.")
    elif request.method not in ("GET", "HEAD"):
        _require_csrf_token()


def log_in(callers: Callers, limits: Limits, token: str) -> None:
    _require_csrf_token()
    with limits.guess("bad_token", address(), guesser=f"login {address()}"):
        _require_ops_token(callers.secrets, token.strip())
    log_out(callers)
    session.permanent = True
    session["ops"] = open_session(callers.store, callers.secrets)


def log_out(callers: Callers) -> None:
    if "ops" in session:
        close_session(callers.store, callers.secrets, session["ops"])
    session.clear()


def _require_csrf_token() -> None:
    try:
        validate_csrf(request.headers.get("X-CSRF-Token") or request.form.get("csrf"))
    except ValidationError:
        raise OpsError("secret", "This form has expired. Reload the page and try again.") from None


def _require_ops_token(secrets: Secrets, token: str) -> None:
    if not same_secret(token, secrets.ops_token):
        raise OpsError("bad_token", "This is not the ops token.")
