"""A TCP proxy before a store. It can fall silent, or cut off PostgreSQL in mid-commit."""

import re
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from tests.support.ports import free_port

_BEGIN, _COMMIT = b"BEGIN\0", b"COMMIT\0"


@dataclass
class Cut:
    event: re.Pattern
    committed: bool
    done: threading.Event = field(default_factory=threading.Event)


class Relay:
    def __init__(self, server_port):
        self.port = free_port()
        self._server = ("127.0.0.1", server_port)
        self._cuts = []
        self._network = threading.Event()
        """Each connection keeps the one that it began with, and is dead once that is set."""

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", self.port))
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()

    def cut(self, kind, committed):
        """Cut the next transaction that stores such an event, once its client has sent COMMIT.

        If `committed`, the database commits and its answer is lost. If not, the COMMIT is lost.
        The client cannot tell which. Gives a flag that is set when it has happened.
        """
        # After an apostrophe, the name is in the text of a query, and not among the rows to store.
        name = re.compile(b"(?<!')" + kind.__name__.encode())
        self._cuts.append(cut := Cut(name, committed))
        return cut.done

    @contextmanager
    def partitioned(self):
        """Drop every byte, both ways, and close nothing.

        The connections of that time stay dead afterwards, as behind a firewall that forgot them.
        This is harsher than a real network: the relay answers TCP's keep-alives.
        """
        self._network.set()
        try:
            yield
        finally:
            self._network = threading.Event()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        dead = self._network
        with suppress(OSError), client, socket.create_connection(self._server) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            doomed = []
            answers = threading.Thread(
                target=_answer, args=[server, client, doomed, dead], daemon=True
            )
            answers.start()
            self._ask(client, server, doomed, dead)
            _hang_up(client, server)
            answers.join()

    def _ask(self, client, server, doomed, dead):
        transaction = b""
        with suppress(OSError):
            while data := client.recv(65_536):
                if dead.is_set():
                    continue
                transaction = b"" if _BEGIN in data else transaction
                transaction += data if self._cuts else b""
                if _COMMIT in data and (cut := self._claim(transaction)):
                    if not cut.committed:
                        cut.done.set()
                        return
                    doomed.append(cut)
                server.sendall(data)

    def _claim(self, transaction):
        for cut in [cut for cut in self._cuts if cut.event.search(transaction)]:
            with suppress(ValueError):  # Another connection was first.
                self._cuts.remove(cut)
                return cut
        return None


def _answer(server, client, doomed, dead):
    with suppress(OSError):
        while data := server.recv(65_536):
            if doomed and _COMMIT in data:
                doomed[0].done.set()
                break
            if not dead.is_set():
                client.sendall(data)
    if not dead.is_set():
        _hang_up(client, server)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
