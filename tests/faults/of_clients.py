"""Clients that misbehave, or are put out. The others play on."""

import json
import resource
import socket
import struct
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.faults.history import Ban, now
from tests.support.visitor import Visitor
from tests.support.waiting import TIMEOUT

_POLLING = "/socket.io/?EIO=4&transport=polling"
_UPGRADE = (
    "GET /socket.io/?EIO=4&transport=websocket{} HTTP/1.1\r\nHost: game\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_UNFINISHED = [
    b"",
    b"\x16\x03\x01 is how TLS begins\r\n\r\n",
    b"GET / HTTP/1.1\r\nHost: ga",
    b"POST /api/v1/players HTTP/1.1\r\nHost: game\r\nContent-Length: 99\r\n\r\n{",
    b"GET /regles HTTP/1.1\r\nHost: game\r\n\r\n" * 5,
    _UPGRADE.format("").encode(),
    # A frame that promises 200 bytes.
    _UPGRADE.format("").encode() + b"\x81\xfe\x00\xc8mask",
]


def send_rude_clients(trial):
    """They send nonsense, or begin something and fall silent. Half then vanish with a reset."""
    webs = trial.in_full_strength().webs
    trial.take_aim()
    with ExitStack() as hang_up:
        for web in webs:
            stranger = Visitor(web.url)
            assert stranger.get("/", headers={"Host": "a..b"}).status_code == 400
            for body in ("9", "4" * 200_000):
                with suppress(OSError):  # The refusal may come before the body is all sent.
                    assert (
                        stranger.post(_POLLING + _session(stranger), data=body).status_code == 400
                    )
            for opening in [*_UNFINISHED, _UPGRADE.format(_session(stranger)).encode()]:
                for reset in (False, True):
                    client = hang_up.enter_context(_connect(web))
                    client.setsockopt(
                        socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0)
                    )
                    client.sendall(opening)
        trial.until_answered(now(), "accepted")
    assert "how TLS begins" not in trial.site.output(), "A request was logged."


def ban_a_player(trial):
    """No fault of the server's, but a race between two processes over a player in mid-word."""
    path = f"players/{(player_id := trial.rng.choice(trial.in_the_arena))}/ban"
    trial.in_full_strength()
    trial.take_aim()
    trial.until(lambda: trial.operator.put(path).ok, "the ban is refused")
    began = now()
    time.sleep(0.5)
    trial.history.bans.append(Ban(player_id, began, now()))
    trial.until(lambda: trial.operator.delete(path).ok, "the ban is never lifted")


def set_a_player_aside(trial):
    """It races a count, and loses its workers. Putting them back runs into the next fault."""
    player_id, site = trial.rng.choice(trial.in_the_arena), trial.in_full_strength()
    path = f"players/{player_id}"

    def decide(action):
        return trial.operator.post(f"{path}/decisions", json={"action": action}).ok

    def own_rounds():
        return trial.operator.get(f"{path}/rounds").json().get("rounds")

    trial.until(own_rounds, "the player has no round")
    trial.take_aim()
    trial.until(lambda: decide("set_aside"), "setting aside is refused")
    for worker in site.workers:
        worker.kill()
        worker.start()
    trial.until_counted_again()
    assert all(each["set_aside"] for each in trial.until(own_rounds, "the rounds can't be read"))
    trial.until(lambda: decide("restore"), "the player is never put back")


def use_up_the_descriptors(trial):
    """More connections than a web process may hold. It must serve again under the same limit."""
    web = trial.rng.choice(trial.in_full_strength().webs)
    process = psutil.Process(web.process.pid)
    trial.take_aim()
    with _few_descriptors(process, spare=30) as limit:
        with ExitStack() as hang_up:
            # Descriptors are numbered, and a limit counts the gaps among them too.
            for _ in range(limit):
                hang_up.enter_context(_connect(web))
            trial.until(lambda: process.num_fds() >= limit, "descriptors never run out")
            time.sleep(trial.rng.uniform(0.2, 1))
        with trial.recovery("descriptors"):
            trial.until(lambda: web.answers("/readyz"), "the process serves no more")


@contextmanager
def _few_descriptors(process, spare):
    usual = process.rlimit(resource.RLIMIT_NOFILE)
    limit = process.num_fds() + spare
    process.rlimit(resource.RLIMIT_NOFILE, (limit, usual[1]))
    try:
        yield limit
    finally:
        process.rlimit(resource.RLIMIT_NOFILE, usual)


def _session(stranger):
    """Open a long-polling session, and give the end of its address."""
    return "&sid=" + json.loads(stranger.get(_POLLING).text[1:])["sid"]


def _connect(web):
    return socket.create_connection(("127.0.0.1", web.port), TIMEOUT)
