"""The state that all bots share: each round's words, and those that the server accepted."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from api.bots.socket_client import Json
from api.bots.vocabulary import Vocabulary
from domain.grid import Grid
from lexicon.dictionary import Lexicon
from lexicon.solver import solve


@dataclass(eq=False)
class Round:
    id: str
    starts_at: int
    deadline: float
    """When the round ends, on this process's monotonic clock."""
    vocabulary: Vocabulary
    accepted: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The keys of the accepted words, by player id."""
    unanswered: int = 0
    played: bool = False
    closed: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the server says so, since its clock alone decides."""

    async def wait_for_the_end(self) -> None:
        """The deadline stands in for the news, which bots miss while they are cut off."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.deadline - monotonic()):
                await self.closed.wait()

    async def wait_for_answers(self, seconds: float) -> None:
        give_up_at = monotonic() + seconds
        while self.unanswered and monotonic() < give_up_at:
            await asyncio.sleep(0.05)

    def check(self, counted: dict[str, set[str]]) -> tuple[int, int]:
        """How many accepted words are among those counted, and how many are missing."""
        missing = sum(len(keys - counted.get(id_, set())) for id_, keys in self.accepted.items())
        return sum(map(len, self.accepted.values())) - missing, missing


class Arena:
    def __init__(self, lexicon: Lexicon, on_first_word: Callable[[Round], None]) -> None:
        self.latest: Round | None = None
        self.leaving = False
        self._lexicon = lexicon
        self._on_first_word = on_first_word

    def round(self, view: Json) -> Round:
        """The newest round that any bot has heard of. Its grid is solved once, for them all."""
        if not self.latest or self.latest.starts_at < view["starts_at"]:
            if self.latest:
                self.latest.closed.set()
            deadline = monotonic() + (view["ends_at"] - view["server_time"]) / 1000
            solution = solve(self._lexicon, Grid.parse(view["grid"]))
            self.latest = Round(view["round_id"], view["starts_at"], deadline, Vocabulary(solution))
        return self.latest

    def on_closed(self, news: Json) -> None:
        if self.latest and self.latest.id == news["round_id"]:
            self.latest.closed.set()

    def record_word(self, round_: Round) -> None:
        round_.unanswered += 1
        if not round_.played:
            round_.played = True
            self._on_first_word(round_)
