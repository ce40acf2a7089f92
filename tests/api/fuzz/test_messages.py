"""Hypothesis on every socket message."""

import re
from functools import partial
from operator import setitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from api.errors import CATALOGUE
from api.sockets.messages import REQUESTS, WordAnswer
from tests.api.fuzz.strategies import WORST, integers, texts, values
from tests.support.clock import DAY, START
from tests.support.store import words_of
from tests.support.waiting import eventually

paths = st.lists(st.integers(-1, 16) | integers, max_size=5)


@pytest.fixture(scope="module")
def neighbour(site):
    player = site.player()
    player.join_arena()
    return player


def good_fields(player, guest):
    """A value for each field with which its message would succeed."""
    code = player.post("/api/v1/rooms", json={"teams": 2}).json()["code"]
    assert all(guest.call(name, {"code": code})["ok"] for name in ("room.watch", "room.join"))
    round_ = player.post("/api/v1/rounds", json={"mode": "training"}).json()
    word = {"round_id": round_["round_id"], "submission_id": "1", "word": "mot", "path": None}
    options = {"size": 5, "seconds": 180, "classic": True, "locked": False}
    return (
        word
        | options
        | {
            "code": code,
            "player_id": guest.id,
            "nickname": "Léa",
            "key": None,
            "trusted": True,
            "words": None,
            "name": "5e B",
            "rounds": 4,
            "host_plays": True,
            "family": False,
            "names": "free",
            "seats": 300,
            "public": True,
            "starts_at": START + 100 * DAY,
            "weekly": True,
            "host": True,
            "teams": 3,
            "team": 1,
            "at_random": True,
        }
    )


def assert_described(answer, shape):
    if answer["ok"]:
        assert shape.model_validate(answer).model_dump(mode="json") == answer
    else:
        assert CATALOGUE[answer["error"]["code"]][0] != 500
        assert answer["error"]["message"]


def test_no_documented_message_is_left_out():
    page = (Path(__file__).parents[3] / "docs" / "api.md").read_text(encoding="utf-8")
    tables = re.findall(r"\| (?:Client|A host) sends.*?\n\n", page, re.DOTALL)
    senders = " ".join(re.findall(r"^\|[^|]*", "".join(tables), re.MULTILINE))
    assert set(re.findall(r"`(\w+\.\w+)", senders)) == REQUESTS.keys()


@pytest.mark.parametrize("name", REQUESTS)
def test_any_payload_is_answered_as_described_and_drops_nobody(site, neighbour, name):
    (request, shape), creator, guest = REQUESTS[name], site.player(), site.player()
    fields = good_fields(creator, guest)
    player = guest if name == "room.leave" else creator
    good = {field: fields[field] for field in request.model_fields}
    assert player.call(name, good)["ok"]

    def is_answered(payload):
        assert_described(player.call(name, payload), shape)

    # The pace allows a hundred messages, and after ten wrong codes a room reads no other field.
    others = st.sampled_from([*sorted(good.keys() - {"code"}), "unknown"])
    changes = st.dictionaries(others, st.one_of(texts, paths, values), min_size=1, max_size=2)
    payloads = changes.map(good.__or__) | values.map(lambda value: [value])
    settings(max_examples=60 if len(good) > 1 else 20)(given(payloads)(is_answered))()
    for field in sorted(good, key=lambda field: field == "code"):
        for value in WORST:
            is_answered(good | {field: value})
    assert neighbour.call("clock.read")["ok"]


@settings(max_examples=20)
@given(
    st.lists(
        st.fixed_dictionaries({"word": texts, "submission_id": texts}, optional={"path": paths}),
        min_size=1,
        max_size=20,
    )
)
def test_bad_words_never_fail_the_good_ones_around_them(site, bad_words):
    with site.player() as player:
        round_, answers = player.join_arena(), {}
        good_words = [{"word": key, "submission_id": f"good {key}"} for key in words_of(round_)]
        burst = [each for pair in zip(good_words, bad_words, strict=False) for each in pair]
        for number, word in enumerate(burst):
            payload = word | {"round_id": round_["round_id"]}
            player.socket.emit("word.submit", payload, callback=partial(setitem, answers, number))
        eventually(lambda: len(answers) == len(burst))
    for answer in answers.values():
        assert_described(answer, WordAnswer)
    assert {answers[number].get("verdict") for number in range(0, len(burst), 2)} == {"accepted"}
