"""Work that would hold up a web process's one thread."""

from collections.abc import Callable
from typing import TypeVar

from eventlet import tpool

T = TypeVar("T")


def in_real_thread(work: Callable[[], T]) -> T:
    """Only for code that uses no lock, socket or query, and spends its time outside the GIL."""
    result: T = tpool.execute(work)
    return result
