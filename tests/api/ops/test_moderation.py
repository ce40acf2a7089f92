import re

import pytest

from tests.support.app import LocalSite
from tests.support.store import open_store, start_round


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with open_store(tmp_path_factory.mktemp("moderation")) as store:
        yield LocalSite(store, ops_token="sesame")


def log_in(browser):
    csrf = re.search(r'name="csrf" value="([^"]+)"', browser.get("/ops/login").text)[1]
    browser.post("/ops/login", data={"csrf": csrf, "token": "sesame"})
    return browser.get_cookie("chasse_ops").value


def test_logging_out_ends_the_session_on_the_server_even_from_an_old_tab(local):
    browser = local.app.test_client()
    cookies = [log_in(browser), log_in(browser)]

    def is_open(cookie):
        copy = local.app.test_client(use_cookies=False)
        return (
            copy.get("/api/v1/ops/audit", headers={"Cookie": f"chasse_ops={cookie}"}).status_code
            == 200
        )

    assert list(map(is_open, cookies)) == [False, True]
    browser.post("/ops/logout", data={"csrf": "that of an old tab"})
    assert list(map(is_open, cookies)) == [False, False]


def test_players_are_found_by_part_of_their_nickname_or_by_their_ban(local):
    operator, (emile, _) = local.visitor("sesame"), map(local.player, ("Émile 100%", "Emma"))

    def found(**query):
        return [
            each["nickname"]
            for each in operator.get("/api/v1/ops/players", params=query).json()["players"]
        ]

    assert found(nickname=" émi") == found(nickname="%") == found(nickname="MILE") == ["Émile 100%"]
    assert found(nickname="emile") == found(nickname="ÉMÎLE 1") == ["Émile 100%"]
    assert found(banned="true") == []
    assert operator.put(f"/api/v1/ops/players/{emile.id.upper()}/ban").ok
    assert found(banned="true") == ["Émile 100%"]
    assert found(nickname="emile") == found(nickname="ÉMÎLE 1") == ["Émile 100%"]


def test_an_id_is_read_as_it_was_pasted(local):
    round_id = start_round(local.store)
    listed = local.visitor("sesame").get(
        "/api/v1/ops/rounds", params={"id": f" {round_id.upper()}"}
    )
    assert [each["round_id"] for each in listed.json()["rounds"]] == [round_id]
