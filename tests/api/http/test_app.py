import re

import pytest

from infra.commands.players import sign_up
from infra.queries.results import CROWD
from tests.support.site import Site
from tests.support.store import open_store, play, start_round
from tests.support.visitor import Visitor, code


def test_a_guest_needs_no_form_and_can_change_the_proposed_name(long_arena):
    created = long_arena.post("/api/v1/players")
    assert created.status_code == 201
    guest = Visitor(long_arena.url, created.json()["token"])
    assert guest.get("/api/v1/me").json()["nickname"] == created.json()["nickname"]
    guest.patch("/api/v1/me", json={"nickname": "  <b>Léa</b> "})
    assert guest.get("/api/v1/me").json()["nickname"] == "<b>Léa</b>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"json": {"nickname": "x" * 25}}, (400, "bad_nickname")),
        ({"json": {"nickname": "sale Bougnoule"}}, (400, "bad_nickname")),
        ({"json": {"nickname": "a\0"}}, (400, "bad_nickname")),
        ({"json": {"nickname": 7}}, (400, "bad_request")),
        ({"json": []}, (400, "bad_request")),
        ({"data": b'{"nickname": "\\ud800"}'}, (400, "bad_request")),
        ({"data": b"\xff"}, (400, "bad_request")),
        ({"data": b"[" * 10_000}, (400, "bad_request")),
        ({"data": b" " * 20_000}, (413, "too_large")),
        ({"data": iter([b" " * 10_000] * 2)}, (413, "too_large")),
    ],
)
def test_a_bad_sign_up_is_told_its_fault(long_arena, body, expected):
    assert code(long_arena.post("/api/v1/players", **body)) == expected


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
def test_errors_have_one_shape(long_arena, method, path, token, expected):
    assert code(Visitor(long_arena.url, token).request(method, path)) == expected


def test_a_missing_page_is_a_page_in_french(long_arena):
    answer = long_arena.get("/nulle-part")
    assert (answer.status_code, 'lang="fr"' in answer.text) == (404, True)


def test_the_openapi_description_is_whole(long_arena):
    answer = long_arena.get("/openapi.json")
    spec = answer.json()
    assert {"/api/v1/players", "/api/v1/rounds/{round_id}/solution", "/readyz"} <= spec[
        "paths"
    ].keys()
    for kind, name in re.findall(r'"#/components/(\w+)/([^"]+)"', answer.text):
        assert name in spec["components"][kind]


def test_a_class_behind_one_address_gets_in_and_a_flood_does_not(tmp_path):
    with Site(tmp_path) as site:
        site.serve()
        answers = [site.post("/api/v1/players") for _ in range(121)]
    assert {answer.status_code for answer in answers[:120]} == {201}
    assert code(answers[120]) == (429, "too_many_signups")


@pytest.mark.parametrize("crowd", [120, CROWD + 20])
def test_results_come_in_pages_and_a_slur_is_shown_to_its_finder_alone(tmp_path, crowd):
    with open_store(tmp_path) as store, Site(tmp_path) as site:
        players = [sign_up(store, f"Joueur {n}") for n in range(crowd)]
        (finder, token), words = players[-1], {player.player_id: ["rit"] for player, _ in players}
        round_id = start_round(store, "RITA/ESEL/NTRS/AIEU")
        play(store, round_id, words | {finder.player_id: ["rital"]})
        site.serve()
        pages = [site.settled(round_id)]
        while pages[-1]["next"]:
            pages.append(site.get(pages[-1]["next"]).json())
        own = Visitor(site.url, token).get(f"/api/v1/rounds/{round_id}").json()
        rivals = [
            Visitor(site.url, token).get(f"/api/v1/rounds/{round_id}", headers=accepted).json()
            for _, token in players[-3:-1]
            for accepted in ({"Accept-Encoding": "gzip"}, {"Accept-Encoding": "identity"})
        ]
        solution = site.get(f"/api/v1/rounds/{round_id}/solution")

    assert [len(page["results"]) for page in pages] == [50] * (crowd // 50) + [20]
    assert [row["rank"] for page in pages for row in page["results"]] == [1] + [2] * (crowd - 1)
    masked = {
        "key": "*****",
        "display": "*****",
        "spellings": ["*****"],
        "points": 2,
        "cancelled": False,
    }
    assert pages[0]["results"][0]["words"] == [masked]
    assert own["me"]["words"][0]["key"] == own["results"][0]["words"][0]["key"] == "RITAL"
    assert all(rival["results"] == pages[0]["results"] for rival in rivals)
    names = [f"Joueur {crowd - back}" for back in (3, 3, 2, 2)]
    assert ([rival["me"]["nickname"] for rival in rivals], pages[0]["me"]) == (names, None)
    assert "RITAL" not in solution.text
    assert "RITE" in solution.text
