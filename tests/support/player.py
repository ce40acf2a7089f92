"""A player with one tab open: HTTP with their token, and a socket."""

from contextlib import ExitStack
from uuid import uuid4

from tests.support import journal
from tests.support.connection import Connection
from tests.support.visitor import Visitor
from tests.support.waiting import TIMEOUT, eventually


class Player(Visitor):
    """The socket connects at first use. It never reconnects by itself: call `connect()`."""

    def __init__(self, url, identity):
        super().__init__(url, identity["token"])
        self.id = identity["player_id"]
        self.nickname = identity["nickname"]
        self.messages = []
        """Every `(name, payload)` that the server has sent to this tab, in order."""
        self._identity = identity
        self._socket = None
        self._other_tabs = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._other_tabs.close()
        self.disconnect()

    @property
    def socket(self):
        """The python-socketio client."""
        return self._socket or self.connect()

    def connect(self, transport="websocket", source=None):
        self.disconnect()
        self._socket = Connection(self.url, {"token": self.token}, transport, self.messages, source)
        return self._socket

    def disconnect(self):
        if self._socket:
            self._socket.close()
            self._socket = None

    def another_tab(self, url=None):
        return self._other_tabs.enter_context(Player(url or self.url, self._identity))

    def call(self, name, payload=None, timeout=TIMEOUT):
        """Send a request, `{}` by default, and return its acknowledgement."""
        journal.note(self.nickname, name, payload)
        return self.socket.call(name, {} if payload is None else payload, timeout=timeout)

    def submit(self, round_id, word, **fields):
        """Submit a word, under a fresh id unless `submission_id` is given."""
        submission = {"round_id": round_id, "submission_id": uuid4().hex, "word": word}
        return self.call("word.submit", submission | fields)

    def join_arena(self):
        """The running round, or else the next one."""
        seen = len(self.received("round.started"))
        snapshot = self.call("arena.join")
        assert snapshot["ok"], snapshot
        return snapshot["round"] or eventually(lambda: self.received("round.started")[seen:])[0]

    def received(self, name):
        return [payload for received, payload in self.messages if received == name]

    def wait_for(self, name, predicate=lambda _: True, timeout=TIMEOUT):
        """The first such message that fits, whether it has come already or is still to come."""
        return eventually(
            lambda: list(filter(predicate, self.received(name))),
            timeout,
            explain=lambda: f"no {name} fits. The last messages: {self.messages[-10:]}",
        )[0]
