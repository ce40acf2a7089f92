"""Limits how many requests run at once. The others wait for a while, then get `busy`."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from infra.errors import StoreBusyError

EXEMPT = ContextVar("exempt", default=False)
"""Set in the loops that keep rounds moving, which must never wait behind requests."""

_MOST_WAITING = 10_000
_STUCK_AFTER_SECONDS = 0.1


class ConcurrencyLimit:
    def __init__(self, at_once: int, timeout: float) -> None:
        self._slots = threading.Semaphore(at_once)
        self._timeout = timeout
        self._at_once = at_once
        self._waiting = 0
        self._freed_at = 0.0

    def is_crowded(self) -> bool:
        """Whether there is a line, and it moves. Holding others back won't help a stuck one."""
        moves = time.monotonic() - self._freed_at < _STUCK_AFTER_SECONDS
        return moves and self._waiting > self._at_once

    @contextmanager
    def slot(self) -> Iterator[None]:
        """Raises StoreBusyError if too many are waiting, or after `timeout` seconds."""
        if EXEMPT.get():
            yield
            return
        self._waiting += 1
        admitted = self._waiting <= _MOST_WAITING and self._slots.acquire(timeout=self._timeout)
        self._waiting -= 1
        if not admitted:
            raise StoreBusyError("too many requests are waiting")
        try:
            yield
        finally:
            self._freed_at = time.monotonic()
            self._slots.release()
