"""The worker's connection to its queue: noticing that Redis is gone, and coming back to it."""

import logging
from typing import Any

from celery.worker.consumer import consumer
from celery.worker.state import maybe_shutdown

from infra.runtime.outage import Outage

_RETRY_SECONDS = 1

_outage = Outage("Taking tasks from Redis")
# Celery has a line of its own for a lost connection.
logging.getLogger(consumer.__name__).addFilter(
    lambda record: not record.getMessage().startswith("consumer: Connection to broker lost")
)


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Celery's own logs each attempt, and its pauses grow to 30 s with no setting for them."""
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
        _lost(exc)

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        _lost(exc)
        super().on_connection_error_after_connected(exc)


def _lost(error: Exception) -> None:
    # A timeout and a refusal are the same outage.
    _outage.failed(ConnectionError(error))
