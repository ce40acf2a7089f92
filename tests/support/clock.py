"""Time that stands still until a test moves it."""

import time

from infra.runtime.clock import Clock


class StoppedClock(Clock):
    def __init__(self, now=1_800_000_000_000):
        self.time = now

    def now(self):
        return self.time

    def synchronise(self):
        pass

    def advance(self, milliseconds):
        self.time += milliseconds


def real_now():
    """For a history that a real server will show."""
    return time.time_ns() // 1_000_000
