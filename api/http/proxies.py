"""Who a request really comes from. This stands before both the pages and the sockets."""

import logging
import re
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import TTLCache, cached
from flask import request
from pydantic_core import to_json

from api.errors import ApiError
from infra.settings import Settings

log = logging.getLogger(__name__)

AS_RECEIVED = "chasse.as_received"
"""In `environ`, for `chasse doctor`: the peer, whether it is trusted, and what it forwarded."""

_HOST = re.compile(r"(\[[0-9a-f:.]+\]|([\w-]{1,63}\.)*[\w-]{1,63}\.?)(:\d{0,5})?", re.A | re.I)


def behind_proxies(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    @lru_cache(maxsize=1_024)
    def is_proxy(address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in settings.trusted_proxies)
        except ValueError:
            return False

    def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Flask cannot even draw its error page for a malformed host name.
        if not _HOST.fullmatch(environ.get("HTTP_HOST", "unnamed")):
            start_response("400 Bad Request", [("Content-Type", "application/json")])
            error = ApiError("bad_request", "L’en-tête « Host » est mal formé.")
            return [to_json({"error": error.problem})]
        forwarded_for = environ.pop("HTTP_X_FORWARDED_FOR", "")
        chain = [each.strip() for each in forwarded_for.split(",")]
        scheme = environ.pop("HTTP_X_FORWARDED_PROTO", "")
        environ.pop("HTTP_X_FORWARDED_HOST", None)
        address = environ["REMOTE_ADDR"]
        environ[AS_RECEIVED] = address, is_proxy(address), forwarded_for, scheme
        if is_proxy(address) and scheme in ("http", "https"):
            environ["wsgi.url_scheme"] = scheme
        elif _comes_from_a_secure_page(settings, environ):
            environ["wsgi.url_scheme"] = "https"
        # Each proxy vouches for the hop before it. What a stranger claims is never reached.
        while is_proxy(address) and chain:
            address = chain.pop() or address
        environ["REMOTE_ADDR"] = _subscriber(address)
        return app(environ, start_response)

    return site


def public_url(settings: Settings) -> str:
    """The address that players use, with no trailing slash. Needs a request under way."""
    return settings.public_url or f"{request.scheme}://{request.host}"


def is_own_origin(settings: Settings, origin: str | None, environ: WSGIEnvironment) -> bool:
    """Whether a page at `origin` may act on this site. A refusal is logged."""
    if origin is None:
        return False
    host = environ.get("HTTP_HOST")
    # Either scheme will do, since a proxy that we were not told about may be adding TLS.
    if origin in (f"http://{host}", f"https://{host}", settings.public_url, *settings.origins):
        return True
    _log_refusal(origin, host)
    return False


# Any stranger can cause this line, so it is written once a minute at most.
@cached(TTLCache(maxsize=1, ttl=60), key=lambda *_: None)
def _log_refusal(origin: str, host: str | None) -> None:
    log.warning(
        "Refused a request from a page at %.100r, sent to the host %.100r. If that page is this "
        "game behind a proxy, set CHASSE_PUBLIC_URL to the address that players use.",
        origin,
        host,
    )


def _comes_from_a_secure_page(settings: Settings, environ: WSGIEnvironment) -> bool:
    """An operator's own proxy may add TLS and not say so. Cookies must be `Secure` all the same."""
    site = settings.public_url or ""
    page = environ.get("HTTP_ORIGIN") or environ.get("HTTP_REFERER", "")
    return site.startswith("https:") and f"{page}/".startswith(f"{site}/")


def _subscriber(address: str) -> str:
    """One IPv6 home has a whole /64 to choose from, so that is what counts as its address."""
    if ":" not in address:
        return address[:64]
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
