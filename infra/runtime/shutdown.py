"""A process that is told to stop does stop, whatever it is waiting for."""

import logging
import os
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

STOP_SECONDS = 12


def limit_stop(stopping: Callable[[], bool], seconds: float = STOP_SECONDS) -> None:
    """End the process if it still runs this long after `stopping()` turns true.

    Nothing is lost by that: no word is answered before its commit, and any task can be run again.
    """

    def watch() -> None:
        while not stopping():
            time.sleep(0.2)
        time.sleep(seconds)
        log.warning("Still waiting %g s after the signal to stop: stopping all the same", seconds)
        os._exit(0)

    threading.Thread(target=watch, name="The stop's deadline", daemon=True).start()
