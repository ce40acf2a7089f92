"""Who is owed a crowded room's lobby, and how many of them are sent it at each turn of the feed.

It is 100 kB with 500 members. Sent to all at each arrival, it would fill the network and hold up
words. So each socket gets the latest one when its turn comes, and skips those in between.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T")

SHARE_FOR_NEWS = 25
SHARE_FOR_ARRIVALS = 4
"""When nothing has changed but who is there. During a round, that waits for its end."""


class LobbyQueue(Generic[T]):
    def __init__(self) -> None:
        self._owed: dict[T, None] = {}
        """Those who have waited longest come first."""
        self._owed_news = 0
        """How many of the first have yet to hear of more than arrivals and departures."""

    def owe(self, watchers: Iterable[T], is_news: bool) -> None:
        self._owed |= dict.fromkeys(watchers)
        if is_news:
            self._owed_news = len(self._owed)

    def share(self, during_a_round: bool) -> int:
        arrivals = 0 if during_a_round else min(SHARE_FOR_ARRIVALS, len(self._owed))
        return max(min(SHARE_FOR_NEWS, self._owed_news), arrivals)

    def serve(self, during_a_round: bool) -> list[T]:
        served = list(islice(self._owed, self.share(during_a_round)))
        for watcher in served:
            del self._owed[watcher]
        self._owed_news = max(0, self._owed_news - len(served))
        return served
