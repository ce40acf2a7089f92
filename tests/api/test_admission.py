"""Whatever is added to the URL map passes the gate, and is bounded."""

import re
from contextlib import contextmanager
from unittest.mock import Mock

import pytest
from pydantic import ValidationError
from werkzeug.test import Client

from api.http.admission import MAX_ADDRESS, gated
from api.payloads import MAX_ITEMS, MAX_TEXT, Payload
from domain.word_list import MAX_LIST_LENGTH
from infra.errors import StoreBusyError
from infra.runtime.turns import make_way, making_way
from tests.support.past_rounds import record_crowd
from tests.support.visitor import code

HOME = {"REMOTE_ADDR": "203.0.113.1"}


def refuse(_address, _credentials):
    raise StoreBusyError("too many requests are waiting")


class Unreadable:
    def __getattr__(self, name):
        raise AssertionError("the body was read")


def test_every_route_but_the_health_checks_is_refused_unread_by_a_full_gate(site):
    client, served = Client(gated(site.app, refuse)), set()
    site.do_the_workers_jobs()
    unread = HOME | {"wsgi.input": Unreadable(), "CONTENT_LENGTH": "2"}
    for rule in [*(rule.rule for rule in site.app.url_map.iter_rules()), "/nowhere"]:
        path = re.sub("<[^>]+>", "1", re.sub(r"<any\((\w+)[^>]+>", r"\1", rule))
        for method in ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"):
            if client.open(path, method=method, environ_overrides=unread).status_code != 503:
                served.add(rule)
    assert served == {"/healthz", "/readyz"}
    assert client.get("/api/v1/me", environ_base=HOME).json["error"]["code"] == "busy"
    assert client.get("/arene", environ_base=HOME).mimetype == "text/html"


def test_a_socket_opens_through_the_gate_and_its_long_polls_do_not(site):
    admit = Mock(side_effect=refuse)
    client = Client(gated(site.app, admit))
    client.post("/socket.io/?transport=polling&sid=known", environ_base=HOME)
    assert admit.call_count == 0
    client.get("/socket.io/?transport=polling", environ_base=HOME)
    assert admit.call_count == 1


def test_a_download_makes_way_until_its_last_chunk(site):
    turns = Mock()

    @contextmanager
    def admit(*_visitor):
        with making_way(turns):
            yield

    path = f"/api/v1/rounds/{record_crowd(site.store, players=12, words_each=100)}/replay.csv"
    with Client(gated(site.app, admit)).get(path, environ_base=HOME) as answer:
        so_far = [turns.call_count for _ in answer.response]
    assert len(so_far) == len(set(so_far)) > 3
    turns.reset_mock()
    make_way()
    assert not turns.called


def test_a_query_makes_way_unless_words_may_be_waiting_for_its_transaction(site):
    store = site.store
    with making_way(turns := Mock()):
        store.head("arena")
        assert turns.call_count == 1
        with store.transaction():
            store.head("arena")
            assert turns.call_count == 1
        assert turns.call_count == 2


@pytest.mark.parametrize("address", ["/api/v1/players/{}", "/api/v1/arena?unknown={}"])
def test_a_long_address_is_refused(site, address):
    assert code(site.get(address.format("a" * MAX_ADDRESS))) == (400, "bad_request")


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "a" * (MAX_TEXT + 1)},
        {"rows": [["a" * (MAX_TEXT + 1)]]},
        {"rows": [[]] * (MAX_ITEMS + 1)},
        {"rows": [["a"] * (MAX_ITEMS + 1)]},
    ],
)
def test_a_new_payload_has_a_limit_on_every_text_and_list(fields):
    class Tomorrow(Payload):
        text: str | None = None
        rows: list[list[str]] | None = None

    Tomorrow(text="a" * MAX_TEXT, rows=[["a"] * MAX_ITEMS] * MAX_ITEMS)
    with pytest.raises(ValidationError, match="too_long"):
        Tomorrow(**fields)


def test_a_list_of_words_may_be_as_long_as_its_reader_allows(site):
    ana, text = site.player(), "chat\n".ljust(MAX_LIST_LENGTH)
    assert site.post("/api/v1/word-lists", json={"text": text}).ok
    assert code(site.post("/api/v1/word-lists", json={"text": f"{text} "})) == (400, "bad_words")
    for path in ("worksheets", "challenges", "rounds"):
        asked = {"mode": "training", "words": ["zzz".ljust(MAX_TEXT + 1)] + [""] * MAX_ITEMS}
        assert "zzz" in ana.post(f"/api/v1/{path}", json=asked).json()["error"]["message"]


def test_a_field_that_is_far_too_long_keeps_its_own_error_code(site):
    ana, long = site.player(), "chat" + "." * 16_000 + "a"
    assert code(ana.post("/api/v1/worksheets", json={"words": [long]})) == (400, "bad_words")
    assert code(ana.patch("/api/v1/me", json={"nickname": long})) == (400, "bad_nickname")
