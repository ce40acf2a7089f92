"""The network between one tab and the server, which a test can read, disturb and cut."""

import json
import re
from functools import partial

PACKET = re.compile(r"4([23])(\d*)(\[.*)", re.DOTALL)
EVENT = "2"


class Network:
    def __init__(self, tab):
        self.submissions = []
        self.heard = []
        """All that the server said, whether it got through or not."""
        self.loses_words = False
        self.loses_answers = False
        self.refusals = []
        """Error codes to give the next words, in the server's place."""
        self.rewrite = lambda frame: frame
        """Changes what the server says, on its way to the page."""
        self._down = self._severed = False
        tab.page.route_web_socket(re.compile("/socket.io/"), self._connect)

    @property
    def connections(self):
        return len(self.said('"pingInterval"'))

    def cut(self, stays_down=False):
        """Drop the link. If it stays down, the page's next attempt hangs until the next cut."""
        self.loses_words = self.loses_answers = False
        self._down, self._severed = stays_down, True
        self._server.close()
        self._page.close()

    def go_silent(self):
        """Leave the link open, and carry nothing more on it either way. A new one works."""
        self._page.on_message(lambda _: None)
        self._server.on_message(lambda _: None)

    def said(self, text):
        return [frame for frame in self.heard if text in frame]

    def _connect(self, page):
        self._page, self._server = page, page.connect_to_server()
        self._severed = False
        self._page.on_message(partial(self._from_page, self._server))
        self._server.on_message(partial(self._from_server, page))

    def _from_page(self, server, frame):
        packet = PACKET.fullmatch(frame)
        if packet and packet[1] == EVENT and json.loads(packet[3])[0] == "word.submit":
            self.submissions.append(json.loads(packet[3])[1])
            if self.refusals:
                refusal = {"ok": False, "error": {"code": self.refusals.pop(0), "message": "Non."}}
                self._page.send(f"43{packet[2]}{json.dumps([refusal])}")
                return
            if self.loses_words:
                return
        # A frame that was on its way during a cut is lost: sending it would log an error.
        if not (self._down or self._severed):
            server.send(frame)

    def _from_server(self, page, frame):
        self.heard.append(frame)
        if not (self.loses_answers and '"verdict"' in frame):
            page.send(self.rewrite(frame))
