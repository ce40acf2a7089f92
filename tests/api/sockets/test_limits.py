"""What strangers send, and what stands in their way."""

import json
import socket
from functools import partial

import pytest
import websocket
from sqlalchemy import select

from infra.store.tables import usage
from tests.support.connection import RefusedError
from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import open_store, stock_grid
from tests.support.visitor import code
from tests.support.waiting import TIMEOUT, eventually


def test_pages_are_compressed_and_under_a_strict_policy(long_arena):
    for path in ("/arene", "/static/site.css"):
        headers = long_arena.get(path, headers={"Accept-Encoding": "gzip, deflate"}).headers
        assert headers["Content-Encoding"] in ("gzip", "deflate")
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert long_arena.get("/api/v1/daily").headers["Cache-Control"] == "no-store"


def test_a_body_of_unknown_length_is_cut_short(long_arena):
    chunks = iter([b" " * 10_000] * 2)
    assert code(long_arena.post("/api/v1/players", data=chunks)) == (413, "too_large")


def test_another_site_can_neither_post_nor_open_a_socket(long_arena):
    handshake = "/socket.io/?EIO=4&transport=polling"
    own, other = {"Origin": long_arena.url}, {"Origin": "https://elsewhere.example"}
    assert code(long_arena.post("/api/v1/players", headers=other)) == (403, "bad_origin")
    forged = other | {"X-Forwarded-Host": "elsewhere.example", "X-Forwarded-Proto": "https"}
    assert long_arena.get(handshake, headers=forged).status_code == 400
    assert long_arena.get(handshake, headers=own).ok
    assert long_arena.post("/api/v1/players", headers=own).ok


@pytest.fixture
def raw(long_arena, ana):
    """A bare WebSocket, signed in, with little room for what it leaves unread."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2_048)
    link.connect(("127.0.0.1", long_arena.port))
    link.settimeout(TIMEOUT)
    url = f"ws://127.0.0.1:{long_arena.port}/socket.io/?EIO=4&transport=websocket"
    connection = websocket.create_connection(url, socket=link)
    connection.recv()
    connection.send("40" + json.dumps({"token": ana.token}))
    assert connection.recv().startswith("40")
    yield connection
    connection.shutdown()


@pytest.mark.parametrize("piece", ["", "x" * 10_000])
def test_an_endless_fragmented_message_is_cut_off(raw, bob, piece):
    def send_fragments():
        raw.send_frame(websocket.ABNF.create_frame("42[", websocket.ABNF.OPCODE_TEXT, fin=0))
        for _ in range(300 if not piece else 14):
            raw.send_frame(websocket.ABNF.create_frame(piece, websocket.ABNF.OPCODE_CONT, fin=0))

    try:
        send_fragments()
        assert raw.recv() == ""
    except (ConnectionError, websocket.WebSocketConnectionClosedException):
        pass
    assert bob.call("clock.read")["ok"]


def test_frames_that_are_no_packets_are_passed_over_and_a_fragmented_one_is_read(raw):
    for frame in ("", "x", "é", "4" + "[" * 5_000):
        raw.send(frame)
    raw.send_frame(websocket.ABNF.create_frame('421["clock', websocket.ABNF.OPCODE_TEXT, fin=0))
    raw.send_frame(websocket.ABNF.create_frame('.read"]', websocket.ABNF.OPCODE_CONT, fin=1))
    assert raw.recv().startswith('431[{"ok":true')


def test_a_client_that_never_reads_is_cut_off(long_arena, raw, bob):
    frame = websocket.ABNF.create_frame('421["none"]', websocket.ABNF.OPCODE_TEXT).format()
    # The answers are several megabytes: more than the system's buffers and ours together. Pongs
    # keep the heartbeat from being what closes the socket.
    pong = websocket.ABNF.create_frame("3", websocket.ABNF.OPCODE_TEXT).format()

    def flood():
        for _ in range(2_000):
            raw.sock.sendall(frame * 1_000 + pong)

    with pytest.raises(ConnectionError):
        flood()
    assert bob.call("clock.read")["ok"]


def test_a_player_has_a_limited_number_of_sockets_and_rooms(ana):
    tabs = [ana.another_tab() for _ in range(21)]
    for tab in tabs[:20]:
        tab.connect()
    with pytest.raises(RefusedError, match="too_many_sockets"):
        tabs[20].connect()
    assert [ana.post("/api/v1/rooms").status_code for _ in range(31)] == [201] * 30 + [429]


def test_limits_and_quotas_hold_across_processes_and_without_redis(tmp_path, postgres_url, redis):
    settings = {
        "database_url": postgres_url,
        "redis_url": redis.url,
        "trusted_proxies": "127.0.0.1",
    }
    with Site(tmp_path, signups_per_minute=3, daily_events_per_player=250, **settings) as site:
        with open_store(tmp_path, postgres_url) as store:
            for _ in range(3):
                stock_grid(store)
        site.web()
        other = site.web(port=free_port())

        def sign_up(url, address):
            return site.post(
                f"{url}/api/v1/players", headers={"X-Forwarded-For": address}
            ).status_code

        assert [sign_up(url, "203.0.113.1") for url in (site.url, other.url) * 2] == [
            201,
            201,
            201,
            429,
        ]
        ana = site.player()
        there = ana.another_tab(other.url)
        with open_store(tmp_path, postgres_url) as store:
            # A process keeps less than a step to itself, so each round is pooled before the next.
            for tab, total in [(ana, 100), (ana, 200), (there, 300)]:
                round_ = tab.post("/api/v1/rounds", json={"mode": "training"}).json()
                pooled = select(usage).filter_by(events=total)
                eventually(partial(store.database.rows, pooled))
        answers = (there.submit(round_["round_id"], "zzz") for _ in range(50))
        assert any(answer.get("error", {}).get("code") == "quota" for answer in answers)

        redis.stop()
        assert [sign_up(other.url, "203.0.113.2") for _ in range(4)] == [201, 201, 201, 429]
        cookie = site.get("/ops/login", headers={"X-Forwarded-Proto": "https"}).headers[
            "Set-Cookie"
        ]
        assert "Secure" in cookie
        assert "Traceback" not in site.output()
