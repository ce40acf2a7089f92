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
_A_FLOOD = 200
"""Words between two calls."""
_KEPT_BY_A_WORD = 8
"""Objects at most. Any more growth than that is not the words', and may be garbage."""


class GarbageCollector:
    def __init__(self, now: int) -> None:
        self._full_at = now
        self._words_stored = 0
        gc.freeze()
        gc.disable()

    def collect(self, arena: Event | None, now: int, words_stored: int) -> None:
        """Call it several times a second."""
        words, self._words_stored = words_stored - self._words_stored, words_stored
        if now - self._full_at >= (_FULL_EVERY if is_quiet(arena, now) else _FULL_AT_THE_LATEST):
            self._full_at = now
            gc.collect()
        elif words >= _A_FLOOD and gc.get_count()[0] <= _KEPT_BY_A_WORD * words:
            # These young all live on, and walking them would take a tenth of a busy process's time.
            # This makes them old at once.
            gc.freeze()
            gc.unfreeze()
        else:
            gc.collect(0)
