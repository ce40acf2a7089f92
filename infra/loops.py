"""Work that a process does over and over, and takes up again after any failure."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from infra.database import URGENT
from infra.errors import StoreUnavailableError
from infra.queue import QueueUnavailableError

log = logging.getLogger(__name__)

T = TypeVar("T")

_OUTAGES = (StoreUnavailableError, QueueUnavailableError)


def repeat(name: str, step: Callable[[], None], pause: float) -> None:
    """A failure is logged when it begins and when it ends, not at every try."""

    def loop() -> None:
        URGENT.set(True)
        failure: type[Exception] | None = None
        while True:
            try:
                step()
            except Exception as error:
                if type(error) is not failure:
                    trace = None if isinstance(error, _OUTAGES) else error
                    log.warning("%s is held up: %s", name, error, exc_info=trace)
                failure = type(error)
            else:
                if failure:
                    log.info("%s goes on again", name)
                failure = None
            time.sleep(pause)

    threading.Thread(target=loop, name=name, daemon=True).start()


def for_each(items: Iterable[T], step: Callable[[T], None]) -> None:
    """One item that fails holds up none of the others. Its error is raised after them."""
    failure = None
    for item in items:
        try:
            step(item)
        except _OUTAGES:
            raise
        except Exception as error:
            failure = error
    if failure:
        raise failure
