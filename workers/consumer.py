"""The worker's connection to its queue: noticing that Redis is gone, and coming back to it.

A comment that begins with "Hook:" marks each reliance on Celery's internals, and
tests/workers/ fails if Celery changes them.
"""

import logging
from typing import Any

from celery.worker.consumer import consumer
from celery.worker.state import maybe_shutdown

from infra.runtime.outage import Outage

_RETRY_SECONDS = 1

_outage = Outage("Taking tasks from Redis")
# Hook: Celery logs a lost connection too, and only its wording tells that line from the others.
logging.getLogger(consumer.__name__).addFilter(
    lambda record: not record.getMessage().startswith("consumer: Connection to broker lost")
)


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        # Hook: Celery logs each attempt, and its pauses grow to 30 s with no setting for them.
        conn.ensure_connection(
            lambda error, _pause: _lost(error),
            interval_start=_RETRY_SECONDS,
            interval_step=0,
            interval_max=_RETRY_SECONDS,
            callback=maybe_shutdown,
        )
        _outage.succeeded()
        return conn

    def on_connection_error_before_connected(self, exc: Exception) -> None:
        # Hook: Celery would log an error each time that a new connection fails.
        _lost(exc)

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        # Hook: Celery has no signal for a lost connection.
        _lost(exc)
        super().on_connection_error_after_connected(exc)


def _lost(error: Exception) -> None:
    # A timeout and a refusal are the same outage.
    _outage.failed(ConnectionError(error))
