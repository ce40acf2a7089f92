"""The hooks into Socket.IO and Engine.IO."""

import json

import pytest

from tests.support.connection import Connection
from tests.support.waiting import eventually


def test_an_event_can_be_answered_after_the_next_one_has_been(connect):
    client = connect()
    client.send('427["hold","first"]')
    assert client.call("echo", "second") == "second"
    client.send('42["release"]')
    assert client.recv() == '437["first"]'


def test_events_are_handled_in_the_order_sent(connect):
    client = connect()
    for number in range(200):
        client.send(f'42{number}["echo",{number}]')
    assert [client.recv() for _ in range(200)] == [f"43{n}[{n}]" for n in range(200)]


@pytest.mark.parametrize("packet", ["427{", "427[]", '427["echo",1,2]', "40{"])
def test_a_malformed_packet_is_answered(connect, packet):
    client = connect()
    client.send(packet)
    assert '"code":"bad_request"' in client.recv()
    assert client.call("echo", 1) == 1


def test_an_event_before_the_handshake_is_refused(connect):
    assert connect(player=None).call("echo")["error"]["code"] == "bad_token"


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_standard_client_understands_our_packets(echo_port, transport):
    client = Connection(f"http://127.0.0.1:{echo_port}", {"token": "ana"}, transport)
    try:
        assert client.call("emit", {"count": 1, "size": 2}) == {"count": 1, "size": 2}
        assert client.messages == [("news", [0, "éé"])]
    finally:
        client.close()


def test_a_socket_is_in_no_room_of_its_own(connect):
    assert connect().call("state")["rooms"] == [None]


def test_an_answer_to_an_idle_websocket_does_not_go_through_the_queue(connect):
    client = connect()
    first, second = (client.call("state")["calls"]["send"] for _ in range(2))
    assert first == second > 0


@pytest.mark.parametrize(("count", "size"), [(400, 10), (400, 10_000), (3, 3_000_000)])
def test_messages_stay_whole_and_in_order_when_they_overflow_the_buffers(connect, count, size):
    client = connect()
    client.send("42" + json.dumps(["emit", {"count": count, "size": size}]))
    for number in range(count):
        assert json.loads(client.recv()[2:]) == ["news", [number, "é" * size]]


def test_a_client_that_leaves_too_many_messages_unread_is_disconnected(connect):
    observer, client = connect(), connect("never reads")
    before = observer.call("state")["calls"].get("abort", 0)
    client.send("42" + json.dumps(["emit", {"count": 1_500, "size": 10_000}]))
    eventually(lambda: "never reads" in observer.call("state")["closed"])
    assert observer.call("state")["calls"]["abort"] > before


def test_a_disconnected_player_is_told_not_to_reconnect(connect):
    observer, client = connect(), connect("banned")
    observer.call("cut", "banned")
    assert client.recv() == "41"
    assert "banned" in observer.call("state")["closed"]


def test_hanging_up_sends_no_packet_that_would_stop_a_client_from_reconnecting(connect):
    observer, client = connect(), connect("moved")
    observer.call("hang_up", client.call("state")["sid"])
    assert client.recv() == ""
    assert "moved" in observer.call("state")["closed"]


def test_only_sockets_without_a_token_are_dropped(connect):
    player, anonymous = connect(), connect(player=None)
    player.call("drop_unauthenticated")
    assert anonymous.recv() == ""
    assert player.call("echo", 1) == 1
