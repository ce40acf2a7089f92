"""The hooks into Engine.IO's long-polling, and its upgrade to a WebSocket."""

import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import websocket

from tests.support.waiting import TIMEOUT, eventually

SEPARATOR = "\x1e"


class Polling:
    """A long-polling session that has signed in, with no GET pending."""

    def __init__(self, port, stack):
        self._port, self._stack, self._path = port, stack, "/socket.io/?EIO=4"
        self._path += "&sid=" + json.loads(self.get()[0][1:])["sid"]
        assert self.post('40{"token":"polling"}') == 200
        assert self.get()[0].startswith("40")

    def get(self):
        return self._request("GET")[1].split(SEPARATOR)

    def post(self, body):
        return self._request("POST", body)[0]

    def open_websocket(self):
        url = f"ws://127.0.0.1:{self._port}{self._path}&transport=websocket"
        tcp = self._stack.enter_context(socket.create_connection(("127.0.0.1", self._port)))
        tcp.settimeout(TIMEOUT)
        return websocket.create_connection(url, socket=tcp)

    def begin_upgrade(self):
        client = self.open_websocket()
        client.send("2probe")
        assert client.recv() == "3probe"
        return client

    def echoes(self):
        self.post('421["echo",1]')
        return eventually(lambda: "431[1]" in self.get())

    def _request(self, method, body=None):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=TIMEOUT)) as http:
            http.request(method, self._path + "&transport=polling", body)
            response = http.getresponse()
            return response.status, response.read().decode()


@pytest.fixture
def polling():
    with ExitStack() as stack:
        yield lambda port: Polling(port, stack)


def batch(size):
    return SEPARATOR.join(f'42{number}["echo",{number}]' for number in range(size))


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("9", id="unknown packet"),
        pytest.param("4" * (128 * 1024 + 1), id="too large"),
        pytest.param([b"4" * (128 * 1024 + 1)], id="too large, chunked"),
        pytest.param(batch(257), id="too many packets"),
        pytest.param("x", id="no packet"),
        pytest.param(b"4\xff", id="not UTF-8"),
        pytest.param("d=", id="empty form"),
        pytest.param("4" + "[" * 50_000, id="nested too deep"),
    ],
)
def test_a_bad_post_gets_an_error_and_leaves_nothing_open(polling, echo_port, connect, body):
    observer, session = connect(), polling(echo_port)
    before = observer.call("state")["closed"].count("polling")
    assert session.post(body) == 400
    assert observer.call("state")["closed"].count("polling") == before + 1
    eventually(lambda: observer.call("state")["requests"] == 1)


@pytest.mark.parametrize("size", [20, 256])
def test_a_batch_is_answered_in_order_and_16_packets_at_a_time(polling, echo_port, size):
    session = polling(echo_port)
    assert session.post(batch(size)) == 200
    answers = [f"43{number}[{number}]" for number in range(size)]
    for start in range(0, size, 16):
        assert session.get() == answers[start : start + 16]


def test_a_chunked_batch_is_answered(polling, echo_port):
    session = polling(echo_port)
    assert session.post([b'421["ec', b'ho",1]']) == 200
    assert session.get() == ["431[1]"]


@pytest.mark.parametrize("begin", [Polling.open_websocket, Polling.begin_upgrade])
def test_a_silent_upgrade_is_dropped_and_polling_goes_on(polling, short_timeout_port, begin):
    session = polling(short_timeout_port)
    assert begin(session).recv() == ""
    assert session.echoes()


def test_polling_goes_on_after_an_upgrade_fails_with_an_error(polling, echo_port):
    session = polling(echo_port)
    client = session.begin_upgrade()
    client.send(b"\xff is not UTF-8")
    assert client.recv() == ""
    assert session.echoes()


def test_a_second_upgrade_at_the_same_time_is_dropped(polling, echo_port):
    session = polling(echo_port)
    first = session.begin_upgrade()
    assert session.open_websocket().recv() == ""
    first.send("5")
    first.send('421["echo",1]')
    assert [first.recv(), first.recv()] == ["6", "431[1]"]


def test_a_finished_upgrade_outlives_the_timeout(polling, short_timeout_port):
    client = polling(short_timeout_port).begin_upgrade()
    client.send("5")
    # A later upgrade being dropped shows that the timeout has passed.
    assert polling(short_timeout_port).begin_upgrade().recv() == ""
    client.send('421["echo",1]')
    assert [client.recv(), client.recv()] == ["6", "431[1]"]
