"""Who a request really comes from. This stands before both the pages and the sockets."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import TTLCache, cached
from flask import request

from infra.settings import Settings

log = logging.getLogger(__name__)


def behind_proxies(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    @lru_cache(maxsize=1_024)
    def is_proxy(address: str) -> bool:
        try:
            return any(ip_address(address) in network for network in settings.trusted_proxies)
        except ValueError:
            return False

    def site(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        chain = [each.strip() for each in environ.pop("HTTP_X_FORWARDED_FOR", "").split(",")]
        scheme = environ.pop("HTTP_X_FORWARDED_PROTO", "")
        environ.pop("HTTP_X_FORWARDED_HOST", None)
        address = environ["REMOTE_ADDR"]
        if is_proxy(address) and scheme in ("http", "https"):
            environ["wsgi.url_scheme"] = scheme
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


def _subscriber(address: str) -> str:
    """One IPv6 home has a whole /64 to choose from, so that is what counts as its address."""
    if ":" not in address:
        return address[:64]
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
