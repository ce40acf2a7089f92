"""The Celery queue. A message only wakes a worker: the store says what is left to do."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

from celery import Celery
from kombu import Connection
from kombu import Queue as Route
from kombu.exceptions import KombuError
from redis import RedisError

from infra.settings import Settings

_QUEUE = "chasse"


class Task(StrEnum):
    DEAL_GRIDS = "deal_grids"
    PREPARE_JOURNEY = "prepare_journey"
    SOLVE_GRID = "solve_grid"
    SETTLE_ROUND = "settle_round"
    FILL_ORDERS = "fill_orders"
    WEIGH_FINDINGS = "weigh_findings"
    RECOUNT_ROUNDS = "recount_rounds"
    RATE_ROUNDS = "rate_rounds"
    PACK_STREAMS = "pack_streams"


class Job(NamedTuple):
    task: Task
    args: tuple[str, ...] = ()


class QueueUnavailableError(Exception):
    """The broker did not answer."""


def celery_app(settings: Settings) -> Celery:
    # Celery puts CELERY_BROKER_URL and its like above any setting. They are another program's.
    for name in [name for name in os.environ if name.startswith("CELERY_")]:
        del os.environ[name]
    # Its one fix-up would load the Django project that DJANGO_SETTINGS_MODULE names.
    app = Celery("chasse", set_as_current=False, fixups=[])
    app.conf.update(
        task_default_queue=_QUEUE,
        task_ignore_result=True,
        task_publish_retry=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_prefetch_multiplier=1,
    )
    if settings.redis_url:
        options = {
            "max_retries": 0,
            "socket_timeout": 2,
            "socket_connect_timeout": 2,
            # No timeout covers a worker's wait for a task. This ends it if Redis falls silent.
            "health_check_interval": 1,
            # An acknowledgement that Redis missed would hold the worker's one slot for ever.
            "ack_emulation": False,
        }
        app.conf.update(broker_url=settings.redis_url, broker_transport_options=options)
        return app
    folder = settings.data_dir / "queue"
    folder.mkdir(exist_ok=True)
    app.conf.update(
        broker_url="filesystem://localhost",
        broker_transport="infra.runtime.file_broker:Transport",
        broker_transport_options={
            "data_folder_in": str(folder),
            "data_folder_out": str(folder),
            "control_folder": str(folder),
            "polling_interval": 0.1,
            "max_retries": 0,
        },
        # Declaring would keep a routing file, which a crash can leave unreadable for good.
        task_queues=[Route(_QUEUE, routing_key=_QUEUE, no_declare=True)],
    )
    return app


class Queue:
    """Sends jobs to the workers."""

    def __init__(self, settings: Settings) -> None:
        self._app = celery_app(settings)

    def send(self, jobs: list[Job]) -> None:
        with self._connection() as connection:
            for task, args in jobs:
                self._app.send_task(task.value, args, connection=connection)

    def depth(self) -> int:
        with self._connection() as connection:
            channel: Any = connection.default_channel
            return int(channel.queue_declare(_QUEUE).message_count)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        # Not pooled: jobs are few, and a fresh connection has no outage to recover from.
        try:
            with self._app.connection_for_write() as connection:
                yield connection
        except (KombuError, OSError, RedisError) as error:
            raise QueueUnavailableError(str(error)) from error
