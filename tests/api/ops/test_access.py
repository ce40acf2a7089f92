import re

import pytest
import requests

from tests.support.app import app_on
from tests.support.connection import Connection, RefusedError
from tests.support.site import Site
from tests.support.store import open_store, play_solo
from tests.support.visitor import Visitor


def browser():
    session = requests.Session()
    session.trust_env = False
    return session


def log_in(session, site, token):
    csrf = re.search(r'name="csrf" value="([^"]+)"', session.get(f"{site.url}/ops/login").text)[1]
    return session.post(f"{site.url}/ops/login", data={"csrf": csrf, "token": token})


def test_every_ops_route_is_closed_to_strangers_and_to_players(site, host):
    with open_store(site.folder) as store:
        app = app_on(store)
    rules = [
        rule
        for rule in app.url_map.iter_rules()
        if re.search("ops|metrics", rule.rule + rule.endpoint)
    ]
    walked = [
        (method, re.sub("<[^>]+>", "0" * 14, rule.rule))
        for rule in rules
        for method in rule.methods - {"OPTIONS", "HEAD"}
        if rule.rule != "/ops/login"
    ]
    assert len(walked) >= 19
    for visitor in (Visitor(site.url), site.player()):
        for method, path in walked:
            answer = visitor.request(method, path, allow_redirects=False)
            expected = (302, "/ops/login") if path.startswith("/ops") else (401, None)
            assert (answer.status_code, answer.headers.get("Location")) == expected, path
    assert host.get("audit").json()["entries"] == []


def test_sockets_have_no_ops_side(site, host):
    with pytest.raises(RefusedError):
        Connection(site.url, {"token": host.token})
    assert site.player().call("ops.overview")["error"]["code"] == "not_found"


def test_the_token_opens_a_session_whose_changes_need_its_csrf_token(site, host):
    private = play_solo(site.player(), mode="journey", level=1)["round_id"]
    pause = f"{site.url}/api/v1/ops/arena/pause"
    with browser() as session:
        assert session.post(f"{site.url}/ops/login", data={"token": host.token}).status_code == 403
        assert "not the ops token" in log_in(session, site, "wrong é").text
        page = log_in(session, site, host.token)
        cookie = page.history[0].headers["Set-Cookie"]
        assert (page.url, "HttpOnly" in cookie, "SameSite=Strict" in cookie) == (
            f"{site.url}/ops",
            True,
            True,
        )
        csrf = re.search(r'name="csrf-token" content="([^"]+)"', page.text)[1]
        assert (
            session.delete(pause).status_code
            == session.delete(pause, headers={"X-CSRF-Token": "x"}).status_code
            == 403
        )
        assert session.delete(pause, headers={"X-CSRF-Token": csrf}).ok
        assert session.get(f"{site.url}/api/v1/rounds/{private}/replay").ok
        session.post(f"{site.url}/ops/logout", data={"csrf": csrf})
        assert session.get(f"{site.url}/metrics").status_code == 401
    assert host.token not in site.output()


def test_guessing_is_throttled_and_a_new_token_ends_old_sessions(tmp_path):
    with Site(tmp_path) as site, browser() as kept, browser() as guesser:
        serve = site.serve(ops_token="the first token")
        assert log_in(kept, site, "the first token").ok
        assert [log_in(guesser, site, "guess").status_code for _ in range(11)] == [401] * 10 + [429]
        assert log_in(guesser, site, "the first token").status_code == 429
        assert kept.get(f"{site.url}/metrics").ok
        serve.kill()
        site.serve(ops_token="the second token")
        assert kept.get(f"{site.url}/metrics").status_code == 401


@pytest.mark.parametrize("page", ["/ops/", "/ops/rounds/", "/ops/fair-play/", "/ops/audit/"])
def test_a_page_typed_with_a_final_slash_is_found_and_guarded(site, host, page):
    assert 'id="screen"' in host.get(page).text
    assert site.get(page).url.endswith("/ops/login")


def test_a_mistyped_page_leads_back_to_the_overview_and_the_api_still_answers_json(site, host):
    page = host.get("/ops/round")
    assert (page.status_code, page.headers["Content-Type"][:9]) == (404, "text/html")
    assert "<h1>Not found.</h1>" in page.text
    assert 'href="/ops"' in page.text
    assert host.get("/api/v1/ops/round").json()["error"]["message"] == "Not found."
    assert "Mauvaise piste" in site.get("/opsine").text
