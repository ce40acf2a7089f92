"""How often watchers should read, so that a crowd with no cache before it cannot slow the players.

A read costs a process about 0.4 ms. Behind a shared cache, it sees one watcher and slows nobody.
"""

_FASTEST, _SLOWEST = 1_000, 10_000
_FOR_EACH_WATCHER = 4
"""So 250 reads a second, a tenth of a processor, until the slowest pace is reached."""


class WatchPace:
    def __init__(self) -> None:
        self.every = _FASTEST
        self._reads = self._since = 0

    def count_a_read(self, now: int) -> None:
        """Each watcher reads once in `every`, so the reads of that long are a head count."""
        if (elapsed := now - self._since) >= self.every:
            watchers = self._reads * self.every // elapsed
            self.every = min(max(watchers * _FOR_EACH_WATCHER, _FASTEST), _SLOWEST)
            self._reads, self._since = 0, now
        self._reads += 1
