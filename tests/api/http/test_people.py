"""The routes of cards and follows."""

import pytest

from infra.queries.paging import PAGE
from tests.support.app import local_site
from tests.support.store import play, start_round

FOLLOWS = "/api/v1/me/follows"


def code(answer):
    return answer.status_code, answer.json()["error"]["code"]


def test_a_follow_is_told_to_its_maker_alone_and_goes_with_either_player(site):
    ana, bob, eve = map(site.player, ("Ana", "Bob", "Ève"))
    mark = site.get("/api/v1/corrections").json()
    for each in (eve, bob, bob):
        answer = ana.put(f"{FOLLOWS}/{each.id}").json()
    assert answer == ana.get(FOLLOWS).json()
    assert answer["players"] == [
        {
            "player_id": who.id,
            "nickname": who.nickname,
            "bot": False,
            "rating": None,
            "online": False,
        }
        for who in (bob, eve)
    ]
    assert bob.put("/api/v1/me/presence", json={"hidden": True}).status_code == 204
    assert site.get("/api/v1/corrections").json() == mark
    assert sorted(ana.get("/api/v1/me/export").json()["follows"]) == sorted([bob.id, eve.id])
    his = bob.get("/api/v1/me/export")
    assert his.json()["profile"]["presence_hidden"]
    assert ana.id not in his.text

    bob.delete("/api/v1/me")
    for _ in range(2):
        assert ana.delete(f"{FOLLOWS}/{eve.id}").json() == {"players": []}
    assert code(ana.put(f"{FOLLOWS}/{bob.id}")) == (404, "unknown_player")
    assert code(ana.put(f"{FOLLOWS}/{ana.id}")) == (400, "bad_request")
    assert code(site.visitor().get(FOLLOWS)) == (401, "bad_token")


@pytest.mark.parametrize("part", ["rounds", "records", "versus"])
def test_an_erased_player_has_no_card(site, part):
    ana, bob = site.player(), site.player()
    assert ana.get(f"/api/v1/players/{bob.id}/{part}").ok
    bob.delete("/api/v1/me")
    assert code(ana.get(f"/api/v1/players/{bob.id}/{part}")) == (404, "unknown_player")


def test_anyone_reads_a_player_s_rounds_a_page_at_a_time(tmp_path):
    with local_site(tmp_path) as site:
        ana, played = site.player("Ana"), []
        for _ in range(PAGE + 1):
            site.store.clock.advance(1)
            played.insert(0, start_round(site.store, "LUNE/FRAC/ETNO/ESCE"))
            play(site.store, played[0], {ana.id: ["lune"]})
        first = site.get(f"/api/v1/players/{ana.id}/rounds").json()
        last = site.get(first["next"]).json()
        assert [each["round_id"] for each in first["rounds"] + last["rounds"]] == played
        assert last["next"] is None
