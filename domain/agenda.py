"""Which tournament the arena plays next. The daily ones come from their times, with no event."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from heapq import merge
from itertools import takewhile
from operator import attrgetter

from domain.appointments import LATE_AFTER, MISSED_AFTER, USUAL_ROUNDS, daily, is_missed
from domain.days import DAY, PARIS
from domain.tournament import Tournament, set_for

REMEMBERED_FOR = DAY
"""Nothing that was due earlier bears on what comes next."""
SWITCHED_OFF_AFTER = DAY // 2
"""A site that is away for longer had no outage: it is only switched on now and then."""
ANNOUNCED_FOR = 30 * DAY

_PARTS_OF_DAY = {5: "du soir", 12: "du matin", 14: "de midi", 18: "de l’après-midi", 24: "du soir"}
"""By the hour at which each ends."""
_START = attrgetter("starts_at")


@dataclass(frozen=True)
class Agenda:
    times: Collection[time]
    stored: Sequence[Tournament]
    """Those that have a stream, and are still to be played or were due in the last day."""
    now: int

    @property
    def under_way(self) -> Tournament | None:
        return next((each for each in self.stored if each.is_under_way), None)

    def awaited(self, until: int | None = None) -> Iterator[Tournament]:
        """Those that have yet to begin and still may, soonest first."""
        since, taken = self._earliest_start(), {each.tournament_id for each in self.stored}
        planned = (
            each
            for each in sorted(self.stored, key=_START)
            if each.is_planned and (each.on_demand or each.starts_at >= since)
        )
        usual = (each for each in _usual(self.times, since) if each.tournament_id not in taken)
        both = merge(planned, usual, key=_START)
        return takewhile(lambda each: until is None or each.starts_at <= until, both)

    def announced(self, tournament_id: str) -> Tournament | None:
        coming = self.awaited(until=self.now + ANNOUNCED_FOR)
        return next((each for each in coming if each.tournament_id == tournament_id), None)

    def has_the_next_round(self, attended: bool) -> Tournament | None:
        """Whose a round would be if it started now. `attended` says whether a person is there."""
        if going := self.under_way:
            return None if going.is_stalled(self.now) else going
        return next((each for each in self.awaited(self.now) if attended or each.on_demand), None)

    def on_the_dot(self, break_ends_at: int, stretch: int) -> int:
        """When to end a break: up to `stretch` later, if a tournament then starts on time."""
        soon = next(self.awaited(until=break_ends_at + stretch), None)
        return max(break_ends_at, soon.starts_at) if soon and not self.under_way else break_ends_at

    def _earliest_start(self) -> int:
        """One that falls due during another keeps its turn, however long that one lasts."""
        held_since = (
            min(each.starts_at, each.began_at - MISSED_AFTER)
            for each in self.stored
            if each.began_at is not None and not is_missed(each.due_at, self.now)
        )
        return max(min([self.now - MISSED_AFTER, *held_since]), self.now - REMEMBERED_FOR)


def lost_to_an_outage(since: int, now: int) -> range:
    """The times of the tournaments that could not start, if the site was down all this while."""
    return range(since - LATE_AFTER, now - MISSED_AFTER)


def usual_ones_lost(times: Collection[time], since: int, now: int) -> list[Tournament]:
    lost = lost_to_an_outage(since, now)
    if now - since > SWITCHED_OFF_AFTER:
        return []
    return list(takewhile(lambda each: each.starts_at in lost, _usual(times, lost.start)))


def _usual(times: Collection[time], since: int) -> Iterator[Tournament]:
    for at in daily(times, after=since - 1):
        hour = datetime.fromtimestamp(at // 1000, PARIS).hour
        part = next(name for end, name in _PARTS_OF_DAY.items() if hour < end)
        yield set_for(at, f"Tournoi {part}", USUAL_ROUNDS)
