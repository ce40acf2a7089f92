"""Replays are folded from events when asked for, and the latest are kept in memory."""

import threading
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property

from cachetools import LRUCache

from domain.events import RoundClosed
from domain.modes.mode import RoundStatus
from domain.round.highlights import Highlights
from domain.round.replay import Replay
from domain.round.standings import Standing
from domain.round.state import State
from domain.solution import Solution
from domain.words import Verdict
from infra.names import ROUND_PREFIX
from infra.queries.rounds import round_status, withheld_in
from infra.runtime.turns import in_turns
from infra.store.conduct import set_aside_players
from infra.store.rounds import per_database, round_solution
from infra.store.streams import EventStore

_MOST_STEPS = 400_000
"""Kept in all: about 70 MB."""
_LARGE = 5_000
_LARGE_FRESH_FOR = 5_000
"""Late words trickle in for a minute. A large replay is not folded again for each of them."""


@dataclass
class CachedReplay:
    """A replay with what is worked out from it, each when it is first asked for."""

    replay: Replay
    solution: Solution
    version: int
    folded_at: int
    counted: int | None
    """How many players the round's count had, which its settlement and each revision change."""

    @cached_property
    def final(self) -> list[Standing]:
        return self.replay.standings(self.replay.closed_at)

    @cached_property
    def highlights(self) -> Highlights:
        return Highlights(self.replay, self.solution)

    @cached_property
    def finders(self) -> Counter[str]:
        """How many of the players who count found each key."""
        found = (self.replay.found[each.player_id] for each in self.final)
        return Counter(step.key for steps in found for step in steps if step.key)

    def is_fresh(self, version: int, counted: int | None, now: int) -> bool:
        recent = now - self.folded_at < _LARGE_FRESH_FOR and counted == self.counted
        return self.version >= version or (version >= _LARGE and recent)

    def size(self) -> int:
        return min(self.version + 4 * len(self.solution), _MOST_STEPS)


_replays = LRUCache[object, CachedReplay](_MOST_STEPS, getsizeof=CachedReplay.size)
_folding_a_large_one = threading.Lock()


def replay_of(store: EventStore, round_id: str) -> CachedReplay:
    """For a round that exists. Those who are held or set aside are not in it."""
    key, version = per_database(store, round_id), store.head(ROUND_PREFIX + round_id)
    counted = getattr(round_status(store, round_id), "players", None) if version >= _LARGE else None

    def fresh() -> CachedReplay | None:
        kept = _replays.get(key)
        return kept if kept and kept.is_fresh(version, counted, store.clock.now()) else None

    if kept := fresh():
        return kept
    # Large ones are folded one at a time, to leave the processor to the live rounds.
    with _folding_a_large_one if version >= _LARGE else nullcontext():
        _replays[key] = folded = fresh() or _fold(store, round_id, version, counted)
        return folded


def run_of(store: EventStore, status: RoundStatus, player_id: str) -> CachedReplay:
    """One player's part in a closed round, as if they had been alone in it, and had counted."""
    stream = ROUND_PREFIX + status.round_id
    own = store.of_player(stream, player_id)
    in_time = [each for each in own if getattr(each, "verdict", None) is not Verdict.LATE]
    replay = Replay(status.start, [*in_time, *store.of_kinds(stream, RoundClosed)])
    return CachedReplay(replay, round_solution(store, status.start), 0, store.clock.now(), None)


def _fold(store: EventStore, round_id: str, version: int, counted: int | None) -> CachedReplay:
    status = round_status(store, round_id)
    assert status is not None
    start, hidden = status.start, withheld_in(store, round_id)
    if status.mode.competitive and status.state is not State.SETTLED:
        hidden |= set_aside_players(store)
    events = in_turns(store.scan(ROUND_PREFIX + round_id, after=1))
    if hidden:
        events = (each for each in events if getattr(each, "player_id", None) not in hidden)
    replay = Replay(start, events)
    return CachedReplay(replay, round_solution(store, start), version, store.clock.now(), counted)
