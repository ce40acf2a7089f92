"""Replays kept at hand, and their steps as one viewer may see them."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from domain.events import Event, RoundStarted
from domain.grid import Path
from domain.round.highlights import Highlight, highlights
from domain.round.replay import Replay, Step, Strike
from domain.round.standings import Standing
from domain.solution import Solution
from domain.words import Verdict
from infra.bootstrap import Game
from infra.names import ROUND
from infra.queries.views import shown

_MOST_STEPS = 400_000
"""Kept in all: about 70 MB."""
_LARGE = 5_000
_LARGE_FRESH_FOR = 5_000
"""Late words trickle in for a minute. A large replay is not made again for each of them."""
_EVENTS_A_TURN = 50


class StepView(BaseModel):
    index: int
    at: int
    player_id: str
    nickname: str
    verdict: Verdict | Strike
    key: str | None
    display: str | None
    points: int
    score: int
    path: Path | None


@dataclass
class Recording:
    """A replay with what is worked out from it, each when it is first asked for."""

    replay: Replay
    solution: Solution
    version: int
    made_at: int

    @cached_property
    def final(self) -> list[Standing]:
        return self.replay.standings(self.replay.closed_at)

    @cached_property
    def highlights(self) -> list[Highlight]:
        return highlights(self.replay, self.solution)

    @cached_property
    def finders(self) -> Counter[str]:
        found = (self.replay.found[each.player_id] for each in self.final)
        return Counter(step.key for steps in found for step in steps if step.key)


class Replays:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._kept: OrderedDict[str, Recording] = OrderedDict()
        # One large replay is made at a time: it is the live rounds that must not wait.
        self._making_large = threading.Lock()

    def of(self, round_id: str, start: RoundStarted) -> Recording:
        stream = ROUND + round_id
        version = self._game.store.heads([stream])[stream]
        if kept := self._fresh(round_id, version):
            return kept
        if version < _LARGE:
            return self._make(round_id, start, version)
        with self._making_large:
            return self._fresh(round_id, version) or self._make(round_id, start, version)

    def show(
        self, recording: Recording, steps: Sequence[Step], viewer: str | None
    ) -> list[StepView]:
        room = recording.replay.start.occasion.room
        nicknames = self._game.players.nicknames({step.player_id for step in steps}, room)
        return [
            _view(step, recording.solution, nicknames[step.player_id], viewer) for step in steps
        ]

    def _fresh(self, round_id: str, version: int) -> Recording | None:
        kept = self._kept.get(round_id)
        if kept is None:
            return None
        self._kept.move_to_end(round_id)
        recent = self._game.clock.now() - kept.made_at < _LARGE_FRESH_FOR
        return kept if kept.version >= version or (version >= _LARGE and recent) else None

    def _make(self, round_id: str, start: RoundStarted, version: int) -> Recording:
        game = self._game
        replay = Replay(start, _politely(game.store.scan(ROUND + round_id, after=1)))
        made = Recording(replay, game.rounds.solution(start.grid_id), version, game.clock.now())
        self._kept[round_id] = made
        while len(self._kept) > 1 and sum(map(_weight, self._kept.values())) > _MOST_STEPS:
            self._kept.popitem(last=False)
        return made


def _politely(events: Iterable[Event]) -> Iterator[Event]:
    """A live word takes several turns to be answered, and would wait for a page at each."""
    for count, event in enumerate(events, start=1):
        yield event
        if count % _EVENTS_A_TURN == 0:
            time.sleep(0)


def _weight(recording: Recording) -> int:
    return recording.version + 4 * len(recording.solution)


def _view(step: Step, solution: Solution, nickname: str, viewer: str | None) -> StepView:
    own = step.player_id == viewer
    key, display, path = None, None, None
    if step.key and step.verdict in (Verdict.ACCEPTED, Strike.CANCELLED):
        key, display = shown(solution[step.key], own)
        path = step.path if key == step.key else None
    elif own and step.key is not None:
        key, display, path = step.key, step.key.lower(), step.path
    told = step._replace(key=key, path=path)._asdict()
    return StepView(index=step.number, nickname=nickname, display=display, **told)
