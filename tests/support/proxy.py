"""A TCP proxy on loopback between a client and a site, which cuts, delays or silently drops."""

import socket
import threading
import time
from contextlib import suppress


class Proxy:
    """Stands for the site: hand it to `Devices` in the site's place."""

    def __init__(self, site):
        self.clock = site.clock
        self.delay = 0
        """Seconds that all traffic waits, in each direction."""
        self.dropped = 0
        """How many of the clients' writes it has dropped."""
        self._target = ("127.0.0.1", site.port)
        self._dropping = self._refusing = False
        self._sockets = []

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)
        for end in (self._listener, *self._sockets):
            end.close()

    def cut(self):
        """Close every connection, and each new one at once."""
        self._refusing = True
        _hang_up(*self._sockets)

    def drop(self):
        """Accept all traffic and deliver none. A connection that loses any never works again."""
        self._dropping = True

    def restore(self):
        self._dropping = self._refusing = False
        self.delay = 0

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if self._refusing:
                    browser.close()
                    continue
                server, broken = socket.create_connection(self._target), threading.Event()
                self._sockets += [browser, server]
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._carry, args=[*ends, broken], daemon=True).start()

    def _carry(self, source, sink, broken):
        with suppress(OSError):
            while data := source.recv(65_536):
                if self._dropping:
                    broken.set()
                    self.dropped += sink.getpeername() == self._target
                if not broken.is_set():
                    time.sleep(self.delay)
                    sink.sendall(data)
        if not broken.is_set():
            _hang_up(sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
