import pytest

from tests.support.connection import Connection, RefusedError
from tests.support.store import words_of
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def ana(long_arena):
    with long_arena.player() as player:
        yield player


@pytest.fixture(scope="module")
def round_id(ana):
    return ana.join_arena()["round_id"]


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"word": "x" * 65}, "bad_request", "word"),
        ({"word": 7}, "bad_request", "word"),
        ({"word": None}, "bad_request", "word"),
        ({"word": b"bytes"}, "bad_request", "word"),
        ({"word": "\ud800"}, "bad_request", "JSON"),
        ({"submission_id": ""}, "bad_request", "submission_id"),
        ({"submission_id": "x" * 65}, "bad_request", "submission_id"),
        ({"path": "012"}, "bad_request", "path"),
        ({"path": [0, True]}, "bad_request", "path"),
        ({"path": [0] * 65}, "bad_request", "path"),
        ({"padding": "x" * 20_000}, "too_large", "16 Kio"),
        ({"round_id": "0" * 14}, "unknown_round", "manche"),
        ({"round_id": "\0"}, "unknown_round", "manche"),
    ],
)
def test_a_bad_submission_is_told_its_fault(ana, round_id, fields, code, cause):
    good = {"round_id": round_id, "submission_id": "s", "word": "zzz"}
    answer = ana.call("word.submit", good | fields)
    assert (answer["ok"], answer["error"]["code"]) == (False, code)
    assert cause in answer["error"]["message"]


@pytest.mark.parametrize("payload", ["text", 7, [], ({}, {})])
@pytest.mark.parametrize("name", ["word.submit", "arena.join", "round.join"])
def test_a_payload_must_be_one_object(ana, name, payload):
    assert ana.call(name, payload)["error"]["code"] == "bad_request"


@pytest.mark.parametrize("name", ["word.steal", "connect", "disconnect"])
def test_an_unknown_message_is_answered(ana, name):
    assert ana.call(name)["error"]["code"] == "not_found"


@pytest.mark.parametrize(
    "frame", ["2", "27{", "27[]", "2" + "[" * 5_000, "9", "x", "3", "0{", "0[1]"]
)
def test_a_garbled_frame_leaves_the_socket_working(ana, frame):
    tab = ana.another_tab()
    tab.socket.eio.send(frame)
    assert tab.call("clock.read")["ok"]


def test_a_huge_frame_closes_its_own_socket_and_no_other(long_arena, ana):
    tab = ana.another_tab()
    tab.socket.emit("word.submit", {"word": "x" * 200_000})
    eventually(lambda: not tab.socket.connected)
    assert ana.call("clock.read")["ok"]


@pytest.mark.parametrize(
    "auth", [None, {}, {"token": "wrong"}, {"token": 7}, {"token": "\ud800\0"}, "x"]
)
def test_a_socket_needs_a_good_token(long_arena, auth):
    with pytest.raises(RefusedError) as refusal:
        Connection(long_arena.url, auth)
    assert refusal.value.data["code"] == "bad_token"


def test_a_malformed_submission_does_not_use_up_its_id(ana):
    round_ = ana.join_arena()
    assert not ana.submit(round_["round_id"], "x" * 65, submission_id="once")["ok"]
    assert ana.submit(round_["round_id"], words_of(round_)[0], submission_id="once")["points"] == 11
