"""Visiting the site at its public address, as a player's browser would."""

import asyncio
from collections.abc import Iterator
from importlib.metadata import version

import aiohttp
from pydantic import ValidationError

from api.doctor.finding import Finding
from api.http.routes.doctor_echo import Echo, echo_path
from infra.identity.secrets import Secrets
from infra.settings import Settings, http_address

_WAIT_SECONDS = 15
"""Longer than a proxy holds a request for a game that is restarting."""
_FILES_FOR_A_CROWD = 10_000
_SEE_THE_GUIDE = "see “Behind your own proxy” in docs/hosting.md"


async def visit(settings: Settings, secrets: Secrets) -> list[Finding]:
    url = settings.public_url or _own_address(settings)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_WAIT_SECONDS)) as http:
        echo = await _ask(http, url, echo_path(secrets))
        if isinstance(echo, Finding):
            return [*_address(settings.public_url), echo]
        return [
            *_address(settings.public_url),
            _release(url, echo),
            *([_forwarding(url, echo)] if settings.public_url else []),
            await _websocket(http, url),
            _file_limit(echo.file_limit),
        ]


def _own_address(settings: Settings) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    return http_address(host, settings.port)


def _address(public_url: str | None) -> Iterator[Finding]:
    if public_url is None:
        remedy = "Set CHASSE_PUBLIC_URL to the address that players use"
        yield Finding("Address", "none is set, so no proxy was checked", remedy)
    elif public_url.startswith("http:"):
        remedy = "For a public site, add TLS and set CHASSE_PUBLIC_URL to its https:// address"
        yield Finding("Address", f"{public_url} is not encrypted", remedy)


async def _ask(http: aiohttp.ClientSession, url: str, path: str) -> Echo | Finding:
    try:
        async with http.get(url + path, allow_redirects=False) as answer:
            if location := answer.headers.get("Location"):
                fact = f"{url} redirects to {location.removesuffix(path)!r}"
                return Finding("Site", fact, "Set CHASSE_PUBLIC_URL to where players end up")
            if answer.status >= 500:
                fact = f"{url} answers {answer.status}"
                return Finding("Site", fact, "Start the game, or point the proxy at its port")
            return Echo.model_validate_json(await answer.read())
    except ValidationError:
        fact = f"{url} leads to another site, or to another release of this one"
        return Finding("Site", fact, "Check the domain's DNS and the proxy, and restart the game")
    except aiohttp.ClientSSLError:
        remedy = "Read the proxy's log: to get one, it needs ports 80 and 443 and the domain's DNS"
        return Finding("Site", f"{url} has no valid certificate", remedy)
    except (aiohttp.ClientError, TimeoutError):
        remedy = "Start the game and its proxy. Check CHASSE_PORT, the DNS and the firewall"
        return Finding("Site", f"{url} does not answer", remedy)


def _release(url: str, echo: Echo) -> Finding:
    fact, installed = f"{url} runs release {echo.version}", version("chasse-aux-mots")
    return Finding(
        "Site", fact, None if echo.version == installed else f"Restart it on {installed}"
    )


def _forwarding(url: str, echo: Echo) -> Finding:
    is_secure = url.startswith("https:")
    if not is_secure and not echo.has_forwarded_for and not echo.peer_is_trusted:
        return Finding("Proxy", "none is seen")
    if not echo.has_forwarded_for:
        fact = "it sends no X-Forwarded-For, so all visitors share one address's limits"
        return Finding("Proxy", fact, f"Have it set that header: {_SEE_THE_GUIDE}")
    if not echo.peer_is_trusted:
        fact = "it is not trusted, so all visitors share one address's limits"
        return Finding("Proxy", fact, f"Set CHASSE_TRUSTED_PROXIES={echo.peer}")
    if is_secure and echo.forwarded_scheme != "https":
        fact = "it does not say that visitors use HTTPS"
        return Finding("Proxy", fact, f"Have it set X-Forwarded-Proto: {_SEE_THE_GUIDE}")
    return Finding("Proxy", "it forwards each visitor's address and scheme")


async def _websocket(http: aiohttp.ClientSession, url: str) -> Finding:
    try:
        async with (
            asyncio.timeout(_WAIT_SECONDS),
            http.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket", origin=url) as socket,
        ):
            if (await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                return Finding("WebSocket", "it opens")
    except (aiohttp.ClientError, TimeoutError):
        pass
    fact = "it does not open, so pages fall back on long-polling, which is slower"
    return Finding("WebSocket", fact, f"Have the proxy pass upgrades on: {_SEE_THE_GUIDE}")


def _file_limit(limit: int) -> Finding:
    fact = f"the web process may open {limit:,}, and each player takes one"
    remedy = "Raise its hard limit, with LimitNOFILE=65536 under systemd"
    return Finding("Files", fact, remedy if limit < _FILES_FOR_A_CROWD else None)
