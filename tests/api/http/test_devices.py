"""A player keeps their identity, and knows where they are signed in."""

import pytest

from infra.commands.admin import Admin
from tests.support.app import LocalSite
from tests.support.store import open_store

SESSION = "/api/v1/session"
IPHONE = {
    "User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1"
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("devices")) as store:
        yield LocalSite(store)


def test_a_browser_that_lost_its_storage_gets_its_player_back(site):
    browser = site.visitor()
    assert browser.post(SESSION).status_code == 401
    player = browser.post("/api/v1/players").json()
    answer = browser.post(SESSION)
    assert answer.json() == player | {"banned": False}
    renewed = set(answer.headers["Set-Cookie"].split("; "))
    assert {"HttpOnly", "SameSite=Strict", f"Path={SESSION}", "Max-Age=34560000"} <= renewed


def test_a_player_with_only_a_token_gets_the_cookie_at_their_next_visit(site):
    ana, browser = site.player(), site.visitor()
    assert browser.post(SESSION, headers=ana.credentials()).ok
    assert browser.post(SESSION).json()["token"] == ana.token


def test_the_cookie_opens_nothing_else_and_nothing_to_another_site(site):
    browser = site.visitor()
    token = browser.post("/api/v1/players").json()["token"]
    assert browser.post(SESSION, headers={"Origin": "https://other.example"}).status_code == 403
    forced = site.app.test_client(use_cookies=False)
    assert forced.post(SESSION, headers={"Cookie": f"chasse_player={token}"}).status_code == 200
    assert (
        forced.delete("/api/v1/me", headers={"Cookie": f"chasse_player={token}"}).status_code == 401
    )


def test_a_player_lists_their_devices_and_signs_one_out(site):
    ana, phone = site.player(), site.visitor()
    code = ana.post("/api/v1/me/recovery-code").json()
    token = phone.post("/api/v1/recoveries", json=code, headers=IPHONE).json()["token"]
    listed = {each["current"]: each for each in ana.get("/api/v1/me/devices").json()["devices"]}
    assert (len(listed), listed[False]["label"]) == (2, "Safari · iPhone")

    path = f"/api/v1/me/devices/{listed[False]['device_id']}"
    assert site.player().delete(path).status_code == 404
    assert ana.delete(path).status_code == 204
    assert (
        phone.post(SESSION).status_code == site.visitor(token).get("/api/v1/me").status_code == 401
    )
    assert ana.get("/api/v1/me").ok


def test_a_banned_player_is_told_so_and_may_still_read_what_is_public(site):
    ana = site.player()
    Admin(site.store, "operator").ban(ana.id)
    assert ana.post(SESSION).json()["banned"]
    assert (ana.get("/api/v1/rankings/all").status_code, ana.get("/api/v1/me").status_code) == (
        200,
        403,
    )


def test_a_transfer_code_is_no_token_and_cannot_be_made_without_end(site):
    ana = site.player()
    answers = [ana.post("/api/v1/me/transfer-code") for _ in range(11)]
    assert [answer.status_code for answer in answers] == [201] * 10 + [429]
    made = answers[9].json()
    assert made["link"] == f"http://localhost/profil#code={made['code']}"
    assert site.visitor(made["code"].replace("-", "")).get("/api/v1/me").status_code == 401
    assert site.post("/api/v1/recoveries", json=made).json()["player_id"] == ana.id


def test_a_device_signs_itself_out_and_the_profile_stays(site):
    ana, borrowed = site.player(), site.visitor()
    code = ana.post("/api/v1/me/recovery-code").json()
    borrowed.token = borrowed.post("/api/v1/recoveries", json=code).json()["token"]
    answer = borrowed.delete(SESSION)
    assert (answer.status_code, "Max-Age=0" in answer.headers["Set-Cookie"]) == (204, True)
    assert borrowed.post(SESSION).status_code == 401
    assert len(ana.get("/api/v1/me/devices").json()["devices"]) == 1


def test_signing_one_player_out_leaves_the_cookie_of_the_next(site):
    ana, browser = site.player(), site.visitor()
    bob = browser.post("/api/v1/players").json()
    assert browser.delete(SESSION, headers=ana.credentials()).status_code == 204
    assert browser.post(SESSION).json()["player_id"] == bob["player_id"]


def test_asking_whose_a_transfer_code_is_does_not_spend_it(site):
    ana = site.player("Ana")
    code = ana.post("/api/v1/me/transfer-code").json()
    told = site.post("/api/v1/recoveries/preview", json=code).json()
    assert told == {"player_id": ana.id, "nickname": "Ana", "bot": False}
    assert site.post("/api/v1/recoveries", json=code).status_code == 201
    assert site.post("/api/v1/recoveries/preview", json=code).status_code == 401
