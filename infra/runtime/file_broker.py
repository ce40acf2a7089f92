"""Kombu's folder of messages, made safe to read while it is written to and after a crash.

A comment that begins with "Hook:" marks each reliance on kombu's internals, and
tests/infra/test_file_broker.py fails if kombu changes them.
"""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.exceptions import ChannelError
from kombu.transport import filesystem
from kombu.utils.json import dumps

_LONGEST_WAIT_SECONDS = 0.3


class Channel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        # Hook: kombu writes in place, and a worker that reads the file too early dies of it.
        draft = Path(self.data_folder_out, f"{time.time_ns()}_{uuid.uuid4()}")
        draft.write_text(dumps(payload))
        draft.rename(f"{draft}.{queue}.msg")

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        try:
            return super()._get(queue)
        except (ChannelError, ValueError):
            # Hook: kombu would end the worker over a message that a power failure cut short, or
            # that another worker took. It was only a wake-up.
            raise Empty from None


class Transport(filesystem.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        # Hook: told to stop, an idle worker sits out two of these waits, which Celery sets at 2 s.
        super().drain_events(connection, timeout and min(timeout, _LONGEST_WAIT_SECONDS))
