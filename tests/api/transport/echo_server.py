"""The transport with no game behind it. Its events let a test drive it and look inside it."""

from functools import partial

import api.transport.monkey_patch  # noqa: F401

# isort: split
import sys
from collections import Counter

import eventlet
from flask import Flask, request
from pydantic import RootModel

from api.transport import socket_server
from api.transport.engine_sockets import EngineSockets
from api.transport.server import Server, listen
from api.transport.websocket import WebSocket
from infra.settings import Settings

app = Flask(__name__)
app.config["MAX_CONTENT_LENGTH"] = 100_000
app.post("/echo")(lambda: request.get_data())
sockets = socket_server.SocketServer(app, Settings(), ping_timeout=float(sys.argv[2]))
socket_server._AUTHENTICATION_SECONDS = -1
calls, held, notes, closed = Counter(), [], [], []


def count_calls(owner, name, wrap=lambda function: function):
    original = getattr(owner, name)

    def counted(*arguments, **options):
        calls[name] += 1
        return original(*arguments, **options)

    setattr(owner, name, wrap(counted))


def receive(name, connection, payload, reply):
    match name:
        case "hold":
            return held.append(lambda: reply(RootModel(payload)))
        case "release":
            held.pop()()
        case "emit":
            for number in range(payload["count"]):
                sockets.emit([connection], "news", [number, "é" * payload["size"]])
                if number % 7 == 0:
                    eventlet.sleep(0)
        case "note":
            if not notes:
                eventlet.spawn(notes.append, "another thread")
            notes.append(payload)
        case "cut":
            sockets.cut(*sockets.connections_of([payload]))
        case "hang_up":
            sockets.hang_up([payload])
        case "drop_unauthenticated":
            sockets.drop_unauthenticated()
        case "state":
            payload = {
                "sid": connection.sid,
                "calls": calls,
                "notes": notes,
                "closed": closed,
                "rooms": list(sockets._server.manager.rooms["/"]),
                "requests": server._requests.running(),
            }
    return reply(RootModel(payload))


count_calls(EngineSockets, "abort")
count_calls(WebSocket, "send")
count_calls(WebSocket, "_apply_mask", staticmethod)
names = [
    "echo",
    "hold",
    "release",
    "emit",
    "note",
    "cut",
    "hang_up",
    "drop_unauthenticated",
    "state",
]
handlers = {name: partial(receive, name) for name in names}
sockets.listen(
    lambda _address, auth: (auth["token"], "", False),
    handlers,
    lambda gone: closed.append(gone.player_id),
)
server = Server(listen("127.0.0.1", int(sys.argv[1])), app, timeout=float(sys.argv[2]))
print("ready", flush=True)
eventlet.Event().wait()
