"""The hooks into eventlet's WSGI server, and the patching that comes before it."""

import select
import socket
from contextlib import closing, suppress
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


def test_the_server_accepts_again_after_running_out_of_files(printed):
    script = """
        import logging, resource
        def app(environ, start_response):
            start_response("200 OK", [])
            return [b"served"]

        warned = eventlet.Event()
        logging.getLogger("api.transport.server").addFilter(lambda record: warned.send())
        resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
        clients = [connect() for _ in range(40)]
        server = Server(listener, app)
        warned.wait()
        for client in clients:
            client.close()
        client = connect()
        client.sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")
        print(client.makefile().read().split()[-1])
    """
    assert printed(PRELUDE, script) == ["served"]


@pytest.mark.parametrize("error", ["OSError(errno.EBADF, '')", "MemoryError", "SystemExit"])
def test_the_process_exits_if_the_accept_loop_ends_even_with_a_request_running(printed, error):
    script = f"""
        import errno
        def fail():
            raise {error}

        def app(environ, start_response):
            listener.accept = fail
            connect()
            eventlet.Event().wait()

        server, client = Server(listener, app), connect()
        client.sendall(b"GET / HTTP/1.0\\r\\n\\r\\n")
        try:
            eventlet.Event().wait()
        except SystemExit as exit:
            print(exit.code)
    """
    assert printed(PRELUDE, script) == ["1"]


@pytest.mark.parametrize(
    "start",
    [
        b"GET /",
        b"GET / HTTP/1.1\r\nName: ",
        b"POST /echo HTTP/1.1\r\nContent-Length: 9999\r\n\r\n",
        b"POST /unread HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n",
    ],
)
def test_a_request_that_trickles_in_is_dropped(short_timeout_port, start):
    with socket.create_connection(("127.0.0.1", short_timeout_port)) as client:
        client.sendall(start)
        dropped = True
        with suppress(ConnectionError):
            for _ in range(600):
                client.sendall(b"x")
                if select.select([client], [], [], 0.05)[0] and not client.recv(4_096):
                    break
            else:
                dropped = False
    assert dropped


def test_each_request_of_a_connection_has_its_own_deadline(printed):
    script = """
        from http.client import HTTPConnection
        from api.transport import server as module
        def app(environ, start_response):
            module.monotonic = lambda now=module.monotonic(): now + 100
            start_response("200 OK", [])
            return [b"served"]

        server, client = Server(listener, app), HTTPConnection(*listener.getsockname())
        for _ in range(2):
            client.request("GET", "/")
            print(client.getresponse().read().decode())
    """
    assert printed(PRELUDE, script) == ["served", "served"]


@pytest.mark.parametrize("answer", ["page", "WebSocketWSGI(lambda each: each.wait())"])
def test_a_closed_connection_is_freed_without_the_garbage_collector(printed, answer):
    script = f"""
        import gc
        from eventlet.websocket import WebSocket, WebSocketWSGI
        from eventlet.wsgi import HttpProtocol
        def page(environ, start_response):
            start_response("200 OK", [])
            return []

        def in_memory():
            return sum(isinstance(each, HttpProtocol | WebSocket) for each in gc.get_objects())

        gc.disable()
        server, client = Server(listener, {answer}), connect()
        client.sendall(
            b"GET / HTTP/1.1\\r\\nConnection: Upgrade\\r\\nUpgrade: websocket\\r\\n"
            b"Sec-WebSocket-Version: 13\\r\\nSec-WebSocket-Key: a2V5\\r\\n\\r\\n"
        )
        print(client.recv(12)[-3:].decode())
        client.close()
        server._requests.waitall()
        print(in_memory())
    """
    assert printed(PRELUDE, script) == ["200" if answer == "page" else "101", "0"]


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
