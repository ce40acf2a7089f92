"""A closed round, step by step, from its events alone."""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from heapq import merge
from sys import intern
from typing import NamedTuple

from domain.events import (
    Event,
    HintGiven,
    PlayerDisqualified,
    PlayerJoined,
    PlayerReinstated,
    PlayerRemoved,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    RunHeld,
    SettlementRevised,
    WordAccepted,
    WordRejected,
    unhandled,
)
from domain.grid import Path
from domain.modes import mode_of
from domain.round.outcome import onlookers
from domain.round.standings import Standing, Total, rank
from domain.words import Verdict, fold


class Strike(StrEnum):
    """How the count takes points back."""

    DISQUALIFIED = "disqualified"
    REMOVED = "removed"
    CANCELLED = "cancelled"


class Step(NamedTuple):
    number: int
    at: int
    player_id: str
    verdict: Verdict | Strike
    key: str | None
    path: Path | None
    points: int
    score: int


class Replay:
    def __init__(self, start: RoundStarted, later: Iterable[Event]) -> None:
        self.start = start
        self.closed_at = start.at
        self.steps: list[Step] = []
        self.found: dict[str, list[Step]] = {}
        """Each player's accepted words, in the order in which players joined."""
        self.spellings: dict[str, tuple[str, ...]] = {}
        """By player, those that they typed, where the solution shows another first."""
        self._found_at: dict[str, array[int]] = defaultdict(lambda: array("q"))
        """The times of those words. Each frame of a large replay searches thousands of these."""
        self._joined_at: dict[str, int] = {}
        self._scores: dict[str, int] = {}
        self._steps_of: dict[str, list[Step]] = defaultdict(list)
        self._paths: dict[Path, Path] = {}
        self.disqualified: set[str] = set()
        self._cancelled: Collection[str] = ()
        self._onlookers: set[str] = set()
        self._removed: set[str] = set()
        closed, late = False, []
        for event in later:
            match event:
                case WordAccepted():
                    word = Verdict.ACCEPTED, event.key, event.path, event.points
                    step = self._add(event.at, event.player_id, *word)
                    self.found[event.player_id].append(step)
                    self._found_at[event.player_id].append(step.at)
                    if event.spelling:
                        typed = self.spellings.get(event.player_id, ())
                        self.spellings[event.player_id] = *typed, event.spelling
                case WordRejected() if closed:
                    late.append(event)
                case WordRejected():
                    self._refuse(event)
                case PlayerJoined() if event.player_id not in self.found:
                    self.found[event.player_id], self._scores[event.player_id] = [], 0
                    self._joined_at[event.player_id] = event.at
                case RoundClosed():
                    closed, self.closed_at = True, self._in_order(event.at)
                case RoundSettled() | SettlementRevised():
                    self._cancelled = frozenset(event.cancelled)
                    counted = {each.player_id for each in event.results}
                    self.disqualified = self.found.keys() - counted
                    self._onlookers = onlookers(start, event)
                case PlayerJoined():
                    self._removed.discard(event.player_id)
                case PlayerRemoved(forfeits=True):
                    self._removed.add(event.player_id)
                case PlayerRemoved() | HintGiven():
                    pass  # A replay shows words alone.
                case RunHeld() | PlayerDisqualified() | PlayerReinstated():
                    pass  # The revision that follows says who is left.
                case _:
                    raise unhandled(event)
        if mode_of(start).enters_onlookers:
            # A count names neither those whom it leaves out, nor anyone before it is made.
            self._onlookers.update(filter(self._sent_nothing_in_time, self.found))
        self._strike_out()
        for event in late:
            self._refuse(event)

    def of_players(self, player_ids: Collection[str]) -> Sequence[Step]:
        return list(merge(*(self._steps_of.get(each, ()) for each in set(player_ids))))

    def standings(self, at: int) -> list[Standing]:
        return rank(self.totals(at))

    def totals(self, at: int) -> dict[str, Total]:
        """Provisional while the round runs, and the final count from its close on."""
        final = at >= self.closed_at
        totals: dict[str, Total] = {}
        for player_id, found in self.found.items():
            if player_id in self._onlookers:
                continue
            if final and player_id not in self.disqualified:
                standing = (step for step in reversed(found) if step.key not in self._cancelled)
                last = next(standing, None)
                score = self._scores[player_id]
            elif not final and self._joined_at[player_id] <= at:
                count = bisect_right(self._found_at[player_id], at)
                last = found[count - 1] if count else None
                score = last.score if last else 0
            else:
                continue
            # Those with no word tie among themselves alone, in the order in which they came.
            totals[player_id] = Total(score, last.number if last else len(totals))
        return totals

    def _sent_nothing_in_time(self, player_id: str) -> bool:
        return all(step.verdict is Verdict.LATE for step in self._steps_of.get(player_id, ()))

    def _strike_out(self) -> None:
        for player_id in sorted(self.disqualified - self._onlookers):
            lost = -self._scores[player_id]
            strike = Strike.REMOVED if player_id in self._removed else Strike.DISQUALIFIED
            self._add(self.closed_at, player_id, strike, None, None, lost)
        shared = [
            step
            for step in self.steps
            if step.key in self._cancelled
            and step.verdict is Verdict.ACCEPTED
            and step.player_id not in self.disqualified
        ]
        for step in sorted(shared, key=lambda step: (step.points, step.key)):
            word = step.key, step.path, -step.points
            self._add(self.closed_at, step.player_id, Strike.CANCELLED, *word)

    def _refuse(self, event: WordRejected) -> None:
        key = fold(event.typed) or None
        self._add(event.at, event.player_id, event.verdict, key, event.path, 0)

    def _add(
        self,
        at: int,
        player_id: str,
        verdict: Verdict | Strike,
        key: str | None,
        path: Path | None,
        points: int,
    ) -> Step:
        self._scores[player_id] = score = self._scores[player_id] + points
        # A crowd repeats the same few keys and paths, which are kept once.
        path = path and self._paths.setdefault(path, path)
        word = verdict, key and intern(key), path, points
        step = Step(len(self.steps), self._in_order(at), intern(player_id), *word, score)
        self.steps.append(step)
        self._steps_of[player_id].append(step)
        return step

    def _in_order(self, at: int) -> int:
        """Time never runs back, though two processes may store words a little out of order."""
        return max(at, self.steps[-1].at if self.steps else self.start.at)
