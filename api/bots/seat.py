"""A bot's place in the arena. Like the page, it comes back after a cut and resends its words."""

import asyncio
from contextlib import suppress
from random import uniform
from time import monotonic

from api.bots import BotsError
from api.bots.link import Json, Link, Listener
from api.bots.server import OUTAGES, PATIENCE, Server, describe
from api.bots.tally import Tally


class Seat:
    def __init__(self, server: Server, token: str, tally: Tally) -> None:
        self.rounds: asyncio.Queue[Json] = asyncio.Queue()
        """Each round to play, once."""
        self._server, self._token, self._tally = server, token, tally
        self._link: Link | None = None
        self._round_id: str | None = None
        self._has_joined = False
        self._lost_at: float | None = monotonic()
        self._unanswered: dict[str, tuple[Json, Listener]] = {}

    async def hold(self) -> None:
        """Stay in the arena until cancelled."""
        while True:
            try:
                async with self._server.link(self._token) as link:
                    await link.send("arena.join", {}, self._on_snapshot)
                    self._link = link
                    for payload, on_answer in list(self._unanswered.values()):
                        await self.submit(payload, on_answer)
                    await link.listen({"round.started": self._on_round})
            except OUTAGES as error:
                self._link = None
                if self._lost_at is None:
                    self._lost_at = monotonic()
                    self._tally.errors["disconnected"] += 1
                elif monotonic() - self._lost_at > PATIENCE:
                    reason = describe(error)
                    raise BotsError(f"cannot play at {self._server.url}: {reason}") from None
            await asyncio.sleep(uniform(0.5, 2))

    async def submit(self, payload: Json, on_answer: Listener) -> None:
        """Send a word now, or as soon as the link is back."""

        def answered(answer: Json) -> None:
            del self._unanswered[payload["submission_id"]]
            on_answer(answer)

        self._unanswered[payload["submission_id"]] = payload, on_answer
        if self._link:
            with suppress(*OUTAGES):  # `hold` sees the cut too, and mends it.
                await self._link.send("word.submit", payload, answered)

    def _on_snapshot(self, snapshot: Json) -> None:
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
