"""The hooks into eventlet's WebSocket."""

import json
from contextlib import suppress

import pytest
from websocket import ABNF

from tests.support.waiting import eventually


def frame(text, opcode=ABNF.OPCODE_TEXT, last=True):
    return ABNF.create_frame(text, opcode, fin=int(last)).format()


@pytest.mark.parametrize("size", [0, 1, 2, 3, 200, 15_000])
def test_a_message_is_unmasked_wherever_the_reads_divide_it(connect, size):
    client, observer = connect(), connect()
    text = ("abcde" * size)[:size]
    data = frame("421" + json.dumps(["echo", text]))
    for cut in range(-4, 0):
        client.sock.sendall(data[:cut])
        observer.call("echo")  # Meanwhile, the server reads the first part.
        client.sock.sendall(data[cut:])
        assert client.recv() == f'431["{text}"]'


def test_eventlet_calls_our_unmasking(connect):
    client = connect()
    first, second = (client.call("state")["calls"]["_apply_mask"] for _ in range(2))
    assert first < second


def test_a_client_that_never_pauses_lets_other_threads_run(connect):
    client = connect()
    client.sock.sendall(frame('42["note",0]') * 1_000)
    assert client.call("state")["notes"].index("another thread") < 500


@pytest.mark.parametrize("text", ["", "x", "é", "4" + "[" * 5_000])
def test_a_frame_that_is_no_packet_is_ignored(connect, text):
    client = connect()
    client.send(text)
    assert client.call("echo", 1) == 1


@pytest.mark.parametrize(("count", "size"), [(257, 0), (14, 10_000)])
def test_a_message_in_too_many_or_too_large_fragments_closes_the_socket(connect, count, size):
    client = connect()
    fragment = frame("x" * size, ABNF.OPCODE_CONT, last=False)
    with suppress(ConnectionError):
        client.sock.sendall(frame("42[", last=False) + fragment * count)
    assert client.recv_frame().data == (1009).to_bytes(2) + b"Message too long"


def test_closing_a_socket_ends_its_thread_even_if_the_client_does_nothing(connect):
    observer = connect()
    eventually(lambda: observer.call("state")["requests"] == 1)
    client = connect()
    observer.call("hang_up", client.call("state")["sid"])
    eventually(lambda: observer.call("state")["requests"] == 1)
