"""A bot's connection to the arena. Like the page, it reconnects and resends unanswered words."""

import asyncio
from contextlib import suppress
from random import uniform
from time import monotonic

from api.bots import BotsError
from api.bots.server import MAX_OUTAGE_SECONDS, OUTAGES, Server, describe
from api.bots.socket_client import Json, Listener, SocketClient
from api.bots.tally import Tally


class ArenaConnection:
    def __init__(self, server: Server, token: str, tally: Tally, on_closed: Listener) -> None:
        self.rounds: asyncio.Queue[Json] = asyncio.Queue()
        """Receives each new round once, even across reconnections."""
        self._server, self._token, self._tally = server, token, tally
        self._listeners = {"round.started": self._on_round, "round.closed": on_closed}
        self._client: SocketClient | None = None
        self._round_id: str | None = None
        self._has_joined = False
        self._lost_at: float | None = monotonic()
        self._unanswered: dict[str, tuple[Json, Listener]] = {}

    async def stay_connected(self) -> None:
        """Stay in the arena until cancelled."""
        while True:
            try:
                async with self._server.connect(self._token) as client:
                    await client.send("arena.join", {}, self._on_joined)
                    self._client = client
                    for payload, on_answer in list(self._unanswered.values()):
                        await self.submit(payload, on_answer)
                    await client.listen(self._listeners)
            except OUTAGES as error:
                self._client = None
                if self._lost_at is None:
                    self._lost_at = monotonic()
                    self._tally.errors["disconnected"] += 1
                elif monotonic() - self._lost_at > MAX_OUTAGE_SECONDS:
                    reason = describe(error)
                    raise BotsError(f"cannot play at {self._server.url}: {reason}") from None
            await asyncio.sleep(uniform(0.5, 2))

    async def join_again(self) -> None:
        if self._client:
            with suppress(*OUTAGES):  # Reconnecting joins too.
                await self._client.send("arena.join", {}, self._on_joined)

    async def submit(self, payload: Json, on_answer: Listener) -> None:
        """Send a word now, or as soon as the socket has reconnected."""

        def answered(answer: Json) -> None:
            del self._unanswered[payload["submission_id"]]
            on_answer(answer)

        self._unanswered[payload["submission_id"]] = payload, on_answer
        if self._client:
            with suppress(*OUTAGES):  # `stay_connected` gets the error too, and reconnects.
                await self._client.send("word.submit", payload, answered)

    def _on_joined(self, snapshot: Json) -> None:
        if not snapshot["ok"]:
            self._tally.errors[snapshot["error"]["code"]] += 1
            raise ConnectionError(f"arena.join answered {snapshot['error']['code']}")
        self._lost_at = None
        if not self._has_joined:
            self._has_joined = True
            self._tally.players += 1
        if snapshot["round"]:
            self._on_round(snapshot["round"])

    def _on_round(self, round_: Json) -> None:
        if round_["round_id"] != self._round_id:
            self._round_id = round_["round_id"]
            self.rounds.put_nowait(round_)
