"""The baseline: a stock Flask-SocketIO server with one round, which judges and stores nothing."""

# ruff: noqa: E402
import eventlet

eventlet.monkey_patch()

import os
import resource
from functools import cache
from threading import Event
from time import time

from flask import Flask
from flask_socketio import SocketIO, join_room

app = Flask(__name__)
socketio = SocketIO(app, async_mode="eventlet")
paused = Event()


@app.get("/readyz")
def ready():
    return {}


@app.post("/api/v1/players")
def sign_up():
    return {"player_id": "anyone", "nickname": "anyone", "token": "any"}, 201


@app.get("/api/v1/rounds/empty")
def results():
    return {"state": "settled", "results": [], "next": None}


@cache
def the_round():
    starts_at = time() * 1000
    ends_at = starts_at + float(os.environ["CHASSE_ROUND_SECONDS"]) * 1000
    grid = "SENT/RTIA/EARS/PISE"
    return {"round_id": "empty", "grid": grid, "starts_at": starts_at, "ends_at": ends_at}


def round_view():
    return the_round() | {"server_time": time() * 1000}


@socketio.on("arena.join")
def join(_payload):
    join_room("arena")
    return {"ok": True, "round": None if paused.is_set() else round_view()}


@app.put("/api/v1/ops/arena/pause")
def pause():
    paused.set()
    return {}


@app.delete("/api/v1/ops/arena/pause")
def resume():
    paused.clear()
    socketio.emit("round.started", round_view(), to="arena")
    return {}


@socketio.on("word.submit")
def submit(_payload):
    return {"ok": True, "verdict": "not_a_word"}


def broadcast():
    top = [
        {"player_id": "x" * 14, "nickname": f"Robot {n}", "rank": n, "score": 99} for n in range(10)
    ]
    board = {"round_id": "empty", "version": 1, "players": 1, "top": top, "scores": [[9, 9]] * 60}
    while True:
        began = time()
        socketio.emit("leaderboard", board, to="arena")
        socketio.sleep(max(0, began + 1 - time()))


if os.environ.get("CHASSE_BROADCAST"):
    socketio.start_background_task(broadcast)
# Out of the box it would stop at 1,024 connections, which says nothing of its speed.
resource.setrlimit(
    resource.RLIMIT_NOFILE, [min(50_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1])] * 2
)
socketio.run(app, host="127.0.0.1", port=int(os.environ["CHASSE_PORT"]), max_size=50_000)
