"""The hooks into eventlet's WSGI server, and the patching that comes before it."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

PRELUDE = """
import api.transport.monkey_patch
import eventlet, socket, sys
from api.transport.server import Server, listen

listener = listen("127.0.0.1", 0)
def connect():
    return socket.create_connection(listener.getsockname())
"""


@pytest.fixture
def http(echo_port):
    with closing(HTTPConnection("127.0.0.1", echo_port, timeout=30)) as connection:
        yield connection


def test_websocket_compression_is_declined(connect):
    client = connect(header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in client.getheaders()


def test_the_draft_websocket_protocol_is_refused(http):
    headers = {"Connection": "Upgrade", "Upgrade": "websocket"}
    http.request("GET", "/socket.io/?EIO=4&transport=websocket", headers=headers)
    assert http.getresponse().status == 426


def test_a_chunked_body_reaches_the_application(http):
    http.request("POST", "/echo", iter([b"lu", b"ne"]))
    assert http.getresponse().read() == b"lune"


def test_stopping_closes_idle_connections_and_finishes_running_requests(printed):
    script = """
        def app(environ, start_response):
            started.send()
            eventlet.sleep(0.05)
            start_response("200 OK", [])
            return [b"finished"]

        started, server = eventlet.Event(), Server(listener, app)
        idle, busy = connect(), connect()
        busy.sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")
        started.wait()
        server.stop()
        print(server._requests.running(), idle.recv(1), busy.makefile().read().split()[-1])
    """
    assert printed(PRELUDE, script) == ["0", "b''", "finished"]


def test_psycopg_waits_through_the_patched_select(printed):
    script = """
        from psycopg import waiting
        print(waiting.wait is waiting.wait_select, waiting.select.select.__module__)
    """
    assert printed(PRELUDE, script) == ["True", "eventlet.green.select"]


def test_socketio_loads_without_aiohttp(printed):
    script = """
        import flask_socketio
        print("aiohttp.client" in sys.modules)
    """
    assert printed(PRELUDE, script) == ["False"]
