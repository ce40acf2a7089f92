"""The bots' requests to the server: signing up, opening a socket and reading results."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from time import monotonic
from urllib.parse import urljoin

from aiohttp import ClientError, ClientSession, ClientTimeout, ClientWSTimeout, TCPConnector

from api.bots import BotsError
from api.bots.socket_client import Json, SocketClient

MAX_OUTAGE_SECONDS = 30.0
"""The bots give up when a server that used to answer has been unreachable for this long."""
OUTAGES = (ClientError, OSError)


class Server:
    def __init__(self, url: str, say: Callable[[str], None]) -> None:
        self.url = url
        self._say = say
        self._has_answered = False
        self._was_rate_limited = False
        self._http = ClientSession(
            connector=TCPConnector(limit=0), timeout=ClientTimeout(total=MAX_OUTAGE_SECONDS)
        )

    async def aclose(self) -> None:
        await self._http.close()

    async def sign_up(self, nickname: str, bot: bool = True) -> Json:
        return await self._request("POST", "/api/v1/players", {"nickname": nickname, "bot": bot})

    @asynccontextmanager
    async def connect(self, token: str) -> AsyncIterator[SocketClient]:
        url = urljoin(self.url, "/socket.io/?EIO=4&transport=websocket")
        async with self._http.ws_connect(url, timeout=ClientWSTimeout(ws_close=1)) as socket:
            async with asyncio.timeout(MAX_OUTAGE_SECONDS):
                client = await SocketClient.open(socket, token)
            yield client

    async def counted_keys(self, round_id: str) -> dict[str, set[str]] | None:
        """The keys that count for each player of a closed round, or None if it stays unsettled."""
        path, give_up_at = f"/api/v1/rounds/{round_id}", monotonic() + MAX_OUTAGE_SECONDS
        while (page := await self._request("GET", path))["state"] != "settled":
            if monotonic() > give_up_at:
                return None
            await asyncio.sleep(0.5)
        results = page["results"]
        while page["next"]:
            page = await self._request("GET", page["next"])
            results += page["results"]
        return {
            result["player_id"]: {word["key"] for word in result["words"] if not word["cancelled"]}
            for result in results
        }

    async def _request(self, method: str, path: str, body: Json | None = None) -> Json:
        url = urljoin(self.url, path)
        give_up_at = monotonic() + MAX_OUTAGE_SECONDS
        while True:
            try:
                async with self._http.request(method, url, json=body) as answer:
                    if answer.ok and answer.content_type == "application/json":
                        content: Json = await answer.json()
                        self._has_answered = True
                        return content
            except OUTAGES as error:
                if not self._has_answered or monotonic() > give_up_at:
                    raise BotsError(f"cannot reach {self.url}: {describe(error)}") from None
                await asyncio.sleep(1)
                continue
            if answer.status == HTTPStatus.TOO_MANY_REQUESTS:
                await self._wait_for_rate_limit(answer.headers.get("Retry-After", ""))
                give_up_at = monotonic() + MAX_OUTAGE_SECONDS
            elif answer.status >= HTTPStatus.BAD_GATEWAY and monotonic() < give_up_at:
                await asyncio.sleep(1)
            else:
                hint = "" if self._has_answered else ": is it a Chasse aux mots server?"
                raise BotsError(f"{url} answered {answer.status} {answer.content_type}{hint}")

    async def _wait_for_rate_limit(self, retry_after: str) -> None:
        if not self._was_rate_limited:
            self._was_rate_limited = True
            self._say("The server limits sign-ups (CHASSE_SIGNUPS_PER_MINUTE): some bots wait.")
        await asyncio.sleep(max(1, int(retry_after)) if retry_after.isdecimal() else 10)


def describe(error: Exception) -> str:
    """The error's message on one line. A timeout has no message, so it is given one."""
    return " ".join(str(error).split()) or "no answer in time"
