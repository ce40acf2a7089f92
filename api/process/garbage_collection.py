"""Python's garbage collector, kept from stalling a crowd.

A collection stops every socket while it walks a generation, and with 5,000 sockets a full one takes
a second. Python would start one at any moment, and its count of new objects misses those that each
word makes to replace old ones. So the young are collected by the clock, and the rest between
rounds.
"""

import gc

from domain.arena import is_quiet
from domain.events import Event

_FULL_EVERY, _FULL_AT_THE_LATEST = 5 * 60_000, 30 * 60_000


class GarbageCollector:
    def __init__(self, now: int) -> None:
        self._full_at = now
        gc.freeze()
        gc.disable()

    def collect(self, arena: Event | None, now: int) -> None:
        """Call it several times a second."""
        if now - self._full_at < (_FULL_EVERY if is_quiet(arena, now) else _FULL_AT_THE_LATEST):
            gc.collect(0)
        else:
            self._full_at = now
            gc.collect()
