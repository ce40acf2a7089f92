"""A whole run: the bots arrive, play, leave, and check the results."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass
from time import monotonic

from api.bots.arena import Arena, Round
from api.bots.bot import Bot
from api.bots.connection import ArenaConnection
from api.bots.server import Server
from api.bots.tally import Tally
from lexicon.dictionary import Lexicon

SIGNUPS_AT_ONCE = 8
LAST_ANSWERS_SECONDS = 10.0
"""How many seconds to wait for the answers to a round's last words."""


@dataclass(frozen=True)
class Plan:
    url: str
    players: int
    pace: float
    rounds: int | None = None
    seconds: float | None = None


class Simulation:
    """Create it inside the event loop. The tally stays valid if `run` fails or is cancelled."""

    def __init__(self, plan: Plan, tally: Tally, say: Callable[[str], None]) -> None:
        self._plan, self._tally, self._say = plan, tally, say
        self._arena = Arena(Lexicon.open(), self._on_first_word)
        self._server = Server(plan.url, say)
        self._tasks = asyncio.TaskGroup()
        self._last_round_over = asyncio.Event()
        self._last_played: Round | None = None

    async def run(self) -> None:
        async with aclosing(self._server), self._tasks:
            playing = self._tasks.create_task(self._play())
            with suppress(TimeoutError):
                async with asyncio.timeout(self._plan.seconds):
                    await self._last_round_over.wait()
            self._arena.leaving = True
            if round_ := self._last_played:
                await round_.wait_for_answers(LAST_ANSWERS_SECONDS)
                if (left := round_.deadline - monotonic()) > 1:
                    self._say(f"Waiting {left:.0f} s for the results. Ctrl-C skips the check.")
                await round_.wait_for_the_end()
            playing.cancel()

    async def _play(self) -> None:
        numbers = iter(range(1, self._plan.players + 1))
        async with asyncio.TaskGroup() as bots:
            for _ in range(SIGNUPS_AT_ONCE):
                bots.create_task(self._start_bots(numbers, bots))

    async def _start_bots(self, numbers: Iterator[int], bots: asyncio.TaskGroup) -> None:
        for number in numbers:
            # A longer number may be one that the filter on names refuses.
            identity = await self._server.sign_up(f"Robot {number % 1_000}")
            connection = ArenaConnection(
                self._server, identity["token"], self._tally, self._arena.on_closed
            )
            bot = Bot(identity["player_id"], connection, self._arena, self._tally)
            bots.create_task(connection.stay_connected())
            bots.create_task(bot.play(self._plan.pace))

    def _on_first_word(self, round_: Round) -> None:
        self._tally.rounds += 1
        self._last_played = round_
        self._say(f"Playing round {round_.id}.")
        self._tasks.create_task(
            self._check_results(round_, last=self._tally.rounds == self._plan.rounds)
        )

    async def _check_results(self, round_: Round, *, last: bool) -> None:
        await round_.wait_for_the_end()
        if last:
            self._last_round_over.set()
        await round_.wait_for_answers(LAST_ANSWERS_SECONDS)
        keys = await self._server.counted_keys(round_.id)
        if keys is None:
            self._tally.errors["unsettled"] += 1
        else:
            counted, missing = round_.check(keys)
            self._tally.counted += counted
            self._tally.missing += missing
