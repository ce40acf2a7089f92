"""A few places, and a bounded wait for one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from infra.errors import StoreBusyError

_MOST_WAITING = 10_000


class Line:
    def __init__(self, places: int, patience: float) -> None:
        self._places = threading.Semaphore(places)
        self._patience = patience
        self._waiting = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        """Raises StoreBusyError if the line is too long, or after `patience` seconds in it."""
        self._waiting += 1
        let_in = self._waiting <= _MOST_WAITING and self._places.acquire(timeout=self._patience)
        self._waiting -= 1
        if not let_in:
            raise StoreBusyError("too many requests are waiting")
        try:
            yield
        finally:
            self._places.release()
