"""eventlet patches the process that uses it, so the transport always runs in another one."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from textwrap import dedent

import pytest
import websocket

from tests.support.ports import free_port
from tests.support.process import Process
from tests.support.waiting import TIMEOUT


class Client(websocket.WebSocket):
    """A bare WebSocket, on which a test writes the packets itself."""

    def call(self, name, payload=None):
        self.send("421" + json.dumps([name, payload]))
        return json.loads(self.recv().removeprefix("431"))[0]


def run_echo_server(folder, timeout):
    port = free_port()
    script = Path(__file__).with_name("echo_server.py")
    server = Process([sys.executable, script, port, str(timeout)], folder / "log", cwd=folder)
    try:
        server.wait_until(lambda: "ready" in server.output())
        yield port
    finally:
        server.kill()
    assert "Traceback" not in server.output()


@pytest.fixture(scope="session")
def echo_port(tmp_path_factory):
    yield from run_echo_server(tmp_path_factory.mktemp("echo"), timeout=600)


@pytest.fixture(scope="session")
def short_timeout_port(tmp_path_factory):
    """An echo server that soon drops a slow client."""
    yield from run_echo_server(tmp_path_factory.mktemp("echo"), timeout=1)


@pytest.fixture
def connect(echo_port):
    """Opens a socket to the echo server. It signs in as `player`, unless that is None."""

    def connect(player="ana", **options):
        tcp = stack.enter_context(socket.socket())
        # A small buffer soon fills up when a test does not read.
        tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        tcp.settimeout(TIMEOUT)
        tcp.connect(("127.0.0.1", echo_port))
        client = Client(skip_utf8_validation=True)
        url = f"ws://127.0.0.1:{echo_port}/socket.io/?EIO=4&transport=websocket"
        client.connect(url, socket=tcp, **options)
        assert client.recv().startswith("0")
        if player:
            client.send("40" + json.dumps({"token": player}))
            assert client.recv().startswith("40")
        return client

    with ExitStack() as stack:
        yield connect


@pytest.fixture
def printed(tmp_path):
    """Runs the pieces of a script in a new process, and returns the words that it printed."""

    def printed(*pieces):
        command = [sys.executable, "-c", "".join(map(dedent, pieces))]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    return printed
