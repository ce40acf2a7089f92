"""Who may see the ops side: the bearer of a token, or a session that it opened.

The operator's token opens all of it. A moderator's opens moderation alone.
"""

from flask import request, session
from flask_wtf.csrf import validate_csrf
from wtforms import ValidationError

from api.errors import ApiError, OpsError
from api.http.callers import Callers, address, bearer_token
from api.limits import Limits
from infra.commands.admin import Admin
from infra.identity.credentials import digest
from infra.identity.moderators import Moderator, moderator_with
from infra.identity.ops_sessions import close_session, open_session
from infra.identity.secrets import Secrets, same_secret
from infra.store.streams import EventStore


def require_access(callers: Callers, limits: Limits) -> None:
    if (token := bearer_token()) is not None:
        with limits.guess("bad_token", address()):
            _require_ops_token(callers.secrets, token)
    elif not callers.is_operator():
        raise OpsError("bad_token", "This needs the ops token, which `chasse ops token` prints.")
    elif not _is_from_our_page():
        raise _expired_form()


def require_moderator(callers: Callers, limits: Limits) -> Moderator | None:
    """None for the operator, who may moderate too."""
    if (token := bearer_token()) is not None:
        with limits.guess("bad_token", address()):
            return _holder_of(callers, token)
    moderator = callers.moderator()
    if not (moderator or callers.is_operator()):
        raise ApiError("bad_token", "Connecte-toi avec ton jeton de modération.")
    if not _is_from_our_page():
        raise ApiError("secret", "Cette page a expiré. Recharge-la, puis réessaie.")
    return moderator


def acting_as(store: EventStore, moderator: Moderator | None = None) -> Admin:
    """Whoever made the request in hand, under the name that the audit log gives them."""
    if moderator:
        return Admin(store, f"moderator {moderator.name}", moderator.name)
    through = "api" if "Authorization" in request.headers else "page"
    return Admin(store, f"{through} {address()}")


def log_in(callers: Callers, limits: Limits, token: str) -> None:
    if not _is_from_our_page():
        raise _expired_form()
    with limits.guess("bad_token", address(), guesser=f"login {address()}"):
        _require_ops_token(callers.secrets, token.strip())
    _open(callers, None)


def log_in_to_moderate(callers: Callers, limits: Limits, token: str) -> Moderator | None:
    with limits.guess("bad_token", address(), guesser=f"login {address()}"):
        moderator = _holder_of(callers, token.strip())
    _open(callers, moderator)
    return moderator


def log_out(callers: Callers) -> None:
    if "ops" in session:
        close_session(callers.store, callers.secrets, callers.secrets.ops_token, session["ops"])
    if "moderator" in session:
        close_session(callers.store, callers.secrets, *session["moderator"])
    session.clear()


def _open(callers: Callers, moderator: Moderator | None) -> None:
    log_out(callers)
    session.permanent = True
    store, secrets = callers.store, callers.secrets
    if moderator:
        session["moderator"] = moderator.digest, open_session(store, secrets, moderator.digest)
    else:
        session["ops"] = open_session(store, secrets, secrets.ops_token)


def _holder_of(callers: Callers, token: str) -> Moderator | None:
    if same_secret(token, callers.secrets.ops_token):
        return None
    if moderator := moderator_with(callers.store, digest(token)):
        return moderator
    raise ApiError("bad_token", "Ce jeton de modération est inconnu.")


def _is_from_our_page() -> bool:
    """A change must carry the session's CSRF token."""
    try:
        if request.method not in ("GET", "HEAD"):
            validate_csrf(request.headers.get("X-CSRF-Token") or request.form.get("csrf"))
    except ValidationError:
        return False
    return True


def _expired_form() -> OpsError:
    return OpsError("secret", "This form has expired. Reload the page and try again.")


def _require_ops_token(secrets: Secrets, token: str) -> None:
    if not same_secret(token, secrets.ops_token):
        raise OpsError("bad_token", "This is not the ops token.")
