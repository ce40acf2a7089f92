"""Work that a process does over and over, and takes up again after any failure."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from infra.errors import StoreUnavailableError
from infra.runtime.clock import Clock
from infra.runtime.concurrency_limit import EXEMPT
from infra.runtime.logs import about
from infra.runtime.outage import Outage
from infra.runtime.queue import QueueUnavailableError

log = logging.getLogger(__name__)

T = TypeVar("T")

_OUTAGES = (StoreUnavailableError, QueueUnavailableError)


class RoundError(Exception):
    """A failure that concerns one round. Its cause is the failure."""

    def __init__(self, round_id: str, cause: Exception) -> None:
        super().__init__(repr(cause))
        self.round_id = round_id


def repeat(clock: Clock, name: str, step: Callable[[], None], pause: float) -> None:
    """Run `step` for ever in a thread. A failure is logged only as it begins and ends.

    What is no `Exception` ends the process: the step's own clean-up was not written for it, and a
    process that lived on without this loop would look healthy and do nothing.
    """
    outage = Outage(name)

    def take_step() -> None:
        try:
            step()
        except Exception as error:
            trace = None if isinstance(error, _OUTAGES) else error
            extra = about(error.round_id if isinstance(error, RoundError) else None)
            outage.failed(error, exc_info=trace, extra=extra)
        else:
            outage.succeeded()

    def loop() -> None:
        EXEMPT.set(True)
        try:
            while True:
                take_step()
                clock.rest(pause)
        except BaseException:
            # Python itself ends green threads in this way as it exits.
            if not sys.is_finalizing():
                log.critical("%s has died: ending the process", name, exc_info=True)
                os._exit(1)

    threading.Thread(target=loop, name=name, daemon=True).start()


def for_each(
    items: Iterable[T], step: Callable[[T], None], round_of: Callable[[T], str | None]
) -> None:
    """One item that fails holds up none of the others. Its error is raised after them."""
    failure = round_id = None
    for item in items:
        try:
            step(item)
        except _OUTAGES:
            raise
        except Exception as error:
            failure, round_id = error, round_of(item)
    if failure and round_id:
        raise RoundError(round_id, failure) from failure
    if failure:
        raise failure
