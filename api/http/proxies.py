"""Who a request really comes from. This stands before both the pages and the sockets."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from infra.settings import Settings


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


def is_own_origin(settings: Settings, origin: str | None, environ: WSGIEnvironment) -> bool:
    """Either scheme will do, since a proxy that we were not told about may be adding TLS."""
    host = environ.get("HTTP_HOST")
    return origin in (f"http://{host}", f"https://{host}", *settings.origins)


def _subscriber(address: str) -> str:
    """One IPv6 home has a whole /64 to choose from, so that is what counts as its address."""
    if ":" not in address:
        return address[:64]
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
