import re

import pytest

from tests.support.app import local_site
from tests.support.visitor import code


def test_a_guest_needs_no_form_and_can_change_the_proposed_name(site):
    created = site.post("/api/v1/players")
    assert created.status_code == 201
    guest = site.visitor(created.json()["token"])
    assert guest.get("/api/v1/me").json()["nickname"] == created.json()["nickname"]
    guest.patch("/api/v1/me", json={"nickname": "  <b>Léa</b> "})
    assert guest.get("/api/v1/me").json()["nickname"] == "<b>Léa</b>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"json": {"nickname": "x" * 25}}, (400, "bad_nickname")),
        ({"json": {"nickname": "sale Bougnoule"}}, (400, "bad_nickname")),
        ({"json": {"nickname": "Odile est une pute"}}, (400, "bad_nickname")),
        ({"json": {"nickname": "Modérateur"}}, (400, "bad_nickname")),
        ({"json": {"nickname": "a\0"}}, (400, "bad_nickname")),
        ({"json": {"nickname": 7}}, (400, "bad_request")),
        ({"json": []}, (400, "bad_request")),
        ({"data": b'{"nickname": "\\ud800"}'}, (400, "bad_request")),
        ({"data": b"\xff"}, (400, "bad_request")),
        ({"data": b"[" * 10_000}, (400, "bad_request")),
        ({"data": b" " * 20_000}, (413, "too_large")),
    ],
)
def test_a_bad_sign_up_is_told_its_fault(site, body, expected):
    assert code(site.post("/api/v1/players", **body)) == expected


@pytest.mark.parametrize(
    ("method", "path", "token", "expected"),
    [
        ("GET", "/api/v1/me", None, (401, "bad_token")),
        ("GET", "/api/v1/me", "wrong", (401, "bad_token")),
        ("GET", "/api/v1/rounds/none", None, (404, "unknown_round")),
        ("GET", "/api/v1/rounds/%00/solution", None, (404, "unknown_round")),
        ("GET", "/api/v1/rounds/none?after=-1", None, (400, "bad_request")),
        ("GET", "/api/v1/nothing", None, (404, "not_found")),
        ("PUT", "/api/v1/players", None, (405, "bad_method")),
    ],
)
def test_errors_have_one_shape(site, method, path, token, expected):
    assert code(site.visitor(token).request(method, path)) == expected


def test_a_missing_page_is_a_page_in_french(site):
    answer = site.get("/nulle-part")
    assert (answer.status_code, 'lang="fr"' in answer.text) == (404, True)


def test_the_openapi_description_is_whole(site):
    answer = site.get("/openapi.json")
    spec = answer.json()
    assert {"/api/v1/players", "/api/v1/rounds/{round_id}/solution", "/readyz"} <= spec[
        "paths"
    ].keys()
    for kind, name in re.findall(r'"#/components/(\w+)/([^"]+)"', answer.text):
        assert name in spec["components"][kind]


def test_a_class_behind_one_address_gets_in_and_a_flood_does_not(tmp_path):
    with local_site(tmp_path) as site:
        answers = [site.post("/api/v1/players") for _ in range(121)]
    assert {answer.status_code for answer in answers[:120]} == {201}
    assert code(answers[120]) == (429, "too_many_signups")
