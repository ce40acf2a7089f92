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
        return int(elapsed() + self._offset)

    def synchronise(self) -> None:
        before, told, after = elapsed(), self._read_time(), elapsed()
        # The answer was true at some instant of the exchange. Moving no further than that
        # requires keeps a slow answer from shifting a clock that was right.
        self._offset = min(max(self._offset, told - after), told - before)

    def rest(self, seconds: float) -> None:
        """Pause between two turns of a loop."""
        time.sleep(seconds)


def elapsed() -> float:
    """Milliseconds on this machine, from no set start. For pacing work, never for the game."""
    return time.monotonic() * 1000
