"""One simulated player, who picks words and sends them on a schedule."""

import asyncio
from functools import partial
from itertools import count
from random import Random
from time import monotonic

from api.bots.arena import Arena, Round
from api.bots.connection import ArenaConnection
from api.bots.socket_client import Json
from api.bots.tally import Tally

_rng = Random()


class Bot:
    def __init__(
        self, player_id: str, connection: ArenaConnection, arena: Arena, tally: Tally
    ) -> None:
        self._id, self._connection, self._arena, self._tally = player_id, connection, arena, tally
        self._submission_ids = map(str, count())

    async def play(self, pace: float) -> None:
        """Send a word about every `pace` seconds, whether or not answers come back."""
        while True:
            round_ = self._arena.round(await self._connection.rounds.get())
            due_at = monotonic() + _rng.uniform(0, pace)
            if due_at >= round_.deadline:
                # With no word in this round, it must keep the arena from resting in another way.
                await self._connection.join_again()
            while due_at < round_.deadline:
                await asyncio.sleep(due_at - monotonic())
                if self._arena.leaving:
                    return
                if round_.closed.is_set():
                    break
                await self._submit(round_, due_at)
                due_at += pace * _rng.uniform(0.5, 1.5)

    async def _submit(self, round_: Round, due_at: float) -> None:
        word, path = round_.vocabulary.pick(_rng, round_.accepted[self._id])
        payload = {"round_id": round_.id, "submission_id": next(self._submission_ids), "word": word}
        traced = {"path": path} if path else {}
        self._tally.sent += 1
        self._arena.record_word(round_)
        await self._connection.submit(payload | traced, partial(self._on_answer, round_, due_at))

    def _on_answer(self, round_: Round, due_at: float, answer: Json) -> None:
        # The delay counts from when the word was due, so that it includes any stall before sending.
        self._tally.record_answer(answer, monotonic() - due_at)
        round_.unanswered -= 1
        if answer.get("verdict") == "accepted":
            round_.accepted[self._id].add(answer["key"])
