"""A stream that this process follows on behalf of the sockets that watch it."""

import threading
from abc import ABC, abstractmethod

from api.transport.socket_server import Connection, Wire
from domain.events import Event
from infra.bootstrap import Game


class Channel(ABC):
    def __init__(self, game: Game, wire: Wire, stream: str) -> None:
        self.stream = stream
        self.version = 0
        self.audience: set[Connection] = set()
        self._game = game
        self._wire = wire
        self._reading = threading.Lock()

    def add(self, connection: Connection) -> None:
        if connection.open:
            self.audience.add(connection)

    def remove(self, connection: Connection) -> None:
        self.audience.discard(connection)

    def catch_up(self) -> None:
        with self._reading:
            for event in self._game.store.scan(self.stream, after=self.version):
                self._tell(event)
                self.version += 1

    def publish(self) -> None:  # noqa: B027
        """Called at every turn of the feed, for news that is paced and not told event by event."""

    @abstractmethod
    def _tell(self, event: Event) -> None:
        """If this raises, the event is told again later: do first whatever can fail."""

    def _emit(self, name: str, payload: object) -> None:
        self._wire.emit(self.audience, name, payload)
