"""Open sockets learn when the operator's notice changes or ends, whichever process set it."""

from api.site_status import site_status
from api.transport.socket_server import SocketServer
from infra.store.streams import EventStore


class SiteFollower:
    def __init__(self, store: EventStore, sockets: SocketServer) -> None:
        self._store = store
        self._sockets = sockets
        self.status = site_status(store)
        """What a socket that asks is told. It gets each later change."""

    def turn(self) -> None:
        status = site_status(self._store)
        if status != self.status:
            self.status = status
            self._sockets.emit_to_all("site.updated", status)
