"""The worker that `chasse serve` keeps beside itself."""

import logging
import subprocess
import time
from collections.abc import Sequence

log = logging.getLogger(__name__)

_RESTART_AFTER_SECONDS = 1
_GRACE_SECONDS = 10


class Supervisor:
    def __init__(self, worker_command: Sequence[str]) -> None:
        self._command = [*worker_command, "--supervised"]
        self._start()

    def revive(self) -> None:
        status = self._worker.poll()
        if status is not None and time.monotonic() - self._started > _RESTART_AFTER_SECONDS:
            log.warning("The worker ended with status %d: starting another", status)
            self.stop()
            self._start()

    def ask_to_stop(self) -> None:
        """The end of its standard input is the worker's cue to finish."""
        if self._worker.stdin:
            self._worker.stdin.close()

    def stop(self) -> None:
        self.ask_to_stop()
        try:
            self._worker.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self._worker.kill()
            self._worker.wait()

    def _start(self) -> None:
        self._started = time.monotonic()
        self._worker = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
