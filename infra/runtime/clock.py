"""The database's time, so that all processes agree on a deadline whatever their own clocks say."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, read_time: Callable[[], float]) -> None:
        self._read_time = read_time
        self._offset = float("inf")
        self.synchronise()

    def now(self) -> int:
        """Epoch milliseconds. It asks nothing of the database."""
        return int(_monotonic() + self._offset)

    def synchronise(self) -> None:
        before, told, after = _monotonic(), self._read_time(), _monotonic()
        # The answer was true at some instant of the exchange. Moving no further than that
        # requires keeps a slow answer from shifting a clock that was right.
        self._offset = min(max(self._offset, told - after), told - before)


def _monotonic() -> float:
    return time.monotonic() * 1000
