"""Riding out a moment without grids."""

import time
from collections.abc import Callable
from typing import TypeVar

from api.errors import granted
from domain.refusals import Refusal

T = TypeVar("T")

_TRIES = 15


def once_stocked(start: Callable[[], T | Refusal]) -> T:
    """A rush can empty the stock. If workers are there, it fills again within a few seconds."""
    for _ in range(_TRIES):
        if (outcome := start()) is not Refusal.NO_GRID:
            break
        time.sleep(0.2)
    return granted(outcome)
