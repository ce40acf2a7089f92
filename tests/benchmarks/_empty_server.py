"""The baseline: a stock Flask-SocketIO server with one round, which judges and stores nothing."""

# ruff: noqa: E402
import eventlet

eventlet.monkey_patch()

import os
from functools import cache
from time import time

from flask import Flask
from flask_socketio import SocketIO

app = Flask(__name__)
socketio = SocketIO(app, async_mode="eventlet")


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


@socketio.on("arena.join")
def join(_payload):
    return {"ok": True, "round": the_round() | {"server_time": time() * 1000}}


@socketio.on("word.submit")
def submit(_payload):
    return {"ok": True, "verdict": "not_a_word"}


socketio.run(app, host="127.0.0.1", port=int(os.environ["CHASSE_PORT"]))
