"""The cookie that holds a copy of a player's token, in case their browser loses its storage.

Scripts cannot read it, and browsers send it to one route alone, which answers with the token. So
nothing is ever done on the strength of the cookie, and no other site can act through it.
"""

from datetime import timedelta

from flask import Response, after_this_request, request

ROUTE = "/api/v1/session"
_NAME = "chasse_player"
_LIFETIME = timedelta(days=400)
"""The longest that browsers allow. Each visit renews it."""


def kept_token() -> str | None:
    return request.cookies.get(_NAME)


def keep_token(token: str | None) -> None:
    """Passing None deletes the cookie."""

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            _NAME,
            token or "",
            max_age=_LIFETIME if token else 0,
            path=ROUTE,
            secure=request.is_secure,
            httponly=True,
            samesite="Strict",
        )
        return response
