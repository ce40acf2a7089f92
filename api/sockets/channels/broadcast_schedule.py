"""Whose turn it is to be sent a leaderboard.

Sent to thousands at once, it would hold up their words for as long as that takes. So each turn of
the feed serves a share of them, with the latest.
"""

from itertools import islice
from math import ceil
from typing import Generic, TypeVar

T = TypeVar("T")

_SHORTEST_LAP, _USUAL_LAP = 200, 1_200
_MOST_A_SECOND = 3_500
"""Past this many leaderboards a second, a lap gets longer than the usual one."""
_LONGEST_TURN = 150
"""A later turn means that the process is short of time. Words come first, so it is not made up."""


class BroadcastSchedule(Generic[T]):
    def __init__(self, now: float) -> None:
        self._versions: dict[T, int] = {}
        """What each was last sent. Those who have waited longest come first."""
        self._turned_at = now

    def add(self, watcher: T) -> None:
        self._versions.setdefault(watcher, 0)

    def remove(self, watcher: T) -> None:
        self._versions.pop(watcher, None)

    def share(self, now: float) -> int:
        """How many to serve now. Each costs time, so a larger crowd takes longer to go round."""
        elapsed, self._turned_at = now - self._turned_at, now
        crowd = len(self._versions)
        lap = min(max(_SHORTEST_LAP, crowd), _USUAL_LAP)
        lap = max(lap, 1_000 * crowd // _MOST_A_SECOND)
        return ceil(crowd * min(elapsed, _LONGEST_TURN) / lap)

    def serve(self, version: int, most: int | None = None) -> list[T]:
        """Those who are next to get this version, and who then go to the back."""
        behind = (watcher for watcher, sent in self._versions.items() if sent < version)
        served = list(islice(behind, most))
        for watcher in served:
            del self._versions[watcher]
            self._versions[watcher] = version
        return served
