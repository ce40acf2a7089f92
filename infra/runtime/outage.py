"""Logging a failure that lasts: one line when it begins, and one when it ends."""

import logging
from typing import Any

log = logging.getLogger(__name__)


class Outage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._kind: type[BaseException] | None = None

    def failed(self, error: BaseException, **log_options: Any) -> None:
        """An error of another class than the last is another failure, and is logged too."""
        if type(error) is not self._kind:
            log.warning("%s is held up: %s", self._name, error, **log_options)
        self._kind = type(error)

    def succeeded(self) -> None:
        if self._kind:
            log.info("%s goes on again", self._name)
        self._kind = None
