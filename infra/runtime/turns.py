"""Where a request lets words and other requests go first. `api/transport/gate.py` decides when.

Every query makes way. So only code that works for long between two queries needs this module.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Admit = Callable[[str, str], AbstractContextManager[None]]
"""Runs a block in turns, for an address and for whoever there bears these credentials.

It raises StoreBusyError if the first turn is too long in coming.
"""

_wait_if_due = ContextVar[Callable[[], None] | None]("wait_if_due", default=None)


def make_way() -> None:
    """Wait for another turn, if this request's is over. Outside a request, it does nothing."""
    if wait_if_due := _wait_if_due.get():
        wait_if_due()


def in_turns(items: Iterable[T]) -> Iterator[T]:
    """Makes way before each item is worked out."""
    make_way()
    for item in items:
        yield item
        make_way()


def at_most_every(seconds: float, work: Callable[[], None]) -> Callable[[], None]:
    """`work`, skipped until so long after it last ended. Reading makes way at every event."""
    due_at = 0.0

    def if_due() -> None:
        nonlocal due_at
        if time.monotonic() >= due_at:
            try:
                work()
            finally:
                due_at = time.monotonic() + seconds

    return if_due


@contextmanager
def making_way(wait_if_due: Callable[[], None] | None) -> Iterator[None]:
    """What `make_way` does within the block. None is for a block that words may be waiting for."""
    before = _wait_if_due.get()
    _wait_if_due.set(wait_if_due)
    try:
        yield
    finally:
        _wait_if_due.set(before)
