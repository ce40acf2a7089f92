"""Waiting for a condition, and never for a fixed time."""

import time

TIMEOUT = 30
"""Seconds. Only a failing test waits this long, so it is generous enough for a busy machine."""

longest_pause = 0.02
"""Between two looks. Benchmarks read their clocks after a wait, so they need it short."""


def eventually(condition, timeout=TIMEOUT, *, explain=None):
    """The first true value of `condition()`. On a timeout, `explain()` says what went wrong."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        if waited > timeout:
            why = explain() if explain else f"the condition still gives {value!r}"
            raise AssertionError(f"After {timeout} s, {why}")
        time.sleep(min(0.02 + waited / 20, longest_pause))
    return value
