"""Open sockets follow a rename, a ban, an erasure or a sign-out, whichever process made it."""

from api.sockets.channels.feed import Feed
from api.transport.socket_server import SocketServer
from infra.identity.changes import PlayerChanges
from infra.identity.players import valid_tokens
from infra.queries.views import PlayerView
from infra.store.streams import EventStore


class ChangeFollower:
    def __init__(self, store: EventStore, sockets: SocketServer, feed: Feed) -> None:
        self._store = store
        self._sockets = sockets
        self._feed = feed
        self._changes = PlayerChanges(store)
        self._pending: set[str] = set()
        """Kept until they are dealt with, in case the database goes away meanwhile."""

    def turn(self) -> None:
        self._pending |= self._changes.poll()
        if not self._pending:
            return
        connections = self._sockets.connections_of(self._pending)
        tokens = valid_tokens(self._store.database, self._pending)
        for connection in connections:
            if player := tokens.get(connection.token_digest):
                self._sockets.emit([connection], "player.updated", PlayerView(**player._asdict()))
            else:
                self._sockets.cut(connection)
        self._feed.players_changed(self._pending)
        self._pending = set()
