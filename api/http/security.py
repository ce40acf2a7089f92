"""What every page and answer tells the browser, and which browsers' requests are turned away."""

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface

from api.errors import ApiError
from api.http.proxies import is_own_origin
from infra.settings import Settings

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    # A shared link's key must not follow a player to the Wiktionnaire.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def protect(app: Flask, settings: Settings) -> None:
    app.session_interface = _Sessions()

    @app.before_request
    def refuse_other_sites() -> None:
        changes = request.method not in ("GET", "HEAD", "OPTIONS")
        if (
            changes
            and request.origin
            and not is_own_origin(settings, request.origin, request.environ)
        ):
            raise ApiError("bad_origin")

    @app.after_request
    def instruct_the_browser(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault(
            "Cache-Control", "no-cache" if response.mimetype == "text/html" else "no-store"
        )
        return response
