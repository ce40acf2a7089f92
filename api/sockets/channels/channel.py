"""A stream that this process follows on behalf of the sockets that watch it."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from pydantic import BaseModel

from api.sockets.messages import NEWS
from api.transport.socket_server import Connection, SocketServer
from domain.events import Event
from infra.store.streams import EventStore


class Channel(ABC):
    def __init__(self, store: EventStore, sockets: SocketServer, stream: str) -> None:
        self.stream = stream
        self.version = 0
        self.audience: set[Connection] = set()
        self.used_at = time.monotonic()
        self._store = store
        self._sockets = sockets
        self._reading = threading.Lock()

    def add(self, connection: Connection) -> None:
        if connection.open:
            self.audience.add(connection)

    def remove(self, connection: Connection) -> None:
        self.audience.discard(connection)

    def catch_up(self, head: int | None = None) -> None:
        """`head` is the stream's version, if the caller has just read it."""
        with self._reading:
            self._read_up_to(self._store.head(self.stream) if head is None else head)

    @property
    def is_being_read(self) -> bool:
        return self._reading.locked()

    @property
    def is_live(self) -> bool:
        """Whether news must get through at once. The feed looks at other channels less often."""
        return False

    def players_changed(self, player_ids: set[str]) -> None:  # noqa: B027
        """Called when players have a new name, for news that shows one."""

    def publish(self) -> None:  # noqa: B027
        """Called whenever the feed looks, for news that is paced and not told event by event."""

    def _read_up_to(self, head: int) -> None:
        if head > self.version:
            self._take(self._store.scan(self.stream, after=self.version))

    def _take(self, events: Iterable[Event]) -> None:
        for event in events:
            self._on_event(event)
            self.version += 1

    @abstractmethod
    def _on_event(self, event: Event) -> None:
        """If this raises, it gets the same event again later: do first whatever can fail."""

    def _send(self, name: str, news: BaseModel, to: Collection[Connection] | None = None) -> None:
        assert isinstance(news, NEWS[name])
        self._sockets.emit(self.audience if to is None else to, name, news)
