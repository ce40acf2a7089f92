"""Waiting for a condition, and never for a fixed time."""

import time

PATIENCE = 30
"""Seconds. Only a failing test waits this long, so it is generous enough for a busy machine."""


def eventually(condition, timeout=PATIENCE, *, explain=None):
    """The first true value of `condition()`. On a timeout, `explain()` says what went wrong."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        if waited > timeout:
            why = explain() if explain else f"the condition still gives {value!r}"
            raise AssertionError(f"After {timeout} s, {why}")
        # Asking without rest would take the processor from what is being waited for.
        time.sleep(min(0.02 + waited / 20, 0.15))
    return value
