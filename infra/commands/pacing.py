"""Long work that nobody waits for is done a slice at a time, with gaps for the words."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from infra.store.database import Database

T = TypeVar("T")

SLICE_SECONDS = 0.5
"""After this long a worker leaves the rest for its next task, and the database to others."""
_SLICES_WITH_GAPS = 3
"""Still less than the time after which a task is sent again, so that copies never pile up."""
_LONGEST_GAP_SECONDS = 0.025


def begin_slice(others_wait: Callable[[], bool], has_gaps: bool = False) -> Callable[[], bool]:
    """Gives a way to ask whether it is over. Work that leaves gaps may go on for longer."""
    stop_at = time.monotonic() + SLICE_SECONDS * (_SLICES_WITH_GAPS if has_gaps else 1)
    return lambda: time.monotonic() >= stop_at or others_wait()


def with_gaps(database: Database, steps: Iterable[T]) -> Iterator[T]:
    """Words poll for SQLite's one lock, and need a gap in which to find it free."""
    began = time.monotonic()
    for step in steps:
        if database.is_sqlite:
            time.sleep(min(time.monotonic() - began, _LONGEST_GAP_SECONDS))
        yield step
        began = time.monotonic()
