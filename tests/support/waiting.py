"""Waiting for a condition, and never for a fixed time."""

import time

PATIENCE = 30
"""Seconds. Only a failing test waits this long, so it is generous enough for a busy machine."""


def eventually(condition, timeout=PATIENCE, *, explain=None):
    """The first true value of `condition()`. On a timeout, `explain()` says what went wrong."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            why = explain() if explain else f"the condition still gives {value!r}"
            raise AssertionError(f"After {timeout} s, {why}")
        time.sleep(0.02)
    return value
