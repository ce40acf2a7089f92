import re

import pytest

from infra.commands.admin import Admin
from tests.support.app import LocalSite, local_site
from tests.support.store import play_solo

TOKEN = "the ops token"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with local_site(tmp_path_factory.mktemp("ops"), ops_token=TOKEN) as site:
        yield site


@pytest.fixture
def operator(site):
    return site.visitor(TOKEN)


def log_in(browser, token):
    csrf = re.search(r'name="csrf" value="([^"]+)"', browser.get("/ops/login").text)[1]
    return browser.post("/ops/login", data={"csrf": csrf, "token": token})


def test_every_ops_route_is_closed_to_strangers_and_to_players(site, operator):
    rules = [
        rule
        for rule in site.app.url_map.iter_rules()
        if re.search("ops|metrics", rule.rule + rule.endpoint)
        and rule.rule != "/api/v1/moderation/session"
    ]
    walked = [
        (method, re.sub("<[^>]+>", "0" * 14, rule.rule))
        for rule in rules
        for method in rule.methods - {"OPTIONS", "HEAD"}
        if rule.rule != "/ops/login"
    ]
    assert len(walked) >= 19
    logged = operator.get("/api/v1/ops/audit").json()["entries"]
    for visitor in (site.visitor(), site.player()):
        for method, path in walked:
            answer = visitor.request(method, path, allow_redirects=False)
            expected = (302, "/ops/login") if path.startswith("/ops") else (401, None)
            assert (answer.status_code, answer.headers.get("Location")) == expected, path
    assert operator.get("/api/v1/ops/audit").json()["entries"] == logged


def test_the_token_opens_a_session_whose_changes_need_its_csrf_token(site, operator):
    private = play_solo(site.player(), mode="journey", level=1)["round_id"]
    pause = "/api/v1/ops/arena/pause"
    session = site.visitor()
    assert session.post("/ops/login", data={"token": operator.token}).status_code == 403
    assert "not the ops token" in log_in(session, "wrong é").text
    page = log_in(session, operator.token)
    cookie = page.history[0].headers["Set-Cookie"]
    assert (page.request.path, "HttpOnly" in cookie, "SameSite=Lax" in cookie) == (
        "/ops",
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
    assert session.get(f"/api/v1/rounds/{private}/replay").ok
    session.post("/ops/logout", data={"csrf": csrf})
    assert session.get("/metrics").status_code == 401


def test_guessing_is_throttled_and_a_new_token_ends_old_sessions(tmp_path):
    with local_site(tmp_path, ops_token="the first token") as site:
        kept, guesser = site.visitor(), site.visitor()
        page = log_in(kept, "the first token")
        assert page.ok
        assert [log_in(guesser, "guess").status_code for _ in range(11)] == [401] * 10 + [429]
        assert log_in(guesser, "the first token").status_code == 429
        assert kept.get("/metrics").ok

        def after_a_restart(token):
            return LocalSite(site.store, ops_token=token).app.test_client(use_cookies=False)

        cookie = {"Cookie": page.history[0].headers["Set-Cookie"].partition(";")[0]}
        assert after_a_restart("the first token").get("/metrics", headers=cookie).status_code == 200
        assert after_a_restart("another").get("/metrics", headers=cookie).status_code == 401


@pytest.mark.parametrize("page", ["/ops/", "/ops/rounds/", "/ops/audit/"])
def test_a_page_typed_with_a_final_slash_is_found_and_guarded(site, operator, page):
    assert 'id="screen"' in operator.get(page).text
    assert site.get(page).request.path == "/ops/login"


def test_a_mistyped_page_leads_back_to_the_overview_and_the_api_still_answers_json(site, operator):
    page = operator.get("/ops/round")
    assert (page.status_code, page.headers["Content-Type"][:9]) == (404, "text/html")
    assert "<h1>Not found.</h1>" in page.text
    assert 'href="/ops"' in page.text
    assert operator.get("/api/v1/ops/round").json()["error"]["message"] == "Not found."
    assert "Mauvaise piste" in site.get("/opsine").text


def test_a_moderators_token_and_session_open_moderation_and_nothing_else(site):
    token = Admin(site.store, "test").add_moderator("Inès")
    bearer, browser, ana = site.visitor(token), site.visitor(), site.player()
    private = play_solo(ana, mode="journey", level=1)["round_id"]
    assert "csrf-token" not in browser.get("/moderation").text
    session = browser.post("/api/v1/moderation/session", json={"token": f" {token}\n"}).json()
    page = browser.get("/moderation")
    assert ("csrf-token" in page.text, page.headers["Cache-Control"]) == (True, "no-store")
    assert session["name"] == browser.get("/api/v1/ops/moderator").json()["name"] == "Inès"
    csrf = {"X-CSRF-Token": session["csrf_token"]}
    for rule in site.app.url_map.iter_rules():
        if rule.rule.startswith(("/api/v1/ops", "/metrics")):
            path, method = (
                re.sub("<[^>]+>", "0" * 14, rule.rule),
                max(rule.methods - {"OPTIONS", "HEAD"}),
            )
            for visitor in (bearer, browser):
                is_refused = visitor.request(method, path, headers=csrf).status_code == 401
                assert is_refused != rule.endpoint.startswith("moderation."), path
    assert browser.get("/ops").request.path == "/ops/login"
    assert browser.get(f"/api/v1/rounds/{private}").status_code == 403
    assert bearer.get("/api/v1/me").status_code == 401

    decisions, ban = f"/api/v1/ops/players/{ana.id}/decisions", {"action": "ban"}
    assert "Cette page a expiré" in browser.post(decisions, json=ban).json()["error"]["message"]
    assert browser.post(decisions, json=ban, headers=csrf).json()["banned"]
    Admin(site.store, "test").remove_moderator(" ines")
    Admin(site.store, "test").add_moderator("Inès")
    assert [each.get("/api/v1/ops/cases").status_code for each in (bearer, browser)] == [401, 401]


def test_the_operator_moderates_too_and_logs_out(site):
    browser, session = site.visitor(), "/api/v1/moderation/session"
    assert browser.post(session, json={"token": "wrong é"}).status_code == 401
    assert browser.post(session, json={"token": TOKEN}).json()["name"] is None
    assert browser.get("/api/v1/ops/cases").ok
    browser.delete(session)
    assert browser.get("/api/v1/ops/cases").status_code == 401
